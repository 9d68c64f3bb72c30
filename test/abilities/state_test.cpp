// What a game reads and sets between steps.
#include "support/cast.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_MOTOR_SUITE(MotorStates);
FOOTHOLD_CAST_SUITE(TopDownMotors);

TEST_P(MotorStates, AirJumpsAndTheDashAreCountedGivenAndTaken) {
  settings.airJumps = 1;
  floor();
  start({0, 0});
  ASSERT_EQ(motor.setAirJumpsLeft(2), Status::ok);
  for (const int left : {2, 1, 0, 0}) {
    hold(0.1f, {});
    hold(0.1f, jumping);
    EXPECT_EQ(motor.airJumpsLeft(), left);
  }
  motor.setDashLeft(false);
  hold(0.1f, dashing);
  EXPECT_TRUE(events == "ground air air " && !motor.hasDashLeft()) << events;
  until(MotorState::idle, {});
  EXPECT_TRUE(motor.airJumpsLeft() == 1 && motor.hasDashLeft());
  EXPECT_EQ(motor.setAirJumpsLeft(-1), Status::invalidArgument);
}

TEST_P(MotorStates, ALockOnTheGroundBrakesAndAllowsNoDash) {
  floor();
  start({0, 0});
  motor.launch(mirrored({-3, 0}), 1);
  hold(0.5f, {1, false, false, true});
  EXPECT_NEAR(x(), -3 * 3 / (2 * 7 / 0.07f), 1e-4f);
  EXPECT_NEAR(motor.lockTime(), 0.5f, 1e-4f);
  motor.setLockTime(0);
  hold(0.2f, forward);
  EXPECT_TRUE(events.empty() && velocity().x == 7);
}

TEST_P(MotorStates, AStunnedCharacterLetsGoFallsAndBrakesAndDoesNothingElse) {
  settings.ladderMask = ladderBit;
  floor();
  add(zone(ladderBit, {-9, 0}, {9, 9}));
  start({0, 0});
  hold(0.5f, climbing(1));
  motor.stun(1);
  motor.addVelocity(mirrored({3, 0}));
  for (int i = 0; i < variant.rate - 1; ++i) step({-1, i % 2 == 0, true, i % 2 == 0, 1});
  EXPECT_EQ(events, "grab off landed ");
  EXPECT_TRUE(isNear(feet(), {3 * 3 / (2 * 0.65f * 7 / 0.07f), 0}, 1e-4f) && last.state == MotorState::idle);
  EXPECT_NEAR(motor.stunTime(), dt, 1e-4f);
  hold(0.1f, climbing(1));
  EXPECT_EQ(last.state, MotorState::climbing);
  EXPECT_EQ(motor.stun(NAN), Status::invalidTimeStep);
}

TEST_P(MotorStates, ItsFacingAimsADash) {
  floor();
  start({0, 0});
  ASSERT_EQ(motor.setFacing(Side::left), Status::ok);
  step(dashing);
  EXPECT_TRUE(motor.facing() == Side::left && motor.velocity().x == -18);
  EXPECT_EQ(motor.setFacing(Side::above), Status::invalidArgument);
}

TEST_P(MotorStates, ItIsPutOnALadderAndTakenOff) {
  settings.ladderMask = ladderBit;
  const Shape ladder = add(zone(ladderBit, {-1, 0}, {1, 9}));
  start({0, 5});
  ASSERT_EQ(motor.setGrip(Grip::ladder), Status::ok);
  stay(MotorState::climbing, 0.2f, {});
  EXPECT_TRUE(motor.grip() == Grip::ladder && same(last.held, ladder));
  ASSERT_EQ(motor.setGrip(Grip::none), Status::ok);
  stay(MotorState::falling, 0.2f, climbing(1));
  EXPECT_TRUE(events == "grab off " && motor.grip() == Grip::none && same(last.held, Shape{}));
  EXPECT_EQ(motor.setGrip(Grip::rope), Status::invalidArgument);
}

TEST_P(TopDownMotors, ALaunchFliesForItsLockAndThenFades) {
  def.config.mode = Mode::topDown;
  Character& hero = join({0, 0});
  hero.input.run = 0.05f;
  hero.motor().launch(mirrored({6, 8}), 0.25f);
  play(1);
  EXPECT_TRUE(isNear(feetOf(hero), (10 * 0.25f + 10 * 10 / (2 * 7 / 0.07f)) * b2Vec2{0.6f, 0.8f}, flush));
}

TEST(TopDownInputs, AStunStopsTheStickAndAnOverrideOrAWindGoesByTheCharactersClock) {
  Cast cast;
  cast.def.config.mode = Mode::topDown;
  cast.def.motor.brakingTime = 0;
  Character& hero = cast.join({0, 0});
  const auto velocityOfAStep = [&] {
    cast.step();
    return (1 / cast.dt) * hero.result().move.displacement;
  };
  hero.input = {1, false, false, false, -1};
  EXPECT_TRUE(isNear(velocityOfAStep(), 7 / std::sqrt(2.0f) * b2Vec2{1, -1}, 1e-4f));
  EXPECT_EQ(hero.result().state, MotorState::running);
  hero.motor().launch({9, 0});
  hero.motor().stun(cast.dt);
  EXPECT_TRUE(isNear(velocityOfAStep(), {0, 0}, 0)) << "with no braking time, a launch ends at once";
  EXPECT_EQ(hero.result().state, MotorState::idle);
  hero.input.velocity = Vector{1, 2};
  hero.input.wind = {4, 0};
  hero.timeScale = 0.5f;
  EXPECT_TRUE(isNear(velocityOfAStep(), {2.5f, 1}, 1e-4f));
}

}  // namespace
}  // namespace foothold::test
