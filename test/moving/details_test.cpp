// What is left out, and what is not, among moving things and in the queries.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

namespace box2d = detail::box2d;

class Particulars : public SceneTest {
 protected:
  Touches touchesOf(b2Vec2 wanted) {
    result = controller.move(body, mirrored(wanted), dt, options);
    return TouchTracker{}.update(controller, body, mirrored(wanted), dt, result, options);
  }
};
INSTANTIATE_TEST_SUITE_P(, Particulars, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Particulars, WhatIsPassedFromBehindIsNoTouch) {
  add(oneWay(boxShape({-2, 1}, {2, 1.2f})));
  add({Form::chain, {{2, 1.4f}, {-2, 1.4f}}});
  spawn({0, 0});
  EXPECT_TRUE(touchesOf({0, 0.1f}).all.empty());
}

TEST_P(Particulars, MoreTouchesThanFitAreFlagged) {
  for (int i = 0; i < 40; ++i) add(sensor({Form::circle, {{0, 0.01f * static_cast<float>(i)}}, 0.1f}));
  spawn({0, 0});
  const Touches touches = touchesOf({0, 0});
  EXPECT_TRUE(touches.all.size() == 32 && touches.all.truncated());
}

TEST_P(Particulars, ForgettingOneSensorKeepsTheOthers) {
  const Shape first = add(sensor(boxShape({-1, 0}, {1, 1})));
  add(sensor(boxShape({-1, 0}, {1, 2})));
  spawn({0, 0});
  move({0, 0});
  SensorTracker tracker;
  tracker.update(body, result);
  tracker.forget(first);
  const SensorEvents events = tracker.update(body, result);
  EXPECT_TRUE(events.entered.size() == 1 && same(events.entered[0], first));
}

TEST_P(Particulars, DebrisIsStoodOnOnlyAtRestAndByACharacterWithAShape) {
  config.minBlockingMass = 2;
  const Body debris = addBlockBody(BodyType::dynamic, boxShape({-0.5f, -1.5f}, {0.5f, -0.5f}));
  spawn({0, 0});
  const auto isHeldUp = [&] { return controller.cast(body, mirrored({0, -1})).found; };
  EXPECT_TRUE(isHeldUp());
  setVelocity(debris, {0, -2});
  EXPECT_FALSE(isHeldUp());
  setVelocity(debris, {0, 0});
  Stage::destroy(box2d::firstSolidShape(body));
  EXPECT_FALSE(isHeldUp());
  config.minBlockingMass = 0.9f;
  controller.setConfig(config);
  EXPECT_TRUE(isHeldUp());
}

TEST_P(Particulars, ATopDownFloorIsTheSmallestSensorUnderItsCentre) {
  config.mode = Mode::topDown;
  config.floorMask = 16;
  const Shape river = add(zone(16, {-9, -9}, {9, 9}));
  add(zone(32, {-1, 0}, {1, 2}));
  add(zone(16, {0.1f, 0}, {1, 2}));
  spawn({0, 0});
  move({0, 0});
  EXPECT_TRUE(same(result.ground.shape, river));
}

TEST_P(Particulars, TopDownClipsAVelocityAlongASlantedWall) {
  config.mode = Mode::topDown;
  add({Form::edge, {{-4, 6}, {6, -4}}});
  spawn({0, -0.1f});
  move({0.3f, 0});
  EXPECT_TRUE(isNear(mirrored(controller.clipVelocity(mirrored({4, 0}), result)), {2, -2}, 1e-4f));
}

