// Presses and pushes that count once, and in the right step.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_MOTOR_SUITE(Timing);

TEST_P(Timing, AJumpThatACeilingEndsLeavesNoCoyoteTime) {
  floor();
  block({-5, 1.75f}, {5, 3});
  start({0, 0});
  step(jumping);
  step({});
  step(jumping);
  EXPECT_EQ(last.events.jumped, Jump::none);
}

TEST_P(Timing, ThePressThatDropsThroughAFloorDoesNotJumpFromTheNext) {
  floor();
  add(oneWay(boxShape({-2, 0.05f}, {2, 0.1f})));
  start({0, 0.1f});
  hold(0.3f, {0, true, true});
  EXPECT_EQ(events, "drop landed ");
}

TEST_P(Timing, ThePressThatDropsOffALadderDoesNotJumpFromTheFloor) {
  settings.ladderMask = ladderBit;
  floor();
  add(zone(ladderBit, {-0.4f, 0}, {0.4f, 5}));
  start({0, 0});
  until([&] { return y() > 0.02f; }, climbing(1));
  hold(0.3f, {0, true, true});
  EXPECT_EQ(events, "grab off landed ");
}

TEST_P(Timing, ADashIsTakenInTheVeryFirstStep) {
  spawn({0, 0});
  step(dashing);
  EXPECT_TRUE(last.events.dashed);
}

TEST_P(Timing, AVelocityThatTheGameSetsEndsADash) {
  start({0, 0});
  step(dashing);
  motor.setVelocity(mirrored({0, 5}));
  step({});
  EXPECT_EQ(last.state, MotorState::rising);
}

TEST_P(Timing, ALiftIsRememberedAtTheFastestThatItWent) {
  settings.liftMemoryTime = 0.2f;
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-5, -1}, {5, 0}));
  start({0, 0});
  for (const float pace : {2.0f, 6.0f, 0.0f}) {
    setVelocity(lift, {0, pace});
    step({});
  }
  step(jumping);
  EXPECT_NEAR(velocity().y, 6 + takeOffSpeed - riseGravity * dt, 1e-3f);
}

TEST_P(Timing, ALiftThatOvertakesARiseIsLandedOnAtOnce) {
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-5, -1}, {5, 0}));
  start({0, 0.1f});
  motor.setVelocity(mirrored({0, 5}));
  setVelocity(lift, {0, 20});
  until([&] { return grounded(); }, {});
  EXPECT_TRUE(last.events.landed);
}

TEST_P(Timing, AJumpOffAClimbedWallLetsGoOfIt) {
  settings.wallClimbSpeed = 3;
  block({0.4f, -9}, {2, 9});
  start({0, 0});
  until(MotorState::wallClimbing, climbing(1, forward));
  step(climbing(1, {1, true}));
  EXPECT_TRUE(last.events.jumped == Jump::wall && last.events.letGo);
}

TEST_P(Timing, ALedgeIsNotCaughtOnTheWayUp) {
  settings.canGrabLedges = true;
  floor();
  block({0.4f, 0}, {2, 3.9f});
  start({0, 0});
  step({1, true});
  stay(MotorState::rising, 0.3f, {1, true});
  until(MotorState::hanging, {1, true});
  EXPECT_NEAR(peak, 2.4f, flush);
}

TEST_P(Timing, ANudgeThatEndsWithinAStepStillLiftsIt) {
  start({0, 0});
  const float nudge = 0.8f * riseGravity * dt;
  motor.setVelocity(mirrored({0, nudge}));
  step({});
  EXPECT_NEAR(moved().y / (dt * dt), (0.64f * riseGravity - 0.04f * fallGravity) / 2, 0.01f);
}

TEST_P(Timing, WithoutGravityADiveIsNotSlowedToTheSpeedOfAFall) {
  start({0, 0});
  motor.suspendGravity();
  motor.setVelocity(mirrored({0, -40}));
  step({});
  EXPECT_NEAR(speed().y, -40, 1e-3f);
}

TEST_P(Timing, AfterAResetItStandsUpInTheFirstStep) {
  floor();
  start({0, 0});
  step(crouching);
  motor.reset();
  step({});
  EXPECT_FLOAT_EQ(controller.config().halfExtents.y, 0.8f);
}

TEST_P(Timing, AFloaterOvershootsItsDepthByLittle) {
  settings.waterMask = waterBit;
  add(zone(waterBit, {-5, -9}, {5, 0}));
  // It floats with seven tenths of its height under water. The damping ratio is 0.71, which overshoots by 4%.
  const float afloat = -0.7f * 1.6f;
  start({0, afloat - 0.3f});
  hold(2, {});
  EXPECT_NEAR(peak, afloat + 0.04f * 0.3f, 0.01f);
}

TEST_P(Timing, AVelocityThatTheGameSetsInAJumpIsNotCut) {
  floor();
  start({0, 0});
  hold(0.1f, jumping);
  motor.setVelocity(mirrored({0, 10}));
  step({});
  EXPECT_NEAR(velocity().y, 10 - riseGravity * dt, 1e-3f);
}

TEST_P(Timing, AWallSlowsAFastFallAtOnce) {
  block({0.4f, -99}, {2, 9});
  start({0, 0});
  hold(0.5f, {});
  hold(2 * dt, forward);
  EXPECT_NEAR(speed().y, -3, 1e-3f);
}

TEST_P(Timing, AStepOfNoTimeMovesNothing) {
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {-1, -5}, {1, 5}));
  start({0, 0});
  MotorInput input = climbing(1);
  input.rope = Rope{{0, 9}, 1};
  const std::string before = motor.save() + controller.save();
  EXPECT_TRUE(isNear(motor.step(controller, body, input, 0).move.displacement, {0, 0}, 0));
  EXPECT_EQ(motor.save() + controller.save(), before);
}

}  // namespace
}  // namespace foothold::test
