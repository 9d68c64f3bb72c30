// Seams, lips, corners and thin things: nothing may slip between the rays, and nothing flush may stop the
// box.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_SCENE_SUITE(Seams, variants());
FOOTHOLD_SCENE_SUITE(Gaps, variantsOfEveryBuild());

TEST_P(Seams, StandsAndRunsOnTilesWithoutABump) {
  tiles({-1, -0.5f}, 46, 1, 0.5f);
  spawn({0.25f, 0});
  idle(3, [&] { ASSERT_TRUE(grounded() && isNear(feet(), {0.25f, 0}, noDrift)); });
  run(20 / runSpeed, runSpeed, [&] {
    ASSERT_TRUE(isNear(moved(), {runSpeed * dt, 0}, noDrift));
    ASSERT_TRUE(grounded() && !wallAhead());
  });
}

TEST_P(Seams, GlidesUnderATiledCeiling) {
  tiles({-2, 1.6f}, 15, 1, 1);
  for (const float rise : {0.0f, 0.05f}) {
    spawn({0, 0});
    for (int i = 0; i < 100; ++i) {
      move({0.1f, rise});
      ASSERT_FALSE(wallAhead());
      ASSERT_EQ(result.collisions.above, rise > 0);
    }
    EXPECT_TRUE(isNear(feet(), {10, 0}, 1e-4f));
  }
}

TEST_P(Seams, JumpsAndFallsAlongATiledWallWithLips) {
  floor();
  for (int row = 0; row < 16; ++row) {
    const float bottom = 0.5f * static_cast<float>(row);
    block({row % 5 == 4 ? 0.99f : 1, bottom}, {2, bottom + 0.5f});
  }
  stand({-5, 0});
  jump(18);
  const float freePeak = peakOver(2);
  stand({0.6f, 0});
  jump(18);
  EXPECT_NEAR(peakOver(2, runSpeed), freePeak, noDrift);
  EXPECT_NEAR(y(), 0, flush);
}

TEST_P(Seams, WalksOverLipsLowerThanTheSkinAtAnySpeed) {
  block({-5, -1}, {0.5f, 0});
  block({0.5f, -1}, {1, 0.014f});
  block({1, -1}, {1.5f, 0.028f});
  block({1.5f, -1}, {50, 0.015f});
  for (const float speed : {0.5f, runSpeed, 30.0f}) {
    stand({0, 0});
    run(3 / speed, speed, [&] { ASSERT_TRUE(grounded() && !wallAhead()); });
    EXPECT_TRUE(isNear(feet(), {3, 0.015f}, 2 * flush));
  }
}

TEST_P(Seams, ALipHigherThanTheSkinIsAWall) {
  floor();
  block({1, 0}, {2, 0.02f});
  stand({0, 0});
  run(1, runSpeed);
  EXPECT_TRUE(isNear(feet(), {0.6f, 0}, noDrift));
  EXPECT_TRUE(wallAhead());
}

TEST_P(Seams, WalksOntoARampWhoseFootIsALip) {
  floor();
  add({Form::polygon, {{1, 0}, {5, 0}, {5, 3}, {1, 0.01f}}});
  stand({0, 0});
  run(0.5f, runSpeed, [&] { ASSERT_TRUE(grounded() && !wallAhead()); });
  EXPECT_GT(y(), 1);
}

TEST_P(Gaps, CornerOnCornerLandsOrFallsButNeverHangs) {
  ground({{-5, 0}, {0, 0}});
  for (const float offset : {-0.03f, -1e-4f, 0.0f, 1e-4f, 0.03f}) {
    spawn({0.4f + offset, 1});
    idle(0.6f);
    EXPECT_TRUE(grounded() ? std::abs(y()) < flush : y() < -4) << offset;
    if (std::abs(offset) > skin) {
      EXPECT_EQ(grounded(), offset < 0);
    }
  }
}

TEST_P(Gaps, CrossesAPeakOnTheFlatOfItsFeet) {
  ground({{-2, 0}, {0, 1.155f}, {2, 0}});
  stand({-1.5f, 1});
  while (x() < 1.5f && !HasFailure()) {
    move({0.02f, -0.01f});
    ASSERT_TRUE(grounded());
    ASSERT_NEAR(y(), 1.155f - std::max(0.0f, std::abs(x()) - 0.4f) * 1.155f / 2, flush);
  }
}

TEST_P(Gaps, LandsOnASpikeBetweenItsRays) {
  ground({{-0.025f, 0}, {0, 1}, {0.025f, 0}});
  for (int i = 0; i < 20; ++i) {
    const float offset = -0.38f + 0.04f * static_cast<float>(i);
    stand({offset, 2});
    EXPECT_TRUE(isNear(feet(), {offset, 1}, noDrift));
  }
}

