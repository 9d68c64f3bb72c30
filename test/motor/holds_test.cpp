// What takes and what ends a hold on a ladder, a ledge or a wall.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

class Holds : public MotorTest {};
INSTANTIATE_TEST_SUITE_P(, Holds, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Holds, AJumpOffALadderStartsAtTheSteeredSpeed) {
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {-0.4f, -9}, {0.4f, 9}));
  start({0, 0});
  step(climbing(1));
  step({1, true});
  EXPECT_NEAR(velocity().x, 7, 1e-3f);
}

TEST_P(Holds, AClimbEndsOnTheFloorOrWhenTheWallIsLetGo) {
  settings.wallClimbSpeed = 3;
  floor();
  block({0.4f, 0}, {2, 9});
  start({0, 0});
  hold(0.2f, climbing(1, forward));
  hold(0.5f, climbing(-1, forward));
  EXPECT_TRUE(events == "grab off " && last.state == MotorState::idle) << events;
  hold(0.3f, climbing(1, forward));
  step({});
  EXPECT_EQ(events, "grab off grab off ");
}

TEST_P(Holds, AClimbGoesOnWithoutSteeringButNotAgainstIt) {
  settings.wallClimbSpeed = 3;
  block({0.4f, -9}, {2, 9});
  start({0, 0});
  step(climbing(1, forward));
  stay(MotorState::wallClimbing, 0.2f, climbing(1));
  step(climbing(1, {-1}));
  EXPECT_NE(last.state, MotorState::wallClimbing);
}

TEST_P(Holds, AClimberUnderARoofTouchesItAndTheWall) {
  settings.wallClimbSpeed = 3;
  block({0.4f, -9}, {2, 9});
  block({-2, 2}, {0.4f, 3});
  start({0, 0});
  hold(0.5f, climbing(1, forward));
  hold(0.2f, climbing(1, forward), [&] { ASSERT_TRUE(result.collisions.above && wallAhead()); });
  EXPECT_LT(lengthOf(last.wanted), 2 * skin);
}

TEST_P(Holds, AClimberHoldsOnUnderTheToesOfOneWhoStandsOnTheWall) {
  settings.wallClimbSpeed = 3;
  block({0.4f, -9}, {2, 2.02f});
  const Body other = addBlockBody(BodyType::kinematic, boxShape({0.39f, 2.02f}, {1.2f, 3.6f}));
  ASSERT_EQ(markAsCharacter(other), Status::ok);
  start({0, 0});
  stay(MotorState::wallClimbing, 1, climbing(1, forward));
  EXPECT_NEAR(y(), 2.02f - 1.6f, skin + flush);
}

TEST_P(Holds, AClimberHoldsOnBelowOneWhoStandsFlushWithTheWall) {
  settings.wallClimbSpeed = 3;
  block({0.4f, -9}, {2, 2});
  ASSERT_EQ(markAsCharacter(addBlockBody(BodyType::kinematic, boxShape({0.4f, 2}, {1.2f, 3.6f}))),
            Status::ok);
  start({0, 0});
  stay(MotorState::wallClimbing, 1.5f, climbing(1, forward));
  EXPECT_TRUE(y() < 2 && y() > 2 - 3 * dt - 2 * skin);
}

TEST_P(Holds, AClimberDoesNotRiseByAMereGrazeTowardsWhatItCannotGrab) {
  settings.wallClimbSpeed = 3;
  floor();
  block({0.4f, 0}, {2, 9});
  const Body other = addBlockBody(BodyType::kinematic, boxShape({-1, 1.6f + 1.04f * skin}, {0.4f, 3}));
  ASSERT_EQ(markAsCharacter(other), Status::ok);
  start({0, 0});
  hold(0.2f, climbing(1, forward), [&] { ASSERT_TRUE(grounded()); });
}

TEST_P(Holds, ALedgeIsCaughtAtTheTopOfAJumpThatOnlyJustClearsIt) {
  settings.canGrabLedges = true;
  block({0.4f, -9}, {5, 0});
  start({0, 3});
  // Its top is above the ledge by the reach of its hand and half of what gravity adds in the step.
  controller.teleport(body, mirrored({0, -0.8f + 4 * skin + fallGravity * dt * dt / 2}));
  motor.reset();
  step(forward);
  EXPECT_EQ(last.state, MotorState::hanging);
}

TEST_P(Holds, AClimberHoldsOnUnderARoofThatSlopesDownToTheWall) {
  settings.wallClimbSpeed = 3;
  add({Form::polygon, {{0.3f, -3}, {3, -3}, {3, 5}, {0.9f, 5}}});
  add({Form::polygon, {{1, 2}, {1, 5}, {-2, 5}}});
  start({0.1f, 0});
  until(MotorState::wallClimbing, climbing(1, forward));
  stay(MotorState::wallClimbing, 1, climbing(1, forward));
}

