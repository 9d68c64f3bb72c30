// Climbing, descending and resting on slopes.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_SCENE_SUITE(Slopes, variantsOfEveryBuild());

b2Vec2 heading(float angle) { return {std::cos(degrees(angle)), std::sin(degrees(angle))}; }
Points ramp(float angle) { return {{-20, 0}, {0, 0}, 40.0f * heading(angle)}; }

TEST_P(Slopes, ReachesTheFootAndThenSpendsTheRestOnTheSlope) {
  ground(ramp(30));
  stand({-0.6f, 0});
  move({0.5f, -0.01f});
  EXPECT_TRUE(isNear(moved(), b2Vec2{0.2f, 0} + 0.3f * heading(30), noDrift));
  EXPECT_TRUE(grounded() && result.collisions.climbingSlope && !result.collisions.descendingSlope);
  EXPECT_NEAR(result.collisions.slopeAngle, degrees(30), 1e-5f);
  EXPECT_EQ(result.collisions.slopeAngleOld, 0);
  move({-0.1f, -0.01f});
  EXPECT_TRUE(isNear(moved(), -0.1f * heading(30), noDrift));
  EXPECT_TRUE(grounded() && result.collisions.descendingSlope && !result.collisions.climbingSlope);
  EXPECT_NEAR(result.collisions.slopeAngleOld, degrees(30), 1e-5f);
}

TEST_P(Slopes, KeepsItsSpeedAcrossSeveralSlopesInOneMove) {
  const b2Vec2 first = 2.0f * heading(20);
  const b2Vec2 top = first + 2.0f * heading(45);
  ground({{-5, 0}, {0, 0}, first, top, top + 9.0f * heading(-35)});
  stand({-1.4f, 0});
  move({1 + 2 + 2 + 0.8f + 3, -0.01f});
  EXPECT_TRUE(isNear(feet(), top + b2Vec2{0.4f, 0} + 3.0f * heading(-35), flush));
  EXPECT_TRUE(grounded());
}

TEST_P(Slopes, ProjectionIsSlowerUphill) {
  config.slopeSpeed = SlopeSpeed::projected;
  ground(ramp(40));
  stand({3, 4});
  move({0.2f, -0.01f});
  EXPECT_TRUE(isNear(moved(), 0.2f * heading(40).x * heading(40), noDrift));
}

TEST_P(Slopes, TheLimitItselfIsWalked) {
  config.maxClimbAngle = degrees(45);
  ground({{-5, 0}, {0, 0}, {4, 4}, {8, 0}, {30, 0}});
  stand({-1, 0});
  run(2.5f, runSpeed, [&] { ASSERT_TRUE(grounded() && !wallAhead()); });
  EXPECT_NEAR(x(), -1 + 15 - 8 * (std::sqrt(2.0f) - 1), 2 * flush);
}

TEST_P(Slopes, OneDegreeMoreIsAWall) {
  config.maxClimbAngle = degrees(45);
  ground(ramp(46));
  stand({-1, 0});
  run(1, runSpeed);
  EXPECT_TRUE(wallAhead() && isNear(feet(), {-0.4f, 0}, noDrift));
}

TEST_P(Slopes, StaysDownOverACrestAtAnySpeed) {
  ground({{-5, 0}, {0, 0}, {3, 3}, {5, 3}, {7, 1}, {8, 2}, {10, 0}, {300, 0}});
  for (const float speed : {3.0f, 12.0f, 200.0f}) {
    stand({-1, 0});
    run(20 / speed, speed, [&] { ASSERT_TRUE(grounded() && y() <= 3 + flush); });
    EXPECT_GT(x(), 11);
  }
}

TEST_P(Slopes, ARampLaunchesWhenStickingIsOff) {
  config.stickToGround = false;
  ground({{-5, 0}, {0, 0}, {3, 3}, {6, 0}, {30, 0}});
  stand({-1, 0});
  int airborneTicks = 0;
  run(0.7f, 12, [&] { airborneTicks += grounded() ? 0 : 1; });
  EXPECT_GT(static_cast<float>(airborneTicks) * dt, 0.15f);
}

TEST_P(Slopes, StaysGroundedAtTheFootOfADescent) {
  ground({{-4, 2.309f}, {0, 0}, {20, 0}});
  for (int i = 0; i < 20; ++i) {
    stand({-2 + 0.013f * static_cast<float>(i), 1.5f});
    run(0.8f, runSpeed, [&] { ASSERT_TRUE(grounded()); });
    EXPECT_NEAR(y(), 0, flush);
  }
}

