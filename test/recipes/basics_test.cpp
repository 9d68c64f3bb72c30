// The recipes of the README, "Getting started" and "Scenarios and tools".
#include <cstdio>
#include <foothold/scenario.hpp>
#include <fstream>
#include <utility>

#include "recipes/recipe.hpp"

namespace foothold::test {
namespace {

TEST_F(Recipe, TheReadmesControllerLandsAndJumps) {
  floor();
  spawn({0, 1});
#include "controller.inc"
  bool jumpPressed = false;
  const auto step = [&] {
#include "controller-step.inc"
  };
  repeat(1, step);
  EXPECT_NEAR(positionOf(body).y, 0.7f, noDrift);
  jumpPressed = true;
  repeat(0.4f + dt, step);
  EXPECT_NEAR(positionOf(body).y, 0.7f + 12 * 12 / (2 * 30.0f), 1e-4f);
}

TEST_F(Recipe, TheOrderOfCallsKeepsARiderOnItsLift) {
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-2, 3.5f}, {2, 4.5f}));
  add(sensor(boxShape({-1, 6.5f}, {1, 7})));
  stand({0, 4.5f});
  std::size_t entered = 0;
  repeat(2 * dt, [&] {
    drivePlatform(lift, {0, 5}, 0, dt);
#include "order.inc"
    entered += events.entered.size();
  });
  EXPECT_NEAR(y(), 5.5f, noDrift);
  EXPECT_EQ(entered, 1U);
}

TEST_F(Recipe, AFrameIsTurnedIntoSteps) {
  const float frameSeconds = 2.25f / 60;
#include "timestep.inc"
  EXPECT_NEAR(share, 0.25f, 1e-5f);
}

// Stands in for fmt::print, since GoogleTest cannot capture the output of WebAssembly.
namespace recorded {
std::string printed;

template <typename Value>
void print(const char* format, const Value& value) {
  printed += fmt::vformat(format, fmt::make_format_args(value));
}
}  // namespace recorded

TEST_F(Recipe, AnErrorIsPrintedWithItsCause) {
  config.maxClimbAngle = 60;
  result.status = Status::missingBody;
  namespace fmt = recorded;
#include "errors.inc"
  const std::string printed = std::exchange(recorded::printed, {});
  EXPECT_NE(printed.find("Config::maxClimbAngle is 60, but must be in radians, from 0 to degrees(89)"),
            std::string::npos);
  EXPECT_NE(printed.find("the body is null"), std::string::npos);
}

TEST_F(Recipe, RaysAreDrawnAsFarAsWhatTheyHit) {
  floor();
  spawn({0, 0.2f});
  wanted = {0, -0.5f};
  Points ends;
  const auto drawLine = [&](b2Vec2 /*from*/, b2Vec2 to) { ends.push_back(to); };
#include "rays.inc"
  ASSERT_EQ(ends.size(), 2U);
  EXPECT_TRUE(isNear(ends[1], {0.4f - skin, 0}, noDrift));
}

TEST_F(Recipe, AScenarioIsPlayedAndABugIsRecorded) {
  std::ofstream{"ledge.json"} << R"({"spawns": [[0, 0]], "expect": [{"name": "lands", "below": true}]})";
  std::string reported;
  const auto report = [&](const std::string& message) { reported += message; };
#include "scenario.inc"
  EXPECT_EQ(std::exchange(reported, "").rfind("tick 60: lands", 0), 0U);
  floor();
  spawn({0, 1});
  join();
  const bool bugKeyPressed = true;
  repeat(0.5f, [&] {
#include "scenario-step.inc"
  });
  const Playback bug = Scenario::load("bug.json").play();
  EXPECT_EQ(reported, "");
  ASSERT_TRUE(bug.passed());
  EXPECT_TRUE(isNear(bug.path.back(), {0, 0.8f}, noDrift));
  for (const char* file : {"ledge.json", "bug.json"}) EXPECT_EQ(std::remove(file), 0);
}

}  // namespace
}  // namespace foothold::test
