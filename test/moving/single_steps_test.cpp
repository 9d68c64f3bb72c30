// One or two moves of a lone controller, where two of its rules meet.
#include "mass/yard.hpp"

namespace foothold::test {
namespace {

class SingleSteps : public YardTest {
 protected:
  SingleSteps() {
    stepping = Stepping::lone;
    pull = 0;
    setGravity(0);
  }
};
INSTANTIATE_TEST_SUITE_P(, SingleSteps, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(SingleSteps, OneWithNoMassSeesAFastWallComing) {
  config.mass = 0;
  addPlatform({-2, -1}, {-0.7f, 3}, {0.5f, 0});
  spawn({0, 0});
  move({0, 0});
  EXPECT_TRUE(isNear(moved(), {0.2f, 0}, flush));
}

TEST_P(SingleSteps, ACrateThatEndsLowerThanItWasHeadedIsFollowedDown) {
  const Body crate = addCrate({-2, -1}, {2, 0}, 5000);
  stand({0, 0.03f});
  for (const float planned : {0.3f, -0.3f}) {
    setVelocity(crate, {0, planned / dt});
    beforeStep = [&] { setVelocity(crate, {0, (planned - 0.5f) / dt}); };
    move({0, 0});
    beforeStep = {};
    setVelocity(crate, {0, 0});
    move({0, 0});
    EXPECT_TRUE(grounded() && isNear(moved(), {0, -0.5f}, flush)) << planned;
  }
}

TEST_P(SingleSteps, AWallOnASlopeDoesNotMakeACeilingWellOverheadAContact) {
  ground({{-9, -4.5f}, {9, 4.5f}});
  block({0.4f, 1}, {2, 1.5f});
  block({-0.1f, 2}, {0.1f, 2.1f});
  spawn({0, 0.2f});
  move({0.3f, 0});
  EXPECT_TRUE(wallAhead() && !result.collisions.above);
}

TEST_P(SingleSteps, OneThatStartsOnASinkingPlatformSinksWithIt) {
  addPlatform({-9, -1}, {9, 0}, {0, -0.3f});
  spawn({0, 0});
  move({0, -0.01f});
  EXPECT_TRUE(grounded() && isNear(moved(), {0, -0.3f}, flush));
}

TEST_P(SingleSteps, OneThatStartsOnAHeadThatHasMovedRisesWithTheLiftUnderThat) {
  addPlatform({-9, -1}, {9, 0}, {0, 0.5f});
  place({{0, 0}, {0, 1.6f}});
  step();
  EXPECT_NEAR(feetOf(1).y, 2.1f, flush);
}

TEST_P(SingleSteps, AHeadThatHasYetToMoveIsSaidToRiseWithItsLift) {
  addPlatform({-9, -1}, {9, 0}, {0, 0.1f});
  order = {1, 0};
  place({{0, 0}, {0.7f, 1.61f}});
  step();
  EXPECT_NEAR(dt * mirrored(walkers[1].result.ground.velocity).y, 0.1f, flush);
}

TEST_P(SingleSteps, ATopDownMoveGoesOnAlongAFaceThatItOnlyJustClips) {
  config.mode = Mode::topDown;
  block({1.2f, -2}, {2, 0});
  spawn({0, 0});
  move({2, -0.01f});
  EXPECT_NEAR(x(), 2, flush);
}

TEST_P(SingleSteps, ABounceWithNoRoomEndsAfterAFewContacts) {
  config.mode = Mode::bounce;
  config.restitution = 1;
  floor();
  block({-9, 1.6f}, {9, 3});
  spawn({0, 0});
  move({0, 0.2f});
  EXPECT_TRUE(isNear(moved(), {0, 0}, flush) && !result.contacts.truncated());
}

TEST_P(SingleSteps, ABouncerIsPushedByARisingFloorAndNotCarriedAsWell) {
  config.mode = Mode::bounce;
  addPlatform({-9, -1}, {9, 0}, {0, 0.1f});
  spawn({0, 0.01f});
  move({0, 0});
  EXPECT_NEAR(y(), 0.1f, flush);
}

TEST_P(SingleSteps, ASensorWhereTheBoxWasStuckIsNotTouchedOnItsWayOut) {
  addPlatform({-9, -9}, {-0.1f, 9}, {-0.01f, 0});
  add(sensor(boxShape({-0.35f, 0}, {-0.3f, 1})));
  spawn({0, 0});
  move({0, 0});
  EXPECT_TRUE(x() > 0.28f && result.sensors.empty());
}

TEST_P(SingleSteps, OneOnTheLeadingEdgeOfAFastCrateStaysOnIt) {
  const Body crate = addCrate({-2, -1}, {-0.3f, 0}, 5000);
  Character& rider = join({0, 0.03f});
  play(0.2f);
  setVelocity(crate, {0.3f / dt, 0});
  step();
  EXPECT_TRUE(stands(rider) && isNear(movedBy(rider), {0.3f, 0}, flush));
}

TEST_P(SingleSteps, InTheAirOnATrainACrateIsMetWhereItWillBe) {
  addPlatform({-9, -1}, {9, 0}, {0.3f, 0});
  setVelocity(addCrate({0.6f, 0.03f}, {2, 2}, 5000), {0.3f / dt, 0});
  spawn({0, 0.02f});
  move({0.4f, 0});
  EXPECT_NEAR(moved().x, 0.4f, flush);
}

TEST_P(SingleSteps, InTheAirOverALiftItTouchesOnlyTheSensorsOnItsOwnPath) {
  addPlatform({-9, -1}, {9, 0}, {0, 0.1f});
  add(sensor(boxShape({-1, 1.75f}, {1, 3})));
  spawn({0, 0.1f});
  move({0, 0});
  EXPECT_TRUE(isNear(moved(), {0, 0}, flush) && result.sensors.empty());
}

TEST_P(SingleSteps, OfTwoWaysOutThatAreEquallyLongItTakesTheOneUp) {
  block({-0.4f, 0}, {0.1f, 0.5f});
  spawn({0, 0});
  move({0, 0});
  EXPECT_TRUE(isNear(moved(), {0, 0.5f}, flush));
}

TEST_P(SingleSteps, ASidewaysJumpIsShiftedBackPastASquareCorner) {
  config.cornerCorrection = 0.15f;
  block({0.5f, 1.6f}, {9, 3});
  spawn({0, 0});
  move({0.2f, 0.1f});
  EXPECT_TRUE(isNear(moved(), {0.1f, 0.1f}, flush));
}

TEST_P(SingleSteps, ALongMovePastACrateDoesNotSweepIt) {
  def.drive = Drive::displacements;
  def.weight = 0;
  const Body crate = addCrate({-0.3f, -0.53f}, {0.7f, -0.03f}, 20);
  Character& hero = join({0, 0});
  ask(hero, {1.9f, -0.5f});
  step();
  EXPECT_LT(speedOf(crate), 0.01f);
}

TEST_P(SingleSteps, AWalkStaysOnACrestAsSteepAsTheHighestLimit) {
  config.maxClimbAngle = degrees(89);
  ground({{-9, 0}, {-0.35f, 0}, {0, -0.35f * tanOf(87)}});
  stand({0, 0});
  move({0.1f, 0});
  EXPECT_TRUE(grounded());
}

TEST_P(SingleSteps, ARunFromOneCrateIntoAnotherIsAnImpact) {
  addCrate({-2, -1}, {2, 0}, 5000);
  addCrate({0.5f, 0.1f}, {1.5f, 1}, 50);
  stand({0, 0.03f});
  move({0.2f, 0});
  EXPECT_EQ(result.load.impactMass, config.mass);
}

TEST_P(SingleSteps, SoIsATopDownWalkTowardsTheBottomOfTheScreen) {
  config.mode = Mode::topDown;
  addCrate({-2, -1}, {2, 0}, 50);
  spawn({0, 0.1f});
  move({0, -0.2f});
  EXPECT_EQ(result.load.impactMass, config.mass);
}

TEST_P(SingleSteps, AMoveThatTakesNoTimePutsNoLoadOnACrate) {
  addCrate({-2, -1}, {2, 0}, 5000);
  stand({0, 0.03f});
  EXPECT_FALSE(box2d::exists(controller.move(body, {0, 0}, 0).load.shape));
}

TEST_P(SingleSteps, ACastUpwardsFindsACeilingAbove) {
  block({-9, 2}, {9, 3});
  spawn({0, 0});
  EXPECT_EQ(controller.cast(body, mirrored({0, 1})).contact.side, Side::above);
}

TEST_P(SingleSteps, AShiftedFloorCarriesWhereverItsOriginIs) {
  const Body slab = addBody(BodyType::fixed);
  add(slab, boxShape({0, -1}, {4, 0}));
  stand({2, 0});
  Stage::setPose(slab, mirrored({0.1f, 0}), 0);
  move({0, 0});
  EXPECT_TRUE(isNear(moved(), {0.1f, 0}, noDrift));
}

TEST_P(SingleSteps, ARaftWinsOverItsRiverAtEachOfItsCorners) {
  config.mode = Mode::topDown;
  config.floorMask = 4;
  add(zone(4, {-3, -2.2f}, {3, 3.8f}));
  for (const b2Vec2 way : {b2Vec2{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
    const b2Vec2 centre = b2Vec2{0, 0.8f} + 1.4f * way;
    const Body raft =
        addBlockBody(BodyType::kinematic, zone(4, centre - b2Vec2{1.5f, 1.5f}, centre + b2Vec2{1.5f, 1.5f}));
    spawn({0, 0});
    move({0, 0});
    EXPECT_TRUE(same(result.ground.body, raft));
    destroy(raft);
  }
}

TEST_P(SingleSteps, TheFittedShapeStaysTheMainOneBesideALargerOne) {
  spawn({0, 0});
  ASSERT_EQ(fitShape(body, controller), Status::ok);
  const Shape fitted = solidShapeOf(body);
  add(body, boxShape({-2, -2}, {2, 2}));
  EXPECT_TRUE(same(detail::mainShapeOf(body, {{-9, -9}, {9, 9}}), fitted));
}

TEST_P(SingleSteps, ASensorThatFliesOutOfTheBoxIsTouched) {
  setVelocity(addBlockBody(BodyType::kinematic, sensor(boxShape({-1, -1}, {1, 0.02f}))), {0, -1 / dt});
  spawn({0, 0});
  move({0, 0});
  EXPECT_EQ(result.sensors.size(), 1U);
}

TEST_P(SingleSteps, OneInTheAirIsMetByAnotherThatAPlatformBringsAlong) {
  addPlatform({-1, -1}, {0.3f, 0}, {0.05f, 0});
  order = {1, 0};
  place({{0, 0}, {0.81f, 0.01f}});
  step();
  EXPECT_NEAR(feetOf(1).x, 0.85f, flush);
}

TEST_P(SingleSteps, AWallThatItWalksJustAsFastAsIsNoContact) {
  floor();
  const Body wall = addPlatform({-2, 0}, {-0.4f, 3});
  stand({0, 0});
  setVelocity(wall, {0.02f / dt, 0});
  move({0.02f, -0.01f});
  EXPECT_FALSE(wallBehind());
}

TEST_P(SingleSteps, ATeleportLeavesItsFallBehind) {
  addCrate({-2, -1}, {2, 0}, 5000);
  spawn({0, 9});
  move({0, -0.3f});
  controller.teleport(body, mirrored({0, 0.83f}));
  move({0, -0.1f});
  EXPECT_TRUE(grounded() && isNear(result.load.lag, {0, 0}, 0.01f));
}

TEST_P(SingleSteps, ACrushedBoxHasNoGroundToMoveWith) {
  addPlatform({-9, -1}, {9, 0}, {0, 0.3f});
  block({-9, 1.6f}, {9, 3});
  spawn({0, 0});
  move({0, 0});
  EXPECT_TRUE(result.condition == Condition::crushed && isNear(result.ground.velocity, {0, 0}, 0));
}

TEST_P(SingleSteps, ABoxInAGapThatIsALittleTooNarrowIsNotPushedByTheLevelBecauseAMoverIsNear) {
  block({0.39f, -9}, {2, 9});
  addPlatform({-2, -9}, {-0.4f, 9}, {0, -1});
  mayOverlap = true;
  spawn({0, 0});
  move({0, 0});
  EXPECT_TRUE(isNear(moved(), {0, 0}, noDrift) && result.contacts.empty());
}

}  // namespace
}  // namespace foothold::test