TEST_P(Gaps, FallsDownAShaftOfItsOwnWidth) {
  ground({{-3, 0}, {-0.4f, 0}, {-0.4f, -15}});
  ground({{0.4f, -15}, {0.4f, 0}, {3, 0}});
  spawn({0, 1});
  idle(0.8f, [&] { ASSERT_TRUE(isNear(moved(), {0, -fallSpeed * dt}, noDrift) && !grounded()); });
  EXPECT_LT(y(), -8);
}

TEST_P(Gaps, RunsThroughATunnelOfItsOwnHeight) {
  ground({{-2, 0}, {3, 0}, {20, 0}});
  tiles({2, 1.6f}, 4, 1, 1);
  stand({0, 0});
  run(1.5f, runSpeed, [&] { ASSERT_TRUE(isNear(moved(), {runSpeed * dt, 0}, noDrift)); });
}

TEST_P(Gaps, ADashStopsAtALedgesLip) {
  ground({{2, -3}, {2, 0}, {5, 0}});
  spawn({0, -0.15f});
  for (int i = 0; i < 6; ++i) move({0.5f, 0});
  EXPECT_TRUE(isNear(feet(), {1.6f, -0.15f}, noDrift));
  EXPECT_TRUE(wallAhead());
}

TEST_P(Seams, ThinAndRoundThingsBetweenTheRaysStopIt) {
  const std::vector<ShapeDef> obstacles{boxShape({3, 0.7f}, {5, 0.72f}),
                                        {Form::edge, {{3, 0.9f}, {5, 0.9f}}},
                                        {Form::circle, {{3.05f, 0.5f}}, 0.05f},
                                        {Form::capsule, {{3.1f, 1}, {4, 1}}, 0.1f},
                                        {Form::polygon, {{3.1f, 0.6f}, {4, 0.5f}, {4, 0.7f}}, 0.1f},
                                        {Form::loop, {{3, 0.6f}, {4, 0.5f}, {4, 0.7f}}}};
  floor();
  for (const ShapeDef& obstacle : obstacles) {
    const Body owner = addBody(BodyType::fixed);
    const Shape first = add(owner, obstacle);
    stand({0, 0});
    run(1, runSpeed);
    EXPECT_TRUE(isNear(feet(), {2.6f, 0}, noDrift));
    ASSERT_TRUE(wallAhead());
    EXPECT_TRUE(same(detail::box2d::bodyOf(result.contacts[0].shape), detail::box2d::bodyOf(first)));
    destroy(owner);
  }
}

TEST_P(Seams, ABareEdgeStopsAThousandMetresASecond) {
  add({Form::edge, {{40, -50}, {40, 50}}});
  spawn({0, 0});
  run(0.2f, 1000);
  EXPECT_NEAR(x(), 39.6f, 1e-4f);
  EXPECT_TRUE(wallAhead());
}

TEST_P(Gaps, NoFallIsFastEnoughToTunnel) {
  ground({{-10, 0}, {100, 0}});
  for (const float sideways : {0.0f, 60.0f}) {
    spawn({0, 5});
    move({sideways, -100});
    EXPECT_TRUE(isNear(feet(), {sideways, 0}, 1e-4f));
    EXPECT_TRUE(grounded());
  }
}

TEST_P(Seams, AThinFloorStopsAFastFall) {
  block({-10, -0.05f}, {10, 0});
  spawn({0, 5});
  move({0, -100});
  EXPECT_TRUE(grounded() && isNear(feet(), {0, 0}, noDrift));
}

TEST_P(Seams, AChainIsPassedFromBehindWithoutAPop) {
  floor();
  add({Form::chain, {{9, 1.9f}, {0.7f, 1.9f}, {0.3f, 1.9f}, {-9, 1.9f}}});
  mayOverlap = true;
  stand({-1, 0});
  jump();
  while (fallSpeed < -gravity * dt && !HasFailure()) {
    tick(runSpeed);
    ASSERT_TRUE(isNear(moved(), {runSpeed * dt, -fallSpeed * dt}, skin));
    ASSERT_FALSE(result.collisions.above || wallAhead());
  }
  idle(1);
  EXPECT_TRUE(grounded());
  EXPECT_NEAR(y(), 1.9f, flush);
}

TEST_P(Seams, ShapesFollowTheirBodysPositionAndAngle) {
  add(addBody(BodyType::fixed, {10, 5}, degrees(30)), boxShape({-8, -1}, {8, 0}));
  stand({10, 8});
  EXPECT_TRUE(isNear(feet(), {10, 5 + 0.4f * tanOf(30)}, 1e-4f));
  EXPECT_TRUE(isNear(mirrored(result.ground.normal), {-0.5f, std::sqrt(0.75f)}, 1e-5f));
}

TEST_P(Seams, NoShapeIsDroppedFromACrowd) {
  tiles({-1, -0.2f}, 100, 5, 0.04f);
  block({2, 0.5f}, {2.01f, 0.51f});
  stand({0, 0.5f});
  run(0.4f, runSpeed, [&] { ASSERT_TRUE(grounded()); });
  EXPECT_TRUE(isNear(feet(), {1.6f, 0}, 1e-4f));
}

}  // namespace
}  // namespace foothold::test
