// Contacts and ground that are kept from one move to the next, though what they are with has shifted.
#include "mass/yard.hpp"

namespace foothold::test {
namespace {

class KeptContacts : public YardTest {
 protected:
  KeptContacts() { setGravity(0); }

  void shift(Body other, b2Vec2 by) const { Stage::setPose(other, positionOf(other) + mirrored(by), 0); }
};
INSTANTIATE_TEST_SUITE_P(, KeptContacts, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(KeptContacts, ItFollowsItsCrateDownAsFarAsThatHasDropped) {
  for (const float travel : {0.0f, 0.02f, -0.02f}) {
    const Body crate = addCrate({-2, 4}, {2, 5}, 100);
    stand({0, 5.03f});
    setVelocity(crate, {0, travel / dt});
    tick();
    const float height = y() - placeOf(crate).y;
    shift(crate, {0, -0.3f});
    tick();
    EXPECT_TRUE(grounded()) << travel;
    EXPECT_NEAR(y() - placeOf(crate).y, height, flush) << travel;
    destroy(crate);
  }
}

TEST_P(KeptContacts, ButNotToAnotherThatLiesLowerNorFurtherThanItsOwnHasDropped) {
  const Body crate = addCrate({-2, 4}, {2, 5}, 100);
  stand({0, 5.03f});
  add(crate, boxShape({3, -1}, {9, 0.3f}));
  setVelocity(crate, {0, 0.02f / dt});
  tick();
  setVelocity(crate, {0, 0});
  tick();
  shift(crate, {-5, 0});
  tick();
  EXPECT_FALSE(grounded());
}

TEST_P(KeptContacts, AHeadThatItStoodOnIsFollowedDownOrRisenOutOf) {
  mayOverlap = true;
  const Body other = addBlockBody(BodyType::kinematic, boxShape({-0.4f, 0}, {0.4f, 1.6f}));
  markAsCharacter(other);
  stand({0, 1.6f});
  for (const float jump : {-0.5f, 0.3f}) {
    shift(other, {0, jump});
    tick();
    EXPECT_NEAR(y() - placeOf(other).y, 0.8f, flush) << jump;
  }
}

TEST_P(KeptContacts, ACrateBesideItStaysAContactOnlyWhileItPressesButOneOverheadWhileItStands) {
  floor();
  const Body beside = addCrate({0.45f, 0.1f}, {2, 1}, 1000);
  addCrate({-1, 1.625f}, {0.3f, 2}, 1000);
  stand({0, 0});
  move({0.1f, 0.1f});
  move({0.001f, -0.01f});
  shift(beside, {0.005f, 0});
  move({0.001f, -0.01f});
  EXPECT_TRUE(wallAhead() && result.collisions.above);
  setVelocity(beside, {-0.001f / dt, 0});
  move({0, -0.01f});
  EXPECT_TRUE(!wallAhead() && result.collisions.above);
}

TEST_P(KeptContacts, AWallStaysAContactWhileARideClosesOnItButNotOnceThatDrawsAway) {
  const Body train = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  const Body wall = addBlockBody(BodyType::kinematic, boxShape({0.4f, 0.1f}, {2, 2}));
  stand({0, 0});
  setVelocity(train, {0.002f / dt, 0});
  tick();
  setVelocity(wall, {0.01f / dt, 0});
  setVelocity(train, {0.002f / dt, 0});
  Controller2D pressed = controller;
  tick();
  EXPECT_FALSE(wallAhead());
  controller = pressed;
  setVelocity(wall, {0.001f / dt, 0});
  tick();
  EXPECT_TRUE(wallAhead());
}

TEST_P(KeptContacts, ABoxThatIsTurnedUprightStaysOnItsGround) {
  floor();
  config.up = mirrored({-std::sin(degrees(20)), std::cos(degrees(20))});
  stand({0, 0.2f});
  controller.setUp(mirrored({0, 1}));
  EXPECT_TRUE(isNear(controller.config().up, mirrored({0, 1}), 0));
  move({0, 0});
  EXPECT_TRUE(grounded());
  EXPECT_NEAR(y(), 0, flush);
}

TEST_P(KeptContacts, ASharpTurnForgetsTheGround) {
  floor();
  block({-9, 1.61f}, {9, 3});
  stand({0, 0});
  controller.setUp(mirrored({0, -1}));
  move({0, 0});
  EXPECT_TRUE(!grounded() && isNear(moved(), {0, 0}, 0));
}

TEST_P(KeptContacts, ACrateThatWasPushedAndComesBackIntoTheBoxBacksItOff) {
  const Body crate = addCrate({0.45f, 0}, {2, 2}, 1000);
  spawn({0, 0});
  move({0.1f, 0});
  shift(crate, {-0.1f, 0});
  move({0, 0});
  EXPECT_NEAR(mirrored(result.recovery).x, -0.1f, flush);
}

TEST_P(KeptContacts, ABeltAgainstAnotherHoldsItOnTheSeam) {
  const Shape first = block({-9, -1}, {0, 0});
  block({0, -1}, {9, 0});
  options.classify = [&](Shape shape, Surface usual) {
    usual.speed = (same(shape, first) ? 0.07f : -0.07f) / dt * variant.mirror;
    return usual;
  };
  for (const float from : {-1.0f, 1.0f}) {
    stand({from, 0});
    for (int i = 0; i < 30; ++i) tick();
    idle(4 * dt, [&] { ASSERT_TRUE(isNear(feet(), {0, 0}, flush)) << from; });
  }
}

TEST_P(KeptContacts, ABeltUpASlopeCountsAsClimbingIt) {
  ground({{-9, -3}, {9, 3}});
  options.classify = [&](Shape /*shape*/, Surface usual) {
    usual.speed = 2 * variant.mirror;
    return usual;
  };
  stand({0, 0.2f});
  tick();
  EXPECT_TRUE(result.collisions.climbingSlope);
}

TEST_P(KeptContacts, AStepDownIsReportedAsANegativeRise) {
  config.stepHeight = 0.2f;
  block({-9, -1}, {0, 0.15f});
  floor();
  stand({0, 0.15f});
  float rise = 0;
  run(0.3f, 3, [&] { rise += result.stepRise; });
  EXPECT_NEAR(rise, -0.15f, flush);
}

TEST_P(KeptContacts, ALoneMovePassesThroughTheCharactersThatItsMaskNames) {
  config.passThroughMask = 16;
  mayOverlap = true;
  ShapeDef ghost = boxShape({1, 0}, {2, 2});
  ghost.filter.category = 16;
  markAsCharacter(addBlockBody(BodyType::kinematic, ghost));
  spawn({0, 0});
  move({0.7f, 0});
  EXPECT_TRUE(isNear(moved(), {0.7f, 0}, noDrift) && result.sensors.size() == 1);
}

TEST_P(KeptContacts, AOneWayThatFacesUpAndBackBlocksFromBehind) {
  add(oneWay(boxShape({1, -9}, {2, 9})));
  options.classify = [&](Shape /*shape*/, Surface usual) {
    usual.facing = mirrored({-1, 1});
    return usual;
  };
  spawn({0, 0});
  move({0.7f, 0});
  EXPECT_NEAR(x(), 0.6f, flush);
}

TEST_P(KeptContacts, BatchedRaysStillMindBeltsSlopesBrinksAndDrops) {
  config.rayCasting = RayCasting::batched;
  const Shape belt = block({-20, -1}, {-10, 0});
  options.classify = [&](Shape shape, Surface usual) {
    if (same(shape, belt)) usual.speed = 0.05f / dt * variant.mirror;
    return usual;
  };
  block({-9, -1}, {0, 0});
  add(oneWay(boxShape({5, -1}, {9, 0})));
  stand({-15, 0});
  move({0.05f, -0.01f});
  EXPECT_NEAR(moved().x, 0.1f, noDrift);
  stand({-0.01f, 0});
  move({0.5f, -0.01f});
  EXPECT_FALSE(grounded());
  stand({-5, 0});
  move({0.05f, 0.1f});
  EXPECT_NEAR(y(), 0.1f, noDrift);
  stand({7, 0});
  options.dropThrough = true;
  move({0, -0.05f});
  EXPECT_FALSE(grounded());
}

}  // namespace
}  // namespace foothold::test
