// A scenario that expects a place to be reachable, or not.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <foothold/scenario.hpp>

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

TEST(LevelCheck, BadExpectationsAreRefusedByName) {
  expectOneFailure(failuresOf("", R"({"reachable": "gem"})"), "expect[0].reachable: no sensor has that name");
  expectOneFailure(failuresOf("", R"({"reachable": [1, 1], "budget": 0})"), "expect[0].budget");
  expectOneFailure(failuresOf("", R"({"reachable": [1, 1], "tick": 3})"), "unknown key \"tick\"");
}

}  // namespace
}  // namespace foothold::test