TEST_P(Particulars, OnlyABodyThatComesAtItSharesMomentum) {
  config.mass = 1;
  const Body crate = addBlockBody(BodyType::dynamic, boxShape({0.45f, 0}, {1.45f, 1}));
  spawn({0, 0});
  const auto changeWith = [&](b2Vec2 wanted) {
    return mirrored(Controller2D{config}.move(body, mirrored(wanted), dt).velocityChange);
  };
  setVelocity(crate, {1, 0});
  EXPECT_TRUE(isNear(changeWith({0.3f, 0}), {0, 0}, 0));
  setVelocity(crate, {-12, 0});
  EXPECT_TRUE(isNear(changeWith({0, 0}), {-6, 0}, 1e-3f));
  EXPECT_TRUE(isNear(changeWith({4 * dt, 0}), {-8, 0}, 1e-3f));
  box2d::setPosition(crate, mirrored({0, -0.55f}));
  setVelocity(crate, {0, 12});
  EXPECT_TRUE(isNear(changeWith({0, -0.01f}), {0, 0}, 0));
}

TEST_P(Particulars, ACrateIsPushedOnceAndNeverPulledOrSlowed) {
  config.horizontalRayCount = 4;
  const Body crate = addBlockBody(BodyType::dynamic, boxShape({0.45f, -0.2f}, {0.95f, 1.8f}));
  spawn({0, 0});
  result = controller.move(body, mirrored({0.2f, 0}), dt);
  ASSERT_GT(result.contacts.size(), 1U);
  Stage::destroy(box2d::firstSolidShape(body));
  const auto speedAfter = [&](float before, float wanted) {
    setVelocity(crate, {before, 0});
    pushBodies(result, {mirrored({wanted, 0}), 3}, dt);
    stage.step(dt);
    return mirrored(detail::narrow(box2d::velocityOf(crate).linear)).x;
  };
  EXPECT_NEAR(speedAfter(0, 5), 3 * dt, 1e-4f);
  EXPECT_NEAR(speedAfter(2, 1), 2, 1e-4f);
  EXPECT_NEAR(speedAfter(-2, -1), -2, 1e-4f);
}

TEST_P(Particulars, ABeltRunsOnToOneThatGoesTheSameWay) {
  block({-9, -1}, {0, 0});
  block({0, -1}, {9, 0});
  options.classify = [&](Shape /*shape*/, Surface usual) { return Surface{usual.kind, 2 * variant.mirror}; };
  spawn({-0.99f, 0});
  idle(1);
  EXPECT_NEAR(x(), 1.01f, 1e-4f);
}

TEST_P(Particulars, AJumpIsNudgedToTheNearerSideOfASpike) {
  config.cornerCorrection = 0.5f;
  block({0.02f, 1.7f}, {0.06f, 3});
  spawn({0, 0});
  move({0, 0.5f});
  EXPECT_TRUE(isNear(feet(), {-0.38f, 0.5f}, noDrift));
}

TEST_P(Particulars, ABrinkBeyondTheDistanceIsNotSeen) {
  block({-9, -1}, {1, 0});
  spawn({0, 0});
  EXPECT_FALSE(controller.ledgeAhead(body, 0.55f * variant.mirror));
  EXPECT_NEAR(controller.ledgeAhead(body, 0.65f * variant.mirror).distance, 0.6f, flush);
}

TEST_P(Particulars, OneWaysChainsFromBehindAndSensorsLeaveRoom) {
  add(oneWay(boxShape({-2, 1}, {2, 1.2f})));
  add({Form::chain, {{2, 1.4f}, {-2, 1.4f}}});
  const Shape fog = add(sensor(boxShape({-2, 0}, {2, 2})));
  spawn({0, 0});
  EXPECT_TRUE(controller.fits(body, positionOf(body)));
  EXPECT_EQ(controller.surfaceOf(fog).kind, SurfaceKind::ignored);
}

TEST_P(Particulars, ItCannotWidenIntoAWallButMayShrinkInOne) {
  block({0.3f, 0}, {2, 3});
  spawn({0, 0});
  EXPECT_EQ(controller.resize(body, {0.5f, 0.8f}), Status::noRoom);
  EXPECT_EQ(controller.resize(body, {0.4f, 0.9f}), Status::ok);
  EXPECT_EQ(controller.resize(body, {0.35f, 0.5f}), Status::ok);
}

