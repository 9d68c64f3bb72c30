// Just inside and just outside of what is stepped down, dropped through, got out of or listed.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_SCENE_SUITE(Brinks, variants());

TEST_P(Brinks, ADropALittleDeeperThanAStepIsAFallHoweverSteepItMayClimb) {
  config.maxClimbAngle = degrees(88);
  config.stepHeight = 0.2f;
  block({-5, -1}, {0, 0});
  block({0, -1}, {5, -0.23f});
  stand({0.35f, 0});
  move({0.1f, -0.001f});
  EXPECT_TRUE(!grounded() && result.stepRise == 0);
}

TEST_P(Brinks, AJumpFromASlopeIsNotDrawnDownPastItsCrest) {
  ground({{-5, -5}, {0, 0}, {5, 0}});
  config.stepHeight = 0.3f;
  block({-0.2f, -1}, {0, 0});
  stand({-0.45f, 0});
  move({1, 0.06f});
  EXPECT_NEAR(moved().y, 0.06f, flush);
}

TEST_P(Brinks, ItDropsThroughASteepOneWayWithNoFallOfItsOwn) {
  add(oneWay({Form::edge, {{-3, -3}, {3, 3}}}));
  stand({0, 0.5f});
  options.dropThrough = true;
  move({0, 0});
  move({0, -0.1f});
  EXPECT_TRUE(!grounded() && isNear(moved(), {0, -0.1f}, noDrift));
}

TEST_P(Brinks, AOneWayThatIsNotUnderfootIsNothingToDropThrough) {
  // Its bounds hold the box, which is well clear of its face.
  add(oneWay({Form::edge, {{-3, -3}, {3, 3}}}));
  spawn({-1, 0});
  options.dropThrough = true;
  move({0, -0.01f});
  EXPECT_TRUE(isNear(moved(), {0, -0.01f}, noDrift));
}

TEST_P(Brinks, AskingToDropWhereThereIsNoOneWayStillFalls) {
  spawn({0, 1});
  block({0.5f, 0}, {1, 5});
  options.dropThrough = true;
  move({0.2f, -0.1f});
  EXPECT_TRUE(isNear(moved(), {0.1f, -0.1f}, flush));
}

TEST_P(Brinks, AFallThatEndsLevelWithALipGoesPastIt) {
  block({0.39f, -5}, {2, 0});
  spawn({0, 0.1f});
  move({0, -0.0995f});
  EXPECT_TRUE(!grounded() && isNear(moved(), {-0.01f, -0.0995f}, flush));
}

TEST_P(Brinks, AFallOnToAOneWaysFaceThatIsTooSteepSlidesDownIt) {
  add(oneWay({Form::edge, {{-1, -3}, {1, 3}}}));
  spawn({-0.5f, 0});
  move({0, -1});
  EXPECT_TRUE(result.collisions.slidingDownSlope && moved().x < 0);
}

TEST_P(Brinks, AWalkPassesAOneWaysFaceThatIsTooSteep) {
  add(oneWay({Form::edge, {{-1, -3}, {1, 3}}}));
  spawn({-0.5f, 0});
  move({1, 0});
  EXPECT_TRUE(isNear(moved(), {1, 0}, noDrift));
}

TEST_P(Brinks, AJumpIsNotDodgedRoundTheTipOfAFunnel) {
  config.cornerCorrection = 0.2f;
  add({Form::edge, {{-0.9f, 0}, {-0.3f, 3}}});
  add({Form::edge, {{0.9f, 0}, {0.3f, 3}}});
  spawn({0, 0});
  move({0, 1});
  EXPECT_TRUE(result.collisions.above && isNear(feet(), {0, 2.5f - 1.6f}, 5 * flush));
}

TEST_P(Brinks, AWayOutThatSlidesFurtherThanTheLimitIsNotTaken) {
  // The wall is 0.1 m into it, and the slope makes 0.2 m of that.
  add({Form::polygon, {{0.4f, 0}, {3, 0}, {3, 2.6f * tanOf(60)}}});
  block({-3, -3}, {-0.3f, 5});
  for (const float limit : {0.15f, 0.25f}) {
    config.maxRecovery = limit;
    spawn({0, 0});
    move({0, 0});
    EXPECT_EQ(result.condition, limit < 0.2f ? Condition::stuck : Condition::free);
  }
}

TEST_P(Brinks, RaysThatMissTakeNoRoomInTheList) {
  config.verticalRayCount = 21;
  block({0.3f, -1}, {5, 0});
  stand({0, 0});
  // The rays are 3.85 cm apart, so three of them are over the ledge.
  EXPECT_EQ(result.contacts.size(), 1U + 3);
  EXPECT_FALSE(result.contacts.truncated());
}

TEST_P(Brinks, AWideBoxFindsALedgeAtTheEndOfItsLook) {
  config.halfExtents = {2, 0.8f};
  block({-9, -1}, {5, 0});
  stand({0, 0});
  EXPECT_NEAR(controller.ledgeAhead(body, 3.001f * variant.mirror).distance, 3, flush);
}

TEST_P(Brinks, AThinBoxIsOutOfRangeSoonerThanAWideOne) {
  spawn({1e5f, 0});
  EXPECT_EQ(controller.move(body, {0, 0}, dt).status, Status::ok);
  config.halfExtents = {0.02f, 0.8f};
  spawn({1e5f, 0});
  EXPECT_EQ(controller.move(body, {0, 0}, dt).status, Status::outOfRange);
}

TEST_P(Brinks, AControllerWithBadSettingsSaysSoWhenItIsResized) {
  spawn({0, 0});
  config.skinWidth = -1;
  EXPECT_EQ(Controller2D{config}.resize(body, {0.4f, 0.4f}), Status::invalidConfig);
}

TEST_P(Brinks, AFlipThatIsStoppedByTheFloorReportsTheWayBack) {
  config.offset = {0, 1};
  floor();
  spawn({0, -0.8f});
  mayOverlap = true;
  move({0, 0});
  // The box would swing 2 m down, and has 0.2 m of room.
  controller.setUp(mirrored({0, -1}));
  move({0, 0});
  EXPECT_TRUE(isNear(mirrored(result.recovery), {0, 1.8f}, flush));
}

}  // namespace
}  // namespace foothold::test
