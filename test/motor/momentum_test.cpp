// Speed that comes from outside: platforms, launches, wind and ice.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_MOTOR_SUITE(Momentum);

float flightTime(float rise) {
  return rise / riseGravity + std::sqrt(rise * rise / riseGravity / fallGravity);
}
float heightOf(float rise) { return rise * rise / (2 * riseGravity); }

TEST_P(Momentum, AJumpBesideAWallOnATrainIsAsOnAStillOne) {
  for (const float trainSpeed : {8.0f, -3.0f}) {
    const Body train = addBlockBody(BodyType::kinematic, boxShape({-20, -1}, {20, 1}));
    add(train, boxShape({1, 1}, {19, 2}));
    setVelocity(train, {trainSpeed, 0});
    start({0, 1});
    hold(0.5f, forward);
    until([&] { return last.events.landed; }, {1, true});
    EXPECT_NEAR(y(), 2, flush);
    EXPECT_GT(x() - placeOf(train).x, 3);
    destroy(train);
  }
}

TEST_P(Momentum, ASlideIsSteadyAndRelativeToItsWall) {
  for (const b2Vec2 wallVelocity : Points{{1, 0}, {-2, 0}, {0, 5}, {0, -4}}) {
    const Body wall = addBlockBody(BodyType::kinematic, boxShape({0.4f, -50}, {2, 50}));
    setVelocity(wall, wallVelocity);
    start({0, 0});
    hold(0.5f, forward);
    stay(MotorState::wallSliding, 1, forward);
    EXPECT_TRUE(isNear(speed(), wallVelocity - b2Vec2{0, 3}, 0.01f));
    step({1, true});
    EXPECT_TRUE(isNear(velocity(), wallVelocity + b2Vec2{-7, takeOffSpeed - riseGravity * dt}, 0.01f));
    destroy(wall);
  }
}

TEST_P(Momentum, ALateJumpOffALiftIsAsOneMadeOnIt) {
  settings.wallJumpSpeed = 0;
  for (const float liftSpeed : {6.0f, -6.0f}) {
    const Body lift = addBlockBody(BodyType::kinematic, boxShape({-4, -0.3f}, {0, 0}));
    setVelocity(lift, {0, liftSpeed});
    start({-1, 0});
    until([&] { return grounded(); }, {});
    until([&] { return !grounded(); }, forward);
    const float left = peak = y();
    hold(1, jumping);
    EXPECT_NEAR(peak - left, heightOf(takeOffSpeed + liftSpeed), 0.01f);
    destroy(lift);
  }
}

TEST_P(Momentum, AnOldPlatformDoesNotChangeALaterJump) {
  settings.airJumps = 1;
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-0.5f, -0.3f}, {0.5f, 0}));
  setVelocity(lift, {0, 8});
  start({0, 0});
  hold(1.2f, forward);
  step(jumping);
  const float released = peak = y();
  hold(1, {});
  EXPECT_NEAR(peak - released, heightOf(0.45f * (takeOffSpeed - riseGravity * dt)), 1e-3f);
}

TEST_P(Momentum, GravityBeatsASmallNudgeInEveryStep) {
  floor();
  start({0, 0});
  const auto nudge = [&] { motor.addVelocity(mirrored({0, 5 * dt})); };
  hold(2, jumping, nudge);
  EXPECT_EQ(events, "ground landed ");
}

TEST_P(Momentum, ASpringIsNotLostToABufferedJump) {
  floor();
  for (const MotorInput& afterwards : {jumping, MotorInput{}}) {
    start({0, 1});
    until([&] { return y() < 0.4f; }, {});
    until([&] { return last.events.landed; }, jumping);
    motor.setVelocity(mirrored({0, 20}));
    hold(1, afterwards);
    EXPECT_NEAR(peak, heightOf(20), 1e-3f);
  }
}

TEST_P(Momentum, LettingGoOfAJumpTakesBackNoMoreThanItGave) {
  settings.airJumps = 1;
  start({0, 0});
  motor.launch(mirrored({0, 12}));
  step(jumping);
  const float released = y();
  hold(1, {});
  EXPECT_EQ(events, "air ");
  EXPECT_NEAR(peak - released, heightOf(12 - riseGravity * dt), 1e-3f);
}

TEST_P(Momentum, ADashThatTheGameEndsStillCoolsDown) {
  floor();
  start({0, 0});
  step(dashing);
  motor.setVelocity({0, 0});
  step({});
  step(dashing);
  EXPECT_EQ(events, "dash ");
}

TEST_P(Momentum, ALaunchFliesItsArcUntilItLands) {
  floor();
  start({0, 0});
  ASSERT_EQ(motor.launch(mirrored({-8, 10})), Status::ok);
  step({});
  until([&] { return last.events.landed; }, {});
  EXPECT_NEAR(peak, heightOf(10), 1e-3f);
  EXPECT_NEAR(x(), -8 * (flightTime(10) + dt), 8 * dt);
  hold(0.2f, {});
  EXPECT_EQ(last.state, MotorState::idle);
  EXPECT_EQ(motor.launch({NAN, 0}), Status::invalidArgument);
  EXPECT_EQ(motor.launch({1, 0}, -1), Status::invalidTimeStep);
}

