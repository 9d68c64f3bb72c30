// What an ability's calls act on, and what it leaves for those that come after it.
#include <foothold/ability.hpp>

#include "motor/driver.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_MOTOR_SUITE(Turns);

struct Freeze : Ability {
  static constexpr const char* name = "freeze";
  static bool wantsToStart(const Step& step) { return step.isPressed(0); }
  static void tick(Step& step) { step.drive({0, 0}); }
  // This must not stop whichever ability has ended it.
  static void stop(Step& step, Reason /*reason*/) { step.finish(); }
};

struct Sidestep : Ability {
  static constexpr const char* name = "sidestep";
  static constexpr Rank rank = Rank::overHolds;
  static bool wantsToStart(const Step& step) { return step.isPressed(0); }
  static void tick(Step& step) {
    step.driveX(1);
    step.finish();
  }
};

struct Duck : Ability {
  static constexpr const char* name = "duck";
  static constexpr Kind kind = Kind::passive;
  static void tick(Step& step) { step.crouchTo(0.5f); }
};

struct Stay : Ability {
  static constexpr const char* name = "stay";
  static bool wantsToStart(const Step& step) { return step.isPressed(0); }
  static void tick(Step& step) {
    if (step.travelTo(step.centre(), 5)) step.raise("there");
  }
};

MotorInput withExtra(MotorInput input = {}) {
  input.extra[0] = true;
  return input;
}

TEST_P(Turns, AStopActsOnlyOnItsOwnAbility) {
  start({0, 0});
  motor.add(Freeze{});
  step(withExtra());
  step(dashing);
  EXPECT_TRUE(motor.isRunning("dash") && !motor.isRunning("freeze"));
}

TEST_P(Turns, AModeThatEndsWithOneAxisOpenLetsALaterOneStart) {
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {-1, -9}, {1, 9}));
  start({0, 0});
  motor.add(Sidestep{});
  step(withExtra(climbing(1)));
  EXPECT_EQ(last.state, MotorState::climbing);
}

TEST_P(Turns, ACrouchThatIsAskedForLateInEachStepSlowsTheRunToo) {
  floor();
  start({0, 0});
  motor.add(Duck{});
  hold(0.3f, forward);
  EXPECT_NEAR(velocity().x, settings.runSpeed * settings.crouchSpeedScale, 1e-4f);
}

TEST_P(Turns, ATripToWhereItIsHasArrivedAndLeavesTheVelocityAlone) {
  start({0, 0});
  motor.add(Stay{});
  const float before = velocity().y;
  step(withExtra());
  EXPECT_STREQ(last.events.custom[0], "there");
  EXPECT_LE(velocity().y, before);
}

template <bool KeepsJump>
struct Drift : Ability {
  static constexpr const char* name = "drift";
  static constexpr bool keepsJump = KeepsJump;
  static bool wantsToStart(const Step& step) { return step.isInAir() && step.isHeld(0); }
  static void tick(Step& step) { step.driveX(1); }
};

TEST_P(Turns, ReleasingJumpDuringAModeCutsTheJumpOnlyIfTheModeKeepsIt) {
  floor();
  const auto keptShareWith = [&](auto ability) {
    start({0, 0});
    motor.add(ability);
    MotorInput input = jumping;
    input.extra[0] = true;
    hold(0.1f, input);
    const float before = velocity().y;
    input.jump = false;
    step(input);
    return (velocity().y + riseGravity * dt) / before;
  };
  EXPECT_NEAR(keptShareWith(Drift<false>{}), 1, 1e-3f);
  EXPECT_NEAR(keptShareWith(Drift<true>{}), settings.jumpCut, 1e-3f);
}

struct Latch : Ability {
  static constexpr const char* name = "latch";
  Reason stoppedFor = Reason::finished;
  float patience = std::numeric_limits<float>::infinity();
  static bool wantsToStart(const Step& step) { return step.isHeld(0); }
  static void tick(Step& step) { step.drive({0, 0}); }
  void stop(Step& /*step*/, Reason reason) { stoppedFor = reason; }
  void fields(Fields& field) { field("patience", patience); }
};

TEST_P(Turns, OneThatIsTurnedOffIsNotToldTheReasonOfAnEarlierStop) {
  start({0, 0});
  motor.add(Latch{});
  MotorInput input;
  input.extra[0] = true;
  step(input);
  motor.launch({1, 1}, 0);
  hold(0.1f, input);
  ASSERT_TRUE(motor.isRunning("latch"));
  motor.setEnabled("latch", false);
  step(input);
  EXPECT_EQ(motor.get<Latch>()->stoppedFor, Ability::Reason::turnedOff);
}

TEST_P(Turns, ItsFieldsMayBeSavedAsInfinite) {
  Characters characters;
  Character& hero = *characters.get(characters.add(addBody(BodyType::kinematic)));
  hero.motor().add(Latch{});
  const std::string saved = hero.save();
  hero.motor().get<Latch>()->patience = 0;
  ASSERT_EQ(hero.load(saved), Status::ok);
  EXPECT_EQ(hero.motor().get<Latch>()->patience, Latch{}.patience);
}

}  // namespace
}  // namespace foothold::test
