// Tiles merge, and the level can be played.
#include "level/levels.hpp"
#include "scenario/random.hpp"

namespace foothold::test {
namespace {

using Outlines = LevelFiles;

TEST_F(Outlines, HolesIslandsAndCornersComeOutRight) {
  const Level level = tiles({"11111..", "1...1..", "1.1.1..", "1...1..", "11111..", ".....1.", "......1"});
  std::vector<double> areas;
  for (const LevelShape& shape : level.shapes) {
    EXPECT_EQ(shape.points.size(), 4U);
    areas.push_back(areaOf(shape.points));
  }
  EXPECT_EQ(areas, (std::vector<double>{25, -9, 1, 1, 1}));
}

TEST_F(Outlines, ALongSlopeOfTilesIsOneEdge) {
  std::vector<std::string> rows;
  for (std::size_t row = 0; row < 150; ++row)
    rows.push_back(std::string(149 - row, '.') + "5" + std::string(row, '1'));
  EXPECT_EQ(textOf(tiles(rows)), "\n0 0 0: 0,-150 150,-150 150,0");
}

// Of 50 by 40 cells. An edge is where a solid cell meets an empty one.
std::pair<double, double> areaAndEdgeOf(const std::vector<std::string>& rows) {
  const auto at = [&](std::size_t x, std::size_t y) { return x < 50 && y < 40 ? rows[y][x] : '.'; };
  double area = 0;
  double length = 0;
  for (std::size_t y = 0; y <= 40; ++y) {
    for (std::size_t x = 0; x <= 50; ++x) {
      area += at(x, y) == '1' ? 1 : 0;
      if (at(x, y) == '5') {
        area += 0.5;
        length += std::sqrt(2.0);
      }
      length += (at(x, y) == '1') != (at(x - 1, y) != '.') ? 1 : 0;
      length += (at(x, y) == '1') != (at(x, y - 1) != '.') ? 1 : 0;
    }
  }
  return {area, length};
}

// The total length of the outlines shows any seam that is left.
TEST_F(Outlines, RandomTilesCoverJustTheirCellsAndHaveNoSeam) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    detail::Random random{seed};
    const float density = random.oneOf({0.3f, 0.6f, 0.9f});
    std::vector<std::string> rows(40);
    for (std::string& row : rows)
      std::generate_n(std::back_inserter(row), 50, [&] {
        return random.chance(density) ? random.oneOf({'1', '1', '1', '5'}) : '.';
      });
    const Level level = tiles(rows);
    auto [area, length] = areaAndEdgeOf(rows);
    for (const LevelShape& shape : level.shapes) {
      for (std::size_t i = 0; i < shape.points.size(); ++i)
        length -= lengthOf(shape.points[i] - shape.points[(i + 1) % shape.points.size()]);
    }
    EXPECT_NEAR(areaOf(level), area, 1e-6) << seed;
    EXPECT_NEAR(length, 0, 1e-3) << seed;
  }
}

TEST_F(Outlines, ALargeTurnedObjectAmongManyTilesKeepsItsStraightSides) {
  const std::vector<std::string> dots(40, "1.1.1.1.1.1.1.1.1.1.1.1.1.1.1.1.1.1.1.1.");
  std::vector<std::string> rows;
  for (std::size_t i = 0; i < dots.size(); ++i) rows.push_back(i % 2 == 0 ? dots[i] : std::string(40, '.'));
  const Level level = load(mapOf(
      usualTileset + layerOf("walls", rows) +
      R"(<objectgroup name="walls"><object x="300" y="-900" width="2000" height="2000" rotation="37"/></objectgroup>)"));
  ASSERT_EQ(level.shapes.size(), 1U);
  EXPECT_EQ(level.shapes[0].points.size(), 4U);
}

TEST_F(Outlines, OneWayTilesMergeOnlyAlongTheirRow) {
  const Level level = tiles({"222.2", "222.1"});
  EXPECT_EQ(shapesOf(level, LevelRole::oneWay).size(), 3U);
  EXPECT_EQ(areaOf(level, LevelRole::oneWay), 7);
}

class Playing : public LevelFiles, public testing::WithParamInterface<bool> {
 protected:
  Playing() { options.yDown = GetParam(); }

  Character& enter(const Level& level) {
    built = buildLevel(stage.world(), level);
    EXPECT_EQ(built.status(), Status::ok) << level.error;
    CharacterDef def;
    def.config.up = {0, up};
    def.options = built.options();
    return *characters.get(
        characters.add(stage.addBody(BodyType::kinematic, level.startFor(def.config)), def));
  }

  void play(float seconds) {
    for (int i = 0; i < std::lround(seconds * 60); ++i) {
      characters.step(1.0f / 60);
      stage.step(1.0f / 60);
    }
  }

  b2Vec2 feetOf(const Character& character) const {
    return {positionOf(character.body()).x, up * positionOf(character.body()).y - 0.7f};
  }

  float up = GetParam() ? -1 : 1;
  Stage stage{{0, -30 * up}};
  Characters characters;
  BuiltLevel built;
};
INSTANTIATE_TEST_SUITE_P(, Playing, testing::Bool());

