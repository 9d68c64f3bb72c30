// Speed that comes from outside: platforms, a turning up, launches, wind and ice.
#include "motor/driver.hpp"
#include "text/fields.hpp"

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

class Planet : public MotorTest {
 protected:
  void land(float radius) {
    config.rightSide = variant.up > 0 ? RightSide::clockwise : RightSide::counterClockwise;
    add({Form::circle, {{0, 0}}, radius});
    start({0, radius});
  }
  void circle(float seconds, const MotorInput& input, const std::function<void()>& afterEachTick) {
    for (long i = 0; i < std::lround(seconds / dt); ++i) {
      ASSERT_EQ(controller.setUp(positionOf(body)), Status::ok);
      step(input);
      afterEachTick();
    }
  }
};
INSTANTIATE_TEST_SUITE_P(, Planet, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Planet, IsRunAndJumpedOnLikeFlatGround) {
  land(20);
  circle(3, forward, [&] { ASSERT_EQ(last.state, MotorState::running); });
  float highest = 0;
  circle(1, {1, true}, [&] { highest = std::max(highest, lengthOf(positionOf(body)) - 20.8f); });
  EXPECT_NEAR(highest, 2.4f, 0.02f);
  EXPECT_EQ(events, "ground landed ");
}

TEST_P(Planet, IsCircledByHoldingOneWay) {
  config.offset = {0.05f, 0};
  land(3);
  float lowest = 0;
  circle(3, forward, [&] {
    ASSERT_LT(lengthOf(moved()), 1.2f * 7 * dt);
    lowest = std::min(lowest, placeOf(body).y);
  });
  EXPECT_LT(lowest, -3.7f);
  EXPECT_GT(placeOf(body).y, 0);
}

TEST_P(Momentum, AQuarterTurnTurnsTheVelocityAndAReversalKeepsIt) {
  start({0, 0});
  MotorInput weightless;
  weightless.gravityScale = 0;
  motor.launch(mirrored({3, 5}));
  step(weightless);
  controller.setUp(mirrored({0, -1}));
  step(weightless);
  EXPECT_TRUE(isNear(speed(), {3, 5}, 1e-3f));
  controller.setUp(mirrored({1, 0}));
  step(weightless);
  EXPECT_TRUE(isNear(speed(), {-5, 3}, 1e-3f));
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

TEST_P(Momentum, AWallCanRefuseJumps) {
  block({0.4f, -50}, {2, 50});
  options.classify = [](Shape /*shape*/, Surface usual) {
    usual.canWallJump = false;
    return usual;
  };
  start({0, 0});
  hold(0.2f, forward);
  stay(MotorState::wallSliding, 0.2f, {1, true});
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
    const float rest = heightOf(takeOffSpeed - riseGravity * dt);
    EXPECT_NEAR(peak - stomped, isHeld ? 2.4f : 2.4f - rest + 0.45f * 0.45f * rest, 1e-3f);
    for (int round = 0; round < 2; ++round) {
      for (const MotorInput& input : {MotorInput{}, jumping, dashing}) hold(0.2f, input);
      motor.refill();
    }
    EXPECT_EQ(events, "air dash triggered air dash ");
  }
}

TEST_P(Momentum, ACrouchUnderAThinRoofSurvivesGravityFlipping) {
  floor();
  block({1, 1}, {3, 1.2f});
  start({0, 0});
  until([&] { return x() > 2; }, {1, false, true});
  controller.setUp(mirrored({0, -1}));
  hold(0.5f, {});
  EXPECT_TRUE(grounded() && last.state == MotorState::crouching);
  EXPECT_NEAR(mirrored(result.ground.point).y, 1, noDrift);
}

TEST_P(Momentum, ItStandsUpToAHeightThatTheGameGaveItWhileCrouched) {
  floor();
  start({0, 0});
  hold(0.1f, crouching);
  ASSERT_EQ(controller.resize(body, {0.4f, 1}), Status::ok);
  hold(0.1f, crouching);
  EXPECT_EQ(controller.config().halfExtents.y, 0.55f);
  hold(0.1f, {});
  EXPECT_EQ(controller.config().halfExtents.y, 1);
  EXPECT_NEAR(y(), 0, noDrift);
}

TEST_P(Momentum, BadInputsAndSettingsAreRefusedByName) {
  start({0, 0});
  const auto expectRefused = [&](const auto& spoil, const std::string& start) {
    MotorInput input;
    spoil(input);
    EXPECT_EQ(validate(input).rfind("MotorInput::" + start, 0), 0U) << validate(input);
    EXPECT_EQ(motor.step(controller, body, input, dt).move.status, Status::invalidArgument);
  };
  expectRefused([](MotorInput& input) { input.climb = NAN; }, "climb is nan");
  expectRefused([](MotorInput& input) { input.wind.y = INFINITY; }, "wind.y is inf");
  expectRefused([](MotorInput& input) { input.velocity = b2Vec2{NAN, 0}; }, "velocity.x");
  expectRefused([](MotorInput& input) { input.rope = Rope{{0, 0}, 0}; }, "rope.length is 0");
  expectRefused([](MotorInput& input) { input.rope = Rope{{0, NAN}, 1}; }, "rope.anchor.y");
  expectRefused([](MotorInput& input) { input.gravityScale = -1; }, "gravityScale is -1");
  detail::forEachField(settings, [](const char* name, auto field) {
    if constexpr (std::is_same_v<decltype(field), float MotorConfig::*>) {
      MotorConfig spoilt;
      spoilt.*field = -1;
      EXPECT_EQ(validate(spoilt).rfind(fmt::format("MotorConfig::{} is -1", name), 0), 0U) << name;
    }
  });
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