TEST_P(Particulars, ExtraRaysSeeNeitherTheBackOfAChainNorTheSideOfAOneWay) {
  config.horizontalRayCount = 3;
  const Shape wall = block({0.4f, 1.2f}, {2, 3});
  add(oneWay(boxShape({0.4f, 0.5f}, {2, 1})));
  add({Form::chain, {{0.4f, -1}, {0.4f, 0.3f}}});
  spawn({0, 0});
  move({0.1f, 0});
  ASSERT_EQ(result.contacts.size(), 2U);
  EXPECT_TRUE(same(result.contacts[1].shape, wall));
}

TEST_P(Particulars, ACrateOnItsTrainDoesNotHoldUpItsRide) {
  const Body train = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  stand({0, 0});
  const Body crate = addBlockBody(BodyType::dynamic, boxShape({0.43f, 0.02f}, {1.43f, 1}));
  for (const Body each : {train, crate}) setVelocity(each, {20, 0});
  tick();
  EXPECT_NEAR(moved().x, 20 * dt, noDrift);
}

TEST_P(Particulars, ACreepingDeckDoesNotTakeItIntoANeighbour) {
  const Body neighbour = addBlockBody(BodyType::kinematic, boxShape({0.4f, 0.1f}, {1.2f, 1.6f}));
  markAsCharacter(neighbour);
  const Body deck = addBlockBody(BodyType::kinematic, boxShape({-3, -1}, {0.3f, 0}));
  stand({0, 0});
  setVelocity(deck, {0.0008f / dt, 0});
  for (int i = 0; i < 50; ++i) tick();
  EXPECT_NEAR(x(), 0, flush);
}

TEST_P(Particulars, ADisabledBodyIsMovedAtOnce) {
  spawn({0, 0});
  Stage::disable(body);
  applyDisplacement(body, mirrored({1, 0}), dt);
  EXPECT_NEAR(x(), 1, noDrift);
}

TEST_P(Particulars, SensorsComeBeforeTheOtherTouches) {
  block({-2, 0}, {-0.405f, 1});
  const Shape coin = add(sensor(boxShape({-0.2f, 1.605f}, {0.2f, 2})));
  setVelocity(addBlockBody(BodyType::dynamic, boxShape({0.3f, 0.5f}, {0.5f, 0.6f})), {-1, 0});
  spawn({0, 0});
  const Touches touches = touchesOf({0, 0.1f});
  ASSERT_EQ(touches.all.size(), 3U);
  EXPECT_TRUE(same(touches.all[0].shape, coin));
}

TEST_P(Particulars, OnlyASideThatTouchesAndHasExtraRaysReportsThem) {
  config.horizontalRayCount = 4;
  floor();
  block({0.4f, 0}, {2, 3});
  stand({0, 0});
  tick();
  EXPECT_EQ(result.contacts.size(), 1U);
}

TEST_P(Particulars, TopDownSlidesOnRoundAnObtuseCorner) {
  config.mode = Mode::topDown;
  floor();
  add({Form::edge, {{0.6f, 0}, {4.6f, 3}}});
  spawn({0, 0});
  move({0.8f, -0.1f});
  // The floor takes a quarter of the move. The rest, projected on the slope of 3 in 4, is 0.435 long.
  EXPECT_TRUE(isNear(feet(), {0.2f + 0.435f * 0.8f, 0.435f * 0.6f}, 1e-4f));
}

TEST_P(Particulars, ATriggerIsNeitherAFloorNorAZone) {
  config.mode = Mode::topDown;
  config.floorMask = 16;
  ShapeDef enemy = boxShape({-2, -2}, {2, 2});
  enemy.filter.category = 16;
  setVelocity(addBlockBody(BodyType::kinematic, enemy), {3, 0});
  options.classify = [](Shape /*shape*/, Surface /*usual*/) { return Surface{SurfaceKind::trigger}; };
  mayOverlap = true;
  spawn({0, 0});
  move({0, 0});
  EXPECT_TRUE(isNear(moved(), {0, 0}, 0));
  EXPECT_FALSE(controller.sensorExtent(body, {0, 0}, [](Shape /*sensor*/) { return true; }));
}

