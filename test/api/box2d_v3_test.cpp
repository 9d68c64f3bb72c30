// What only Box2D 3 has.
#include <foothold/scenario.hpp>

#include "support/replay.hpp"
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

TEST(Box2D3, APlatformWithAFixedRotationIsTurnedAllTheSame) {
  Scene scene;
  const Body plank = scene.addBlockBody(BodyType::kinematic, boxShape({-2, -1}, {2, 0}));
#ifdef FOOTHOLD_BOX2D_3_2
  b2Body_SetMotionLocks(plank, {false, false, true});
  ASSERT_EQ(drivePlatform(plank, {1, 0}, 0, scene.dt), Status::ok);
  EXPECT_TRUE(b2Body_GetMotionLocks(plank).angularZ);
#else
  b2Body_SetFixedRotation(plank, true);
  ASSERT_EQ(drivePlatform(plank, {1, 0}, 0, scene.dt), Status::ok);
  EXPECT_TRUE(b2Body_IsFixedRotation(plank));
#endif
  ASSERT_EQ(drivePlatform(plank, {1, 0}, 0.1f, scene.dt), Status::ok);
  scene.stage.step(scene.dt);
  EXPECT_NEAR(detail::box2d::angleOf(plank), 0.1f, noDrift);
}

TEST(Box2D3, AGameCanSayItsCountOfSubSteps) {
  Scene scene{{1, 30}};
  scene.config.subSteps = 1;
  const Body plank = scene.addBlockBody(BodyType::kinematic, boxShape({-4, -0.2f}, {4, 0}));
  scene.stand({2, 0});
  EXPECT_EQ(drivePlatform(plank, {0, -0.1f}, 0.5f, scene.dt, 0), Status::invalidArgument);
  ASSERT_EQ(drivePlatform(plank, {0, -0.1f}, 0.5f, scene.dt, 1), Status::ok);
  scene.move({0, 0});
  EXPECT_NEAR(detail::box2d::angleOf(plank), 0.5f, noDrift);
  EXPECT_NEAR(scene.depthIn(BodyType::kinematic), 0, flush);
}

TEST(Box2D3, APusherIsSeenPastTheLevelByACharacterWithNoShape) {
  Scene scene;
  scene.floor();
  const Body ram = scene.addBlockBody(BodyType::kinematic, boxShape({-3, 0}, {-2, 1}));
  const Body ghost = scene.addBody(BodyType::kinematic, {0, 0.7f});
  scene.setVelocity(ram, {120, 0});
  EXPECT_NEAR(Controller2D{}.move(ghost, {0, 0}, scene.dt).displacement.x, 0.4f, 1e-4f);
  EXPECT_TRUE(detail::box2d::falseSkipsOneTreeOnly(scene.stage.world()))
      << "moves are right, but slow, on this Box2D";
}

#ifdef FOOTHOLD_BOX2D_3_2
TEST(Box2D3, AMotionLockDoesNotHoldTheCharacterBack) {
  Scene scene;
  scene.spawn({0, 0});
  b2Body_SetMotionLocks(scene.body, {true, true, true});
  scene.move({0.1f, 0.2f});
  EXPECT_TRUE(isNear(scene.feet(), {0.1f, 0.2f}, noDrift));
}
#endif

TEST(Box2D3, ARecordedRideAboveTheUsualSpeedCapReplays) {
  Scene scene;
  b2World_SetMaximumLinearSpeed(scene.stage.world(), 12800);
  const Body deck = scene.addBlockBody(BodyType::kinematic, boxShape({-20, -1}, {20, 0}));
  scene.stand({0, 0});
  scene.setVelocity(deck, {500, 0});
  Recorder recorder;
  for (int tick = 0; tick < 10; ++tick) {
    applyDisplacement(scene.body, recorder.move(scene.controller, scene.body, {0, 0}, scene.dt).displacement,
                      scene.dt);
    scene.stage.step(scene.dt);
  }
  EXPECT_NEAR(scene.x(), 5000 * scene.dt, 1e-3f);
  EXPECT_TRUE(replaysUnaided(recorder.json()));
}

}  // namespace
}  // namespace foothold::test
