// Steps and corner correction.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_SCENE_SUITE(Steps, variantsOfEveryBuild());
FOOTHOLD_SCENE_SUITE(Corners, variants());

Points riser(float height) { return {{-5, 0}, {1, 0}, {1, height}, {30, height}}; }

TEST_P(Steps, ClimbsARiserUpToTheStepHeightAtAnySpeed) {
  for (const float height : {0.25f, 0.3f, 0.35f}) {
    for (const float stride : {0.002f, 0.1f, 3.0f}) {
      Scene scene{variant};
      scene.config.stepHeight = 0.3f;
      scene.ground(riser(height));
      scene.stand({0.5f, 0});
      float rise = 0;
      for (long i = 0; i < std::lround(0.6f / stride) + 1; ++i) {
        scene.move({stride, -0.001f});
        ASSERT_TRUE(scene.grounded());
        rise += scene.result.stepRise;
      }
      const float expected = height < 0.31f ? height : 0;
      EXPECT_NEAR(scene.y(), expected, noDrift) << height << " at " << stride;
      EXPECT_NEAR(rise, expected, noDrift);
      EXPECT_EQ(scene.wallAhead(), expected == 0);
    }
  }
}

TEST_P(Steps, NeedsHeadroom) {
  config.stepHeight = 0.3f;
  ground(riser(0.25f));
  block({-5, 1.7f}, {5, 2});
  stand({0, 0});
  run(1, runSpeed);
  EXPECT_TRUE(wallAhead() && isNear(feet(), {0.6f, 0}, noDrift));
}

TEST_P(Steps, JustEnoughHeadroomWillDo) {
  config.stepHeight = 0.3f;
  ground(riser(0.25f));
  block({-5, 1.85f}, {20, 2});
  stand({0, 0});
  run(1, runSpeed);
  EXPECT_TRUE(isNear(feet(), {6, 0.25f}, flush));
}

TEST_P(Steps, StairsAreWalkedUpAndDownWithoutLeavingTheGround) {
  for (const float lean : {0.0f, 0.08f}) {
    Scene scene{variant};
    scene.config.stepHeight = 0.3f;
    Points profile{{-30, 0}};
    for (int i = 0; i < 8; ++i) {
      const b2Vec2 foot = static_cast<float>(i) * b2Vec2{0.3f, 0.25f};
      profile.insert(profile.end(), {foot, foot + b2Vec2{lean, 0.25f}});
    }
    profile.push_back({30, 2});
    scene.ground(profile);
    scene.stand({-1, 0});
    for (const float speed : {runSpeed, -runSpeed, 40.0f, -40.0f}) {
      float rise = 0;
      scene.run(8 / std::abs(speed), speed, [&] {
        ASSERT_TRUE(scene.grounded());
        rise += scene.result.stepRise;
      });
      EXPECT_NEAR(scene.y(), speed > 0 ? 2 : 0, noDrift);
      EXPECT_NEAR(rise, speed > 0 ? 2 : -2, flush);
    }
  }
}

TEST_P(Steps, ADropHigherThanAStepIsALedge) {
  config.stepHeight = 0.3f;
  ground(riser(0.35f));
  stand({0.65f, 0.35f});
  move({-0.1f, 0});
  EXPECT_TRUE(!grounded() && isNear(moved(), {-0.1f, 0}, noDrift));
}

TEST_P(Steps, NeverClimbsATooSteepSlope) {
  config.stepHeight = 0.5f;
  Points profile{{-5, 0}};
  for (int i = 0; i < 40; ++i) profile.push_back(0.1f * static_cast<float>(i) * b2Vec2{1, tanOf(55)});
  ground(profile);
  stand({-1, 0});
  run(2, runSpeed, [&] { ASSERT_NEAR(y(), 0, noDrift); });
  EXPECT_TRUE(wallAhead());
}

TEST_P(Steps, WorksOnASlopeAndOverAPebble) {
  config.stepHeight = 0.3f;
  ground({{-5, 0}, {3, 0}, {5, 1}, {5, 1.25f}, {25, 11.25f}});
  add({Form::circle, {{1, 0.1f}}, 0.12f});
  stand({0, 0});
  run(1.5f, runSpeed, [&] { ASSERT_TRUE(grounded() && !wallAhead()); });
  EXPECT_GT(x(), 7);
}

TEST_P(Steps, IsNotTakenFromTheAir) {
  config.stepHeight = 0.3f;
  ground(riser(3));
  spawn({0.5f, 2.9f});
  move({0.3f, 0});
  EXPECT_TRUE(wallAhead() && isNear(feet(), {0.6f, 2.9f}, noDrift));
}

TEST_P(Corners, AClippedJumpIsNudgedPastAndKeepsItsRise) {
  config.cornerCorrection = 0.2f;
  floor();
  block({0, 2}, {3, 3});
  stand({-9, 0});
  jump();
  const float freePeak = peakOver(1);
  stand({-0.25f, 0});
  jump();
  EXPECT_NEAR(peakOver(1), freePeak, noDrift);
  EXPECT_NEAR(x(), -0.4f, noDrift);
  stand({-0.15f, 0});
  jump();
  EXPECT_NEAR(peakOver(1), 0.4f, noDrift);
  EXPECT_NEAR(x(), -0.15f, noDrift);
}