TEST_P(Particulars, ABouncerThatIsLeavingAWallKeepsItsVelocity) {
  config.mode = Mode::bounce;
  block({0.5f, -9}, {2, 9});
  spawn({0, 0});
  move({0.3f, 0});
  ASSERT_TRUE(wallAhead());
  EXPECT_TRUE(isNear(mirrored(controller.clipVelocity(mirrored({-4, 1}), result)), {-4, 1}, 0));
}

TEST_P(Particulars, ACrateThatIsOneWayOrGoesPastGivesNoKnock) {
  config.mass = 1;
  const Body crate = addBlockBody(BodyType::dynamic, boxShape({0.45f, 0}, {1.45f, 1}));
  spawn({0, 0});
  const auto change = [&] { return Controller2D{config}.move(body, {0, 0}, dt, options).velocityChange; };
  setVelocity(crate, {0, 12});
  EXPECT_TRUE(isNear(change(), {0, 0}, 0));
  setVelocity(crate, {-12, 0});
  options.classify = [](Shape /*shape*/, Surface /*usual*/) { return Surface{SurfaceKind::oneWay}; };
  EXPECT_TRUE(isNear(change(), {0, 0}, 0));
}

TEST_P(Particulars, WithNoShapeItStaysInACrateThatItHasPushed) {
  floor();
  const Body crate = addBlockBody(BodyType::dynamic, boxShape({0.5f, 0}, {1.5f, 1}));
  stand({0, 0});
  Stage::destroy(box2d::firstSolidShape(body));
  run(0.2f, runSpeed);
  box2d::setPosition(crate, positionOf(crate) - mirrored({0.1f, 0}));
  mayOverlap = true;
  tick(runSpeed);
  EXPECT_TRUE(wallAhead() && isNear(moved(), {0, 0}, noDrift));
}

TEST_P(Particulars, ASharpTurnInTheOpenLeavesAnOffsetBoxsBodyWhereItIs) {
  config.offset = {0, 0.5f};
  spawn({0, 0});
  move({0, 0});
  ASSERT_EQ(controller.setUp({1, 0}), Status::ok);
  const MoveResult turned = controller.move(body, {0, 0}, dt);
  EXPECT_TRUE(isNear(turned.displacement, {0, 0}, 0) && isNear(turned.recovery, {0, 0}, 0));
}

TEST_P(Particulars, WithNoTimeAPlatformIsLeftAtRestAndACrateUnpushed) {
  const Body platform = addBlockBody(BodyType::kinematic, boxShape({5, 5}, {6, 6}));
  EXPECT_EQ(drivePlatform(platform, {0, 0}, std::nanf(""), dt), Status::invalidArgument);
  EXPECT_EQ(drivePlatform(platform, {0, 0}, 1, 0), Status::ok);
  EXPECT_EQ(lengthOf(detail::narrow(box2d::velocityOf(platform).linear)), 0);
  EXPECT_EQ(box2d::velocityOf(platform).angular, 0);

  const Body crate = addBlockBody(BodyType::dynamic, boxShape({0.45f, 0}, {1.45f, 1}));
  spawn({0, 0});
  const MoveResult touch = controller.move(body, mirrored({0.3f, 0}), dt);
  EXPECT_EQ(pushBodies(touch, {mirrored({5, 0}), 400, {0, 0}}, 0), Status::ok);
  stage.step(dt);
  EXPECT_EQ(box2d::velocityOf(crate).linear.x, 0);
}

TEST_P(Particulars, ABeltWhoseSpeedIsNoNumberStandsStill) {
  floor();
  options.classify = [](Shape /*shape*/, Surface usual) { return Surface{usual.kind, std::nanf("")}; };
  stand({0, 0});
  move({0.1f, -0.01f});
  EXPECT_TRUE(isNear(moved(), {0.1f, 0}, flush));
}

