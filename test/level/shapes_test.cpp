// What each figure becomes in each role, and what Box2D is given.
#include <set>

#include "level/levels.hpp"

namespace foothold::test {
namespace {

using Kind = LevelShape::Form;

class Shapes : public LevelFiles {
 protected:
  /// Beside a solid far to the left, since a level needs one.
  Level beside(const std::string& all) {
    return objects(R"(<object x="-1600" width="16" height="16"/>)" + all);
  }

  std::string textFor(LevelRole role, const std::string& all) {
    Level level = beside(all);
    level.shapes = shapesOf(level, role);
    return textOf(level);
  }

  static std::string polygon(const char* type, const char* points) {
    return fmt::format(R"(<object type="{}"><polygon points="{}"/></object>)", type, points);
  }

  static void expectBounds(const Points& points, b2Vec2 low, b2Vec2 high) {
    b2Vec2 least = points.at(0);
    b2Vec2 most = least;
    for (const b2Vec2 point : points) {
      least = {std::min(least.x, point.x), std::min(least.y, point.y)};
      most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    EXPECT_TRUE(isNear(least, low, 1e-3f));
    EXPECT_TRUE(isNear(most, high, 1e-3f));
  }
};

TEST_F(Shapes, APointIsATileWideCircleOnlyIfItIsToBeTouched) {
  for (const auto& [type, count] :
       {std::pair{"coin", 1U}, {"exit", 1U}, {"spike", 1U}, {"water", 0U}, {"start", 0U}}) {
    const Level level = beside(fmt::format(R"(<object type="{}" x="32" y="48"><point/></object>)", type));
    ASSERT_EQ(level.shapes.size(), 1 + count) << type;
    EXPECT_TRUE(count == 0 ||
                (level.shapes[1].radius == 0.5f && isNear(level.shapes[1].points[0], {2, -3}, 0)));
    EXPECT_EQ(level.objects[1].points.size(), 1U);
  }
}

TEST_F(Shapes, AFigureWithNoWidthOrNoHeightIsALine) {
  for (const char* form : {"", "<ellipse/>", "<capsule/>"}) {
    EXPECT_EQ(textOf(objects(fmt::format(R"(<object x="16" width="32">{}</object>)", form))),
              "\n0 2 0: 1,0 3,0");
    EXPECT_EQ(textOf(objects(fmt::format(R"(<object x="16" height="32">{}</object>)", form))),
              "\n0 2 0: 1,0 1,-2");
  }
}

TEST_F(Shapes, ALineThatTurnsBackKeepsItsTurningPoint) {
  EXPECT_EQ(textOf(objects(R"(<object x="16" y="16"><polyline points="0,0 48,0 32,0 16,0"/></object>)")),
            "\n0 2 0: 1,-1 4,-1\n0 2 0: 4,-1 2,-1");
}

TEST_F(Shapes, ACurveStaysWithinItsToleranceAndHasItsWholeSize) {
  const Level oval = objects(R"(<object x="16" y="32" width="160" height="32"><ellipse/></object>)");
  const Points& points = oval.shapes.at(0).points;
  expectBounds(points, {1, -4}, {11, -2});
  // Of 0.004 tiles on a radius of 5, which 79 sides would just keep.
  EXPECT_EQ(points.size(), 80U);
  for (const b2Vec2 point : points) EXPECT_NEAR(std::hypot((point.x - 6) / 5, point.y + 3), 1, 1e-4f);

  const Level pill = objects(R"(<object x="16" y="32" width="96" height="32"><capsule/></object>)");
  expectBounds(pill.shapes.at(0).points, {1, -4}, {7, -2});
  for (const b2Vec2 point : pill.shapes[0].points)
    EXPECT_NEAR(std::hypot(point.x - std::clamp(point.x, 2.0f, 6.0f), point.y + 3), 1, 1e-4f);
}

TEST_F(Shapes, ACircleStaysOneWhenTurnedOrFlippedButNotAsALadder) {
  options.tileSize = 2;
  EXPECT_EQ(textOf(objects(R"(<object x="32" width="16" height="16" rotation="90"><capsule/></object>)")),
            "\n0 3 1: 3,-1");
  const Level flipped =
      load(mapOf(R"(<tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="1"><tile id="0">
    <objectgroup><object width="8" height="8"><ellipse/></object></objectgroup></tile></tileset>
    <layer width="1" height="1"><data encoding="csv">2147483649</data></layer>)"));
  EXPECT_EQ(textOf(flipped), "\n0 3 0.5: 1.5,-0.5");
  const Level round = beside(R"(<object type="ladder" width="32" height="32"><ellipse/></object>)");
  EXPECT_NEAR(areaOf(round, LevelRole::ladder), 4 * detail::pi, 0.1);
  EXPECT_EQ(shapesOf(round, LevelRole::ladder).at(0).form, Kind::polygon);
}

TEST_F(Shapes, ATurnedEllipseIsListedWithItsTrueBounds) {
  const LevelObject oval =
      objects(R"(<object x="160" y="32" width="96" height="32" rotation="90"><ellipse/></object>)")
          .objects.at(0);
  EXPECT_TRUE(isNear(oval.low, {8, -8}, noDrift) && isNear(oval.high, {10, -2}, noDrift));
  expectBounds(oval.points, oval.low, oval.high);
}

TEST_F(Shapes, AConcavePickupIsOneBoxAndAConcaveOneWayIsItsTops) {
  const char* const valley = "16,16 32,32 48,16 48,48 16,48";
  EXPECT_EQ(textFor(LevelRole::pickup, polygon("coin", valley)), "\n7 1 0: 1,-3 3,-3 3,-1 1,-1");
  std::set<std::vector<float>> tops;
  for (const LevelShape& line : shapesOf(beside(polygon("oneway", valley)), LevelRole::oneWay))
    tops.insert({line.points.at(0).x, line.points[0].y, line.points.at(1).x, line.points[1].y});
  EXPECT_EQ(tops, (std::set<std::vector<float>>{{3, -1, 2, -2}, {2, -2, 1, -1}}));
}

TEST_F(Shapes, AStripGoesOnForAsLongAsItHasTheSameSides) {
  // A cup: the base, and two sides of which the right one is taller and leans.
  const Level cup = beside(polygon("water", "16,32 32,32 32,64 48,64 64,0 80,0 64,80 16,80"));
  EXPECT_EQ(shapesOf(cup, LevelRole::water).size(), 3U);
  EXPECT_NEAR(areaOf(cup, LevelRole::water), 2 + 3.1 + (1.2 + 1) / 2 * 4, 1e-3);
  EXPECT_TRUE(covers(cup, {4.4f, -0.2f}, LevelRole::water) && !covers(cup, {2.5f, -3}, LevelRole::water));
}

TEST_F(Shapes, OnlyTheHighestOfJoinedLaddersGetsATop) {
  const auto ladder = [](int x, int y, int width) {
    return fmt::format(R"(<object type="ladder" x="{}" y="{}" width="{}" height="32"/>)", x, y, width);
  };
  EXPECT_EQ(textFor(LevelRole::oneWay, ladder(16, 48, 16) + ladder(16, 16, 16)), "\n1 2 0: 1,-1 2,-1");
  EXPECT_EQ(textFor(LevelRole::oneWay, ladder(16, 48, 32) + ladder(32, 16, 16) + ladder(16, 16, 16)),
            "\n1 2 0: 1,-1 3,-1");
  for (const int x : {16, 32}) {
    EXPECT_EQ(textFor(LevelRole::oneWay, ladder(16, 48, 32) + ladder(x, 16, 16)),
              fmt::format("\n1 2 0: 1,-3 3,-3\n1 2 0: {},-1 {},-1", x / 16, x / 16 + 1));
  }
  EXPECT_EQ(textFor(LevelRole::oneWay, polygon("ladder", "48,16 64,20 32,80 16,76")), "\n1 2 0: 3,-1 4,-1")
      << "one that leans";
}

TEST_F(Shapes, BoxesOfOneRoleMergeOnlyWhereTheyTouchAndMatch) {
  const Level level = tiles({"44.4", "44.4", "4...", "1111"});
  std::multiset<double> areas;
  for (const LevelShape& shape : shapesOf(level, LevelRole::water)) areas.insert(areaOf(shape.points));
  EXPECT_EQ(areas, (std::multiset<double>{1, 2, 4}));
  const Level twice =
      load(mapOf(usualTileset + layerOf("Ground", {"4444", "1111"}) + layerOf("Pond", {".4.."})));
  EXPECT_EQ(areaOf(twice, LevelRole::water), 4) << "one inside another";
}

TEST_F(Shapes, WhatIsTooSmallForBox2DIsLeftOutOrLosesItsShortEdges) {
  EXPECT_EQ(beside(R"(<object width="0.05" height="0.05"/><object width="0.1" height="0.1"><ellipse/></object>
    <object type="water" width="16" height="0.05"/>)")
                .shapes.size(),
            1U);
  for (const char* points :
       {"16,16 16.05,16.01 48,16 16,48", "16,16 48,16 48.01,16.05 16,48", "16,16 48,16 16.05,48 16,48"}) {
    const std::vector<LevelShape> water = shapesOf(beside(polygon("hazard", points)), LevelRole::hazard);
    EXPECT_NEAR(areaOf(beside(polygon("hazard", points)), LevelRole::hazard), 2, 0.02) << points;
    for (const LevelShape& shape : water) EXPECT_LE(shape.points.size(), 4U);
  }
}

TEST_F(Shapes, ASensorAmongTheGroundStandsOutBySixtyFourthOfATile) {
  expectBounds(shapesOf(tiles({"111", "161"}), LevelRole::hazard).at(0).points,
               {1 - 1 / 64.0f, -2 - 1 / 64.0f}, {2 + 1 / 64.0f, -1 + 1 / 64.0f});
}

TEST(BuiltShapes, EachFormIsCheckedAsBox2DWould) {
  const auto statusOf = [](const LevelShape& shape, const LevelBuild& build = {}) {
    Level level;
    level.shapes = {shape};
    return buildLevel(Stage{}.world(), level, build).status();
  };
  const Points triangle{{5, 5}, {6, 5}, {5, 6}};
  const Points dented{{5, 5}, {9, 5}, {6, 6}, {5, 9}};
  Points nine;
  for (int i = 0; i < 9; ++i) nine.push_back({static_cast<float>(i), static_cast<float>(i * i)});
  const auto solid = [](Kind form, Points points, float radius = 0) {
    return LevelShape{LevelRole::solid, form, std::move(points), radius};
  };
  for (const LevelShape& good :
       {solid(Kind::polygon, triangle), solid(Kind::loop, dented), solid(Kind::line, {{0, 0}, {0.006f, 0}}),
        solid(Kind::circle, {{0, 0}}, 0.006f), solid(Kind::polygon, {nine.begin(), nine.end() - 1}),
        solid(Kind::polygon, {{100, 0}, {1100, 0}, {1100, 0.006f}})})
    EXPECT_EQ(statusOf(good), Status::ok) << good.points.size();
  int index = 0;
  for (const LevelShape& bad :
       {solid(Kind::polygon, dented), solid(Kind::polygon, nine), solid(Kind::polygon, {{0, 0}, {1, 0}}),
        solid(Kind::polygon, {{0, 0}, {1, 0}, {2, 0}}),
        solid(Kind::polygon, {{0, 0}, {1, 0}, {1, 1}, {0, 0.004f}}),
        solid(Kind::polygon, {{-2000, 0}, {2000, 0}, {2000, 0.006f}}), solid(Kind::loop, {{0, 0}, {1, 0}}),
        solid(Kind::loop, {{0, 0}, {1, 0}, {1, 1}, {0, 0.004f}}), solid(Kind::line, triangle),
        solid(Kind::line, {{0, 0}, {0.004f, 0}}), solid(Kind::circle, {{0, NAN}}, 1),
        solid(Kind::circle, triangle, 1), solid(Kind::circle, {{0, 0}}, 0.004f),
        solid(Kind::circle, {{0, 0}}, INFINITY), LevelShape{LevelRole::water, Kind::loop, triangle},
        LevelShape{LevelRole::start, Kind::polygon, triangle},
        LevelShape{LevelRole::nothing, Kind::polygon, triangle},
        LevelShape{static_cast<LevelRole>(-1), Kind::polygon, triangle}})
    EXPECT_EQ(statusOf(bad), Status::invalidArgument) << index++;
  EXPECT_EQ(statusOf(solid(Kind::polygon, triangle), {{0, 0}, 1, -1}), Status::invalidArgument);
  const auto third = static_cast<float>(0.34 * detail::box2d::furthestShape());
  EXPECT_EQ(statusOf(solid(Kind::circle, {{third, 0}}, third), {{0, -third}}), Status::outOfRange);
}

TEST_F(Shapes, ABuiltLevelTellsEachRoleAndLeavesTheLastWordToTheGame) {
  Stage stage;
  const Level level = tiles({"234", "171"});
  const BuiltLevel built = buildLevel(stage.world(), level, {{0, 0}, 16});
  EXPECT_EQ(built.bodies().size(), 5U);
  MoveOptions own;
  own.classify = [](Shape /*shape*/, Surface usual) { return Surface{usual.kind, 3}; };
  own.classifySensor = [](Shape /*sensor*/, Zone usual) { return usual == Zone::none ? Zone::floor : usual; };
  const MoveOptions both = built.options(own);
  std::map<LevelRole, std::string> seen;
  detail::box2d::forEachPart(
      stage.world(), {}, {{-9, -9}, {9, 9}}, {},
      [&](detail::box2d::Part part, Body /*body*/, const auto& /*sweep*/) {
        const Shape shape = part.shape;
        EXPECT_EQ(detail::box2d::filterOf(shape).category, 16U);
        seen[built.roleOf(shape)] = detail::box2d::isSensor(shape)
                                        ? fmt::format("{}", both.classifySensor(shape, Zone::none))
                                        : fmt::format("{}", both.classify(shape, {}));
        EXPECT_EQ(built.objectOf(shape).has_value(), built.roleOf(shape) == LevelRole::pickup);
      });
  EXPECT_EQ(seen, (std::map<LevelRole, std::string>{{LevelRole::solid, "solid at speed 3"},
                                                    {LevelRole::oneWay, "oneWay at speed 3"},
                                                    {LevelRole::ladder, "ladder"},
                                                    {LevelRole::water, "water"},
                                                    {LevelRole::pickup, "floor"}}));
  const MoveOptions plain = buildLevel(stage.world(), tiles({"1"})).options();
  EXPECT_TRUE(!plain.classify && !plain.classifySensor && built.roleOf({}) == LevelRole::nothing);
  EXPECT_TRUE(buildLevel(stage.world(), tiles({"14"})).options().classifySensor);
}

TEST_F(Shapes, AConvexSensorStaysInOnePiece) {
  const Level level = beside(polygon("water", "0,0 32,-8 48,24 16,40 -16,16"));
  ASSERT_EQ(shapesOf(level, LevelRole::water).size(), 1U);
  EXPECT_EQ(shapesOf(level, LevelRole::water)[0].points.size(), 5U);
}

TEST_F(Shapes, AHoleInASensorIsLeftOpen) {
  const Level level = beside(polygon("water", "0,0 64,0 64,64 0,64 0,0 16,16 16,48 48,48 48,16 16,16"));
  EXPECT_NEAR(areaOf(level, LevelRole::water), 4 * 4 - 2 * 2, 1e-3);
  EXPECT_FALSE(covers(level, {2, -2}, LevelRole::water));
}

}  // namespace
}  // namespace foothold::test
