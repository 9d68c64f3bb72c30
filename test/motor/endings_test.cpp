// What ends a throw, a dash and a jump's chances.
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
  until([&] { return y() < -0.8f; }, {});
  step({});
  EXPECT_EQ(events, "splash ");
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

}  // namespace
}  // namespace foothold::test
