// Near misses: things that are almost a box, a circle, a neighbour or a number.
#include "level/levels.hpp"
#include "support/comma_locale.hpp"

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

TEST_F(NearMisses, ACapsuleHasNoMoreSidesThanItsRoundnessNeeds) {
  // A side of a 16 pixel radius may stray by 0.05, which takes 40 to the circle.
  const Level level = objects(R"(<object x="0" y="0" width="64" height="32"><capsule/></object>)");
  EXPECT_LE(level.objects.at(0).points.size(), 48U + 4);
}

TEST_F(NearMisses, AConvexZoneStaysInOnePiece) {
  EXPECT_EQ(shapesOf(objects(polygon("0,0 16,-8 32,0 24,16 8,16") +
                                 R"(<object class="wall" x="99" width="9" height="9"/>)",
                             "water"),
                     LevelRole::water)
                .size(),
            1U);
}

TEST_F(NearMisses, ALeaningLaddersTopIsNoWiderThanItsTop) {
  const Level level = objects(
      polygon("0,0 16,0 48,32 32,32") + R"(<object class="wall" x="99" width="9" height="9"/>)", "ladder");
  const LevelShape top = shapesOf(level, LevelRole::oneWay).at(0);
  for (const b2Vec2 point : top.points) EXPECT_LE(point.x, 1);
}

TEST_F(NearMisses, AZoneWithNoAreaIsLeftOut) {
  const Level level =
      objects(polygon("0,0 16,16 32,32") + R"(<object class="wall" x="99" width="9" height="9"/>)", "ladder");
  EXPECT_TRUE(level.error.empty() && level.shapes.size() == 1);
}

TEST_F(NearMisses, ASmallShapeFarFromTheCornerIsNoSliver) {
  const Level level = objects(
      R"(<object x="160000" y="0" width="16" height="16"/><object class="wall" width="9" height="9"/>)",
      "water");
  EXPECT_EQ(shapesOf(level, LevelRole::water).size(), 1U);
}

TEST_F(NearMisses, OfTwoRolesInOneTierTheStrongerWinsWhicheverComesFirst) {
  for (const char* weaker : {"coin", "solid"}) {
    const Level level = objects(fmt::format(
        R"(<object width="16" height="16"><properties><property name="{}" type="bool" value="true"/>
           <property name="hazard" type="bool" value="true"/></properties></object><object x="99" width="9" height="9"/>)",
        weaker));
    EXPECT_EQ(level.objects.at(0).role, LevelRole::hazard) << weaker;
  }
}

TEST_F(NearMisses, AStartByItsOwnNameWinsOverAnEarlierOneByItsLayers) {
  const Level level = objects(R"(<object class="wall" width="9" height="9"/><object x="16"><point/></object>
    <object x="32" name="start"><point/></object><object x="48" class="start"><point/></object>)",
                              "start");
  EXPECT_EQ(level.objects.at(level.start.value()).low.x, 3);
}

TEST_F(NearMisses, AWorldListsItsMapsByNameAndNumbersThemFromOneInAnError) {
  for (const char* name : {"m2_0.tmx", "m0_0.tmx", "m3_0.tmx", "m1_0.tmx"})
    write(name, mapOf(usualTileset + layerOf("Ground", {"1"})));
  const Level level = loadLevel(
      write("w.world", R"json({"type": "world", "patterns": [{"regexp": "m([0-9])_([0-9]).tmx"}]})json"));
  EXPECT_EQ(level.names, (std::vector<std::string>{"m0_0.tmx", "m1_0.tmx", "m2_0.tmx", "m3_0.tmx"}));
  const Level bad =
      loadLevel(write("w.world", R"({"type": "world", "maps": [{"fileName": "m0_0.tmx", "x": []}]})"));
  EXPECT_NE(bad.error.find("map 1:"), std::string::npos) << bad.error;
}

