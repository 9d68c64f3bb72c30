// The step in which one move takes over from another.
#include "mass/yard.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_YARD_SUITE(Handovers);

TEST_P(Handovers, AStunnedFlightKeepsItsSpeedWhateverIsHeld) {
  start({0, 0});
  motor.launch(mirrored({-5, 0}));
  motor.stun(0.1f);
  hold(2 * dt, forward);
  EXPECT_NEAR(velocity().x, -5, noDrift);
}

TEST_P(Handovers, AJumpIsCutAlikeInAGameThatHasWaterElsewhere) {
  floor();
  std::vector<float> peaks;
  for (const std::uint64_t mask : {std::uint64_t{0}, waterBit}) {
    settings.waterMask = mask;
    start({3 * static_cast<float>(peaks.size()), 0});
    step(jumping);
    hold(0.5f, {});
    peaks.push_back(peak);
  }
  EXPECT_EQ(peaks[0], peaks[1]);
}

TEST_P(Handovers, TheHeavierFallBeginsInTheStepThatTheRopeIsDropped) {
  start({0, 0});
  MotorInput swinging;
  swinging.rope = Rope{{0, 0}, 9};
  step(swinging);
  const float before = velocity().y;
  step({});
  EXPECT_NEAR(velocity().y - before, -fallGravity * dt, 1e-4f);
}

TEST_P(Handovers, AnAnchorThatJumpsByMoreThanTheBoxIsANewRopeAndGivesNoSpeed) {
  start({0, 0});
  MotorInput swinging;
  for (const float x : {0.0f, -2.0f}) {
    swinging.rope = Rope{{x, 4}, 1};
    step(swinging);
  }
  EXPECT_LT(lengthOf(speed()), settings.climbSpeed + 2 * riseGravity * dt);
}

TEST_P(Handovers, ARopeOverAWallReelsItUpThatWallAtTheClimbsSpeed) {
  block({0.4f, -9}, {9, 9});
  spawn({0, 0});
  MotorInput tied;
  tied.rope = Rope{{2, 4.8f}, 1};
  step(tied);
  EXPECT_NEAR(std::hypot(2.0f, 4 - y()), std::hypot(2.0f, 4.0f) - settings.climbSpeed * dt, flush);
  EXPECT_GE(velocity().y, -noDrift);
}

TEST_P(Handovers, AClimberThatLetsGoUnderWaterSwimsAtOnce) {
  settings.wallClimbSpeed = 3;
  settings.waterMask = waterBit;
  block({0.4f, -9}, {9, 9});
  add(zone(waterBit, {-9, -9}, {9, 9}));
  start({0, 0});
  until(MotorState::wallClimbing, climbing(1, forward));
  step({-1});
  EXPECT_EQ(last.state, MotorState::swimming);
}

TEST_P(Handovers, ASwimmerFallsOnceSwimmingIsTurnedOff) {
  settings.waterMask = waterBit;
  add(zone(waterBit, {-9, -9}, {9, 9}));
  start({0, 0});
  motor.setEnabled("swim", false);
  step({});
  EXPECT_EQ(events, "dry ");
}

TEST_P(Handovers, ASwimmerIsStoppedDeadByALevelCeiling) {
  settings.waterMask = waterBit;
  add(zone(waterBit, {-9, -9}, {9, 9}));
  block({-9, 1.9f}, {9, 3});
  start({0, 0});
  until([&] { return result.collisions.above; }, climbing(1));
  EXPECT_EQ(velocity().y, 0);
}

TEST_P(Handovers, TheFallAfterADashOwesNothingToTheSinkingLiftThatItLeft) {
  addPlatform({-1, -1}, {1, 0}, {0, -5 * dt});
  start({0, 0});
  step(jumping);
  step({1, true, false, true});
  until(MotorState::falling, {});
  const float before = velocity().y;
  step({});
  EXPECT_NEAR(velocity().y - before, -fallGravity * dt, 1e-4f);
}

TEST_P(Handovers, ARunIntoTheLevelIsIdleFromItsFirstStep) {
  floor();
  block({0.4001f, 0}, {9, 9});
  start({0, 0});
  stay(MotorState::idle, 3 * dt, forward);
}

TEST_P(Handovers, AJumpIntoACeilingInTheVeryFirstStepHitsItsHead) {
  floor();
  block({-9, 1.61f}, {9, 3});
  spawn({0, 0});
  step(jumping);
  EXPECT_TRUE(last.events.hitHead);
}

TEST_P(Handovers, ButACrateThereIsFirstGivenTheChanceToLift) {
  setGravity(0);
  floor();
  addCrate({-1, 1.64f}, {1, 2}, 50);
  spawn({0, 0});
  step(jumping);
  EXPECT_TRUE(result.collisions.above && !last.events.hitHead && velocity().y > 10);
}

TEST_P(Handovers, AKnockLimitsTheBrakesOnlyWhileItLasts) {
  setGravity(0);
  floor();
  start({0, 0});
  const Body crate = addCrate({0.6f, 0.3f}, {1.1f, 1.3f}, 50);
  setVelocity(crate, {-9, 0});
  until([&] { return velocity().x < 0; }, {});
  destroy(crate);
  hold(0.3f, {-1});
  hold(0.1f, {});
  EXPECT_EQ(velocity().x, 0);
}

TEST_P(Handovers, ACrateThatFliesOffDoesNotSpeedUpItsPusher) {
  setGravity(0);
  floor();
  const Body crate = addCrate({0.4f, 0.3f}, {0.9f, 1.3f}, 50);
  start({0, 0});
  step(forward);
  setVelocity(crate, {0.01f / dt, 0});
  step(forward);
  EXPECT_LE(velocity().x, 2 * 70 * dt + noDrift);
}

