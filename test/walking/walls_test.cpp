// Walls, ceilings, too-steep faces, and the flags that they raise.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_SCENE_SUITE(Walls, variantsOfEveryBuild());

TEST_P(Walls, StopsFlushAndKeepsWhatRunsAlong) {
  ground({{1, -9}, {1, 9}, {3, 9}});
  spawn({0, 0});
  move({0.8f, 0.3f});
  EXPECT_TRUE(isNear(moved(), {0.6f, 0.3f}, noDrift));
  EXPECT_TRUE(wallAhead() && !wallBehind() && !grounded());
  move({-0.2f, -0.1f});
  EXPECT_TRUE(isNear(moved(), {-0.2f, -0.1f}, 0));
  EXPECT_TRUE(result.contacts.empty());
}

TEST_P(Walls, ALeaningWallIsNotClimbed) {
  ground({{-5, 0}, {2, 0}, {2 + 9 / tanOf(80), 9}});
  stand({0, 0});
  run(0.5f, runSpeed);
  run(3, runSpeed, [&] { ASSERT_TRUE(grounded() && wallAhead() && isNear(moved(), {0, 0}, 0)); });
  EXPECT_TRUE(isNear(feet(), {1.6f, 0}, noDrift));
}

TEST_P(Walls, ASteepFaceIsSlidDownAtTheProjectedLength) {
  ground({{-9, 0}, {0, 0}, {9, 9 * tanOf(60)}});
  spawn({2.6f, 3 * tanOf(60)});
  move({0, -0.2f});
  EXPECT_TRUE(isNear(moved(), {-0.2f * std::sqrt(0.75f) * 0.5f, -0.2f * 0.75f}, noDrift));
  EXPECT_TRUE(result.collisions.slidingDownSlope && !grounded());
  EXPECT_NEAR(result.collisions.slopeAngle, degrees(60), 1e-5f);
  idle(2);
  EXPECT_TRUE(grounded() && isNear(feet(), {-0.4f, 0}, flush));
}

TEST_P(Walls, JumpingDoesNotClimbASteepFace) {
  ground({{-9, 0}, {0, 0}, {1, tanOf(60)}, {1.2f, 1.2f * tanOf(60)}, {9, 9 * tanOf(60)}});
  stand({-1, 0});
  run(5, runSpeed, [&] {
    ASSERT_LE(y(), jumpSpeed * jumpSpeed / (2 * gravity));
    ASSERT_TRUE(!grounded() || y() < flush);
    if (grounded()) jump();
  });
}

TEST_P(Walls, ASteepValleySupportsItAndLetsItJump) {
  ground({{-4, 4 * tanOf(60)}, {0, 0}, {4, 4 * tanOf(60)}});
  stand({0.3f, 3});
  const b2Vec2 rest = feet();
  EXPECT_TRUE(isNear(rest, {0, 0.4f * tanOf(60)}, flush));
  idle(2, [&] { ASSERT_TRUE(grounded() && isNear(feet(), rest, noDrift)); });
  move({0, 0});
  EXPECT_TRUE(grounded() && !result.collisions.slidingDownSlope);
  EXPECT_TRUE(isNear(mirrored(result.ground.normal), {0, 1}, 0));
  jump();
  EXPECT_GT(peakOver(1), rest.y + 2);
}

TEST_P(Walls, AWallMetWhileClimbingLeavesItOnTheSlope) {
  ground({{-5, 0}, {0, 0}, {10, 5}});
  block({4, 2.5f}, {5, 9});
  stand({3.4f, 2.5f});
  move({0.5f, -0.01f});
  EXPECT_TRUE(isNear(moved(), {0.2f, 0.1f}, noDrift));
  EXPECT_TRUE(grounded() && wallAhead());
}