TEST_P(Slopes, NeitherLandingNorIdlingDrifts) {
  for (const float angle : {5.0f, 30.0f, 45.0f}) {
    Scene scene{variant};
    scene.ground({-9.0f * heading(angle), 9.0f * heading(angle)});
    scene.stand({0, 3});
    const b2Vec2 landed = scene.feet();
    EXPECT_TRUE(isNear(landed, {0, 0.4f * tanOf(angle)}, noDrift));
    scene.idle(3600 * dt, [&] { ASSERT_TRUE(scene.grounded() && isNear(scene.feet(), landed, 0)); });
  }
}

TEST_P(Slopes, FollowsAKinkAtHalfAMetreAStep) {
  ground({{-3, 0}, {0, 0}, {2, 0.728f}, {4, 2.728f}, {8, 6.728f}});
  for (int i = 0; i < 20; ++i) {
    const float start = -0.5f - 0.025f * static_cast<float>(i);
    stand({start, 0});
    for (int step = 0; step < 9; ++step) move({0.5f, -0.01f});
    const float beyondKink = 4.5f - (-0.4f - start) - std::hypot(2.0f, 0.728f);
    EXPECT_TRUE(isNear(feet(), b2Vec2{1.6f, 0.728f} + beyondKink * heading(45), flush));
  }
}

TEST_P(Slopes, IsNotPulledOffALedgeOrOutOfAJump) {
  ground({{-5, 1}, {0, 1}, {0, 0}, 30.0f * heading(-10)});
  const auto expectFreeFlight = [&] {
    tick(runSpeed);
    for (; !grounded() && !HasFailure(); tick(runSpeed)) {
      ASSERT_TRUE(isNear(moved(), {runSpeed * dt, -fallSpeed * dt}, noDrift));
    }
  };
  stand({0.39f, 1});
  expectFreeFlight();
  EXPECT_GT(x(), 1.8f);
  const float takeOff = x();
  jump(3);
  expectFreeFlight();
  EXPECT_GT(x() - takeOff, 1.2f);
}

TEST_P(Slopes, AWeakLiftUphillKeepsItsSpeedAndAStrongOneLeaves) {
  ground(ramp(30));
  for (const float lift : {0.001f, 0.03f, 0.057f, 0.06f, 0.1f}) {
    stand({3, 2.5f});
    move({0.1f, lift});
    EXPECT_GE(moved().x, 0.1f * heading(30).x - noDrift);
    EXPECT_NEAR(moved().y, std::max(lift, 0.05f), noDrift);
    EXPECT_FALSE(wallAhead());
    EXPECT_EQ(grounded(), lift < 0.058f) << lift;
  }
}

TEST_P(Slopes, LandingOnAConvexVertexNeverThrowsItBack) {
  config.maxClimbAngle = degrees(30);
  ground({{-1, -1}, {0, 0}, {5, 0}});
  for (int k = -50; k <= 50; ++k) {
    spawn({-0.5f + static_cast<float>(k) / 1000, 0.1f});
    for (int i = 0; i < 5; ++i) {
      move({0.1f, -0.1f});
      ASSERT_LE(lengthOf(moved()), std::hypot(0.1f, 0.1f) + noDrift) << k;
      ASSERT_LE(moved().y, skin) << k;
      // Sliding down the face goes left, but by no more than projection allows.
      ASSERT_GE(moved().x, -0.05f - noDrift) << k;
    }
  }
}

TEST_P(Slopes, WalksOverACircleAtTheSameSpeed) {
  ground({{-9, 0}, {20, 0}});
  add({Form::circle, {{0, -4}}, 5});
  stand({-4, 0});
  run(1.5f, runSpeed, [&] { ASSERT_TRUE(grounded()); });
  const float arc = 2 * 5 * std::asin(0.6f);
  EXPECT_TRUE(isNear(feet(), {-4 + 9 - (arc - 6), 0}, skin));
}

TEST_P(Slopes, HorizontalSpeedCanBeKeptUpAndDownAndOverCrests) {
  config.slopeSpeed = SlopeSpeed::horizontal;
  ground({{-5, 0}, {0, 0}, {3, 3}, {5, 2}, {6, 1}, {30, 1}});
  stand({-1, 0});
  run(1.5f, runSpeed, [&] { ASSERT_TRUE(grounded() && std::abs(moved().x - runSpeed * dt) < noDrift); });
  EXPECT_TRUE(isNear(feet(), {8, 1}, 1e-3f));
}

}  // namespace
}  // namespace foothold::test
