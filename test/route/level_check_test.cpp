// A scenario that expects a place to be reachable, or not.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <foothold/scenario.hpp>

#include "route/chase_scene.hpp"
#include "scenario/files.hpp"
#include "scenario/reach.hpp"

namespace foothold::test {
namespace {

using Failures = std::vector<std::string>;

// Two banks, 16 m apart, with a coin on each.
Failures failuresOf(const std::string& bodies, const std::string& expectation) {
  return Scenario::parse(
             fmt::format(
                 R"({{"character": {{"position": [0, 0.7], "motor": {{"dashSpeed": 0, "wallJumpSpeed": 0}}}},
    "shapes": [{{"type": "edge", "points": [[-2, 0], [2, 0]]}}, {{"type": "edge", "points": [[18, 0], [22, 0]]}},
      {{"type": "circle", "center": [1, 2], "radius": 0.2, "sensor": true, "name": "coin"}},
      {{"type": "circle", "center": [21, 1], "radius": 0.2, "sensor": true, "name": "coin"}}],
    "bodies": [{}], "expect": [{}]}})",
                 bodies, expectation))
      .play()
      .failures;
}

void expectOneFailure(const Failures& failures, const std::string& words) {
  ASSERT_EQ(failures.size(), 1U);
  EXPECT_NE(failures[0].find(words), std::string::npos) << failures[0];
}

TEST(LevelCheck, AnImpossibleGapIsReported) {
  EXPECT_EQ(failuresOf("", R"({"unreachable": [20, 1]}, {"reachable": [-1, 3]})"), Failures{});
  expectOneFailure(failuresOf("", R"({"reachable": "coin"})"),
                   "expected coin at (21, 1) to be reachable, but: no route");
  expectOneFailure(failuresOf("", R"({"unreachable": [1, 1]})"), "but: reached in");
}

TEST(LevelCheck, RunningOutOfBudgetProvesNothing) {
  expectOneFailure(failuresOf("", R"({"unreachable": [20, 1], "budget": 100})"), "undecided");
}

TEST(LevelCheck, AFerryIsWaitedForAndRidden) {
  const char* ferry =
      R"({"type": "kinematic", "position": [16, 0], "shapes": [{"type": "edge", "points": [[-1, 0], [1, 0]]}],
    "path": [{"time": 4, "position": [4, 0]}, {"time": 8}]})";
  EXPECT_EQ(failuresOf(ferry, R"({"reachable": "coin"}, {"reachable": [20, 1]})"), Failures{});
}

TEST(LevelCheck, AStartOnAFerryOrHighInTheAirIsNoObstacle) {
  const char* level =
      R"({{"character": {{"position": [0, {}]}}, "shapes": [{{"type": "edge", "points": [[{}, 0], [60, 0]]}}],
    "bodies": [{{"type": "kinematic", "shapes": [{{"type": "edge", "points": [[-1, 0], [1, 0]]}}],
      "path": [{{"time": 4, "position": [14, 0]}}, {{"time": 8}}]}}], "expect": [{{"reachable": [{}]}}]}})";
  EXPECT_EQ(Scenario::parse(fmt::format(fmt::runtime(level), 0.7, 16, "55, 2")).play().failures, Failures{});
  EXPECT_EQ(Scenario::parse(fmt::format(fmt::runtime(level), 30, -9, "3, 15")).play().failures, Failures{});
}

TEST(LevelCheck, ASpringIsUsed) {
  const char* spring =
      R"({"shapes": [{"type": "circle", "center": [-1.5, 0], "radius": 0.2, "sensor": true, "spring": [0, 25]}]})";
  EXPECT_EQ(failuresOf(spring, R"({"reachable": [0, 9]})"), Failures{});
}

TEST(LevelCheck, ARouteOverCratesThatFallAwayDoesNotCount) {
  std::string crates;
  for (const int x : {6, 10, 14}) {
    crates += fmt::format(
        R"({}{{"type": "dynamic", "position": [{}, 0], "shapes": [{{"type": "circle", "center": [0, 0], "radius": 0.5}}]}})",
        crates.empty() ? "" : ",", x);
  }
  expectOneFailure(failuresOf(crates, R"({"reachable": [20, 1]})"), "undecided");
}

