// What the game's calls between steps do to the built-in moves.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

class Commands : public MotorTest {
 protected:
  void climbALadder() {
    settings.ladderMask = ladderBit;
    add(zone(ladderBit, {-0.5f, -9}, {0.5f, 9}));
    start({0, 0});
    hold(0.1f, climbing(1));
    ASSERT_EQ(motor.grip(), Grip::ladder);
  }

  Side ahead() const { return variant.mirror > 0 ? Side::right : Side::left; }
  Side behind() const { return variant.mirror > 0 ? Side::left : Side::right; }
};
INSTANTIATE_TEST_SUITE_P(, Commands, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Commands, ALaunchDownwardMayBeFasterThanAFall) {
  start({0, 0});
  motor.launch(mirrored({0, -40}));
  hold(0.1f, {});
  EXPECT_NEAR(velocity().y, -40, 0.001f);
}

TEST_P(Commands, ALaunchOrANudgeInADashKeepsItsSpeed) {
  start({0, 0});
  step({1, false, false, true});
  motor.addVelocity(mirrored({1, 0}));
  step(forward);
  EXPECT_GT(velocity().x, 16);
}

TEST_P(Commands, TheFastestLaunchFollowsTheSkin) {
  config = scaled(config, 10);
  start({0, 0});
  EXPECT_EQ(motor.launch({1e5f, 0}), Status::ok);
  motor.reset();
  EXPECT_EQ(motor.launch({1e5f, 0}), Status::ok);
  EXPECT_EQ(motor.launch({2e5f, 0}), Status::invalidArgument);
}

TEST_P(Commands, ALaunchOrAStunDoesNotTakeCoyoteTimeAway) {
  for (const bool isStun : {false, true}) {
    const Body ground = addBlockBody(BodyType::fixed, boxShape({-1, -1}, {1, 0}));
    start({0, 0});
    destroy(ground);
    if (isStun) motor.stun(dt);
    if (!isStun) motor.launch({1, 0});
    step({});
    step(jumping);
    EXPECT_EQ(last.events.jumped, Jump::ground) << isStun;
  }
}

TEST_P(Commands, AStunDropsAClimberFromRest) {
  climbALadder();
  motor.stun(1);
  EXPECT_EQ(motor.grip(), Grip::none);
  EXPECT_TRUE(isNear(velocity(), {0, 0}, 0));
}

TEST_P(Commands, AStunEndsAWallSlideAtOnce) {
  block({0.4f, -99}, {2, 9});
  start({0, 0});
  hold(0.4f, forward);
  motor.stun(1);
  step(forward);
  EXPECT_NEAR(velocity().y, -settings.wallSlideSpeed - fallGravity * dt, 0.001f);
}

TEST_P(Commands, AStunForgetsABufferedJump) {
  settings.jumpBufferTime = 1;
  floor();
  start({0, 0.5f});
  step(jumping);
  motor.stun(dt);
  hold(0.4f, jumping);
  EXPECT_EQ(events, "landed ");
}

TEST_P(Commands, SettingTheGripThatItHasChangesNothingAndNoneDropsItFromRest) {
  climbALadder();
  motor.setGrip(Grip::ladder);
  motor.setFacing(behind());
  EXPECT_EQ(motor.grip(), Grip::ladder);
  motor.setGrip(Grip::none);
  EXPECT_TRUE(isNear(velocity(), {0, 0}, 0));
  step(climbing(1));
  EXPECT_EQ(motor.grip(), Grip::none);
  motor.setGrip(Grip::ladder);
  step({});
  EXPECT_EQ(motor.grip(), Grip::ladder);
}

TEST_P(Commands, FacingAwayLetsGoOfALedge) {
  settings.canGrabLedges = true;
  block({0.4f, -9}, {3, 0});
  start({0, -1});
  until(MotorState::hanging, forward);
  motor.setFacing(ahead());
  EXPECT_EQ(motor.grip(), Grip::ledge);
  motor.setFacing(behind());
  EXPECT_EQ(motor.grip(), Grip::none);
}

TEST_P(Commands, AirJumpsThatAreGrantedLastUntilALanding) {
  floor();
  start({0, 1});
  motor.setAirJumpsLeft(3);
  step(jumping);
  EXPECT_EQ(motor.airJumpsLeft(), 2);
  until(MotorState::idle, {});
  EXPECT_EQ(motor.airJumpsLeft(), 0);
  EXPECT_FALSE(motor.isEnabled("airJump"));
}

