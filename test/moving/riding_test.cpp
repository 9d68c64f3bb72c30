// Where the ground takes the box: crates, heads, wheels, belts and whole levels.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

namespace box2d = detail::box2d;

class Carriers : public SceneTest {
 protected:
  /// Stands on a crate whose top is at y = 0, and sends it off.
  Body rideCrate(b2Vec2 stride, b2Vec2 at = {0, 0}) {
    const Body crate = addBlockBody(BodyType::dynamic, boxShape(at + b2Vec2{-1, -0.5f}, at + b2Vec2{1, 0}));
    spawn(at + b2Vec2{0, 0.03f});
    result = controller.move(body, mirrored({0, -0.1f}), 0);
    applyDisplacement(body, result.displacement, 0);
    setVelocity(crate, (1 / dt) * stride);
    return crate;
  }

  bool hasSensor(Shape shape) const {
    return std::any_of(result.sensors.begin(), result.sensors.end(),
                       [&](Shape each) { return same(each, shape); });
  }
};
INSTANTIATE_TEST_SUITE_P(, Carriers, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Carriers, ACrateIsRiddenPastSensorsOtherCratesAndTheBacksOfOneWays) {
  add(sensor(boxShape({1.05f, -1}, {2, 0})));
  add(oneWay(boxShape({1.05f, -0.4f}, {2, -0.3f})));
  addBlockBody(BodyType::dynamic, boxShape({1.05f, -0.2f}, {1.2f, -0.1f}));
  rideCrate({0.2f, 0});
  tick();
  EXPECT_NEAR(moved().x, 0.2f, noDrift);
}

TEST_P(Carriers, ACrateIsNotRiddenIntoAWallButIsUpToIt) {
  for (const float gap : {0.1f, 0.2f - skin / 2, 0.3f}) {
    const Body wall = addBlockBody(BodyType::fixed, boxShape({1 + gap, -1}, {2, -0.1f}));
    const Body crate = rideCrate({0.2f, 0});
    tick();
    EXPECT_NEAR(moved().x, gap < 0.15f ? 0 : 0.2f, noDrift) << gap;
    destroy(crate);
    destroy(wall);
  }
}

TEST_P(Carriers, ACrateThatGlancesOffAFloorOrFollowsAWallIsRidden) {
  block({-9, -2}, {9, -0.5f});
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({1.05f, -0.4f}, {2, -0.1f})), {0.2f / dt, 0});
  rideCrate({0.2f, -skin / 2});
  tick();
  EXPECT_NEAR(moved().x, 0.2f, noDrift);
}

TEST_P(Carriers, AHeadIsFollowedUpAtOnceAndDownOnlyOnceItHasGone) {
  for (const float rise : {0.1f, -0.1f}) {
    const Body head = addBlockBody(BodyType::kinematic, boxShape({-1, -1}, {1, 0}));
    markAsCharacter(head);
    stand({0, 0});
    setVelocity(head, {0, rise / dt});
    tick();
    EXPECT_TRUE(grounded() && isNear(feet(), {0, std::max(rise, 0.0f)}, noDrift)) << rise << ' ' << y();
    setVelocity(head, {0, 0});
    tick();
    EXPECT_NEAR(y(), rise, noDrift);
    destroy(head);
  }
}

TEST_P(Carriers, StillGroundThatIsMovedAwayIsNotFollowed) {
  const Body head = addBlockBody(BodyType::kinematic, boxShape({-1, -1}, {1, 0}));
  markAsCharacter(head);
  block({-1, -2}, {1, -0.5f});
  stand({0, 0});
  destroy(head);
  move({0, -0.01f});
  EXPECT_NEAR(y(), -0.01f, noDrift);
}

TEST_P(Carriers, OnATurningPlankItGoesWithThePointUnderItsCentre) {
  const Body plank = addBody(BodyType::kinematic, {0, 0}, degrees(30));
  add(plank, boxShape({-5, -0.5f}, {5, 0}));
  stand({2, 1.5f});
  setVelocity(plank, {0, 0}, 0.01f / dt);
  move({0, 0});
  EXPECT_NEAR(moved().x, -0.01f * 2 * tanOf(30), 2e-4f);
}