TEST_P(Corners, IsNotNudgedIntoAWall) {
  config.cornerCorrection = 0.2f;
  block({0, 2}, {3, 3});
  block({-3, -1}, {-0.7f, 5});
  spawn({-0.25f, 0});
  move({0, 1});
  EXPECT_TRUE(result.collisions.above && isNear(feet(), {-0.25f, 0.4f}, noDrift));
}

TEST_P(Corners, AOneWayBesideItNeitherNudgesNorPreventsANudge) {
  config.cornerCorrection = 0.2f;
  add(oneWay(boxShape({-3, 1.5f}, {-0.6f, 2.2f})));
  spawn({-0.3f, -0.5f});
  move({0, 1.5f});
  EXPECT_TRUE(isNear(feet(), {-0.3f, 1}, noDrift));
  block({0, 2}, {3, 3});
  spawn({-0.3f, -0.5f});
  move({0, 1.5f});
  EXPECT_TRUE(isNear(feet(), {-0.4f, 1}, noDrift));
}

TEST_P(Corners, ADashThatClipsALedgeGoesOverOrUnderIt) {
  config.cornerCorrection = 0.2f;
  block({2, -3}, {9, 0});
  for (const b2Vec2 heights : Points{{-0.15f, 0}, {-4.45f, -4.6f}}) {
    spawn({0, heights.x});
    for (int i = 0; i < 6; ++i) move({0.5f, 0});
    EXPECT_TRUE(isNear(feet(), {3, heights.y}, noDrift));
  }
  spawn({0, -0.25f});
  move({3, 0});
  EXPECT_TRUE(wallAhead() && isNear(feet(), {1.6f, -0.25f}, noDrift));
}

TEST_P(Steps, AMoveMayEndWithOnlyASliverOfTheBoxOnATread) {
  config.stepHeight = 0.3f;
  ground({{-5, 0}, {0, 0}, {0, -0.2f}, {5, -0.2f}});
  for (const float sliver : {0.0012f, 0.00094f, 0.0005f, 0.0f}) {
    for (const float next : {0.1f, 0.0f, -0.1f}) {
      stand({0.3f - sliver, 0});
      for (const float stride : {0.1f, next, next}) {
        move({stride, -0.01f});
        ASSERT_TRUE(grounded()) << sliver << " " << next;
      }
      EXPECT_NEAR(x(), 0.4f - sliver + 2 * next, 2 * flush);
    }
  }
}

FOOTHOLD_SCENE_SUITE(Details, variants());

TEST_P(Details, ARisingBoxDoesNotDuckUnderACorner) {
  config.cornerCorrection = 0.2f;
  block({0.5f, 1.5f}, {3, 4});
  spawn({0, 0});
  move({0.3f, 0.05f});
  EXPECT_TRUE(wallAhead() && isNear(feet(), {0.1f, 0.05f}, noDrift));
}

TEST_P(Details, ALongMoveListsEachContactOnce) {
  block({0.4f, -20}, {3, 20});
  spawn({0, 0});
  move({5, -8});
  EXPECT_EQ(result.contacts.size(), 1U);
}

TEST_P(Details, NoDistanceIsLostOrGainedOverACrest) {
  config.maxClimbAngle = degrees(60);
  ground({{-9, 0}, {0, 0}, {3, -4}});
  stand({0.1f, 0});
  move({0.8f, 0});
  // The trailing corner reaches the crest after 0.3, and the other 0.5 go down a slope of 4 in 3.
  EXPECT_TRUE(isNear(feet(), {0.4f + 0.3f, -0.4f}, 2e-4f));
}

TEST_P(Steps, ItStepsDownARiserThatLeans) {
  config.stepHeight = 0.4f;
  const float foot = 0.36f / tanOf(60);
  ground({{-5, 0.36f}, {0, 0.36f}, {foot, 0}, {9, 0}});
  stand({-1, 0.36f});
  run(0.5f, runSpeed, [&] { ASSERT_TRUE(grounded()); });
  EXPECT_NEAR(y(), 0, flush);
}

TEST_P(Corners, TheFootOfASteepSlopeIsNoCornerToSlipPast) {
  config.maxClimbAngle = degrees(80);
  add({Form::polygon, {{-3, -9}, {0, -9}, {0, 0}, {-0.5f, 0.5f * tanOf(75)}, {-3, 0.5f * tanOf(75)}}});
  spawn({0.397f, 0.5f});
  move({0, -1});
  EXPECT_TRUE(grounded() && isNear(feet(), {0.397f, 0.003f * tanOf(75)}, flush));
}

TEST_P(Corners, AJumpIsNudgedToTheNearerSideOfASpike) {
  config.cornerCorrection = 0.5f;
  block({0.02f, 1.7f}, {0.06f, 3});
  spawn({0, 0});
  move({0, 0.5f});
  EXPECT_TRUE(isNear(feet(), {-0.38f, 0.5f}, noDrift));
}

}  // namespace
}  // namespace foothold::test
