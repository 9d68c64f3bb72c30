// How much of the speed of what held it a character takes along.
#include "mass/yard.hpp"

namespace foothold::test {
namespace {

class Inheritance : public YardTest {
 protected:
  Inheritance() { def.config = config; }

  /// A carrier that goes where it is told, with a rider that has a motor.
  std::pair<Character*, Character*> stack() {
    def.drive = Drive::displacements;
    Character& carrier = join({0, 0});
    def.drive = Drive::buttons;
    def.motor.airControl = 0;
    Character& rider = join({0, 1.6f});
    step();
    return {&carrier, &rider};
  }

  /// How far sideways it goes in a step, once it has jumped.
  float driftOf(Character& jumper) {
    jumper.input.jump = true;
    play(2 * dt);
    return movedBy(jumper).x;
  }

  void walkHead(Character& carrier, const std::vector<float>& strides) {
    for (const float stride : strides) {
      ask(carrier, {stride, 0});
      step();
    }
  }
};
INSTANTIATE_TEST_SUITE_P(, Inheritance, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Inheritance, OffAHeadOnATrainItIsTheTrainsAndTheLeastOfTheLastThreeStrides) {
  addPlatform({-9, -1}, {9, 0}, {0.05f, 0});
  const auto [carrier, rider] = stack();
  for (const auto& [strides, least] :
       {std::pair{std::vector{0.03f, 0.03f, 0.03f}, 0.03f}, {{0.2f, 0, 0.2f}, 0}, {{0, 0.2f, 0.2f}, 0}}) {
    rider->input.jump = false;
    rider->teleport(positionOf(carrier->body()) + mirrored({0, 1.6f}));
    rider->motor().reset();
    play(0.3f);
    walkHead(*carrier, strides);
    EXPECT_NEAR(driftOf(*rider), 0.05f + least, noDrift) << strides[0];
  }
}

TEST_P(Inheritance, OffAHeadItIsTheSameInTheWorldJustAfterItsClockSlows) {
  floor();
  const auto [carrier, rider] = stack();
  walkHead(*carrier, std::vector<float>(4, 0.01f));
  rider->timeScale = 0.5f;
  walkHead(*carrier, {0.01f});
  EXPECT_NEAR(driftOf(*rider), 0.01f, noDrift);
}

TEST_P(Inheritance, SoIsARememberedLiftsAndABeltsInTheFirstStep) {
  const Body train = addPlatform({-9, -1}, {0, 0}, {0.05f, 0});
  const Shape belt = block({2, -1}, {9, 0});
  def.options.classify = [&](Shape shape, Surface usual) {
    usual.speed = same(shape, belt) ? 0.05f / dt * variant.mirror : 0;
    return usual;
  };
  def.motor.airControl = 0;
  def.motor.liftMemoryTime = 0.1f;
  Character& onTrain = join({-4, 0});
  step();
  onTrain.timeScale = 2;
  EXPECT_NEAR(driftOf(onTrain), 0.05f, noDrift);
  destroy(train);
  Character& onBelt = join({5, 0});
  onBelt.timeScale = 0.5f;
  EXPECT_NEAR(std::abs(driftOf(onBelt)), 0.05f, noDrift);
}

TEST_P(Inheritance, OffATurningPlankInTheFirstStepItIsThatUnderTheFeet) {
  settings.airControl = 0;
  motor = Motor{settings};
  const Body plank = addBody(BodyType::kinematic, {-2, -0.5f});
  add(plank, boxShape({-3, -0.5f}, {1.7f, 0.5f}));
  setVelocity(plank, {0, 0}, 0.2f);
  spawn({0, 0});
  step(jumping);
  EXPECT_TRUE(isNear(velocity(), {-0.1f, takeOffSpeed + 0.4f - riseGravity * dt}, 0.01f));
}

TEST_P(Inheritance, AWallJumpFromAClimbOnARisingWallGainsItsSpeedOnce) {
  settings.wallClimbSpeed = 3;
  addPlatform({0.4f, -9}, {9, 9}, {0, 2 * dt});
  start({0, 0});
  until(MotorState::wallClimbing, climbing(1, forward));
  step({-1, true});
  EXPECT_NEAR(speed().y, takeOffSpeed + 2 - riseGravity * dt / 2, 0.01f);
}

TEST_P(Inheritance, AFlipOfGravityKeepsAPlatformsSpeed) {
  settings.airControl = 0;
  addPlatform({-9, -1}, {9, 0}, {2 * dt, 0});
  start({0, 0});
  controller.setUp(mirrored({0, -1}));
  step({});
  EXPECT_NEAR(speed().x, 2, 0.01f);
}

TEST_P(Inheritance, ButEndsAWallSlide) {
  block({0.4f, -9}, {9, 9});
  start({0, 0});
  until(MotorState::wallSliding, forward);
  motor.setVelocity(mirrored({0, 5}));
  controller.setUp(mirrored({0, -1}));
  step(forward);
  EXPECT_GT(speed().y, 5);
}

TEST_P(Inheritance, ALadderTakenFromASlowLiftIsClimbedAtItsOwnSpeed) {
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {-0.4f, -9}, {0.4f, 9}));
  addPlatform({-9, -1}, {9, 0}, {0, dt});
  start({0, 0});
  step(climbing(1));
  EXPECT_NEAR(speed().y, settings.climbSpeed, 0.01f);
}

TEST_P(Inheritance, OneThatFallsRightBehindAnotherSpeedsUpWithIt) {
  const std::vector<Character*> pair = joinPile({0, 0}, 2);
  for (Character* each : pair) steer(*each, 1);
  step();
  EXPECT_NEAR(pair[0]->motor().velocity().x, pair[1]->motor().velocity().x, noDrift);
}

TEST_P(Inheritance, AGameThatKeepsNoPlatformsSpeedStopsDeadWhenThatIsDestroyed) {
  settings.keepPlatformVelocity = false;
  const Body train = addPlatform({-9, -1}, {9, 0}, {0.05f, 0});
  start({0, 0});
  destroy(train);
  step({});
  EXPECT_EQ(moved().x, 0);
}

TEST_P(Inheritance, AFlipOfGravityForgetsTheSinkingLiftThatItJumpedFrom) {
  addPlatform({-1, -1}, {1, 0}, {0, -5 * dt});
  start({0, 0});
  step(jumping);
  until([&] { return velocity().y < 1.5f; }, jumping);
  const float rising = velocity().y;
  controller.setUp(mirrored({0, -1}));
  step({});
  EXPECT_NEAR(velocity().y - rising, rising > 0 ? fallGravity * dt : riseGravity * dt, 1e-3f);
}

TEST_P(Inheritance, AJumpFromASteadyTrainCanBeBrakedInTheAirOnAnyClock) {
  addPlatform({-99, -1}, {99, 0}, {3 * dt, 0});
  for (const float memory : {0.0f, 0.1f}) {
    def.motor.liftMemoryTime = memory;
    Character& jumper = join({100 * memory, 0});
    jumper.timeScale = 0.5f;
    steer(jumper, 1);
    play(0.3f);
    jumper.input = jumping;
    play(0.4f);
    EXPECT_NEAR(movedBy(jumper).x, 3 * dt, noDrift) << memory;
  }
}

}  // namespace
}  // namespace foothold::test
