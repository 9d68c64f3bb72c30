// Where each of the motor's moves begins and ends, and what it leaves alone.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_MOTOR_SUITE(Edges);

TEST_P(Edges, AVelocityThatTheGameSetsInAJumpIsNotCut) {
  floor();
  start({0, 0});
  hold(0.1f, jumping);
  motor.setVelocity(mirrored({0, 10}));
  step({});
  EXPECT_NEAR(velocity().y, 10 - riseGravity * dt, 1e-3f);
}

TEST_P(Edges, AFallHasNoLimitIfThatIsOff) {
  settings.maxFallSpeed = 0;
  start({0, 0});
  hold(1, {});
  EXPECT_NEAR(velocity().y, -fallGravity * (1 + dt), 0.01f);
}

TEST_P(Edges, AWallSlowsAFastFallAtOnce) {
  block({0.4f, -99}, {2, 9});
  start({0, 0});
  hold(0.5f, {});
  hold(2 * dt, forward);
  EXPECT_NEAR(speed().y, -3, 1e-3f);
}

TEST_P(Edges, ANearlyLevelStickDashesLevel) {
  settings.canAimDash = true;
  start({0, 0});
  step({1, false, false, true, 0.3f});
  EXPECT_TRUE(isNear(velocity(), {18, 0}, 1e-3f));
}

TEST_P(Edges, WhatIsLeftOfAnUpwardDashIsNotCutLikeAJump) {
  settings.canAimDash = true;
  floor();
  start({0, 0});
  step(jumping);
  step({0, true, false, true, 1});
  until(MotorState::rising, jumping);
  const float before = velocity().y;
  step({});
  EXPECT_NEAR(velocity().y, before - riseGravity * dt, 1e-3f);
}

TEST_P(Edges, ADashOfNoTimeIsNone) {
  settings.dashTime = 0;
  start({0, 0});
  step(dashing);
  EXPECT_EQ(events, "");
}

TEST_P(Edges, WaterBesideOrAboveItsCentreIsNotSwumIn) {
  settings.waterMask = waterBit;
  floor();
  add(zone(waterBit, {0.1f, 0}, {3, 5}));
  add(zone(waterBit, {7, 0}, {9.9f, 5}));
  add(zone(waterBit, {18, 0.9f}, {22, 5}));
  for (const float across : {0.0f, 10.0f, 20.0f}) {
    start({across, 0});
    stay(MotorState::idle, 0.1f, {});
  }
}

TEST_P(Edges, AJumpAtTheFootOfALadderIsNotLostToIt) {
  settings.ladderMask = ladderBit;
  floor();
  add(zone(ladderBit, {-1, 0}, {1, 9}));
  start({0, 0});
  until(MotorState::climbing, climbing(1, jumping));
  EXPECT_GT(y(), takeOffSpeed * 0.3f - riseGravity * 0.3f * 0.3f / 2 - 0.01f);
}

TEST_P(Edges, ItCannotDashOutOfALockedLaunch) {
  start({0, 0});
  motor.launch(mirrored({-8, 5}), 0.5f);
  hold(0.1f, {1, false, false, true});
  EXPECT_NEAR(velocity().x, -8, noDrift);
}

TEST_P(Edges, ALadderThatGoesIsLetGoOf) {
  settings.ladderMask = ladderBit;
  const Body ladder = addBlockBody(BodyType::kinematic, zone(ladderBit, {-1, -5}, {1, 5}));
  start({0, 0});
  step(climbing(1));
  destroy(ladder);
  step({});
  EXPECT_EQ(events, "grab off ");
}

TEST_P(Edges, ALadderThatEndsAtAOneWayDoesNotLeadThroughIt) {
  settings.ladderMask = ladderBit;
  add(oneWay(boxShape({-2, -0.2f}, {2, 0})));
  add(zone(ladderBit, {-1, -0.1f}, {1, 5}));
  start({0, 0});
  stay(MotorState::idle, 0.2f, climbing(-1));
}

