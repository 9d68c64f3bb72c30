// Where a character is put.
#include "level/levels.hpp"

namespace foothold::test {
namespace {

class Starts : public LevelFiles, public testing::WithParamInterface<bool> {
 protected:
  Starts() {
    options.yDown = GetParam();
    config.up = {0, GetParam() ? -1.0f : 1.0f};
  }

  /// With y up, for a box of 0.8 by 1.4.
  b2Vec2 feetIn(const std::vector<std::string>& rows, const std::string& starts = "") {
    const Level level = load(mapOf(usualTileset + layerOf("walls", rows) +
                                   fmt::format(R"(<objectgroup name="start">{}</objectgroup>)", starts)));
    const b2Vec2 body = level.startFor(config);
    return b2Vec2{body.x, body.y * config.up.y - 0.7f} + config.offset;
  }

  static std::string point(float x, float y) {
    return fmt::format(R"(<object x="{}" y="{}"><point/></object>)", 16 * x, -16 * y);
  }

  const std::vector<std::string> room{"111111", "1....1", "1....1", "1....1", "111111", "111111", "111111"};
  Config config;
};
INSTANTIATE_TEST_SUITE_P(, Starts, testing::Bool());

TEST_P(Starts, AMarkInTheOpenIsWhereTheFeetGoWhateverTheOffset) {
  config.offset = {0.25f, 0.5f};
  EXPECT_TRUE(isNear(feetIn(room, point(3, -3)), {3, -3}, noDrift));
  EXPECT_TRUE(isNear(feetIn(room, R"(<object x="32" y="40" width="32" height="16"/>)"), {3, -3.5f}, noDrift));
}

TEST_P(Starts, AMarkUnderARoofIsTheBoxsMiddleOrItsTop) {
  EXPECT_TRUE(isNear(feetIn(room, point(3, -2.39f)), {3, -2.39f}, noDrift)) << "it only touches";
  EXPECT_TRUE(isNear(feetIn(room, point(3, -2.38f)), {3, -3.08f}, noDrift));
  EXPECT_TRUE(isNear(feetIn(room, point(3, -1.1f)), {3, -2.5f}, noDrift));
}

TEST_P(Starts, AMarkBesideAWallIsMovedOutByHalfABox) {
  EXPECT_TRUE(isNear(feetIn(room, point(1.1f, -4)), {1.5f, -4}, noDrift));
  EXPECT_TRUE(isNear(feetIn(room, point(4.9f, -4)), {4.5f, -4}, noDrift));
  for (const float x : {1.39f, 4.61f}) EXPECT_TRUE(isNear(feetIn(room, point(x, -4)), {x, -4}, noDrift));
}

TEST_P(Starts, AMarkInTheGroundIsLiftedByUpToItsOwnHeightOrElseToTheFirstRoom) {
  EXPECT_TRUE(isNear(feetIn(room, point(3, -4.6f)), {3, -4}, noDrift));
  EXPECT_TRUE(isNear(feetIn(room, point(3, -6)), {3, -4}, noDrift));
  const std::vector<std::string> pillar{"...", "...", "1..", "1..", "111"};
  EXPECT_TRUE(isNear(feetIn(pillar, R"(<object x="8" y="24" width="16" height="32"/>)"), {1, -2}, noDrift));
  EXPECT_TRUE(
      isNear(feetIn(pillar, R"(<object x="8" y="40" width="16" height="16"/>)"), {1.4f, -3.5f}, noDrift));
  const std::vector<std::string> lowRoom{"....", "....", "1111", "....", "1111", "1111", "1111", "1111"};
  EXPECT_TRUE(isNear(feetIn(lowRoom, point(2, -6)), {2, -2}, noDrift));
}

TEST_P(Starts, OnASlopeItStandsOnItsUphillCorner) {
  EXPECT_TRUE(isNear(feetIn({"...", "...", "..5", ".51", "111"}, point(2, -3)), {2, -3 + 0.385f}, noDrift));
}

TEST_P(Starts, WithNoMarkItTakesTheLeftmostFloorThatHasRoom) {
  EXPECT_TRUE(isNear(feetIn(room), {1.5f, -4}, noDrift));
  EXPECT_TRUE(isNear(feetIn({"111111", "111..1", "1.1..1", "111111"}), {3.5f, -3}, noDrift));
  EXPECT_TRUE(isNear(feetIn({"....", "....", "....", ".222", "...1"}), {1.5f, -3}, noDrift));
  EXPECT_TRUE(isNear(feetIn({".111"}), {1.5f, 0}, noDrift)) << "a roof, if there is nothing else";
  config.halfExtents.x = 0.8f;
  EXPECT_TRUE(isNear(feetIn({"...", "...", ".1."}), {1.5f, -2}, noDrift)) << "the middle of a narrow one";
}

TEST_P(Starts, TheMarkThatSaysSoMostClearlyWinsAndOtherwiseTheFirst) {
  const std::string named = R"(<object name="Player" x="64" y="64"><point/></object>)";
  EXPECT_TRUE(isNear(feetIn(room, point(2, -4) + point(3, -4)), {2, -4}, noDrift));
  EXPECT_TRUE(isNear(feetIn(room, point(2, -4) + named + point(3, -4)), {4, -4}, noDrift));
}

TEST_P(Starts, WithNoMarkItPrefersAGentleFloorWithHeadroom) {
  // The roof on the left is too near to the level's top for a box of 1.4, and the slope is too steep.
  EXPECT_TRUE(isNear(feetIn({"......", "11....", "11....", "11..5.", "11..11"}), {5.5f, -4}, noDrift));
}

TEST_P(Starts, AMarkThatIsOutOfRangeOfTheObjectsIsNoMark) {
  Level level = tiles({"...", "...", "111"});
  const b2Vec2 usual = level.startFor(config);
  level.start = 7;
  EXPECT_TRUE(isNear(level.startFor(config), usual, 0));
}

TEST_P(Starts, WithNoMarkARoofIsTakenLastOnlyIfTheBoxWouldStandOutOfTheLevel) {
  EXPECT_TRUE(isNear(feetIn({"....", "....", "11..", "..11"}), {0.5f, -2}, noDrift));
}

TEST_P(Starts, WithNoMarkTheBoxStandsOnASlopeButNotOnOneThatFallsSteeply) {
  const auto feetOn = [&](const std::string& points) {
    const Level level =
        objects(fmt::format(R"(<object x="0" y="160"><polygon points="{}"/></object>)", points));
    const b2Vec2 body = level.startFor(config);
    return b2Vec2{body.x, body.y * config.up.y - 0.7f};
  };
  EXPECT_TRUE(isNear(feetOn("0,0 64,-32 64,0"), {0.5f, -10 + (0.9f - skin) / 2}, flush));
  EXPECT_TRUE(isNear(feetOn("0,0 0,-64 8,-16 64,-16 64,0"), {1, -9}, flush));
}

TEST_P(Starts, WithNoMarkAFaceSteeperThan45DegreesIsNoFloor) {
  const Level level = load(
      mapOf(R"(<objectgroup name="walls"><object x="0" y="160"><polygon points="0,0 32,-96 64,0"/></object>
    <object x="160" y="160" width="64" height="16"/></objectgroup>)"));
  EXPECT_NEAR(level.startFor(config).x, 10.5f, flush);
}

TEST_P(Starts, IfHundredsOfFloorsHaveNoRoomItIsOnTopOfTheRockOverTheFirst) {
  std::string pockets = "1";
  for (int i = 0; i < 210; ++i) pockets += ".1";
  const std::string rock(pockets.size(), '1');
  EXPECT_TRUE(isNear(feetIn({rock, rock, pockets, rock}), {1.5f, 0}, flush));
}

}  // namespace
}  // namespace foothold::test
