// The recipes of "Terrain".
#include "recipes/recipe.hpp"

namespace foothold::test {
namespace {

TEST_F(Recipe, AProjectedWalkIsSlowerUphill) {
  ground({{-40, -30}, {40, 30}});
#include "projected.inc"
  stand({0, 1});
  run(1, 5);
  EXPECT_NEAR(x(), 5 * 0.8f * 0.8f, flush);
}

TEST_F(Recipe, ARampLaunchesAtItsOwnSlope) {
  ground({{-9, 0}, {0, 0}, {2, 1.5f}});
#include "ramp.inc"
  stand({-1, 0});
  velocity.x = 10;
  float peak = 0;
  repeat(0.8f, [&] {
    velocity.y -= gravity * dt;
#include "ramp-step.inc"
    applyDisplacement(body, result.displacement, dt);
    peak = std::max(peak, y());
  });
  EXPECT_NEAR(peak, 1.5f + 6 * 6 / (2 * gravity), 0.2f);
}

TEST_F(Recipe, OnePressDropsThroughOneCloud) {
  const auto isCloud = is(stage.addShape(addBody(BodyType::fixed), boxShape({-2, 1.9f}, {2, 2}))[0]);
  add(oneWay(boxShape({-2, -0.1f}, {2, 0})));
  config.oneWayMask = 0;
#include "one-way.inc"
  stand({0, 2});
  bool downPressed = true;
  repeatMove(1, [&] {
#include "one-way-step.inc"
    downPressed = false;
  });
  EXPECT_NEAR(y(), 0, noDrift);
}

TEST_F(Recipe, AGateBlocksFromTheLeftOnly) {
  const auto isGate = is(block({1, -9}, {1.2f, 9}));
  spawn({0, 0});
#include "gate.inc"
  EXPECT_NEAR(controller.cast(body, {3, 0}, options).distance, 0.6f, noDrift);
  EXPECT_FALSE(controller.castFrom(body, {3, 0}, {-3, 0}, options));
}

TEST_F(Recipe, TheCameraStaysLevelOverAStep) {
  floor();
  block({1, 0}, {9, 0.25f});
#include "steps.inc"
  stand({0, 0});
  float cameraLag = 0;
  run(0.5f, 4, [&] {
#include "steps-step.inc"
    ASSERT_NEAR(y() + cameraLag, 0, noDrift);
  });
  EXPECT_NEAR(y(), 0.25f, noDrift);
}

TEST_F(Recipe, AJumpIsNudgedPastACorner) {
  block({0.3f, 2}, {3, 3});
#include "corners.inc"
  spawn({0, 0});
  move({0, 1});
  EXPECT_TRUE(isNear(feet(), {-0.1f, 1}, noDrift));
}

TEST_F(Recipe, AStuckBoxIsRespawnedAndRecoveryIsNoTravel) {
  block({-9, -9}, {9, 0});
  const auto travelFrom = [&](float height) {
    spawn({0, height});
    result = controller.move(body, {0.1f, 0}, dt);
#include "recovery.inc"
    return travelled;
  };
  EXPECT_TRUE(isNear(travelFrom(-0.3f), {0.1f, 0}, noDrift));
  travelFrom(-5);
  EXPECT_TRUE(isNear(positionOf(body), {0, 5}, 0));
}

TEST_F(Recipe, ItMustStayDownUnderARoof) {
  const auto crouchAndTeleport = [&](bool downPressed) {
#include "crouch.inc"
    return mustStayDown;
  };
  spawn({0, 0});
  EXPECT_FALSE(crouchAndTeleport(true));
  EXPECT_TRUE(isNear(feet(), {10, 1.2f}, noDrift));
  block({9, 2.1f}, {11, 3});
  EXPECT_TRUE(crouchAndTeleport(false));
}

TEST_F(Recipe, QueriesSeeRoomTheGroundAndABrink) {
  block({-9, -1}, {0.5f, 0});
  block({2.5f, 0}, {4.5f, 1.5f});
  spawn({0, 0.01f});
  float shadowDistance = 0;
#include "queries.inc"
  EXPECT_FALSE(hasRoom);
  EXPECT_NEAR(inside.distance, 0.9f, noDrift);
  EXPECT_NEAR(shadowDistance, 0.01f, noDrift);
  EXPECT_NEAR(grip.distance, 3 - 0.8f - 1.5f, noDrift);
  EXPECT_EQ(velocity.x, -2);
}

TEST_F(Recipe, UpMayPointDownOrAwayFromAPlanet) {
#include "up.inc"
  EXPECT_TRUE(isNear(Controller2D{config}.right(), {1, 0}, 0));
  config.up = {0, 1};
  add({Form::circle, {{0, -20}}, 20});
  stand({0, 0});
  const b2Vec2 planetCentre{0, -20};
  repeat(2, [&] {
    const b2Vec2 position = positionOf(body);
#include "up-step.inc"
    result = controller.move(body, wanted, dt);
    applyDisplacement(body, result.displacement, dt);
    ASSERT_TRUE(grounded());
  });
  EXPECT_NEAR(positionOf(body).x, 20.8f * std::sin(12 / 20.8f), 0.05f);
}

TEST_F(Recipe, AGameInPixelsTakesAStep) {
  block({-99, -9}, {99, 0});
  block({20, 0}, {99, 3});
#include "scale.inc"
  config = def.config;
  spawn({0, 0});
  EXPECT_TRUE(isNear(controller.move(body, {16, 0}, dt).displacement, {16, 3}, 1e-3f));
}

TEST_F(Recipe, TopDownSlidesAlongAWall) {
  block({0.4f, -9}, {2, 9});
#include "top-down.inc"
  spawn({0, 0});
  move({0.3f, 0.4f});
  EXPECT_TRUE(isNear(feet(), {0, 0.4f}, noDrift) && result.collisions.right);
}

TEST_F(Recipe, ABounceKeepsItsShareOfTheSpeed) {
  block({0.5f, -9}, {2, 9});
#include "bounce.inc"
  spawn({0, 0});
  velocity = {10, 0};
  move(dt * velocity);
#include "bounce-step.inc"
  EXPECT_TRUE(isNear(velocity, {-8, 0}, noDrift));
}

}  // namespace
}  // namespace foothold::test
