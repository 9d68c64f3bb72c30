// Running, jumping, dashing and crouching.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_MOTOR_SUITE(Motors);

TEST_P(Motors, AcceleratesAndBrakesInTheSetTimes) {
  settings.accelerationTime = 1;
  settings.brakingTime = 2;
  floor();
  start({0, 0});
  hold(0.5f, forward);
  EXPECT_NEAR(velocity().x, 3.5f, 1e-3f);
  hold(1, forward);
  EXPECT_EQ(velocity().x, 7);
  EXPECT_EQ(last.state, MotorState::running);
  hold(1, {});
  EXPECT_NEAR(velocity().x, 3.5f, 1e-3f);
  hold(1.1f, {});
  EXPECT_EQ(last.state, MotorState::idle);
}

TEST_P(Motors, AirControlScalesSteering) {
  settings.accelerationTime = 1;
  for (const float control : {0.0f, 0.5f}) {
    settings.airControl = control;
    start({0, 0});
    hold(1, forward);
    EXPECT_NEAR(velocity().x, 7 * control, 1e-3f);
  }
}

TEST_P(Motors, AJumpReachesItsHeightInItsTime) {
  floor();
  for (const b2Vec2 jump : Points{{2.4f, 0.38f}, {0.5f, 0.11f}, {6, 0.9f}}) {
    settings.jumpHeight = jump.x;
    settings.timeToApex = jump.y;
    peak = 0;
    start({0, 0});
    float time = 0;
    for (; time == 0 || last.state == MotorState::rising; time += dt) step(jumping);
    hold(2, jumping);
    EXPECT_NEAR(peak, jump.x, 1e-3f * jump.x);
    EXPECT_NEAR(time, jump.y, 1.01f * dt);
    EXPECT_EQ(events, "ground landed ");
  }
}

TEST_P(Motors, LettingGoCutsAJumpUnlessThatIsOff) {
  floor();
  for (const float cut : {0.5f, 1.0f}) {
    settings.jumpCut = cut;
    peak = 0;
    start({0, 0});
    hold(0.1f, jumping);
    const float released = y();
    hold(1, {});
    EXPECT_NEAR(peak, released + (2.4f - released) * cut * cut, 1e-3f);
  }
}

TEST_P(Motors, FallsFasterThanItRisesUpToItsCap) {
  floor();
  start({0, 60});
  const float before = velocity().y;
  step({});
  EXPECT_NEAR((before - velocity().y) / dt, 1.5f * 2 * 2.4f / (0.38f * 0.38f), 0.01f);
  until([&] { return last.events.landed; }, {});
  EXPECT_EQ(last.events.landingSpeed, 22);
}

TEST_P(Motors, CoyoteTimeAllowsALateJump) {
  settings.wallJumpSpeed = 0;
  block({-9, -1}, {0, 0});
  for (const b2Vec2 test : Points{{0.2f, 0.1f}, {0.2f, 0.3f}, {0, 0}}) {
    settings.coyoteTime = test.x;
    start({-1, 0});
    until([&] { return !grounded(); }, forward);
    hold(test.y, forward);
    step(jumping);
    EXPECT_EQ(events, test.y < test.x ? "ground " : "");
  }
}

TEST_P(Motors, AnEarlyPressIsBuffered) {
  floor();
  for (const float buffer : {0.3f, 0.05f, 0.0f}) {
    settings.jumpBufferTime = buffer;
    start({0, 1});
    hold(0.4f, jumping);
    EXPECT_EQ(events, buffer > 0.2f ? "landed ground " : "landed ");
  }
}

TEST_P(Motors, AirJumpsAreCountedAndComeBackOnLanding) {
  settings.airJumps = 1;
  floor();
  start({0, 0});
  for (int round = 0; round < 2; ++round) {
    for (int press = 0; press < 3; ++press) {
      hold(0.2f, jumping);
      step({});
    }
    hold(2, {});
  }
  EXPECT_EQ(events, "ground air landed ground air landed ");
}

TEST_P(Motors, ReportsItsHeadHittingAndFallsAtOnce) {
  floor();
  block({-2, 2}, {2, 3});
  start({0, 0});
  hold(0.4f, jumping);
  EXPECT_EQ(events, "ground head landed ");
}

TEST_P(Motors, SlidesDownAWallAndJumpsOffIt) {
  block({0.4f, -50}, {2, 50});
  start({0, 0});
  hold(1, forward);
  EXPECT_EQ(last.state, MotorState::wallSliding);
  EXPECT_NEAR(moved().y, -3 * dt, noDrift);
  hold(0.1f, {1, true});
  EXPECT_EQ(events, "wall ");
  EXPECT_EQ(velocity().x, -7);
  EXPECT_GT(velocity().y, 0);

  settings.wallSlideSpeed = settings.wallJumpSpeed = 0;
  start({0, 0});
  hold(1, forward);
  step({1, true});
  EXPECT_TRUE(last.state == MotorState::falling && events.empty());
}

