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

}  // namespace
}  // namespace foothold::test
