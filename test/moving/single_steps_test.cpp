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

TEST_P(SingleSteps, ASlopeThatSlidesUnderABlockedRiderLowersIt) {
  const Body ramp = addBody(BodyType::kinematic);
  add(ramp, {Form::polygon, {{-3.6f, -4}, {4.4f, -4}, {4.4f, 4}}});
  block({0.41f, 1}, {1, 2});
  stand({0, 0});
  setVelocity(ramp, {0.2f / dt, 0});
  move({0, 0});
  EXPECT_TRUE(grounded() && isNear(moved(), {0.01f, -0.19f}, flush));
}

TEST_P(SingleSteps, ALevelPlatformCarriesItsRiderUpASlope) {
  ground({{-3.6f, -1}, {4.4f, 1}});
  addPlatform({-2, -0.2f}, {0, 0}, {0.1f, 0});
  spawn({0, 0});
  move({0, 0});
  EXPECT_GT(moved().x, 0.09f);
  EXPECT_NEAR(moved().y, moved().x / 4, flush);
}

TEST_P(SingleSteps, AnOverhangThatPushesIsAContactHoweverHardGravityPulls) {
  floor();
  const Body plough = addBody(BodyType::kinematic);
  const Shape blade = add(plough, {Form::polygon, {{-0.9f, 1.1f}, {0.1f, 2.1f}, {-0.9f, 2.1f}}});
  stand({0, 0});
  setVelocity(plough, {0.05f / dt, 0});
  move({0, -0.5f});
  EXPECT_TRUE(isNear(moved(), {0.05f, 0}, flush));
  EXPECT_TRUE(std::any_of(result.contacts.begin(), result.contacts.end(),
                          [&](const Contact& contact) { return same(contact.shape, blade); }));
}

TEST_P(SingleSteps, APressThatSweepsRightThroughTheHeadCrushes) {
  floor();
  addPlatform({-0.25f, 1.6f}, {0.25f, 3.1f}, {-1, -1});
  spawn({0, 0});
  move({0, 0});
  EXPECT_EQ(result.condition, Condition::crushed);
}

TEST_P(SingleSteps, TheWayOutOfOneSolidMayLeadThroughAnother) {
  add({Form::polygon, {{-3.6f, -8}, {4.4f, -8}, {4.4f, 8}}});
  block({-2.6f, 1}, {0.4f, 2});
  spawn({0.79f, 0});
  move({0, 0});
  // The nearest free place is the corner between the block's underside and the slope.
  EXPECT_TRUE(isNear(feet(), {-0.3f, -0.6f}, flush));
}

TEST_P(SingleSteps, OnALevelAtRestACrateIsMetWhereItIs) {
  floor();
  const Body crate = addCrate({0.5f, 0.1f}, {1.5f, 1}, 5000);
  stand({0, 0});
  setVelocity(crate, {0.3f / dt, 0});
  move({0.3f, 0});
  EXPECT_NEAR(moved().x, 0.1f - box2d::solverMargin(solidShapeOf(body)), flush);
}

TEST_P(SingleSteps, SoIsOneThatItPushesInTheAir) {
  const Body crate = addCrate({0.45f, 1.5f}, {2, 1.7f}, 5000);
  spawn({0, 0});
  move({0.1f, 0});
  setVelocity(crate, {0, 0.3f / dt});
  move({0.3f, 0});
  EXPECT_TRUE(wallAhead() && isNear(moved(), {0, 0}, flush));
}

TEST_P(SingleSteps, OneThatHasLandedOnASinkingCrateCatchesUpWithIt) {
  const Body crate = addCrate({-2, -1}, {2, 0}, 5000);
  setVelocity(crate, {0, -0.3f / dt});
  spawn({0, 0.5f});
  move({0, -0.6f});
  move({0, 0});
  EXPECT_TRUE(grounded());
  EXPECT_NEAR(y(), -0.6f + box2d::solverMargin(solidShapeOf(body)), flush);
}