TEST_P(Edges, AKnockDoesNotTakeItOffALadderAndAPelletDoesNotThrowIt) {
  config.mass = 70;
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {-1, -5}, {1, 5}));
  const auto shoot = [&](float mass) {
    ShapeDef box = boxShape(feet() + b2Vec2{-1.5f, 0}, feet() + b2Vec2{-0.5f, 1});
    box.density = mass;
    setVelocity(addBlockBody(BodyType::dynamic, box), {10, 0});
  };
  start({0, 0});
  step(climbing(1));
  shoot(70);
  stay(MotorState::climbing, 0.2f, {});
  EXPECT_TRUE(isNear(velocity(), {0, 0}, noDrift));
  start({20, 0});
  shoot(2);
  hold(0.2f, {});
  EXPECT_LT(velocity().x, 10 * 2.0f / 72 / 2);
}

TEST_P(Edges, WithoutPlatformVelocityAWallThatMovesGivesNone) {
  settings.keepPlatformVelocity = false;
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({0.4f, -20}, {2, 20})), {-1, 2});
  start({0, 0});
  hold(0.2f, forward);
  step({1, true});
  EXPECT_TRUE(isNear(velocity(), {-7, takeOffSpeed - riseGravity * dt}, 1e-3f));
}

TEST_P(Edges, AnotherCharacterIsNoWallToClimbOrToBeTakenAlongBy) {
  settings.wallClimbSpeed = 3;
  const Body giant = addBlockBody(BodyType::kinematic, boxShape({0.45f, -20}, {2, 20}));
  markAsCharacter(giant);
  start({0, 0});
  hold(0.3f, climbing(1, forward));
  EXPECT_EQ(last.state, MotorState::wallSliding);
}

TEST_P(Edges, AHeadThatJerksDoesNotThrowItsRider) {
  const Body head = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  markAsCharacter(head);
  start({0, 0});
  hold(0.1f, {});
  setVelocity(head, {40, 0});
  step({});
  destroy(head);
  step({});
  EXPECT_NEAR(velocity().x, 0, noDrift);
}

TEST_P(Edges, ItDoesNotStandUpIntoWhereAnotherIsHeading) {
  floor();
  start({0, 0});
  hold(0.1f, crouching);
  const Body other = addBlockBody(BodyType::kinematic, boxShape({0.41f, 1}, {1.2f, 2}));
  applyDisplacement(other, mirrored({-0.2f, 0}), dt);
  step({});
  EXPECT_EQ(last.state, MotorState::crouching);
}

TEST_P(Edges, AStepOfNoTimeMovesNothing) {
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {-1, -5}, {1, 5}));
  start({0, 0});
  MotorInput input = climbing(1);
  input.rope = Rope{{0, 9}, 1};
  EXPECT_TRUE(isNear(motor.step(controller, body, input, 0).move.displacement, {0, 0}, 0));
  EXPECT_TRUE(isNear(velocity(), {0, 0}, 0));
}