TEST_P(Walls, ACeilingMetWhileClimbingLeavesItOnTheSlope) {
  ground({{-5, 0}, {0, 0}, {10, 5}});
  block({-5, 3.6f}, {10, 5});
  stand({3.4f, 1.95f});
  move({0.5f, -0.01f});
  EXPECT_TRUE(isNear(moved(), {0.2f, 0.1f}, noDrift));
  EXPECT_TRUE(grounded() && result.collisions.above);
}

TEST_P(Walls, ASlopedCeilingNeitherTrapsNorThrows) {
  ground({{-9, 0}, {9, 0}});
  add({Form::polygon, {{0, 4}, {4, 0}, {4, 4}}});
  stand({1, 0});
  jump();
  EXPECT_NEAR(peakOver(1), 1, noDrift);
  EXPECT_TRUE(grounded() && isNear(feet(), {1, 0}, noDrift));
  stand({0, 0});
  jump();
  run(0.15f, 15);
  idle(1, [&] { ASSERT_EQ(moved().x, 0); });
  EXPECT_TRUE(grounded());
}

TEST_P(Walls, AnOverhangTurnsAJumpAsideByProjection) {
  add({Form::polygon, {{0.4f + 5 / tanOf(80), -3.4f}, {5, 6.6f}, {0.4f - 5 / tanOf(80), 6.6f}}});
  spawn({0, 0});
  move({0, 0.2f});
  const float along = 0.2f * std::sin(degrees(80));
  EXPECT_TRUE(isNear(moved(), {-along * std::cos(degrees(80)), along * std::sin(degrees(80))}, noDrift));
  EXPECT_FALSE(result.collisions.above);
}

TEST_P(Walls, TinyAndLevelMovesStayGrounded) {
  ground({{-5, 0}, {200, 0}});
  for (const b2Vec2 wanted : Points{{0, 0}, {0, -1e-5f}, {0.1f, 0}, {1e-4f, 0}}) {
    spawn({0, 0});
    for (int i = 0; i < 1000; ++i) {
      move(wanted);
      ASSERT_TRUE(grounded() && isNear(moved(), {wanted.x, 0}, 1e-7f));
    }
    EXPECT_TRUE(isNear(feet(), {1000 * wanted.x, 0}, 1e-4f * 1000 * wanted.x + noDrift));
  }
}

TEST_P(Walls, TheGroundFlagIsNeverLate) {
  ground({{-5, 0}, {5, 0}});
  for (int i = 0; i <= 300; ++i) {
    spawn({0, 0.1f + 1e-4f * static_cast<float>(i)});
    move({0, -0.1f});
    const bool atOnce = grounded();
    move({0, 0});
    ASSERT_EQ(grounded(), atOnce) << i;
    ASSERT_TRUE(atOnce || i > 0);
  }
}

TEST_P(Walls, FarFromTheOriginABlockedBoxIsStill) {
  for (const b2Vec2 origin : Points{{2100, 0}, {10000, 10000}}) {
    Scene scene{variant};
    scene.tiles(origin + b2Vec2{-1, -0.5f}, 24, 1, 0.5f);
    scene.block(origin + b2Vec2{10, 0}, origin + b2Vec2{11, 5});
    scene.stand(origin);
    scene.run(2, runSpeed, [&] { ASSERT_TRUE(scene.grounded() && scene.moved().y == 0); });
    scene.run(1, runSpeed, [&] { ASSERT_TRUE(scene.wallAhead() && isNear(scene.moved(), {0, 0}, 0)); });
    EXPECT_TRUE(isNear(scene.feet(), origin + b2Vec2{9.6f, 0}, 0.002f));

    scene.ground({origin + b2Vec2{-30, -4}, origin + b2Vec2{-20, 4}});
    scene.stand(origin + b2Vec2{-25, 3});
    scene.idle(3, [&] { ASSERT_TRUE(scene.grounded() && isNear(scene.moved(), {0, 0}, 0)); });
    EXPECT_TRUE(isNear(scene.feet(), origin + b2Vec2{-25, 0.32f}, 0.002f));
  }
}

}  // namespace
}  // namespace foothold::test