TEST_P(Holds, AClimberCreepsUpANarrowingChimneyAgainstBothSides) {
  settings.wallClimbSpeed = 3;
  // Both lean back, the wall by 8 in 100 and the overhang by 9, so a gap of 5 mm closes in half a metre.
  add({Form::polygon, {{0.32f, -1}, {3, -1}, {3, 5}, {0.8f, 5}}});
  add({Form::polygon, {{-3, 1}, {-0.459f, 1}, {-0.099f, 5}, {-3, 5}}});
  start({0, 0});
  until([&] { return wallBehind(); }, climbing(1, forward));
  hold(1, climbing(1, forward),
       [&] { ASSERT_TRUE(last.state == MotorState::wallClimbing && wallAhead() && wallBehind()); });
}

TEST_P(Holds, AnOverhangBehindDoesNotLeadAClimberOnToWhatIsTooFlatToHold) {
  settings.wallClimbSpeed = 3;
  // Its head meets the overhang at a height of 0.09, and the curve leans by 1 in 10 at 0.1.
  add({Form::circle, {{1.4f, 0}}, 1});
  add({Form::polygon, {{-3, 1}, {-0.4719f, 1}, {-0.1419f, 4}, {-3, 4}}});
  start({0, -0.1f});
  until(MotorState::wallClimbing, climbing(1, forward));
  stay(MotorState::wallClimbing, 1, climbing(1, forward));
}

TEST_P(Holds, ALedgeThatRefusesIsNotHeldThoughItsWallWouldBe) {
  settings.canGrabLedges = true;
  block({0.4f, -9}, {5, -0.02f});
  const Shape top = block({0.42f, -0.02f}, {5, 0});
  for (const Surface refusal : {Surface{SurfaceKind::oneWay}, [] {
                                  Surface slippery;
                                  slippery.canGrab = false;
                                  return slippery;
                                }()}) {
    options.classify = [&](Shape shape, Surface usual) { return same(shape, top) ? refusal : usual; };
    start({0, -1});
    hold(0.6f, forward);
    EXPECT_EQ(events, "");
  }
}

TEST_P(Holds, ALedgeIsCaughtOnlyOnceItsHandsReachIt) {
  settings.canGrabLedges = true;
  settings.wallSlideSpeed = 0;
  block({0.4f, -9}, {5, 0});
  start({0, -1.2f});
  const float longestFall = (std::sqrt(2 * fallGravity * 0.5f) + 2 * fallGravity * dt) * dt + 4 * skin;
  hold(0.5f, forward, [&] { ASSERT_LE(-moved().y, longestFall); });
  EXPECT_TRUE(last.state == MotorState::hanging && isNear(feet(), {0, -1.6f}, flush));
}

TEST_P(Holds, ALadderIsCaughtJustAboveItsTopOnlyGoingDown) {
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {-0.4f, -9}, {0.4f, -skin / 2}));
  add(oneWay(boxShape({-2, -0.2f}, {2, 0})));
  start({0, 0});
  hold(0.1f, climbing(1));
  EXPECT_EQ(events, "");
  step(climbing(-1));
  EXPECT_EQ(events, "drop grab ");
}

TEST_P(Holds, ADictatedVelocityOrADashLetsGoOfALadder) {
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {-9, -9}, {9, 9}));
  MotorInput dictated;
  dictated.velocity = b2Vec2{1, 0};
  for (const MotorInput& input : {dictated, dashing}) {
    start({0, 0});
    step(climbing(1));
    EXPECT_TRUE(isNear(velocity(), {0, 4}, 1e-3f));
    step(input);
    EXPECT_TRUE(last.events.letGo);
  }
}

TEST_P(Holds, AJumpOffAClimbedWallIsNotCaughtAgainAtOnce) {
  settings.wallClimbSpeed = 3;
  settings.wallJumpSpeed = settings.wallJumpLockTime = 0;
  block({0.4f, -9}, {2, 9});
  start({0, 0});
  step(climbing(1, forward));
  step(climbing(1, {1, true}));
  hold(0.2f, climbing(1, forward));
  EXPECT_EQ(events, "grab wall off ");
}

TEST_P(Holds, AClimberHoldsOnWhenRightAndLeftSwapTheirNames) {
  settings.wallClimbSpeed = 3;
  block({0.4f, -9}, {2, 9});
  start({0, 0});
  step(climbing(1, forward));
  config.rightSide = variant.up > 0 ? RightSide::counterClockwise : RightSide::clockwise;
  ASSERT_EQ(controller.setConfig(config), Status::ok);
  stay(MotorState::wallClimbing, 0.2f, climbing(1));
}

TEST_P(Holds, AStepOfNoTimeLeavesAClimberOnItsWall) {
  settings.wallClimbSpeed = 3;
  block({0.4f, -9}, {2, 9});
  start({0, 0});
  step(climbing(1, forward));
  EXPECT_EQ(motor.step(controller, body, climbing(1), 0).state, MotorState::wallClimbing);
  EXPECT_TRUE(isNear(velocity(), {0, 3}, 0));
}

