// What ends a throw, a jump's chances and a hold.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

class Endings : public MotorTest {
 protected:
  /// A thrown character coasts. Any other is braked in the air within a ninth of a second.
  bool coasts() {
    hold(0.4f, {});
    return std::abs(velocity().x) > 0.01f;
  }

  void throwBoulder(b2Vec2 travel) {
    ShapeDef ball{Form::circle, {{0, 0}}, 0.5f};
    ball.density = 400;
    const Body boulder = addBody(BodyType::dynamic, feet() + b2Vec2{travel.x > 0 ? -0.93f : 0.93f, 0.8f});
    add(boulder, ball);
    setVelocity(boulder, travel);
  }
};
INSTANTIATE_TEST_SUITE_P(, Endings, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Endings, ADashEndsAThrow) {
  start({0, 0});
  motor.launch(mirrored({5, 0}));
  step(dashing);
  EXPECT_FALSE(coasts());
}

TEST_P(Endings, ASetVelocityEndsAThrow) {
  start({0, 0});
  motor.launch(mirrored({5, 0}));
  motor.setVelocity(mirrored({5, 0}));
  EXPECT_FALSE(coasts());
}

TEST_P(Endings, AWallJumpEndsAThrow) {
  block({0.45f, -20}, {2, 20});
  start({0, 0});
  motor.launch(mirrored({0, 1}));
  step(jumping);
  EXPECT_FALSE(coasts());
}

TEST_P(Endings, AWallEndsAThrow) {
  const Body wall = addBlockBody(BodyType::fixed, boxShape({1, -20}, {2, 20}));
  start({0, 0});
  motor.launch(mirrored({15, 0}));
  until([&] { return wallAhead(); }, {});
  destroy(wall);
  motor.addVelocity(mirrored({5, 0}));
  EXPECT_FALSE(coasts());
}

TEST_P(Endings, SteeringEndsAThrowOnlyOnceItIsNoFasterThanARun) {
  for (const float seconds : {dt, 0.3f}) {
    start({0, 0});
    motor.launch(mirrored({-20, 0}));
    hold(seconds, forward);
    EXPECT_EQ(coasts(), seconds == dt);
  }
}

TEST_P(Endings, AKnockEndsADashAndThrows) {
  config.mass = 70;
  start({0, 0});
  step({1, false, false, true});
  throwBoulder({-10, 0});
  hold(2 * dt, {});
  EXPECT_TRUE(last.state != MotorState::dashing && velocity().x < 0);
  EXPECT_TRUE(coasts());
}

TEST_P(Endings, AKnockLeavesAClimbersVelocityAlone) {
  config.mass = 70;
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {-0.4f, -9}, {0.4f, 9}));
  start({0, 0});
  step(climbing(1));
  throwBoulder({5, 0});
  hold(0.2f, {}, [&] { ASSERT_LT(std::abs(velocity().x), 4.001f); });
  EXPECT_EQ(last.state, MotorState::climbing);
}

TEST_P(Endings, ADropOrAThrowGivesNoLateJump) {
  add(oneWay(boxShape({-9, -0.2f}, {9, 0})));
  start({0, 0});
  step({0, true, true});
  step({});
  step(jumping);
  EXPECT_EQ(events, "drop ");
  start({0, 0});
  motor.launch(mirrored({0, 8}));
  step({});
  step(jumping);
  EXPECT_EQ(events, "");
}

TEST_P(Endings, APressThatASpringOutdoesIsSpent) {
  settings.jumpBufferTime = 2;
  floor();
  start({0, 0});
  motor.launch(mirrored({0, 14}));
  hold(1.5f, jumping);
  EXPECT_EQ(events, "landed ");
}

TEST_P(Endings, ADictatedVelocityAllowsNoJumpOrDash) {
  floor();
  start({0, 0});
  MotorInput input{0, true, false, true};
  input.velocity = b2Vec2{1, 0};
  step(input);
  EXPECT_EQ(events, "");
}

TEST_P(Endings, AJumpOffALadderStartsAtTheSteeredSpeed) {
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {-0.4f, -9}, {0.4f, 9}));
  start({0, 0});
  step(climbing(1));
  step({1, true});
  EXPECT_NEAR(velocity().x, 7, 1e-3f);
}