TEST_P(Handovers, ACrouchedBoxStaysOnItsSideOfAThinFloorWhenGravityFlips) {
  block({-2, -0.2f}, {2, 0});
  start({0, 0});
  step(crouching);
  controller.setUp(mirrored({0, -1}));
  mayOverlap = true;
  const MotorResult flipped = motor.step(controller, body, {}, dt);
  EXPECT_LT(lengthOf(flipped.move.displacement), 0.05f);
}

TEST_P(Handovers, AnObstacleABoxBackFromALedgeLeavesRoomToPullUp) {
  settings.canGrabLedges = true;
  block({0.4f, -9}, {9, 1.5f});
  block({1.3f, 1.5f}, {9, 9});
  start({0, 0});
  until(MotorState::hanging, forward);
  until([&] { return last.events.climbedOver; }, climbing(1));
}

TEST_P(Handovers, OnAWideLadderADeckDrawsItUpOnlyFromWithinABox) {
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {-2, -9}, {2, 0.5f}));
  block({2, 0.3f}, {9, 0.5f});
  spawn({0, 0});
  motor = Motor{settings};
  motor.setGrip(Grip::ladder);
  step({});
  step(forward);
  EXPECT_TRUE(isNear(speed(), {settings.climbSpeed, 0}, 0.01f));
}

TEST_P(Handovers, ALaunchPeaksAtItsHeightAndOnlyTheStepNearestToThatIsStretched) {
  for (const float stepsToTop : {4.3f, 4.7f}) {
    const float launch = stepsToTop * riseGravity * dt;
    start({0, 0});
    const float from = y();
    motor.launch(mirrored({0, launch}));
    for (int i = 1; i <= 7; ++i) {
      step({});
      const float late = (static_cast<float>(i) - stepsToTop) * dt;
      const float belowTop = (late < 0 ? riseGravity : fallGravity) * late * late / 2;
      const float top = from + launch * launch / (2 * riseGravity);
      EXPECT_NEAR(y(), std::abs(late) < dt / 2 ? top : top - belowTop, noDrift) << stepsToTop << " " << i;
    }
  }
}

TEST_P(Handovers, AFallThatRunsIntoAnOverhangKeepsItsSpeed) {
  add({Form::polygon, {{0.4f, 1.6f}, {9, -7}, {9, 1.6f}}});
  spawn({0, 0});
  motor.launch(mirrored({7, -3}));
  step(forward);
  ASSERT_TRUE(result.collisions.above);
  EXPECT_NEAR(velocity().y, -3 - fallGravity * dt, 1e-4f);
}

TEST_P(Handovers, ALadderIsClimbedAlongItselfWhenUpIsTilted) {
  settings.ladderMask = ladderBit;
  motor = Motor{settings};
  add(zone(ladderBit, {-0.4f, -3}, {0.4f, 4}));
  spawn({0, 0});
  controller.setUp(mirrored({0.17f, 1}));
  step(climbing(1));
  EXPECT_TRUE(isNear(speed(), {0, settings.climbSpeed}, 0.01f));
}

TEST_P(Handovers, ALedgeThatIsOnlyAThinSlabIsCaught) {
  settings.canGrabLedges = true;
  motor = Motor{settings};
  block({0.45f, 1.5f}, {2, 1.6f});
  spawn({0, 0});
  step(forward);
  EXPECT_EQ(last.state, MotorState::hanging);
}

TEST_P(Handovers, AJumpOnARopeThatHasGoneSlackIsAPlainJump) {
  floor();
  start({0, 0.5f});
  MotorInput tied;
  tied.rope = Rope{{0, 4.3f}, 3};
  hold(0.1f, tied);
  tied.rope->length = 9;
  until(MotorState::idle, tied);
  tied.jump = true;
  step(tied);
  EXPECT_EQ(last.state, MotorState::rising);
}

TEST_P(Handovers, ALeashThatIsReeledInPastWhatTheGroundAllowsPullsItOff) {
  block({0.3f, -1}, {2, 0});
  start({0, 0});
  MotorInput tied;
  for (const float length : {3.0f, 1.0f}) {
    tied.rope = Rope{{-2, -0.5f}, length};
    step(tied);
  }
  EXPECT_LE(std::hypot(x() + 2, y() + 0.8f + 0.5f), 1 + flush);
}

TEST_P(Handovers, AHeavyCrateThatGivesWayKeepsItsPusherRunning) {
  setGravity(0);
  floor();
  const Body crate = addCrate({0.42f, 0.3f}, {1.42f, 1.3f}, 5000);
  start({0, 0});
  beforeStep = [&] { setVelocity(crate, velocityOf(crate) + b2Vec2{wallAhead() ? 0.01f : 0, 0}); };
  until([&] { return wallAhead(); }, forward);
  stay(MotorState::running, 3 * dt, forward);
}

TEST_P(Handovers, APauseOnAOneWayPlatformStillStandsOnIt) {
  add(oneWay(boxShape({-9, -0.2f}, {9, 0})));
  start({0, 0});
  const MotorResult paused = motor.step(controller, body, {}, 0);
  EXPECT_TRUE(paused.move.collisions.below && isNear(paused.move.displacement, {0, 0}, 0));
}

TEST_P(Handovers, ADashThatEndsWithinAStepCoolsDownFromThatMoment) {
  settings.dashTime = 1.25f * dt;
  settings.dashCooldown = 3.5f * dt;
  floor();
  start({0, 0});
  step(dashing);
  hold(4 * dt, {});
  step(dashing);
  EXPECT_EQ(events, "dash dash ");
}

}  // namespace
}  // namespace foothold::test
