// The exact path round corners, ceilings, steps and overlaps.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_SCENE_SUITE(Paths, variants());

TEST_P(Paths, InTheAirItSlidesUnderASlopingCeilingByProjectionAndOnPastItsEnd) {
  add({Form::polygon, {{0.4f, 1.6f}, {0.6f, 1.5f}, {0.6f, 3}, {0.4f, 3}}});
  spawn({0, 0});
  move({0.1f, 0});
  EXPECT_TRUE(result.collisions.above && !wallAhead() && isNear(feet(), {0.08f, -0.04f}, noDrift));
  move({0.35f, 0});
  EXPECT_TRUE(isNear(feet(), {0.2f + 0.35f - 0.12f / 0.8f, -0.1f}, 2 * flush));
}

TEST_P(Paths, ALiftOverACornerIsPartOfTheJump) {
  config.cornerCorrection = 0.2f;
  block({0.4f, -9}, {2, 0.1f});
  for (const float rise : {0.15f, 0.05f}) {
    spawn({0, 0});
    move({0.1f, rise});
    EXPECT_TRUE(isNear(feet(), {0.1f, std::max(rise, 0.1f)}, noDrift));
  }
}

TEST_P(Paths, AFallThatClipsALedgeLandsOnItIfItIsWiderThanTheSkin) {
  config.cornerCorrection = 0.2f;
  block({0.4f, -9}, {2, 0.1f});
  for (const float width : {0.8f * skin, 1.5f * skin}) {
    const Body wall = addBlockBody(BodyType::fixed, boxShape({0.4f + width, 0.1f}, {2, 9}));
    spawn({0, 0});
    move({0.1f, -0.01f});
    EXPECT_TRUE(isNear(feet(), width > skin ? b2Vec2{width, 0.1f} : b2Vec2{0, -0.01f}, noDrift)) << width;
    destroy(wall);
  }
}

TEST_P(Paths, ASteepFaceIsAWallWhileItIsSlidDownAndNotOnceItIsPassed) {
  add({Form::polygon, {{0.3f, -0.3f}, {2, -0.3f}, {2, 1.5f}, {0.9f, 1.5f}}});
  spawn({0, 0});
  move({0, -0.1f});
  EXPECT_TRUE(wallAhead() && result.collisions.slidingDownSlope);
  move({0, -5});
  EXPECT_FALSE(result.collisions.slidingDownSlope);
}

TEST_P(Paths, AStepDownOnToASlopeIsTakenUpToTheStepHeight) {
  config.stepHeight = 0.3f;
  block({-9, -9}, {0, 0});
  for (const float drop : {0.299f, 0.31f}) {
    const Body slope = addBody(BodyType::fixed, {0, -drop});
    add(slope, {Form::edge, {{0, 0}, {5, -5}}});
    stand({0.3f, 0});
    move({0.2f, -0.001f});
    EXPECT_EQ(grounded(), drop < 0.3f);
    destroy(slope);
  }
}

TEST_P(Paths, AJumpAtACrestIsNotDrawnDownTheOtherSide) {
  ground({{-9, -4.5f}, {0, 0}, {9, 0}});
  stand({-0.45f, 0});
  move({0.3f, 0.1f});
  EXPECT_TRUE(!grounded() && std::abs(moved().y - 0.1f) < flush);
}

TEST_P(Paths, ItCannotWalkOutOfASteepValley) {
  ground({{-2, 2 * tanOf(60)}, {0, 0}, {2, 2 * tanOf(60)}});
  stand({0, 2});
  const b2Vec2 rest = feet();
  run(0.2f, runSpeed, [&] { ASSERT_TRUE(grounded() && wallAhead() && isNear(feet(), rest, flush)); });
}

TEST_P(Paths, ADropLeavesASteepOneWayInOneMoveAndLandsOnAFloorJustUnderIt) {
  add(oneWay({Form::edge, {{-2, -2}, {2, 2}}}));
  stand({0, 1});
  options.dropThrough = true;
  move({0, 0});
  move({0, -0.001f});
  EXPECT_FALSE(grounded());
  block({10, -1}, {20, -0.05f});
  add(oneWay({Form::edge, {{10, 0}, {20, 0}}}));
  stand({15, 0});
  options.dropThrough = true;
  move({0, -0.1f});
  EXPECT_TRUE(grounded() && std::abs(y() + 0.05f) < noDrift);
}