TEST_P(SingleSteps, AHeadThatHasRisenIntoItsRiderLiftsItThoughSidewaysIsNearer) {
  place({{0, 0}, {0.7f, 1.6f}});
  mayOverlap = true;
  step();
  Stage::setPose(walkers[0].body, positionOf(walkers[0].body) + mirrored({0, 0.2f}), 0);
  step();
  EXPECT_TRUE(isNear(feetOf(1), {0.7f, 1.8f}, flush));
}

TEST_P(SingleSteps, OneWithNoMassTouchesASensorThatFliesThroughIt) {
  config.mass = 0;
  const Body beam = addBlockBody(BodyType::kinematic, sensor(boxShape({-0.8f, 0}, {-0.7f, 1})));
  setVelocity(beam, {1.5f / dt, 0});
  spawn({0, 0});
  move({0, 0});
  EXPECT_EQ(result.sensors.size(), 1U);
}

TEST_P(SingleSteps, ARisingWallThatItStartsInPutsItOutAndNoMore) {
  addPlatform({0.3f, -5}, {0.5f, 5}, {0, 0.3f});
  spawn({0, 0});
  move({0, 0});
  EXPECT_TRUE(isNear(moved(), {-0.1f, 0}, flush) && !wallAhead() && !wallBehind());
}

TEST_P(SingleSteps, ACrateThatDropsOutOfAWedgeIsFollowedDown) {
  ground({{-2.4f, 4}, {1.6f, -4}});
  const Body crate = addBody(BodyType::dynamic);
  ShapeDef side{Form::polygon, {{0, -0.8f}, {3, -0.8f}, {1.4f, 2}}};
  side.density = 1e5f;
  add(crate, side);
  stand({0, 0.1f});
  ASSERT_TRUE(grounded());
  setVelocity(crate, {0.02f / dt, 0});
  for (int i = 0; i < 5; ++i) {
    move({0, -0.001f});
    ASSERT_TRUE(grounded()) << i;
  }
}

TEST_P(SingleSteps, OneThatHoversIsNotTakenDownByAPlatformThatOnlyGrazesIt) {
  const Body lift = addPlatform({-9, -1}, {9, 0});
  spawn({0, 0});
  move({0, 0.0005f});
  ASSERT_FALSE(grounded());
  setVelocity(lift, {0, -0.1f / dt});
  move({0, 0});
  EXPECT_TRUE(!grounded() && isNear(moved(), {0, 0}, noDrift));
}

TEST_P(SingleSteps, AWedgeThatDrawsApartTakesItsBoxDownWithNoGravity) {
  std::vector<Body> jaws;
  for (const float side : {-1.0f, 1.0f}) {
    jaws.push_back(addBody(BodyType::kinematic));
    add(jaws.back(), {Form::edge, {{0.1f * side, -0.6f}, {1.4f * side, 2}}});
  }
  stand({0, 0});
  setVelocity(jaws[0], {-0.02f / dt, 0});
  setVelocity(jaws[1], {0.02f / dt, 0});
  move({0, -0.1f});
  for (int i = 0; i < 5; ++i) {
    move({0, 0});
    ASSERT_TRUE(grounded() && isNear(moved(), {0, -0.04f}, flush)) << i;
  }
}

TEST_P(SingleSteps, ARiderFarOutOnAPlankThatTipsFastStaysOnIt) {
  const Body plank = addBody(BodyType::kinematic);
  add(plank, boxShape({-9, -0.2f}, {9, 0}));
  stand({3, 0});
  move({0, 0});
  setVelocity(plank, {0, 0}, 0.1f / dt);
  move({0, 0});
  setVelocity(plank, {0, 0}, -0.1f / dt);
  move({0, 0});
  EXPECT_TRUE(grounded());
  EXPECT_NEAR(y(), 0, flush);
}

}  // namespace
}  // namespace foothold::test
