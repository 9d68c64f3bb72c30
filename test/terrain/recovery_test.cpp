#include "support/scene.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_SCENE_SUITE(Recovery, variants());
FOOTHOLD_SCENE_SUITE(RecoveryFromGround, variantsOfEveryBuild());

TEST_P(Recovery, LeavesTiledGroundUpwardAndGainsNoSpeed) {
  for (const float size : {0.1f, 0.5f, 1.0f}) {
    Scene scene{variant};
    scene.tiles({-2, -1}, static_cast<int>(4 / size), static_cast<int>(1 / size), size);
    scene.spawn({0.13f, -0.3f});
    scene.tick();
    EXPECT_TRUE(scene.grounded() && isNear(scene.feet(), {0.13f, 0}, noDrift)) << size;
    EXPECT_TRUE(isNear(mirrored(scene.result.recovery), {0, 0.3f}, noDrift));
    EXPECT_TRUE(isNear(scene.controller.clipVelocity(mirrored({0, -1}), scene.result), {0, 0}, 0));
    scene.tick();
    EXPECT_TRUE(isNear(scene.moved(), {0, 0}, 0));
  }
}

TEST_P(Recovery, IsMeasuredFromWhereAFlipOfUpLeftTheBox) {
  // The flip would swing the box 2 m down, and the floor stops it 0.5 short.
  config.offset = {0, 1};
  config.maxRecovery = 0.4f;
  block({-9, -9}, {9, -0.5f});
  spawn({0, 0});
  move({0, 0});
  block({0.1f, -0.5f}, {9, 9});
  ASSERT_EQ(controller.setUp(mirrored({0, -1})), Status::ok);
  const MoveResult flipped = controller.move(body, {0, 0}, dt);
  EXPECT_EQ(flipped.condition, Condition::free);
  EXPECT_TRUE(isNear(mirrored(flipped.recovery), {-0.3f, 0.5f}, flush));
}

TEST_P(Recovery, AGrazeIntoASlopeIsUndoneInOneLanding) {
  config.maxClimbAngle = degrees(70);
  ground({{-4.6f, -10}, {5.4f, 10}});
  spawn({0, -skin / 20});
  move({0, -0.01f});
  EXPECT_TRUE(grounded() && isNear(feet(), {0, 0}, noDrift));
}

TEST_P(Recovery, DeepInsideItStaysPutAndSaysSo) {
  tiles({-5, -3}, 10, 3, 1);
  spawn({0.2f, -2.5f});
  idle(0.2f, [&] {
    ASSERT_EQ(result.condition, Condition::stuck);
    ASSERT_TRUE(isNear(moved(), {0, 0}, 0) && fallSpeed == 0);
  });
}

TEST_P(Recovery, LeavesAWallAndAFloorTogether) {
  floor();
  tiles({1, 0}, 2, 4, 1);
  spawn({0.7f, -0.05f});
  move({0, 0});
  EXPECT_TRUE(isNear(feet(), {0.6f, 0}, noDrift));
}

TEST_P(Recovery, NeverLeavesThroughAnotherSolid) {
  floor();
  block({0.1f, 0}, {0.5f, 9});
  add({Form::edge, {{-0.45f, 0}, {-0.45f, 9}}});
  spawn({0, 0});
  move({0, 0});
  EXPECT_TRUE(isNear(feet(), {0.9f, 0}, noDrift));
}

TEST_P(Recovery, GoesNoFurtherThanItMay) {
  floor();
  config.maxRecovery = 0.25f;
  spawn({0, -0.3f});
  move({1, 0});
  EXPECT_EQ(result.condition, Condition::stuck);
  EXPECT_TRUE(isNear(moved(), {0, 0}, 0));
}

TEST_P(Recovery, LeavesACircleAlongItsRadius) {
  add({Form::circle, {{0, 0}}, 1});
  spawn({0.4f + 0.6f * 0.9f, 0.8f * 0.9f});
  move({0, 0});
  EXPECT_TRUE(isNear(moved(), {0.06f, 0.08f}, noDrift));
}

TEST_P(RecoveryFromGround, LeavesASunkenSpawn) {
  ground({{-5, 0}, {0.1f, 0}, {5, 0}});
  spawn({0, -0.3f});
  tick();
  EXPECT_TRUE(grounded() && isNear(feet(), {0, 0}, noDrift));
}

TEST_P(RecoveryFromGround, ADoorThatClosesOnASlopeSendsItAlongTheSlope) {
  ground({{-10, -5}, {10, 5}});
  stand({0, 1});
  block({-1, -5}, {-0.3f, 9});
  tick();
  EXPECT_TRUE(grounded() && isNear(feet(), {0.1f, 0.25f}, noDrift));
}

TEST_P(Recovery, ATeleportedPlatformLiftsItButDoesNotCarryIt) {
  const Body platform = addBlockBody(BodyType::kinematic, boxShape({-3, -1}, {3, 0}));
  stand({0, 0});
  Stage::setPose(platform, mirrored({2, -0.3f}), 0);
  tick();
  EXPECT_TRUE(grounded() && isNear(feet(), {0, 0.2f}, noDrift));
}

TEST_P(RecoveryFromGround, ItIsLiftedOutOfGroundThatAppearsWhereItStands) {
  floor();
  stand({0, 0});
  ground({{-5, 0.3f}, {5, 0.3f}});
  tick();
  EXPECT_TRUE(grounded() && isNear(feet(), {0, 0.3f}, flush));
}

}  // namespace
}  // namespace foothold::test
