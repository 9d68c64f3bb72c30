// Resizing, offsets, teleports and the queries.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_SCENE_SUITE(Box, variantsOfEveryBuild());

TEST_P(Box, CrouchesOnASlopeWithItsFeetInPlace) {
  ground({{-10, -5}, {10, 5}});
  stand({0, 1});
  const b2Vec2 standing = feet();
  for (const float halfHeight : {0.4f, 0.8f}) {
    ASSERT_EQ(controller.resize(body, {0.4f, halfHeight}), Status::ok);
    tick();
    EXPECT_TRUE(grounded() && isNear(moved(), {0, 0}, 0) && isNear(feet(), standing, noDrift));
  }
}

TEST_P(Box, CannotStandUpInALowTunnel) {
  ground({{-5, 0}, {20, 0}});
  add({Form::loop, {{1, 0.85f}, {5, 0.85f}, {5, 3}, {1, 3}}});
  add(oneWay(boxShape({5, 1}, {9, 1.1f})));
  stand({0, 0});
  ASSERT_EQ(controller.resize(body, {0.4f, 0.4f}), Status::ok);
  run(0.5f, runSpeed);
  EXPECT_EQ(controller.resize(body, {0.4f, 1}), Status::noRoom);
  EXPECT_EQ(controller.config().halfExtents.y, 0.4f);
  run(0.5f, runSpeed);
  EXPECT_EQ(controller.resize(body, {0.4f, 1}), Status::ok);
  EXPECT_EQ(controller.resize(body, {0.4f, -1}), Status::invalidArgument);
}

TEST_P(Box, MayBeOffsetFromItsBody) {
  ground({{-5, 0}, {3, 0}, {3, 9}, {5, 9}});
  config.offset = {0.5f * variant.mirror, 0.8f};
  stand({0, 1});
  run(1, runSpeed);
  EXPECT_TRUE(isNear(placeOf(body), {2.1f, 0}, noDrift));
}

TEST_P(Box, ATeleportForgetsTheGround) {
  ground({{-5, 0}, {20, 0}});
  stand({0, 0});
  tick(runSpeed);
  ASSERT_EQ(controller.teleport(body, mirrored({5, 0.81f})), Status::ok);
  stage.step(dt);
  move({0, 0});
  EXPECT_TRUE(!grounded() && isNear(feet(), {5, 0.01f}, noDrift));
}

TEST_P(Box, KnowsWhereItWouldFit) {
  floor();
  const Shape roof = block({2, 1.6f}, {4, 3});
  add(oneWay(boxShape({-4, 0.5f}, {-2, 1})));
  spawn({0, 0});
  EXPECT_TRUE(controller.fits(body, mirrored({3, 0.8f})));
  EXPECT_TRUE(controller.fits(body, mirrored({-3, 0.8f})));
  EXPECT_FALSE(controller.fits(body, mirrored({3, 0.81f})));
  const Probe overlap = controller.overlapAt(body, mirrored({3, 1}));
  EXPECT_TRUE(overlap && same(overlap.contact.shape, roof));
  EXPECT_NEAR(overlap.distance, 0.2f, noDrift);
}

TEST_P(Box, MeasuresToTheGroundAndToAWall) {
  ground({{-5, 0}, {7, 0}, {7, 9}, {9, 9}});
  spawn({0, 3});
  const Probe down = controller.cast(body, mirrored({0, -10}));
  EXPECT_TRUE(down && down.contact.side == Side::below);
  EXPECT_NEAR(down.distance, 3, noDrift);
  const Probe ahead = controller.cast(body, mirrored({10, 0}));
  EXPECT_NEAR(ahead.distance, 6.6f, noDrift);
  EXPECT_TRUE(isNear(mirrored(ahead.contact.point), {7, 3.8f}, noDrift));
  EXPECT_FALSE(controller.cast(body, mirrored({0, -2.9f})));
  EXPECT_FALSE(controller.cast(body, {0, 0}));
  EXPECT_NEAR(controller.castFrom(body, mirrored({8, 12}), mirrored({0, -10})).distance, 2.2f, noDrift);
}

TEST_P(Box, SeesALedgeButNotASlopeOrAWall) {
  ground({{-3, 9}, {-2, 9}, {-2, 0}, {1, 0}, {3, -1}, {5, -1}});
  stand({0, 0});
  EXPECT_FALSE(controller.ledgeAhead(body, 4.5f * variant.mirror));
  EXPECT_FALSE(controller.ledgeAhead(body, -20 * variant.mirror));
  const Probe ledge = controller.ledgeAhead(body, 4.7f * variant.mirror);
  ASSERT_TRUE(ledge);
  EXPECT_NEAR(ledge.distance, 4.6f, noDrift);
  EXPECT_TRUE(isNear(mirrored(ledge.contact.point), {5, -1}, noDrift));
  EXPECT_TRUE(isNear(feet(), {0, 0}, noDrift));
}

TEST_P(Box, ABrinkBeyondTheDistanceIsNotSeen) {
  block({-9, -1}, {1, 0});
  spawn({0, 0});
  EXPECT_FALSE(controller.ledgeAhead(body, 0.55f * variant.mirror));
  EXPECT_NEAR(controller.ledgeAhead(body, 0.65f * variant.mirror).distance, 0.6f, flush);
}

TEST_P(Box, OneWaysChainsFromBehindAndSensorsLeaveRoom) {
  add(oneWay(boxShape({-2, 1}, {2, 1.2f})));
  add({Form::chain, {{2, 1.4f}, {-2, 1.4f}}});
  const Shape fog = add(sensor(boxShape({-2, 0}, {2, 2})));
  spawn({0, 0});
  EXPECT_TRUE(controller.fits(body, positionOf(body)));
  EXPECT_EQ(controller.surfaceOf(fog).kind, SurfaceKind::ignored);
}

TEST_P(Box, ItCannotWidenIntoAWallButMayShrinkInOne) {
  block({0.3f, 0}, {2, 3});
  spawn({0, 0});
  EXPECT_EQ(controller.resize(body, {0.5f, 0.8f}), Status::noRoom);
  EXPECT_EQ(controller.resize(body, {0.4f, 0.9f}), Status::ok);
  EXPECT_EQ(controller.resize(body, {0.35f, 0.5f}), Status::ok);
}

}  // namespace
}  // namespace foothold::test