TEST_F(NearMisses, ARulesHeightsAreReadAlikeWhateverTheGamesLocale) {
  const CommaLocale german;
  EXPECT_NEAR(areaOf(tiles({"1"}, "solid 0.5 0.5 = layer:Ground")), 0.5, 1e-3);
}

TEST_F(NearMisses, AListInAListIsWithinTheLimit) {
  EXPECT_EQ(load(mapOf(R"(<properties><property name="a" type="list"><item type="list"><item type="list">
    <item value="1"/></item></item></property></properties>)" +
                       usualTileset + layerOf("Ground", {"1"})))
                .error,
            "");
}

TEST_F(NearMisses, ATilesShapesMakeItSolidOnlyIfNoLayerIsSolidByItsName) {
  const auto areaBeside = [&](const char* other) {
    return areaOf(load(mapOf(usualTileset + layerOf("a", {"5."}) + layerOf(other, {".1"}))));
  };
  EXPECT_NEAR(areaBeside("walls"), 1, 1e-3);
  EXPECT_NEAR(areaBeside("water"), 0.5, 1e-3);
}

TEST_F(NearMisses, ATileThatEndsOneLayersCellsMayAlsoBeginThem) {
  EXPECT_NEAR(areaOf(tiles({"141"})), 2, 1e-3);
}

TEST_F(NearMisses, AnObjectWhoseTileIsNoneIsAPlainOne) {
  EXPECT_NEAR(areaOf(objects(R"(<object gid="0" x="0" y="0" width="16" height="16"/>)")), 1, 1e-3);
}

TEST_F(NearMisses, AStartOrSceneryWithAnAreaMakesNoShape) {
  const Level level =
      objects(R"(<object width="9" height="9"/><object class="start" x="32" width="9" height="9"/>
    <object class="decor" x="64" width="9" height="9"/>)");
  EXPECT_EQ(level.shapes.size(), 1U);
}

TEST_F(NearMisses, APickupTileWithABoxOfItsOwnStaysOneThingEach) {
  const Level level = load(mapOf(
      R"(<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="9"><image source="t.png"/>
    <tile id="1" class="coin"><objectgroup><object class="water" width="16" height="16"/></objectgroup></tile></tileset>)" +
      layerOf("walls", {"22", "11"})));
  EXPECT_EQ(level.shapes.size(), 1U + 2);
}

TEST_F(NearMisses, AZoneWhoseLastPointAlmostMeetsItsFirstIsKept) {
  for (const char* points :
       {"0,0 32,0 32,32 0.01,0.03", "0.01,0.03 0,0 32,0 32,32", "32,32 0.01,0.03 0,0 32,0",
        "0,0 -32,0 -32,32 -0.01,0.03", "0,0 32,0 32,-32 0.01,-0.03", "0,0 -32,0 -32,-32 -0.01,-0.03"}) {
    const Level level =
        objects(polygon(points) + R"(<object class="wall" x="99" width="9" height="9"/>)", "water");
    EXPECT_NEAR(areaOf(level, LevelRole::water), 2, 0.01) << points;
  }
}

TEST_F(NearMisses, ADestroyedPickupIsNoObjectAnyMore) {
  const Level level = tiles({"7", "1"});
  Scene scene;
  const BuiltLevel built = buildLevel(scene.stage.world(), level);
  Shape coin{};
  detail::box2d::forEachPart(scene.stage.world(), Body{}, {{-9, -9}, {9, 9}}, {},
                             [&](detail::box2d::Part part, Body /*body*/, const auto& /*sweep*/) {
                               if (built.roleOf(part.shape) == LevelRole::pickup) coin = part.shape;
                             });
  ASSERT_TRUE(built.objectOf(coin));
  scene.destroy(detail::box2d::bodyOf(coin));
  EXPECT_FALSE(built.objectOf(scene.block({0, 5}, {1, 6})));
}

}  // namespace
}  // namespace foothold::test