TEST_P(Motors, CannotWallJumpUpASteepSlope) {
  ground({{-9, -9 * tanOf(70)}, {9, 9 * tanOf(70)}});
  start({-0.4f, 0});
  hold(0.2f, forward);
  step({1, true});
  EXPECT_EQ(events, "");
}

TEST_P(Motors, DashesLevelForItsSetDistanceOnceInTheAir) {
  settings.runSpeed = 0;
  start({0, 0});
  step(forward);
  const b2Vec2 before = feet();
  step(dashing);
  EXPECT_EQ(last.state, MotorState::dashing);
  hold(0.1f, {});
  EXPECT_EQ(y(), before.y);
  hold(1, {});
  hold(0.2f, dashing);
  EXPECT_NEAR(x(), 18 * 0.15f, 1e-4f);
  EXPECT_EQ(events, "dash ");
}

TEST_P(Motors, StaysCrouchedUntilThereIsRoom) {
  floor();
  block({1, 1}, {3, 3});
  start({0, 0});
  until([&] { return x() > 2; }, {1, false, true});
  hold(0.2f, {});
  EXPECT_EQ(last.state, MotorState::crouching);
  until([&] { return x() > 4; }, forward);
  EXPECT_EQ(last.state, MotorState::running);
  EXPECT_EQ(controller.config().halfExtents.y, 0.8f);
  EXPECT_NEAR(y(), 0, noDrift);
}

TEST_P(Motors, DownAndJumpDropThroughAOneWayButJumpOnSolidGround) {
  floor();
  add(oneWay(boxShape({-2, 4.9f}, {2, 5})));
  start({0, 5});
  for (int i = 0; i < 2; ++i) {
    step(crouching);
    hold(1, {0, true, true});
  }
  EXPECT_EQ(events, "drop landed ground landed ");
}

TEST_P(Motors, EachActionCanBeTurnedOff) {
  settings.canJump = settings.canDropThrough = false;
  settings.dashSpeed = settings.crouchHeightScale = 0;
  add(oneWay(boxShape({-2, -1}, {2, 0})));
  start({0, 0});
  hold(0.5f, {0, true, true, true});
  EXPECT_TRUE(events.empty() && last.state == MotorState::idle && isNear(feet(), {0, 0}, noDrift));
}

TEST_P(Motors, KeepsAPlatformsVelocityAndLandsWhereItLeft) {
  for (const bool keeps : {true, false}) {
    settings.keepPlatformVelocity = keeps;
    const Body deck = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
    start({0, 0});
    setVelocity(deck, {5, keeps ? -2.0f : 0});
    hold(0.2f, {});
    hold(1.5f, jumping);
    EXPECT_EQ(events, "ground landed ");
    const float behind = placeOf(deck).x - x();
    EXPECT_TRUE(keeps ? std::abs(behind) < 1e-3f : behind > 3) << behind;
    destroy(deck);
  }
}

TEST_P(Motors, AResetForgetsThePlatformThatItStoodOn) {
  const Body deck = addBlockBody(BodyType::kinematic, boxShape({-2, -1}, {2, 0}));
  start({0, 0});
  setVelocity(deck, {3, 6});
  hold(0.2f, {});
  controller.teleport(body, mirrored({-10, 4}));
  motor.reset();
  hold(0.5f, jumping);
  EXPECT_TRUE(events.empty() && x() == -10 && y() < 0);
}

TEST_P(Motors, PushesACrateAtItsRunningSpeed) {
  floor();
  const Body crate = addBlockBody(BodyType::dynamic, boxShape({1, 0}, {2, 1}));
  start({0, 0});
  for (int i = 0; i < 2 * variant.rate; ++i) {
    step(forward);
    ASSERT_EQ(pushBodies(result, {last.intendedVelocity, 400}, dt), Status::ok);
  }
  // The push makes up the speed, and a step's friction then takes a little of it.
  EXPECT_NEAR(std::abs(detail::box2d::velocityOf(crate).linear.x), 7 - 0.5 * gravity * dt, 0.01);
}

TEST_P(Motors, ASpringIsNotCutAndGivesNoExtraJump) {
  floor();
  start({0, 0});
  ASSERT_EQ(motor.addVelocity(mirrored({0, 2 * 2 * 2.4f / 0.38f})), Status::ok);
  step({});
  step(jumping);
  hold(2, {});
  EXPECT_NEAR(peak, 4 * 2.4f, 0.01f);
  EXPECT_EQ(events, "landed ");
}