TEST_P(Carriers, OnATurningWheelItGoesWithThePointThatItTouches) {
  const Body wheel = addBody(BodyType::kinematic);
  add(wheel, {Form::circle, {{0, 0}}, 2});
  stand({1.4f, 2});
  setVelocity(wheel, {0, 0}, 0.01f / dt);
  move({0, 0});
  EXPECT_NEAR(moved().x, -0.01f * std::sqrt(3.0f), 2e-4f);
}

TEST_P(Carriers, AValleyOfTwoBodiesThatSlideAlikeCarriesIt) {
  std::vector<Body> sides;
  for (const float side : {-1.0f, 1.0f}) {
    sides.push_back(addBody(BodyType::kinematic));
    add(sides.back(), {Form::edge, {{0, 0}, {2 * side, 2 * tanOf(70)}}});
  }
  stand({0, 2});
  EXPECT_EQ(std::count_if(result.contacts.begin(), result.contacts.end(),
                          [](const Contact& each) { return each.side == Side::below; }),
            2);
  for (const Body side : sides) setVelocity(side, {0, -0.2f / dt});
  move({0, 0});
  EXPECT_TRUE(grounded() && isNear(moved(), {0, -0.2f}, flush));
}

TEST_P(Carriers, ABeltThatRunsBackwardsStopsItOnTheSeamToo) {
  const Shape ahead = block({0, -1}, {9, 0});
  block({-9, -1}, {0, 0});
  options.classify = [&](Shape shape, Surface usual) {
    usual.speed = variant.mirror * (same(shape, ahead) ? -3.0f : 3);
    return usual;
  };
  for (const float from : {2.03f, -2.03f}) {
    stand({from, 0});
    tick();
    EXPECT_NEAR(moved().x, from > 0 ? -3 * dt : 3 * dt, noDrift);
    idle(1);
    idle(0.2f, [&] { ASSERT_TRUE(std::abs(x()) <= 0.4f && isNear(moved(), {0, 0}, noDrift)); });
  }
}

TEST_P(Carriers, InTheAirOfAMovingLevelItMeetsWallsAsIfTheyStoodStill) {
  const Body level = addBody(BodyType::kinematic);
  add(level, boxShape({0.45f, -9}, {2, 1.7f}));
  const Shape coin = add(level, sensor(boxShape({-0.3f, 1.75f}, {-0.25f, 1.8f})));
  const Shape behind = add(sensor(boxShape({-0.6f, 0}, {-0.5f, 1})));
  spawn({0, 0});
  setVelocity(level, {0.5f / dt, 0});
  move({0.7f, 0.2f});
  EXPECT_TRUE(wallAhead() && isNear(feet(), {0.55f, 0.2f}, noDrift));
  EXPECT_TRUE(hasSensor(coin) && !hasSensor(behind));
}

TEST_P(Carriers, ASensorThatStaysInsideAStuckBoxOrABouncerIsReported) {
  const Shape coin = add(sensor(boxShape({-0.1f, 0.5f}, {0.1f, 0.6f})));
  const Shape onTheWay = add(sensor(boxShape({0.65f, 0.5f}, {0.7f, 0.6f})));
  block({0.75f, -9}, {2, 9});
  config.mode = Mode::bounce;
  config.restitution = 1;
  spawn({0, 0});
  move({0, 0});
  EXPECT_TRUE(hasSensor(coin));
  move({0.7f, 0});
  EXPECT_TRUE(hasSensor(onTheWay));
  block({-9, -9}, {9, 9});
  move({0, 0});
  EXPECT_TRUE(result.condition == Condition::stuck && hasSensor(coin));
}