TEST_P(Momentum, ALaunchIsSlowedOnlyBySteeringAgainstItAfterItsLock) {
  start({0, 0});
  motor.launch(mirrored({15, 0}));
  hold(0.3f, forward);
  EXPECT_EQ(velocity().x, 15);
  motor.launch(mirrored({-15, 0}), 0.5f);
  hold(0.5f, forward);
  EXPECT_EQ(velocity().x, -15);
  hold(0.6f, forward);
  EXPECT_EQ(velocity().x, 7);
  hold(0.3f, {});
  EXPECT_EQ(velocity().x, 0);
}

TEST_P(Momentum, WindAddsToAJumpAndADashAndIsNotKept) {
  floor();
  start({0, 0});
  MotorInput input = jumping;
  input.wind = {3, 0};
  hold(1, input);
  EXPECT_NEAR(peak, 2.4f, 1e-3f);
  EXPECT_NEAR(x(), 3, 1e-3f);
  input.dash = true;
  step(input);
  EXPECT_NEAR(speed().x, 18 * variant.mirror + 3, 1e-3f);
  hold(1, {});
  EXPECT_EQ(speed().x, 0);
}

TEST_P(Momentum, AnUpdraughtDoesNotMakeItHopForEver) {
  floor();
  start({0, 0});
  MotorInput input;
  input.wind = {0, 4};
  hold(0.5f, input);
  stay(MotorState::idle, 1, input);
  input.wind = {0, 25};
  hold(1, input);
  EXPECT_NEAR(speed().y, 25 - 22, 1e-3f);
}

TEST_P(Momentum, GravityCanBeScaledAndTheVelocityDictated) {
  floor();
  start({0, 0});
  MotorInput input = jumping;
  input.gravityScale = 0.5f;
  hold(2, input);
  EXPECT_NEAR(peak, 4.8f, 1e-3f);
  input = {-1, false, false, true};
  input.velocity = b2Vec2{2, 1};
  hold(1, input);
  EXPECT_TRUE(isNear(feet(), {2, 1}, 1e-3f) && isNear(velocity(), {2, 1}, 0));
}

TEST_P(Momentum, IceScalesAccelerationAndBraking) {
  floor();
  options.classify = [](Shape /*shape*/, Surface usual) {
    usual.grip = 0.05f;
    return usual;
  };
  start({0, 0});
  hold(1, forward);
  EXPECT_NEAR(velocity().x, 0.05f * 7 / 0.1f, 1e-3f);
  hold(0.5f, {});
  EXPECT_NEAR(velocity().x, 3.5f - 0.5f * 0.05f * 7 / 0.07f, 1e-3f);
}

TEST_P(Momentum, ATriggeredJumpIsCutAsUsualAndARefillGivesEverythingBack) {
  settings.airJumps = 1;
  for (const bool isHeld : {true, false}) {
    start({0, 0});
    hold(0.5f, jumping);
    hold(0.5f, {0, true, false, true});
    const float stomped = peak = y();
    motor.triggerJump();
    hold(0.5f, {0, isHeld});
    EXPECT_NEAR(peak - stomped, isHeld ? 2.4f : 0.45f * 0.45f * 2.4f, 1e-3f);
    for (int round = 0; round < 2; ++round) {
      for (const MotorInput& input : {MotorInput{}, jumping, dashing}) hold(0.2f, input);
      motor.refill();
    }
    EXPECT_EQ(events, "air dash triggered air dash ");
  }
}

// The manual's recipe for a bare controller.
TEST_P(Momentum, ARampLaunchesAndAPlatformAddsNothing) {
  config.stickToGround = false;
  const Body deck = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 1}));
  add(deck, {Form::polygon, {{2, 1}, {6, 1}, {6, 4}}});
  setVelocity(deck, {1, 0});
  spawn({0, 1});
  b2Vec2 own{0, 0};
  const auto follow = [&](float run) {
    own = {run, own.y - gravity * dt};
    const bool wasClimbing = result.collisions.climbingSlope;
    move(dt * own);
    own = mirrored(controller.clipVelocity(mirrored(own), result));
    if (wasClimbing && !grounded()) own = (1 / dt) * mirrored(result.displacement - result.recovery);
  };
  for (int i = 0; i < variant.rate; ++i) follow(0);
  EXPECT_TRUE(isNear(speed(), {1, 0}, 1e-3f));
  for (int i = 0; i < variant.rate && grounded(); ++i) follow(10);
  EXPECT_TRUE(isNear(own, {8 + 1, 6 - gravity * dt}, 0.01f));
}

}  // namespace
}  // namespace foothold::test