TEST_P(Particulars, ABeltOnATrainHasBothSpeeds) {
  const Body train = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  options.classify = [&](Shape /*shape*/, Surface usual) { return Surface{usual.kind, 2 * variant.mirror}; };
  stand({0, 0});
  setVelocity(train, {3, 0});
  tick();
  EXPECT_TRUE(isNear(mirrored(result.ground.velocity), {5, 0}, 1e-4f));
}

TEST_P(Particulars, BeltsThatMeetFarFromTheOriginOfTheBoxHoldItOnTheSeam) {
  const Shape left = block({-9, -1}, {0, 0});
  block({0, -1}, {9, 0});
  options.classify = [&](Shape shape, Surface usual) {
    return Surface{usual.kind, (same(shape, left) ? 7.0f : -7.0f) * variant.mirror};
  };
  for (const float from : {-1.0f, 1.0f}) {
    stand({from, 0});
    idle(0.5f);
    idle(0.1f, [&] { ASSERT_NEAR(moved().x, 0, flush); });
    EXPECT_LE(std::abs(x()), 0.4f);
  }
}

TEST_P(Particulars, TheSmallerOfTwoRoundFloorsCarriesIt) {
  config.mode = Mode::topDown;
  config.floorMask = 1;
  const Body river = addBody(BodyType::kinematic, {0, 0.8f});
  add(river, sensor({Form::circle, {{0, 0}}, 9}));
  const Body raft = addBody(BodyType::kinematic, {0.5f, 0.8f});
  add(raft, sensor({Form::circle, {{0, 0}}, 1}));
  spawn({0, 0});
  setVelocity(river, {1, 0});
  setVelocity(raft, {0, 2});
  move({0, 0});
  EXPECT_TRUE(isNear(moved(), {0, 2 * dt}, noDrift));
}

TEST_P(Particulars, AFloorThatStandsStillCarriesNothingAndNoFloorIsNone) {
  config.mode = Mode::topDown;
  config.floorMask = 1;
  add(sensor(boxShape({-1, -1}, {1, 2})));
  spawn({0, 0});
  move({2, 0});
  EXPECT_TRUE(box2d::exists(result.ground.body));
  move({2, 0});
  EXPECT_TRUE(!box2d::exists(result.ground.body) && isNear(feet(), {4, 0}, noDrift));
}

TEST_P(Particulars, ASensorIsLeftThoughTheWholeWorldHasShifted) {
  const Body coin = addBlockBody(BodyType::kinematic, sensor(boxShape({-0.1f, 4}, {0.1f, 4.2f})));
  config.offset = {0, 3};
  spawn({0, 0});
  SensorTracker tracker;
  ASSERT_EQ(tracker.update(body, controller.move(body, {0, 0}, dt)).entered.size(), 1U);
  box2d::setPosition(coin, positionOf(coin) + b2Vec2{101, 0});
  box2d::setPosition(body, positionOf(body) + b2Vec2{100, 0});
  EXPECT_EQ(tracker.update(body, controller.move(body, {0, 0}, dt)).exited.size(), 1U);
}

TEST_P(Particulars, AnotherCharactersOldVelocityIsNoTouch) {
  const Body other = addBlockBody(BodyType::kinematic, boxShape({1, 0}, {1.8f, 1.6f}));
  markAsCharacter(other);
  spawn({0, 0});
  setVelocity(other, {-0.4f / dt, 0});
  EXPECT_TRUE(touchesOf({0, 0}).all.empty());
}

TEST_P(Particulars, ATiltedPlankThatTurnsCarriesItByThePointUnderItsCentre) {
  const Body plank = addBody(BodyType::kinematic, {0, 0}, degrees(30));
  add(plank, boxShape({-9, -1}, {9, 0}));
  stand({2, 2});
  const float turn = 0.01f;
  setVelocity(plank, {0, 0}, turn / dt);
  tick();
  EXPECT_NEAR(moved().x, -turn * 2 * tanOf(30), 2e-4f);
}

}  // namespace
}  // namespace foothold::test