TEST_P(Carriers, ADrivenPlatformLosesItsDampingAndItsMarkAndTurnsNoFasterThanBox2DAllows) {
  const Body platform = addBlockBody(BodyType::kinematic, boxShape({-1, -0.5f}, {1, 0.5f}));
  box2d::setLinearDamping(platform, 9);
  box2d::setAngularDamping(platform, 9);
  ASSERT_EQ(drivePlatform(platform, {0.1f, 0}, 0.1f, dt), Status::ok);
  stage.step(dt);
  EXPECT_NEAR(positionOf(platform).x, 0.1f, 1e-4f);
  EXPECT_NEAR(box2d::poseOf(platform).rotation.angle(), 0.1, 1e-3);
  markAsCharacter(platform);
  ASSERT_EQ(drivePlatform(platform, {0, 0}, 3, dt), Status::ok);
  EXPECT_EQ(controller.surfaceOf(solidShapeOf(platform)).kind, SurfaceKind::solid);
  EXPECT_LE(box2d::velocityOf(platform).angular * dt, degrees(90.01f));
}

TEST_P(Carriers, AFittedShapeMarksItsBodyAsACharacter) {
  const Body other = addBody(BodyType::kinematic);
  ASSERT_EQ(fitShape(other, controller), Status::ok);
  EXPECT_EQ(controller.surfaceOf(solidShapeOf(other)).kind, SurfaceKind::character);
}

TEST_P(Carriers, ATiltedCartIsRiddenOverAStoneThatItClears) {
  const Body cart = addBody(BodyType::dynamic, {0, 0}, degrees(20));
  add(cart, boxShape({-3, -0.1f}, {3, 0.1f}));
  for (const float x : {0.6f, 1.5f, 2.7f, 2.9f}) block({x, -2}, {x + 0.1f, -0.1f});
  spawn({0, 0.4f});
  applyDisplacement(body, controller.move(body, mirrored({0, -0.3f}), 0).displacement, 0);
  setVelocity(cart, {0.2f / dt, 0});
  tick();
  EXPECT_NEAR(moved().x, 0.2f, noDrift);
}

TEST_P(Carriers, ACrateOnItsTrainDoesNotHoldUpItsRide) {
  const Body train = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  stand({0, 0});
  const Body crate = addBlockBody(BodyType::dynamic, boxShape({0.43f, 0.02f}, {1.43f, 1}));
  for (const Body each : {train, crate}) setVelocity(each, {20, 0});
  tick();
  EXPECT_NEAR(moved().x, 20 * dt, noDrift);
}

TEST_P(Carriers, ACreepingDeckDoesNotTakeItIntoANeighbour) {
  const Body neighbour = addBlockBody(BodyType::kinematic, boxShape({0.4f, 0.1f}, {1.2f, 1.6f}));
  markAsCharacter(neighbour);
  const Body deck = addBlockBody(BodyType::kinematic, boxShape({-3, -1}, {0.3f, 0}));
  stand({0, 0});
  setVelocity(deck, {0.0008f / dt, 0});
  for (int i = 0; i < 50; ++i) tick();
  EXPECT_NEAR(x(), 0, flush);
}

TEST_P(Carriers, ABeltRunsOnToOneThatGoesTheSameWay) {
  block({-9, -1}, {0, 0});
  block({0, -1}, {9, 0});
  options.classify = [&](Shape /*shape*/, Surface usual) { return Surface{usual.kind, 2 * variant.mirror}; };
  spawn({-0.99f, 0});
  idle(1);
  EXPECT_NEAR(x(), 1.01f, 1e-4f);
}

TEST_P(Carriers, ABeltWhoseSpeedIsNoNumberStandsStill) {
  floor();
  options.classify = [](Shape /*shape*/, Surface usual) { return Surface{usual.kind, std::nanf("")}; };
  stand({0, 0});
  move({0.1f, -0.01f});
  EXPECT_TRUE(isNear(moved(), {0.1f, 0}, flush));
}

TEST_P(Carriers, ABeltOnATrainHasBothSpeeds) {
  const Body train = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  options.classify = [&](Shape /*shape*/, Surface usual) { return Surface{usual.kind, 2 * variant.mirror}; };
  stand({0, 0});
  setVelocity(train, {3, 0});
  tick();
  EXPECT_TRUE(isNear(mirrored(result.ground.velocity), {5, 0}, 1e-4f));
}

}  // namespace
}  // namespace foothold::test