TEST_P(Motors, ClimbsALadderWithGravitySuspended) {
  floor();
  start({0, 0});
  motor.suspendGravity();
  ASSERT_EQ(motor.setVelocity(mirrored({0, 2})), Status::ok);
  hold(1, {});
  EXPECT_NEAR(y(), 2, 1e-4f);
  motor.resumeGravity();
  hold(1, {});
  EXPECT_TRUE(grounded());
}

TEST_P(Motors, WorksUpsideDownAndOnASlant) {
  for (const float angle : {180.0f, 30.0f}) {
    const Body level = addBody(BodyType::fixed, {0, 0}, degrees(angle));
    add(level, boxShape({-50, -9}, {50, -1.6f}));
    config.up = mirrored({-std::sin(degrees(angle)), std::cos(degrees(angle))});
    start({0, -0.8f});
    hold(1, forward);
    hold(1.5f, {1, true});
    EXPECT_EQ(events, "landed ground landed ");
    EXPECT_GT(x(), 10);
    destroy(level);
  }
}

TEST_P(Motors, BadInputIsRefusedAndChangesNothing) {
  floor();
  start({0, 0});
  EXPECT_EQ(motor.step(controller, body, {NAN}, dt).move.status, Status::invalidArgument);
  EXPECT_EQ(motor.step(controller, body, jumping, -1).move.status, Status::invalidTimeStep);
  EXPECT_EQ(motor.step(controller, Body{}, jumping, dt).move.status, Status::missingBody);
  EXPECT_EQ(motor.setVelocity({NAN, 0}), Status::invalidArgument);
  config.mode = Mode::topDown;
  Controller2D topDown{config};
  EXPECT_EQ(motor.step(topDown, body, {}, dt).move.status, Status::notPlatformer);
  settings.timeToApex = 0;
  EXPECT_EQ(validate(settings), "MotorConfig::timeToApex is 0, but must be finite and above 0");
  EXPECT_EQ(Motor{settings}.step(controller, body, {}, dt).move.status, Status::invalidConfig);
  EXPECT_EQ(motor.setConfig(settings), Status::invalidConfig);
  step(jumping);
  EXPECT_EQ(events, "ground ");
}

TEST_P(Motors, ADashWaitsForItsCooldownAndComesBackOnLanding) {
  floor();
  start({0, 0});
  int dashes = 0;
  for (int i = 0; i < 2 * variant.rate; ++i) {
    step(i % 2 == 0 ? dashing : MotorInput{});
    dashes += last.events.dashed ? 1 : 0;
  }
  EXPECT_NEAR(dashes, 2 / (0.15 + 0.3), 0.6);
  start({0, 0});
  for (int round = 0; round < 2; ++round) {
    hold(0.2f, jumping);
    hold(1.2f, dashing);
  }
  EXPECT_EQ(events, "ground dash landed ground dash landed ");
}

TEST_P(Motors, AJumpEndsADash) {
  floor();
  start({0, 0});
  step({1, false, false, true});
  step({1, true});
  EXPECT_TRUE(last.state == MotorState::rising && velocity().x == 7);
}

TEST_P(Motors, CrouchingIsSlower) {
  floor();
  start({0, 0});
  hold(0.5f, {1, false, true});
  EXPECT_NEAR(moved().x / dt, 0.45f * 7, 1e-3f);
}

TEST_P(Motors, AFallHasNoLimitIfThatIsOff) {
  settings.maxFallSpeed = 0;
  start({0, 0});
  hold(1, {});
  EXPECT_NEAR(velocity().y, -fallGravity * (1 + dt), 0.01f);
}

TEST_P(Motors, AWindThatPressesItToAWallIsNoSlide) {
  block({0.4f, -99}, {2, 9});
  start({0, 0});
  MotorInput blown;
  blown.wind = b2Vec2{2, 0};
  stay(MotorState::falling, 0.3f, blown);
  EXPECT_NEAR(velocity().y, -fallGravity * 0.3f, 2 * fallGravity * dt);
}

TEST_P(Motors, ItDropsThroughAFloorThatOnlyTheGameCallsOneWay) {
  config.oneWayMask = 0;
  add(oneWay(boxShape({-2, -0.2f}, {2, 0})));
  options.classify = [](Shape /*shape*/, Surface /*usual*/) { return Surface{SurfaceKind::oneWay}; };
  start({0, 0});
  hold(0.2f, {0, true, true});
  EXPECT_LT(y(), -0.5f);
}

TEST_P(Motors, AWallCanRefuseJumps) {
  block({0.4f, -50}, {2, 50});
  options.classify = [](Shape /*shape*/, Surface usual) {
    usual.canWallJump = false;
    return usual;
  };
  start({0, 0});
  hold(0.2f, forward);
  stay(MotorState::wallSliding, 0.2f, {1, true});
}

TEST_P(Motors, ItStandsUpToAHeightThatTheGameGaveItWhileCrouched) {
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

}  // namespace
}  // namespace foothold::test