TEST_P(Endings, AClimbEndsOnTheFloorOrWhenTheWallIsLetGo) {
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

TEST_P(Endings, AClimbGoesOnWithoutSteeringButNotAgainstIt) {
  settings.wallClimbSpeed = 3;
  block({0.4f, -9}, {2, 9});
  start({0, 0});
  step(climbing(1, forward));
  stay(MotorState::wallClimbing, 0.2f, climbing(1));
  step(climbing(1, {-1}));
  EXPECT_NE(last.state, MotorState::wallClimbing);
}

TEST_P(Endings, AClimberUnderARoofTouchesItAndTheWall) {
  settings.wallClimbSpeed = 3;
  block({0.4f, -9}, {2, 9});
  block({-2, 2}, {0.4f, 3});
  start({0, 0});
  hold(0.5f, climbing(1, forward));
  hold(0.2f, climbing(1, forward), [&] { ASSERT_TRUE(result.collisions.above && wallAhead()); });
}

TEST_P(Endings, AClimberHoldsOnUnderARoofThatSlopesDownToTheWall) {
  settings.wallClimbSpeed = 3;
  add({Form::polygon, {{0.3f, -3}, {3, -3}, {3, 5}, {0.9f, 5}}});
  add({Form::polygon, {{1, 2}, {1, 5}, {-2, 5}}});
  start({0.1f, 0});
  until(MotorState::wallClimbing, climbing(1, forward));
  stay(MotorState::wallClimbing, 1, climbing(1, forward));
}

TEST_P(Endings, ALedgeThatRefusesIsNotHeldThoughItsWallWouldBe) {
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

TEST_P(Endings, ALedgeIsCaughtOnlyOnceItsHandsReachIt) {
  settings.canGrabLedges = true;
  settings.wallSlideSpeed = 0;
  block({0.4f, -9}, {5, 0});
  start({0, -1.2f});
  const float longestFall = (std::sqrt(2 * fallGravity * 0.5f) + 2 * fallGravity * dt) * dt + 4 * skin;
  hold(0.5f, forward, [&] { ASSERT_LE(-moved().y, longestFall); });
  EXPECT_TRUE(last.state == MotorState::hanging && isNear(feet(), {0, -1.6f}, flush));
}

TEST_P(Endings, AnOverhangIsNoWallToJumpOff) {
  add({Form::polygon, {{2, -2}, {2, 4}, {-1, 4}}});
  start({-0.25f, 0});
  step(jumping);
  EXPECT_EQ(events, "");
}

TEST_P(Endings, AWallIsJumpedOffFromEightSkinsAway) {
  block({0, -20}, {2, 20});
  for (const float skins : {7.0f, 9.0f}) {
    start({-0.4f - skins * skin, 0});
    step(jumping);
    EXPECT_EQ(events, skins < 8 ? "wall " : "");
  }
}

TEST_P(Endings, ALadderIsCaughtJustAboveItsTopOnlyGoingDown) {
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {-0.4f, -9}, {0.4f, -skin / 2}));
  add(oneWay(boxShape({-2, -0.2f}, {2, 0})));
  start({0, 0});
  hold(0.1f, climbing(1));
  EXPECT_EQ(events, "");
  step(climbing(-1));
  EXPECT_EQ(events, "drop grab ");
}

TEST_P(Endings, ATautRopeEndsAJumpAndBeginsASwing) {
  floor();
  start({0, 0});
  MotorInput input{1};
  input.rope = Rope{{-1.5f, 0.8f}, 2};
  step(input);
  input.jump = true;
  until(MotorState::swinging, input);
  EXPECT_EQ(events, "ground grab ");
  const float before = velocity().y;
  step({});
  EXPECT_NEAR(velocity().y, before - riseGravity * dt, 1e-2f);
}

TEST_P(Endings, ARopeOutOfReachPullsItStraightIn) {
  start({0, 0});
  motor.suspendGravity();
  motor.setVelocity({0, 0});
  MotorInput input;
  input.rope = Rope{feet() + b2Vec2{3, 4.8f}, 4};
  const b2Vec2 from = feet();
  step(input);
  EXPECT_TRUE(isNear(feet() - from, {0.6f, 0.8f}, flush));
}

TEST_P(Endings, AnAnchorThatMovesByLessThanTheBoxTowsIt) {
  start({0, 0});
  motor.suspendGravity();
  motor.setVelocity({0, 0});
  MotorInput input;
  input.rope = Rope{feet() + b2Vec2{3, 0.8f}, 3};
  step(input);
  input.rope->anchor.x += 1.4f;
  step(input);
  EXPECT_NEAR(velocity().x * dt, 1.4f, flush);
}

TEST_P(Endings, ARopeHoldsItUpAgainstAWall) {
  block({0.4f, -20}, {2, 20});
  start({0, 0});
  MotorInput input;
  input.rope = Rope{{3.4f, 4.8f}, 5.5f};
  hold(1, input, [&] { ASSERT_LT(lengthOf(feet() - b2Vec2{3.4f, 4}), 5.5f + skin); });
  EXPECT_NEAR(y(), 4 - std::sqrt(5.5f * 5.5f - 3.4f * 3.4f), skin);
  EXPECT_LT(std::abs(velocity().y), riseGravity * dt);
}

TEST_P(Endings, TheGamesVelocityEndsADashAndAJump) {
  floor();
  MotorInput dictated = jumping;
  dictated.velocity = b2Vec2{0, 10};
  for (const bool isDictated : {true, false}) {
    const auto takeOver = [&] {
      if (!isDictated) motor.setVelocity(mirrored({0, 10}));
      step(isDictated ? dictated : jumping);
    };
    start({0, 0});
    step(dashing);
    takeOver();
    step({});
    EXPECT_EQ(last.state, MotorState::rising);
    start({0, 0});
    step(jumping);
    takeOver();
    const float before = velocity().y;
    step({});
    EXPECT_NEAR(velocity().y, before - riseGravity * dt, 1e-3f);
  }
}