class PullUps : public MotorTest {
 protected:
  PullUps() {
    settings.canGrabLedges = true;
    block({0.4f, -9}, {5, 0});
    start({0, -1});
    until(MotorState::hanging, forward);
    events.clear();
  }
};
INSTANTIATE_TEST_SUITE_P(, PullUps, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(PullUps, AreJumpedOutOfOnTheWayUp) {
  hold(0.1f, climbing(1));
  step(jumping);
  EXPECT_EQ(events, "ledge off ");
}

TEST_P(PullUps, AreJumpedOutOfOnTheWayOver) {
  until([&] { return x() > 0.01f; }, climbing(1));
  step(jumping);
  EXPECT_EQ(events, "ledge off ");
}

TEST_P(PullUps, EndIfSomethingComesIntoTheWay) {
  hold(0.1f, climbing(1));
  block({-2, 1}, {0.3f, 2});
  hold(0.3f, {});
  EXPECT_TRUE(events == "head off " && last.state == MotorState::falling) << events;
}

TEST_P(PullUps, DoNotBeginUnderARoof) {
  block({-2, 1}, {0.1f, 2});
  stay(MotorState::hanging, 0.2f, climbing(1));
}

TEST_P(PullUps, SteeringAwayOrPressingDownLetsGo) {
  const std::pair<Motor, Controller2D> hanging{motor, controller};
  for (const MotorInput& input : {MotorInput{-variant.mirror}, crouching}) {
    auto [trialMotor, trialController] = hanging;
    EXPECT_TRUE(trialMotor.step(trialController, body, input, dt).events.letGo);
  }
}

TEST_P(Edges, WithoutKeepingPlatformVelocityAWallThatStopsDoesNotThrowIt) {
  settings.keepPlatformVelocity = false;
  const Body wall = addBlockBody(BodyType::kinematic, boxShape({-2, -50}, {-0.4f, 5}));
  start({0, 0});
  setVelocity(wall, {3, 0});
  hold(0.2f, {});
  setVelocity(wall, {0, 0});
  hold(0.3f, {});
  EXPECT_NEAR(x(), placeOf(wall).x + 1.2f, flush);
}

TEST_P(Edges, AJumpThatHasLandedDoesNotKeepItOffAWall) {
  settings.wallClimbSpeed = 3;
  floor();
  block({1, 0}, {2, 9});
  start({0, 0});
  hold(1, jumping);
  ASSERT_TRUE(grounded());
  until(MotorState::wallClimbing, climbing(1, {1, true}));
}

TEST_P(Edges, AVelocityThatWouldOverflowIsRefused) {
  start({0, 0});
  ASSERT_EQ(motor.addVelocity({3e38f, 0}), Status::ok);
  EXPECT_EQ(motor.addVelocity({3e38f, 0}), Status::invalidArgument);
}

TEST_P(Edges, ItDropsThroughAFloorThatOnlyTheGameCallsOneWay) {
  config.oneWayMask = 0;
  add(oneWay(boxShape({-2, -0.2f}, {2, 0})));
  options.classify = [](Shape /*shape*/, Surface /*usual*/) { return Surface{SurfaceKind::oneWay}; };
  start({0, 0});
  hold(0.2f, {0, true, true});
  EXPECT_LT(y(), -0.5f);
}

TEST_P(Edges, AWindThatPressesItToAWallIsNoSlide) {
  block({0.4f, -99}, {2, 9});
  start({0, 0});
  MotorInput blown;
  blown.wind = b2Vec2{2, 0};
  stay(MotorState::falling, 0.3f, blown);
  EXPECT_NEAR(velocity().y, -fallGravity * 0.3f, 2 * fallGravity * dt);
}

TEST_P(Edges, SwappingTheNamesOfRightAndLeftKeepsItsFlight) {
  start({0, 0});
  motor.launch(mirrored({5, 0}));
  step({});
  Config swapped = controller.config();
  swapped.rightSide = variant.up > 0 ? RightSide::counterClockwise : RightSide::clockwise;
  ASSERT_EQ(controller.setConfig(swapped), Status::ok);
  step({});
  EXPECT_NEAR(speed().x, 5, 1e-3f);
}

TEST_P(Edges, AGameThatKeepsNoPlatformsSpeedLeavesALaddersBehind) {
  settings.ladderMask = ladderBit;
  settings.keepPlatformVelocity = false;
  const Body ladder = addBlockBody(BodyType::kinematic, zone(ladderBit, {-0.4f, -9}, {0.4f, 9}));
  start({0, 0});
  setVelocity(ladder, {3, 0});
  hold(0.1f, climbing(1));
  step(jumping);
  EXPECT_NEAR(speed().x, 0, 1e-3f);
}

TEST_P(Edges, ALadderDrawsItAsFarAsAWallAllows) {
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {0.3f, -9}, {0.5f, 9}));
  block({0.5f, -9}, {2, 9});
  start({0, 0});
  hold(0.2f, climbing(1));
  EXPECT_NEAR(x(), 0.1f - skin, flush);
}

TEST_P(Edges, AWallThatSetsOffTakesAlongOneThatSlidesDownIt) {
  const Body wall = addBlockBody(BodyType::kinematic, boxShape({0.4f, -99}, {2, 9}));
  start({0, 0});
  setVelocity(wall, {-3, 0});
  hold(0.2f, forward);
  destroy(wall);
  hold(0.3f, {});
  EXPECT_NEAR(speed().x, -3, 1e-3f);
}

}  // namespace
}  // namespace foothold::test