TEST_P(Holds, AJumpAtTheFootOfALadderIsNotLostToIt) {
  settings.ladderMask = ladderBit;
  floor();
  add(zone(ladderBit, {-1, 0}, {1, 9}));
  start({0, 0});
  until(MotorState::climbing, climbing(1, jumping));
  EXPECT_GT(y(), takeOffSpeed * 0.3f - riseGravity * 0.3f * 0.3f / 2 - 0.01f);
}

TEST_P(Holds, ALadderThatGoesIsLetGoOf) {
  settings.ladderMask = ladderBit;
  const Body ladder = addBlockBody(BodyType::kinematic, zone(ladderBit, {-1, -5}, {1, 5}));
  start({0, 0});
  step(climbing(1));
  destroy(ladder);
  step({});
  EXPECT_NEAR(velocity().y, settings.climbSpeed - riseGravity * dt, 1e-3f);
  EXPECT_EQ(events, "grab off ");
}

TEST_P(Holds, ALadderThatEndsAtAOneWayDoesNotLeadThroughIt) {
  settings.ladderMask = ladderBit;
  add(oneWay(boxShape({-2, -0.2f}, {2, 0})));
  add(zone(ladderBit, {-1, -0.1f}, {1, 5}));
  start({0, 0});
  stay(MotorState::idle, 0.2f, climbing(-1));
}

TEST_P(Holds, AKnockDoesNotTakeItOffALadderAndAPelletDoesNotThrowIt) {
  config.mass = 70;
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {-1, -5}, {1, 5}));
  const auto shoot = [&](float mass) {
    ShapeDef box = boxShape(feet() + b2Vec2{-1.5f, 0}, feet() + b2Vec2{-0.5f, 1});
    box.density = mass;
    setVelocity(addBlockBody(BodyType::dynamic, box), {10, 0});
  };
  start({0, 0});
  step(climbing(1));
  shoot(70);
  stay(MotorState::climbing, 0.2f, {});
  EXPECT_TRUE(isNear(velocity(), {0, 0}, noDrift));
  start({20, 0});
  shoot(2);
  hold(0.2f, {});
  EXPECT_LT(velocity().x, 10 * 2.0f / 72 / 2);
}

TEST_P(Holds, ALadderDrawsItAsFarAsAWallAllows) {
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {0.3f, -9}, {0.5f, 9}));
  block({0.5f, -9}, {2, 9});
  start({0, 0});
  hold(0.2f, climbing(1));
  EXPECT_NEAR(x(), 0.1f - skin, flush);
}

TEST_P(Holds, AnotherCharacterIsNoWallToClimbOrToBeTakenAlongBy) {
  settings.wallClimbSpeed = 3;
  const Body giant = addBlockBody(BodyType::kinematic, boxShape({0.45f, -20}, {2, 20}));
  markAsCharacter(giant);
  start({0, 0});
  hold(0.3f, climbing(1, forward));
  EXPECT_EQ(last.state, MotorState::wallSliding);
}

TEST_P(Holds, AJumpThatHasLandedDoesNotKeepItOffAWall) {
  settings.wallClimbSpeed = 3;
  floor();
  block({1, 0}, {2, 9});
  start({0, 0});
  hold(1, jumping);
  ASSERT_TRUE(grounded());
  until(MotorState::wallClimbing, climbing(1, {1, true}));
}

TEST_P(Holds, AClimbGetsOverTheTopWhereverItsLastStrideEnds) {
  settings.wallClimbSpeed = 3;
  for (const float slope : {0.0f, 0.5f}) {
    for (int i = 0; i < 20; ++i) {
      const float top = 0.3f + 0.005f * static_cast<float>(i);
      const Body wall = addBody(BodyType::fixed);
      add(wall, {Form::polygon, {{0.4f, -9}, {3, -9}, {3, top + 2.6f * slope}, {0.4f, top}}});
      start({0, 0});
      until([&] { return last.events.climbedOver; }, climbing(1, forward));
      destroy(wall);
    }
  }
}

TEST_P(Holds, ALadderDoesNotLeadThroughAFloorThatIsLessThanAStepAboveTheNext) {
  settings.ladderMask = ladderBit;
  floor();
  add(oneWay(boxShape({-2, 0.1f}, {2, 0.15f})));
  add(zone(ladderBit, {-0.4f, -3}, {0.4f, 3}));
  for (const float stepHeight : {0.0f, 0.2f}) {
    config.stepHeight = stepHeight;
    start({0, 0.15f});
    hold(0.2f, climbing(-1));
    EXPECT_NEAR(y(), stepHeight > 0 ? 0.15f : 0, flush);
  }
}

TEST_P(Holds, AClimberThatAnOverhangHoldsToTheFloorStaysOnIt) {
  settings.wallClimbSpeed = 3;
  floor();
  block({0.42f, 0}, {2, 9});
  // It touches the top corner of the box, where its face is 30 degrees from upright.
  add({Form::circle, {{0.4f + 0.3f * std::cos(degrees(30)), 1.6f + 0.15f}}, 0.3f});
  start({0, 0});
  hold(0.3f, climbing(1, forward));
  hold(0.2f, climbing(1, forward), [&] { ASSERT_TRUE(grounded()); });
}

}  // namespace
}  // namespace foothold::test