TEST_P(Playing, ALadderIsClimbedItsTopIsStoodOnAndWaterIsSwum) {
  Character& hero = enter(tiles({"..........", ".3........", ".3........", ".3........", "83........",
                                 "1114444441", "1114444441", "1114444441", "1111111111"}));
  EXPECT_TRUE(isNear(feetOf(hero), {0.5f, -5}, noDrift));
  hero.input = {0.2f, false, false, false, 1};
  play(0.4f);
  hero.input.run = 0;
  play(1.5f);
  EXPECT_TRUE(hero.result().state == MotorState::idle && std::abs(feetOf(hero).y + 1) < flush)
      << feetOf(hero).y;
  hero.input = {1};
  play(1.2f);
  EXPECT_EQ(hero.result().state, MotorState::swimming);
}

TEST_P(Playing, AOneWayRowIsJumpedThroughAndAPickupIsNamed) {
  const Level level = tiles({"7", ".", "2", "8", "1"});
  Character& hero = enter(level);
  hero.input.jump = true;
  play(0.4f);
  ASSERT_EQ(hero.result().move.sensors.size(), 1U);
  const Shape coin = hero.result().move.sensors[0];
  EXPECT_TRUE(built.roleOf(coin) == LevelRole::pickup &&
              level.objects.at(built.objectOf(coin).value()).type == "coin");
  play(1);
  EXPECT_NEAR(feetOf(hero).y, -2, flush);
  EXPECT_EQ(built.roleOf(solidShapeOf(hero.body())), LevelRole::nothing);
}

TEST_P(Playing, ACrateSlidesOverTilesWithoutCatching) {
  enter(tiles({"8" + std::string(199, '.'), std::string(200, '1')}));
  const Body crate = stage.addBody(BodyType::dynamic, {3, up * -0.48f});
  ShapeDef box = boxShape({-0.5f, -0.5f}, {0.5f, 0.5f});
  box.friction = 0;
  stage.addShape(crate, box);
  detail::box2d::setLinearVelocity(crate, {3, 0});
  play(20);
  EXPECT_NEAR(positionOf(crate).x, 63, 0.01f);
}

TEST_P(Playing, ItStartsClearOfTheGroundWhereverTheStartIsOrIfThereIsNone) {
  const std::string room = usualTileset + layerOf("walls", {"11111", "1...1", "1...1", "11111", "11111"});
  for (const char* start :
       {"", R"(<object x="40" y="52"><point/></object>)", R"(<object x="16" y="20"><point/></object>)",
        R"(<object x="32" y="32" width="16" height="32"/>)"}) {
    const Level level =
        load(mapOf(fmt::format(R"({}<objectgroup name="start">{}</objectgroup>)", room, start)));
    Character& hero = enter(level);
    play(0.5f);
    EXPECT_NEAR(feetOf(hero).y, -3, flush) << start;
    EXPECT_TRUE(feetOf(hero).x >= 1.4f - flush && feetOf(hero).x <= 3.6f) << start;
    hero.teleport({50, 0});
  }
}

TEST_F(Outlines, OtherUnitsAndAnOriginApply) {
  options.tileSize = 0.5f;
  const Level level = tiles({"11"});
  EXPECT_EQ(areaOf(level), 0.5);
  const Stage stage;
  EXPECT_TRUE(isNear(positionOf(buildLevel(stage.world(), level, {{7, 9}}).bodies().at(0)), {7, 9}, 0));
}

TEST_F(Outlines, WhatBox2DCouldNotTakeIsRefusedWithNothingBuilt) {
  const Stage stage;
  Level level = tiles({"12"});
  EXPECT_EQ(buildLevel({}, level).status(), Status::invalidArgument);
  EXPECT_EQ(buildLevel(stage.world(), level, {{NAN, 0}}).status(), Status::invalidArgument);
  EXPECT_EQ(buildLevel(stage.world(), load("")).status(), Status::invalidArgument);
  std::reverse(level.shapes[1].points.begin(), level.shapes[1].points.end());
  const BuiltLevel built = buildLevel(stage.world(), level);
  EXPECT_TRUE(built.status() == Status::invalidArgument && built.bodies().empty() &&
              !built.options().classify);
}

TEST_F(Outlines, AStartDeepInARockIsLiftedOutOfIt) {
  const Level level =
      load(mapOf(usualTileset + layerOf("walls", {"...", "...", "111", "111"}) +
                 R"(<objectgroup name="start"><object x="24" y="44"><point/></object></objectgroup>)"));
  Config small;
  small.halfExtents = {0.3f, 0.3f};
  EXPECT_TRUE(isNear(level.startFor(small), {1.5f, -2 + 0.3f}, flush));
}

TEST_F(Outlines, ARectangleOfWaterTilesIsOneSensor) {
  const Level level = tiles({"444", "444", "111"});
  EXPECT_EQ(shapesOf(level, LevelRole::water).size(), 1U);
  EXPECT_EQ(areaOf(level, LevelRole::water), 6);
}

TEST_F(Outlines, WedgesThatMeetAtAPointEachKeepTheirOwn) {
  for (const int count : {3, 5, 7}) {
    std::string wedges;
    for (int i = 0; i < count; ++i) {
      const auto corner = [&](double turns) {
        const double angle = 2 * detail::pi * (i + turns) / count;
        return fmt::format("{:.0f},{:.0f}", 64 * std::cos(angle), 64 * std::sin(angle));
      };
      wedges += fmt::format(R"(<object x="400" y="-300"><polygon points="0,0 {} {}"/></object>)", corner(0.1),
                            corner(0.6));
    }
    const Level level = objects(wedges);
    EXPECT_EQ(level.shapes.size(), static_cast<std::size_t>(count));
    for (const LevelShape& shape : level.shapes) EXPECT_EQ(shape.points.size(), 3U);
  }
}

}  // namespace
}  // namespace foothold::test