TEST_P(Endings, ADictatedVelocityOrADashLetsGoOfALadder) {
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

TEST_P(Endings, AReversalOfGravityEndsAJump) {
  floor();
  start({0, 0});
  hold(0.6f, jumping);
  ASSERT_LT(velocity().y, -5);
  const float before = velocity().y;
  controller.setUp(mirrored({0, -1}));
  stepAsGiven({});
  EXPECT_NEAR(velocity().y, before + riseGravity * dt, 1e-3f);
}

TEST_P(Endings, AThrowEndsASlide) {
  block({0.4f, -99}, {2, 9});
  start({0, 0});
  until(MotorState::wallSliding, forward);
  motor.launch(mirrored({-1, -15}));
  step({});
  EXPECT_LT(velocity().y, -15);
}

TEST_P(Endings, AJumpOffAClimbedWallIsNotCaughtAgainAtOnce) {
  settings.wallClimbSpeed = 3;
  settings.wallJumpSpeed = settings.wallJumpLockTime = 0;
  block({0.4f, -9}, {2, 9});
  start({0, 0});
  step(climbing(1, forward));
  step(climbing(1, {1, true}));
  hold(0.2f, climbing(1, forward));
  EXPECT_EQ(events, "grab wall off ");
}

TEST_P(Endings, LettingGoOfADoubleJumpTakesBackBothJumps) {
  settings.airJumps = 1;
  settings.jumpCut = 0;
  floor();
  start({0, 0});
  hold(0.1f, jumping);
  motor.triggerJump();
  step(jumping);
  step({});
  EXPECT_LE(velocity().y, 0);
}

TEST_P(Endings, ASwimmerThatWasThrownDownIsCaughtByTheWaterAtOnce) {
  settings.waterMask = waterBit;
  add(zone(waterBit, {-9, -9}, {9, 0}));
  start({0, 0.1f});
  motor.launch(mirrored({0, -20}));
  hold(0.15f, {});
  EXPECT_EQ(events, "splash ");
}

TEST_P(Endings, ALeadStopsAWalkAwayButNotAWalkBack) {
  floor();
  start({0, 0});
  MotorInput input{1};
  input.rope = Rope{{0, -2.2f}, 5};
  hold(1.5f, input);
  EXPECT_TRUE(isNear(feet(), {4, 0}, flush) && last.state == MotorState::idle);
  input.run = -1;
  hold(0.2f, input);
  EXPECT_NEAR(speed().x, -7, 1e-2f);
}

TEST_P(Endings, AClimberHoldsOnWhenRightAndLeftSwapTheirNames) {
  settings.wallClimbSpeed = 3;
  block({0.4f, -9}, {2, 9});
  start({0, 0});
  step(climbing(1, forward));
  config.rightSide = variant.up > 0 ? RightSide::counterClockwise : RightSide::clockwise;
  ASSERT_EQ(controller.setConfig(config), Status::ok);
  stay(MotorState::wallClimbing, 0.2f, climbing(1));
}

TEST_P(Endings, AStepOfNoTimeLeavesAClimberOnItsWall) {
  settings.wallClimbSpeed = 3;
  block({0.4f, -9}, {2, 9});
  start({0, 0});
  step(climbing(1, forward));
  EXPECT_EQ(motor.step(controller, body, climbing(1), 0).state, MotorState::wallClimbing);
  EXPECT_TRUE(isNear(velocity(), {0, 0}, 0));
}

TEST_P(Endings, ACrouchThinnerThanTheSkinIsNone) {
  settings.crouchHeightScale = 0.01f;
  floor();
  start({0, 0});
  stay(MotorState::idle, 0.1f, crouching);
}

TEST_P(Endings, WithoutPlatformVelocityALiftIsNotRemembered) {
  settings.liftMemoryTime = 0.2f;
  settings.keepPlatformVelocity = false;
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  start({0, 0});
  setVelocity(lift, {4, 6});
  hold(0.5f, {});
  setVelocity(lift, {0, 0});
  hold(0.1f, {});
  hold(0.2f, jumping);
  EXPECT_TRUE(isNear(velocity(), {0, takeOffSpeed - 0.2f * riseGravity}, 0.06f));
}

TEST_P(Endings, ARopeWhoseAnchorHasJumpedPullsTowardsTheNewOne) {
  start({0, 0});
  MotorInput input;
  input.rope = Rope{{0, 2.8f}, 2};
  hold(0.5f, input);
  input.rope = Rope{{3, y() + 0.8f}, 2};
  step(input);
  EXPECT_TRUE(isNear(moved(), {1, 0}, 0.03f));
}

}  // namespace
}  // namespace foothold::test