using namespace detail;

Survey surveyOf(const std::string& shapes) {
  const ScenarioData level = parseScenario(
      fmt::format(
          R"({{"version": 3, "character": {{"position": [0, 0.7], "motor": {{"dashSpeed": 0, "wallJumpSpeed": 0}}}}, "shapes": [{}]}})",
          shapes),
      "level");
  Survey survey = surveyLevel(level, sensorsNamed(level, ""), {});
  for (const Reach& reach : survey.reaches) {
    Game game{level};
    for (const Press& press : reach.buttons) {
      Input input;
      input.buttons = press.buttons;
      for (int tick = 0; tick < press.ticks; ++tick) {
        game.tick(input);
        EXPECT_FALSE(game.touches(Purpose::hazard, game.last().move));
      }
    }
    if (reach.state == RouteState::found) {
      EXPECT_EQ(game.position(), reach.end);
    }
  }
  return survey;
}

std::string floorAt(double left, double right, double y = 0) {
  return fmt::format(R"({{"type": "edge", "points": [[{1}, {0}], [{2}, {0}]]}},)", y, left, right);
}

std::string ball(const char* role, double x, double y, double radius = 0.2) {
  return fmt::format(
      R"({{"type": "circle", "center": [{}, {}], "radius": {}, "sensor": true, "role": "{}"}})", x, y, radius,
      role);
}

TEST(LevelCheck, TwoHundredCoinsOverAFloorAreAllReached) {
  std::string shapes = floorAt(-2, 402);
  for (int i = 0; i < 200; ++i) shapes += (i > 0 ? "," : "") + ball("pickup", 2 * i + 1, 0.5 + i % 4);
  const Survey survey = surveyOf(shapes);
  ASSERT_EQ(survey.reaches.size(), 200U);
  for (const Reach& reach : survey.reaches) EXPECT_EQ(reach.state, RouteState::found);
  EXPECT_LT(survey.steps, 2'000'000);
}

TEST(LevelCheck, ARouteGoesOverSpikesOrNotAtAll) {
  const std::string level = floorAt(-2, 20) + ball("goal", 18, 0.5) + ",";
  EXPECT_EQ(surveyOf(level + ball("hazard", 9, 0, 1)).reaches[0].state, RouteState::found);
  const Reach blocked = surveyOf(level + ball("hazard", 9, 0, 4)).reaches[0];
  EXPECT_EQ(blocked.state, RouteState::exhausted);
  // The hazard's edge, less half the box.
  EXPECT_NEAR(blocked.nearest.value_or(Vec{0, 0}).x, 9 - 4 - 0.4, 0.05);
}

TEST(LevelCheck, APitWithNoWayOutIsATrap) {
  for (const double depth : {2.0, 6.0}) {
    const Survey survey =
        surveyOf(floorAt(-2, 4) + floorAt(4, 8, -depth) + floorAt(8, 12) + ball("goal", 11, 0.5));
    ASSERT_EQ(survey.places.size(), 3U);
    for (const SurveyedPlace& place : survey.places) EXPECT_EQ(place.isTrap, place.points[0].y < -3);
  }
}

TEST(LevelCheck, TheTightestJumpLeavesTheTimeToRunWhatItHasToSpare) {
  for (const double gap : {4.5, 5.5}) {
    const Reach reach = surveyOf(floorAt(-9, 4) + floorAt(4 + gap, 20) + ball("goal", 19, 0.5)).reaches[0];
    EXPECT_NEAR(reach.tightestJump.value_or(std::pair{0.0, Vec{0, 0}}).first, (longestJump - gap) / 7,
                2.0 / 60)
        << gap;
  }
}

TEST(LevelCheck, BadExpectationsAreRefusedByName) {
  expectOneFailure(failuresOf("", R"({"reachable": "gem"})"), "expect[0].reachable: no sensor has that name");
  expectOneFailure(failuresOf("", R"({"reachable": [1, 1], "budget": 0})"), "expect[0].budget");
  expectOneFailure(failuresOf("", R"({"reachable": [1, 1], "tick": 3})"), "unknown key \"tick\"");
}

}  // namespace
}  // namespace foothold::test
