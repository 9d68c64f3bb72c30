// What only Box2D 3.1 has.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

TEST(Box2D3, ADestroyedBodyGetsAStatus) {
  Scene scene;
  scene.spawn({0, 0});
  scene.stage.destroy(scene.body);
  scene.addBody(BodyType::kinematic);
  EXPECT_EQ(scene.controller.move(scene.body, {1, 0}, scene.dt).status, Status::missingBody);
  EXPECT_EQ(applyDisplacement(scene.body, {1, 0}, scene.dt), Status::missingBody);
  EXPECT_EQ(scene.controller.resize(scene.body, {1, 1}), Status::missingBody);
}

TEST(Box2D3, TheWorldsSpeedCapSlowsPlatformsButNotTheCharacter) {
  Scene scene;
  b2World_SetMaximumLinearSpeed(scene.stage.world(), 2);
  const Body deck = scene.addBlockBody(BodyType::kinematic, boxShape({-20, -1}, {20, 0}));
  scene.stand({0, 0});
  scene.setVelocity(deck, {50, 0});
  scene.run(1, runSpeed);
  EXPECT_NEAR(scene.placeOf(deck).x, 2, 1e-4f);
  EXPECT_NEAR(scene.x(), 2 + runSpeed, 1e-4f);
}

TEST(Box2D3, APusherAtTheSpeedCapIsSeenComing) {
  Scene scene;
  const Body ram = scene.addBlockBody(BodyType::kinematic, boxShape({-6, 0}, {-5.9f, 1}));
  scene.spawn({0, 0});
  scene.setVelocity(ram, {400, 0});
  scene.move({0, 0});
  EXPECT_NEAR(scene.x(), -5.9f + 400 * scene.dt + 0.4f, 1e-4f);
}

}  // namespace
}  // namespace foothold::test
