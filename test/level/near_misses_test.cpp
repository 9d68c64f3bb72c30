// Near misses: things that are almost a box, a circle, a neighbour or a number.
#include "level/levels.hpp"

namespace foothold::test {
namespace {

class NearMisses : public LevelFiles {
 protected:
  Level tilesShaped(const std::vector<std::string>& shapes, const std::string& row) {
    std::string tileset =
        R"(<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="9"><image source="t.png"/>)";
    for (std::size_t i = 0; i < shapes.size(); ++i)
      tileset += fmt::format(R"(<tile id="{}"><objectgroup>{}</objectgroup></tile>)", i, shapes[i]);
    return load(mapOf(tileset + "</tileset>" + layerOf("Ground", {row})));
  }

  static std::string polygon(const std::string& points) {
    return fmt::format(R"(<object x="0" y="0"><polygon points="{}"/></object>)", points);
  }
};

TEST_F(NearMisses, ATileWithOneSquareCornerOrAFifthPointIsNoBox) {
  EXPECT_NEAR(areaOf(tilesShaped({polygon("0,0 0,16 16,16 16,8")}, "1")), 0.75, 1e-3);
  EXPECT_NEAR(areaOf(tilesShaped({polygon("0,0 0,8 16,16 16,0")}, "1")), 0.75, 1e-3);
  EXPECT_NEAR(areaOf(tilesShaped({polygon("0,8 0,16 16,16 16,8 8,0")}, "1")), 0.75, 1e-3);
}

TEST_F(NearMisses, NeighboursOfDifferentHeightsKeepTheirOwn) {
  const std::vector<std::string> shapes{R"(<object x="0" y="0" width="16" height="16"/>)",
                                        R"(<object x="0" y="8" width="16" height="8"/>)",
                                        R"(<object x="0" y="0" width="16" height="8"/>)"};
  EXPECT_NEAR(areaOf(tilesShaped(shapes, "12.13")), 3, 1e-3);
  EXPECT_NEAR(areaOf(tilesShaped(shapes, "21.31")), 3, 1e-3);
}

TEST_F(NearMisses, ACapsuleIsAsRoundAsItsEnds) {
  EXPECT_NEAR(areaOf(objects(R"(<object x="0" y="0" width="64" height="32"><capsule/></object>)")),
              4 + detail::pi, 0.03);
}

TEST_F(NearMisses, ALargeEllipseIsACircleOnlyWithinRounding) {
  const Level level = objects(
      R"(<object x="0" y="0" width="3200" height="3200.01"><ellipse/></object><object x="0" y="4000" width="3200" height="3200"><ellipse/></object>)");
  EXPECT_EQ(std::count_if(level.shapes.begin(), level.shapes.end(),
                          [](const LevelShape& shape) { return shape.radius > 0; }),
            1);
}

TEST_F(NearMisses, ALadderBesideAnothersFootStillHasItsTop) {
  EXPECT_EQ(shapesOf(tiles({".3", "3.", "11"}), LevelRole::oneWay).size(), 2U);
  EXPECT_EQ(shapesOf(tiles({"3.", ".3", "11"}), LevelRole::oneWay).size(), 2U);
}

TEST_F(NearMisses, ARangeOrAHeightThatIsNoneIsRefused) {
  for (const char* rule : {"solid = tile:x-5", "solid = tile:5-x", "solid = tile:5-2",
                           "solid -0.5 1 = tile:1", "solid 1 -0.5 = tile:1"}) {
    std::vector<LevelRule> rules;
    EXPECT_NE(parseLevelRules(rule, rules), "") << rule;
  }
}

TEST_F(NearMisses, ATileObjectIsListedWithItsTilesSize) {
  const Level level = objects(R"(<object gid="1" x="16" y="32"/>)");
  ASSERT_EQ(level.objects.size(), 1U);
  EXPECT_TRUE(isNear(level.objects[0].high - level.objects[0].low, {1, 1}, noDrift));
}

TEST_F(NearMisses, PropertiesMayNestOnlySoDeep) {
  std::string nested;
  for (int i = 0; i < 40; ++i) nested = fmt::format(R"(<item type="list">{}</item>)", nested);
  const Level level = load(
      mapOf(fmt::format(R"(<properties><property name="a" type="list">{}</property></properties>)", nested) +
            usualTileset + layerOf("Ground", {"1"})));
  EXPECT_NE(level.error.find("32"), std::string::npos) << level.error;
}

TEST_F(NearMisses, ABuiltLevelHasTheFrictionThatItIsGiven) {
  const Level level = tiles({"11111111"});
  for (const float friction : {0.0f, 1.0f}) {
    Scene scene;
    ASSERT_EQ(buildLevel(scene.stage.world(), level, {{0, 0}, 1, friction}).status(), Status::ok);
    const Body crate = scene.addBlockBody(BodyType::dynamic, boxShape({1, 0.02f}, {2, 0.5f}));
    scene.setVelocity(crate, {2, 0});
    for (int i = 0; i < 30; ++i) scene.stage.step(scene.dt);
    EXPECT_NEAR(detail::box2d::velocityOf(crate).linear.x, friction > 0 ? 0 : 2, 0.01) << friction;
  }
}

}  // namespace
}  // namespace foothold::test