TEST_P(Paths, ADropOnSolidGroundIsNotChangedByOneWaysNearby) {
  floor();
  add(oneWay(boxShape({0.41f, 0}, {2, 1})));
  add(oneWay({Form::edge, {{-2, -0.1f}, {2, -0.1f}}}));
  stand({0, 0});
  options.dropThrough = true;
  move({0, 0});
  EXPECT_TRUE(grounded() && isNear(feet(), {0, 0}, noDrift));
}

TEST_P(Paths, ALevelThatWasDroppedThroughHoldsAgainAfterAJumpOrOnceItIsFarAbove) {
  add(oneWay({Form::edge, {{-9, 0}, {9, 0}}}));
  stand({0, 0});
  options.dropThrough = true;
  move({0, -0.1f});
  move({0, 0.3f});
  move({0, -0.3f});
  EXPECT_TRUE(grounded() && std::abs(y()) < noDrift);
  options.dropThrough = true;
  move({0, -2});
  detail::box2d::setPosition(body, mirrored({0, 0.9f}));
  move({0, -0.3f});
  EXPECT_TRUE(grounded());
}

TEST_P(Paths, RecoveryTakesTheShortestWayThatIsClear) {
  mayOverlap = true;
  block({0.1f, -0.5f}, {3, 0.5f});
  spawn({0, 0});
  move({0, 0});
  EXPECT_TRUE(isNear(feet(), {-0.3f, 0}, noDrift));
  block({-3, -0.5f}, {-0.45f, 0.2f});
  spawn({0, 0});
  move({0, 0});
  EXPECT_TRUE(isNear(feet(), {0, 0.5f}, flush)) << x() << ' ' << y();
}

TEST_P(Paths, RecoveryGoesAsFarAsTheBoxIsLong) {
  mayOverlap = true;
  block({-9, -9}, {9, 0});
  for (const float depth : {1.5f, 1.7f}) {
    spawn({0, -depth});
    move({0, 0});
    EXPECT_EQ(result.condition, depth < 1.6f ? Condition::free : Condition::stuck);
  }
}

TEST_P(Paths, ATurnOfUpKeepsAFastRunnerOnTheGround) {
  floor();
  stand({0, 0});
  const float tilt = degrees(3);
  controller.setUp(mirrored({std::sin(tilt), std::cos(tilt)}));
  mayOverlap = true;
  move({-0.3f, 0});
  EXPECT_TRUE(grounded());
}

TEST_P(Paths, AGateIsPassedSidewaysAlongItsSlantedFront) {
  config.mode = Mode::topDown;
  add(oneWay({Form::edge, {{0.5f, -0.1f}, {-0.5f, -0.6f}}}));
  options.classify = [&](Shape /*shape*/, Surface usual) {
    usual.facing = mirrored({-1, 0});
    return usual;
  };
  mayOverlap = true;
  spawn({0, 0});
  move({-0.01f, -0.4f});
  EXPECT_TRUE(isNear(feet(), {-0.01f, -0.4f}, noDrift));
}

TEST_P(Paths, ADropJustAboveSolidGroundOrADownwardOneWayAddsNoFall) {
  block({-1, -1}, {1, 0});
  const Shape ceiling = add(oneWay(boxShape({4, -1}, {6, 0})));
  options.classify = [&](Shape shape, Surface usual) {
    if (same(shape, ceiling)) usual.facing = mirrored({0, -1});
    return usual;
  };
  for (const float x : {0.0f, 5.0f}) {
    options.dropThrough = true;
    spawn({x, skin / 2});
    move({0, 0});
    EXPECT_TRUE(isNear(moved(), {0, 0}, 0)) << x;
  }
}

}  // namespace
}  // namespace foothold::test
