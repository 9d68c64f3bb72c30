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

TEST_P(Handovers, AClimbFromAPlatformThatIsDestroyedInThatStepGoesStraightUp) {
  def.motor.ladderMask = ladderBit;
  add(zone(ladderBit, {-5, 0}, {5, 9}));
  const Body platform = addPlatform({-9, -1}, {9, 0}, {2 * dt, 0});
  Character& hero = join({0, 0});
  play(0.1f);
  destroy(platform);
  hero.input.climb = 1;
  step();
  EXPECT_TRUE(isNear(movedBy(hero), {0, def.motor.climbSpeed * dt}, noDrift));
}

TEST_P(Handovers, MeetingACrateInTheAirIsNoLaunch) {
  setGravity(0);
  addCrate({0.45f, -90}, {1, 90}, 70);
  Character& hero = join({0, 0});
  hero.motor().setVelocity(mirrored({7, 0}));
  play(0.5f);
  EXPECT_EQ(hero.motor().velocity().x, 0);
}

TEST_P(Handovers, ACrateThatLiesOnTheHeadIsNoWall) {
  floor();
  addCrate({0, 1.4f}, {1, 2.9f}, 200);
  Character& hero = join({0, 0});
  step();
  steer(hero, 1);
  step();
  EXPECT_FALSE(flagsOf(hero).left || flagsOf(hero).right);
}

TEST_P(Handovers, AJumpIntoTheFeetOfOneThatRisesSlowlyKeepsThatOnesSpeed) {
  floor();
  Character& jumper = join({0, 0});
  def.drive = Drive::displacements;
  Character& riser = join({0, 1.8f});
  jumper.input.jump = true;
  for (int i = 0; i < variant.rate && !flagsOf(jumper).above; ++i) {
    ask(riser, {0, 2 * dt});
    step();
  }
  EXPECT_NEAR(mirrored(jumper.motor().velocity()).y, 2, 0.01f);
}

TEST_P(Handovers, OneAheadThatSetsOffFasterDoesNotSlowAJumperThatGrazesIt) {
  floor();
  const std::array pair{&join({0, 0.1f}), &join({0.79f, 0})};
  for (Character* each : pair) steer(*each, 1);
  step();
  const MotorConfig& feel = def.motor;
  EXPECT_NEAR(mirrored(pair[0]->motor().velocity()).x,
              feel.airControl * feel.runSpeed / feel.accelerationTime * dt, 1e-3f);
}

class PushesThatEnd : public YardTest {
 protected:
  /// Runs into a crate, and stops at the first touch.
  Character& runIntoCrate(float mass) {
    floor();
    crate = addCrate({2, 0.02f}, {3, 1}, mass);
    Character& hero = join({0, 0});
    steer(hero, 1);
    for (int i = 0; i < variant.rate && !flagsOf(hero).left && !flagsOf(hero).right; ++i) step();
    return hero;
  }

  float paceOf(const Character& hero) const { return mirrored(hero.motor().velocity()).x; }
  float gainInAStep() const { return def.motor.runSpeed / def.motor.accelerationTime * dt; }

  Body crate{};
};
INSTANTIATE_TEST_SUITE_P(, PushesThatEnd, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(PushesThatEnd, ADoorThatSlidesAwayInTheCratesPlaceDoesNotSpeedItUp) {
  Character& hero = runIntoCrate(5000);
  const float before = paceOf(hero);
  destroy(crate);
  addPlatform({feetOf(hero).x + 0.41f, 0.1f}, {4, 1}, {7 * dt, 0});
  step();
  EXPECT_NEAR(paceOf(hero), before + gainInAStep(), 1e-3f);
}

TEST_P(PushesThatEnd, TheGamesOwnVelocityIsNotRaisedToTheCrates) {
  Character& hero = runIntoCrate(10);
  hero.motor().setVelocity({0, 0});
  step();
  EXPECT_NEAR(paceOf(hero), gainInAStep(), 1e-3f);
}

TEST_P(PushesThatEnd, NorIsThatOfOneThatLetsGoOfTheStick) {
  Character& hero = runIntoCrate(10);
  const float before = paceOf(hero);
  steer(hero, 0);
  step();
  EXPECT_LE(paceOf(hero), before);
  EXPECT_LE(movedBy(hero).x, before * dt + noDrift);
}

}  // namespace
}  // namespace foothold::test