TEST_P(Commands, OneThatCannotJumpDoesNotOffAWallOrInTheAirEither) {
  settings.canJump = false;
  settings.airJumps = 1;
  block({0.4f, -9}, {2, 9});
  start({0, 0});
  step(jumping);
  EXPECT_EQ(events, "");
}

TEST_P(Commands, APressDuringALaunchDoesNotSpendAnAirJumpLater) {
  settings.airJumps = 1;
  start({0, 0});
  motor.launch(mirrored({0, takeOffSpeed + 0.01f}));
  hold(0.1f, jumping);
  EXPECT_EQ(motor.airJumpsLeft(), 1);
}

TEST_P(Commands, AfterASinkingLiftANewVelocityOrAnAirJumpRisesAndFallsByTheWorld) {
  settings.airJumps = 1;
  for (const bool isAirJump : {false, true}) {
    const Body lift = addBlockBody(BodyType::kinematic, boxShape({-1, -1}, {1, 0}));
    start({0, 0});
    setVelocity(lift, {0, -5});
    hold(0.1f, {});
    hold(0.1f, jumping);
    destroy(lift);
    step({});
    if (!isAirJump) motor.setVelocity({0, 0});
    const MotorInput input = isAirJump ? jumping : MotorInput{};
    step(input);
    until([&] { return velocity().y < 0; }, input);
    EXPECT_EQ(last.state, MotorState::falling) << isAirJump;
  }
}

TEST_P(Commands, ATriggeredJumpThatIsCutAtOnceKeepsALiftsSpeed) {
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-1, -1}, {1, 0}));
  start({0, 0});
  setVelocity(lift, {0, 3});
  hold(0.1f, {});
  motor.triggerJump();
  step({});
  EXPECT_NEAR(velocity().y, 3 + takeOffSpeed * settings.jumpCut - riseGravity * dt, 0.01f);
}

TEST_P(Commands, APauseReportsTheGroundAndTheFacing) {
  floor();
  start({0, 0});
  motor.setFacing(Side::left);
  const MotorResult pause = motor.step(controller, body, {}, 0);
  EXPECT_TRUE(pause.move.collisions.below && pause.facing == Side::left);
}

TEST_P(Commands, ARefusedStepUndoesItsCrouch) {
  floor();
  start({0, 0});
  MotorInput input = crouching;
  input.wind = {1e8f, 0};
  EXPECT_EQ(motor.step(controller, body, input, dt).move.status, Status::moveTooLong);
  EXPECT_EQ(controller.config().halfExtents.y, 0.8f);
}

TEST_P(Commands, ATeleportOnTheGroundOrInWaterRaisesNoEvent) {
  settings.waterMask = waterBit;
  floor();
  add(zone(waterBit, {-9, 3}, {9, 19}));
  for (const float height : {0.0f, 5.0f}) {
    start({0, height});
    hold(0.1f, forward);
    controller.teleport(body, mirrored({4, height + 0.8f}));
    hold(0.1f, forward);
    EXPECT_EQ(events, "") << height;
  }
}

TEST_P(Commands, FlipsOfUpLeaveACrouchedBoxInPlaceAndItEasesRoundAtClimbingSpeed) {
  block({-9, -1}, {9, 0});
  block({-9, 0.88f}, {9, 2});
  mayOverlap = true;
  const Body roofless = addBlockBody(BodyType::fixed, boxShape({20, -1}, {22, 0}));
  start({21, 0});
  step(crouching);
  controller.teleport(body, mirrored({0, 0.8f}));
  step(crouching);
  destroy(roofless);
  const auto centre = [&] {
    return placeOf(body).y + controller.config().offset.y * mirrored(controller.up()).y;
  };
  for (const float seconds : {0.1f, 0.1f, 0.4f}) {
    controller.setUp(-controller.up());
    hold(seconds, crouching, [&] { ASSERT_NEAR(centre(), 0.44f, flush); });
  }
  EXPECT_TRUE(isNear(controller.config().offset, {0, -0.36f}, noDrift));
  EXPECT_NEAR(placeOf(body).y, 0.08f, flush);
}

}  // namespace
}  // namespace foothold::test
