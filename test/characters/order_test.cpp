// Who moves first in a step, and who is lifted, carried or parted by whom.
#include "support/cast.hpp"

namespace foothold::test {
namespace {

class Order : public CastTest {
 protected:
  Order() { def.drive = Drive::displacements; }
};
INSTANTIATE_TEST_SUITE_P(, Order, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Order, OneThatIsLiftedOutOfTheWayIsNoCeiling) {
  def.config.carriesRiders = true;
  Character& carrier = join({0, 0});
  const Character& hoverer = join({-0.4f, 1.65f});
  ask(carrier, {0, 0.1f});
  step();
  EXPECT_TRUE(isNear(movedBy(hoverer), {0, 0.05f}, flush));
  EXPECT_FALSE(flagsOf(carrier).above);
}

TEST_P(Order, NorIsOneThatALiftsRiderMeets) {
  addPlatform({-9, -1}, {9, 0}, {0, 0.1f});
  const Character& rider = join({0, 0});
  const Character& hoverer = join({-0.4f, 1.65f});
  step();
  EXPECT_TRUE(isNear(movedBy(hoverer), {0, 0.05f}, flush));
  EXPECT_FALSE(flagsOf(rider).above);
}

TEST_P(Order, ACarrierThatDoesNotSeeItsRiderStillLiftsItAndWhoeverThatMeets) {
  Character& carrier = join({0, 0});
  carrier.options.classify = [](Shape /*shape*/, Surface /*usual*/) { return Surface{SurfaceKind::ignored}; };
  const Character& rider = join({0, 1.6f});
  const Character& hoverer = join({0, 3.25f});
  ask(carrier, {0, 0.2f});
  step();
  EXPECT_TRUE(isNear(movedBy(rider), {0, 0.2f}, flush));
  EXPECT_TRUE(isNear(movedBy(hoverer), {0, 0.15f}, flush));
}

TEST_P(Order, APushOnARiderCountsTowardsItsCarriersWalk) {
  Character& carrier = join({0, 0});
  const Character& rider = join({0, 1.6f});
  addPlatform({-2, 2}, {-0.4f, 3}, {0.05f, 0});
  ask(carrier, {0.2f, 0});
  step();
  EXPECT_TRUE(isNear(movedBy(rider), {0.2f, 0}, noDrift));
}

TEST_P(Order, ABounceIsNotSplitToMeetAnOncomingOneHalfway) {
  def.config.mode = Mode::bounce;
  Character& slow = join({0, 0});
  Character& fast = join({0.85f, 0.2f});
  ask(slow, {0.02f, 0});
  ask(fast, {-0.1f, 0});
  step();
  EXPECT_TRUE(isNear(movedBy(slow), {0.02f, 0}, noDrift));
}

TEST_P(Order, AWalkUphillLiftsItsRiderOnALiftThatGoesEitherWay) {
  const Body lift = addBody(BodyType::kinematic);
  add(lift, {Form::polygon, {{-9, -4.5f}, {9, -4.5f}, {9, 4.5f}}});
  def.config.slopeSpeed = SlopeSpeed::horizontal;
  Character& walker = join({0, 0.2f});
  join({0, 1.8f});
  step();
  for (const float rise : {0.1f, -0.1f}) {
    setVelocity(lift, {0, rise / dt});
    ask(walker, {0.2f, 0});
    step();
    EXPECT_TRUE(isNear(movedBy(walker), {0.2f, 0.1f + rise}, flush)) << rise;
  }
}

TEST_P(Order, AJumpFromTheGroundFollowsOneAboveThatRisesToo) {
  floor();
  Character& jumper = join({0, 0});
  Character& above = join({0, 1.7f});
  step();
  ask(jumper, {0, 0.3f});
  ask(above, {0, 0.3f});
  step();
  EXPECT_TRUE(isNear(movedBy(jumper), {0, 0.3f}, noDrift));
}

TEST_P(Order, TheRiderOfAPushedOneFollowsAWalkerAheadOfItEvenOnATrain) {
  const Body train = addPlatform({-9, -1}, {9, 0});
  const Body shelf = addPlatform({0.9f, 1.6f}, {9, 1.7f});
  const Body ram = addPlatform({-2, 0.1f}, {-0.4f, 1});
  join({0, 0});
  const Character& rider = join({0, 1.6f});
  Character& walker = join({0.8f, 1.7f});
  step();
  for (const float carry : {0.0f, -0.3f}) {
    for (const Body part : {train, shelf}) setVelocity(part, {carry / dt, 0});
    setVelocity(ram, {(carry + 0.03f) / dt, 0});
    ask(walker, {0.03f, 0});
    step();
    EXPECT_TRUE(isNear(movedBy(rider), {carry + 0.03f, 0}, noDrift)) << carry;
  }
}

TEST_P(Order, OneWithNoShapeStandsOnAHead) {
  join({0, 0});
  def.isSolid = false;
  Character& ghost = join({0, 1.65f});
  ask(ghost, {0, -0.1f});
  step();
  EXPECT_NEAR(feetOf(ghost).y, 1.6f, flush);
}

TEST_P(Order, OneThatStartsALittleIntoAHeadIsLiftedOnToIt) {
  Character& carrier = join({0, 0});
  const Character& rider = join({0.4f, 1.5f});
  ask(carrier, {2, 2});
  step();
  EXPECT_NEAR(feetOf(rider).y - feetOf(carrier).y, 1.6f, flush);
  EXPECT_NEAR(movedBy(carrier).x, 2, noDrift);
}

TEST_P(Order, TwoPartSidewaysEvenIfOneIsUpsideDownOrTilted) {
  const Character& upright = join({0, 0});
  Character& other = join({0.6f, -0.3f});
  for (const b2Vec2 up : {b2Vec2{0, -1}, b2Vec2{0.1f, 1}}) {
    other.controller().setUp(mirrored(up));
    step();
    EXPECT_TRUE(movedBy(upright).x < 0 && movedBy(other).x > 0) << up.y;
    EXPECT_EQ(movedBy(upright).y, 0);
  }
}

TEST_P(Order, APartingLeavesAloneOneInLineThatItWillNotReach) {
  join({0, 0});
  join({0.7f, 0});
  const Character& clear = join({1.65f, 0});
  play(0.5f);
  EXPECT_EQ(feetOf(clear).x, 1.65f);
}

TEST_P(Order, ThoseThatAreStuckDoNotPart) {
  block({-9, -9}, {9, 9});
  const Character& stuck = join({0, 0});
  join({0.4f, 0});
  step();
  EXPECT_TRUE(isNear(stuck.result().move.recovery, {0, 0}, 0));
}

TEST_P(Order, ACrouchMakesRoomInTheStepThatItBegins) {
  floor();
  Character& flier = join({-0.85f, 1});
  def.drive = Drive::buttons;
  Character& ducker = join({0, 0});
  step();
  ducker.input.down = true;
  ask(flier, {0.5f, 0});
  step();
  EXPECT_TRUE(isNear(movedBy(flier), {0.5f, 0}, noDrift));
}

TEST_P(Order, ABeltCarriesOnceInAStepWhoseLiftIsUndone) {
  const Shape belt = floor();
  block({-9, 3.25f}, {9, 4});
  def.config.carriesRiders = true;
  def.options.classify = [&](Shape shape, Surface usual) {
    usual.speed = same(shape, belt) ? 0.05f / dt * variant.mirror : 0;
    return usual;
  };
  Character& carrier = join({0, 0});
  join({0, 1.62f});
  step();
  ask(carrier, {0, 0.2f});
  step();
  EXPECT_NEAR(std::abs(movedBy(carrier).x), 0.05f, noDrift);
}

TEST_P(Order, ARiderDoesNotKeepTheSpeedOfACarrierThatIsDisabled) {
  Character& carrier = join({0, 0});
  const Character& rider = join({0, 1.6f});
  ask(carrier, {0.3f, 0});
  step();
  carrier.enabled = false;
  step();
  EXPECT_TRUE(isNear(movedBy(rider), {0, 0}, noDrift));
}

TEST_P(Order, AHeadUnderfootOnALiftIsNoSensor) {
  addPlatform({-9, -1}, {9, 0}, {0, 0.1f});
  join({0, 0.01f});
  const Character& rider = join({0.4f, 1.61f});
  step();
  EXPECT_TRUE(rider.result().move.sensors.empty());
}

TEST_P(Order, OneThatIsWedgedAgainstAnotherIsNotCarriedByIt) {
  add({Form::polygon, {{-0.9f, -8}, {3.6f, -8}, {-0.9f, 1}}});
  const Character& wedged = join({0, 0});
  Character& beside = join({0.8f, 0});
  ask(beside, {0, 0.2f});
  step();
  EXPECT_TRUE(isNear(movedBy(wedged), {0, 0}, noDrift));
  EXPECT_TRUE(flagsOf(wedged).below);
}

TEST_P(Order, OneThatIsRisingStandsOnAHeadThatCatchesUpWithIt) {
  def.config.carriesRiders = true;
  Character& carrier = join({0, 0});
  Character& riser = join({0.4f, 1.61f});
  ask(carrier, {0, 0.1f});
  ask(riser, {0, 0.0005f});
  step();
  EXPECT_NEAR(feetOf(riser).y, 1.7f, flush);
  EXPECT_TRUE(flagsOf(riser).below);
}

TEST_P(Order, EachOfALiftedStackIsToldHowFastItsGroundRises) {
  def.config.carriesRiders = true;
  Character& carrier = join({0, 0});
  join({0, 1.8f});
  const Character& top = join({0.7f, 3.5f});
  for (int i = 0; i < 2; ++i) {
    ask(carrier, {0, 0.5f});
    step();
  }
  EXPECT_TRUE(isNear(dt * mirrored(top.result().move.ground.velocity), {0, 0.5f}, flush));
}

TEST_P(Order, ARiderIsToldHowFastAHeadDrops) {
  Character& carrier = join({0, 0});
  const Character& rider = join({0.4f, 1.6f});
  step();
  ask(carrier, {0, -0.5f});
  step();
  EXPECT_TRUE(isNear(dt * mirrored(rider.result().move.ground.velocity), {0, -0.5f}, flush));
}

TEST_P(Order, OneWithNoShapeInTheAirIsTakenAlongByATrainsRider) {
  addPlatform({-9, -1}, {9, 0}, {0.15f, 0});
  join({0, 0});
  def.isSolid = false;
  const Character& ghost = join({0.85f, 0.01f});
  step();
  EXPECT_TRUE(isNear(movedBy(ghost), {0.1f, 0}, flush));
}

TEST_P(Order, AStackFollowsACarrierThatJumpsInVainUnderIt) {
  const std::vector<Character*> stack = joinPile({0, 0}, 1, 3);
  ask(*stack[0], {0.1f, 0.2f});
  step();
  for (const Character* each : stack) EXPECT_TRUE(isNear(movedBy(*each), {0.1f, 0}, noDrift));
}

TEST_P(Order, AFastLiftRaisesAStackInItsVeryFirstStep) {
  addPlatform({-0.3f, -1}, {9, 0}, {0, 0.5f});
  join({0, 0});
  const Character& rider = join({0.7f, 1.6f});
  step();
  EXPECT_TRUE(isNear(movedBy(rider), {0, 0.5f}, flush));
}

TEST_P(Order, ARiderThatIsLiftedIntoABallSlidesRoundIt) {
  def.config.carriesRiders = true;
  add({Form::circle, {{-0.8f, 4.3f}}, 1});
  Character& carrier = join({0, 0});
  join({0, 1.6f});
  ask(carrier, {0, 0.5f});
  step();
  EXPECT_TRUE(isNear(movedBy(carrier), {0, 0.5f}, flush));
}

TEST_P(Order, AStackThatALiftCrushesUnderARoofStaysUnderIt) {
  addPlatform({-9, -1}, {9, 0}, {0, 1});
  block({-9, 3.2f}, {9, 4});
  const std::vector<Character*> stack = joinPile({0, 0}, 1, 2);
  step();
  EXPECT_TRUE(stack[0]->result().move.condition == Condition::crushed && flagsOf(*stack[0]).below &&
              flagsOf(*stack[0]).above);
  EXPECT_TRUE(isNear(feetOf(*stack[1]), {0, 1.6f}, flush));
}

TEST_P(Order, ACreepIntoANeighbourRaisesItsFlag) {
  Character& creeper = join({0, 0});
  join({0.8f, 1});
  ask(creeper, {0.0005f, 0});
  step();
  EXPECT_TRUE(flagsOf(creeper).left || flagsOf(creeper).right);
}

TEST_P(Order, ASlopeThatSlidesUnderOneThatANeighbourHoldsBackLowersIt) {
  const Body ramp = addBody(BodyType::kinematic);
  add(ramp, {Form::polygon, {{-3.6f, -4}, {4.4f, -4}, {4.4f, 4}}});
  const Character& rider = join({0, 0});
  join({0.81f, 1});
  setVelocity(ramp, {0.2f / dt, 0});
  step();
  EXPECT_TRUE(flagsOf(rider).below && isNear(movedBy(rider), {0.01f, -0.19f}, flush));
}

TEST_P(Order, AFastWallPushesAStaggeredRowAllTheWayInOneStep) {
  addPlatform({-2.55f, 1.21f}, {-2.05f, 5.21f}, {1, 0});
  const std::array row{&join({0, 0.01f}), &join({-0.8f, 0.21f}), &join({-1.6f, 0.21f})};
  step();
  for (const Character* each : row) EXPECT_TRUE(isNear(movedBy(*each), {0.95f, 0}, flush));
}

TEST_P(Order, ARiderThatARoofKeepsSunkInDoesNotPushItsCarrierDown) {
  block({-0.9f, 3.19f}, {0.1f, 4});
  const Character& carrier = join({0, 0});
  join({0, 1.5f});
  step();
  EXPECT_TRUE(isNear(movedBy(carrier), {0, 0}, noDrift));
}

TEST_P(Order, TheCarrierOfSuchARiderStaysOnItsLift) {
  addPlatform({-1, -1}, {1, 0}, {0, 0.05f});
  block({0, 3.11f}, {1, 3.21f});
  const Character& carrier = join({0, 0});
  join({0, 1.5f});
  step();
  EXPECT_TRUE(flagsOf(carrier).below);
}

TEST_P(Order, TwoThatMeetOnABeltShareTheGapByTheirSpeedsInTheWorld) {
  const Shape belt = floor();
  float travel = 0;
  def.options.classify = [&](Shape shape, Surface usual) {
    if (same(shape, belt)) usual.speed = variant.mirror * travel / dt;
    return usual;
  };
  const Character& rider = join({0, 0});
  Character& runner = join({1, 0});
  step();
  travel = 0.05f;
  ask(runner, {-0.5f, 0});
  step();
  EXPECT_NEAR(movedBy(rider).x, 0.02f, flush);
  EXPECT_NEAR(movedBy(runner).x, -0.18f, flush);
}

TEST_P(Order, ARunnerMayGoFurtherIntoOneThatItIsBeingPartedFrom) {
  Character& runner = join({0, 0});
  join({0.7f, 0});
  ask(runner, {0.05f, 0});
  step();
  // Parting gains 16 box widths a second in each second.
  EXPECT_NEAR(movedBy(runner).x, 0.05f - 16 * 0.8f * dt * dt, noDrift);
}

TEST_P(Order, ARiderThatIsCarriedOffAWallFasterThanItWalksBackLeavesThatWall) {
  block({-2, 1.7f}, {-0.4f, 4});
  Character& carrier = join({0, 0});
  Character& rider = join({0, 1.6f});
  for (const float carry : {0.0f, 0.01f}) {
    ask(carrier, {carry, 0});
    ask(rider, {-0.005f, 0});
    step();
    EXPECT_EQ(flagsOf(rider).left || flagsOf(rider).right, carry == 0);
  }
}

TEST_P(Order, WhatCountsAsStandingOnAHeadGoesByTheSmallerOfTheTwo) {
  const Character& giant = join({0, 0});
  def.config.halfExtents.y = 0.3f;
  join({0.1f, 1.45f});
  step();
  EXPECT_LT(movedBy(giant).x, 0) << "sunk by over a quarter of its half height, it is parted";
}

TEST_P(Order, OneThatWalksRightOffAHeadNoLongerTouchesIt) {
  join({0, 0});
  Character& walker = join({0.4f, 1.6f});
  ask(walker, {0.5f, -0.01f});
  step();
  EXPECT_TRUE(walker.touches().empty());
}

TEST_P(Order, OneWithNoShapeIsLiftedByAHeadThatALiftPicksUp) {
  addPlatform({-9, -1}, {9, -0.1f}, {0, 0.3f});
  join({0, 0});
  def.isSolid = false;
  const Character& ghost = join({0, 1.65f});
  step();
  EXPECT_TRUE(flagsOf(ghost).below && isNear(movedBy(ghost), {0, 0.15f}, flush));
}

TEST_P(Order, ACrateThatHasSunkIntoAnIdleBoxDoesNotMoveIt) {
  stage.setGravity({0, 0});
  addBlockBody(BodyType::dynamic, boxShape({0.2f, -1}, {3, 3}));
  const Character& idler = join({0, 0});
  play(2 * dt);
  EXPECT_TRUE(isNear(feetOf(idler), {0, 0}, noDrift));
}

TEST_P(Order, APauseInMidAirDoesNotEndARideWithTheLastTrain) {
  def.drive = Drive::buttons;
  const Body train = addPlatform({-20, -1}, {20, 0}, {9 * dt, 0});
  const std::vector<Character*> pair = joinPile({0, 0}, 2);
  play(0.1f);
  const float start = feetOf(*pair[0]).x - placeOf(train).x;
  pair[0]->input.jump = true;
  play(0.2f, [&] { characters.step(0); });
  EXPECT_NEAR(feetOf(*pair[0]).x - placeOf(train).x, start, flush);
}

}  // namespace
}  // namespace foothold::test
