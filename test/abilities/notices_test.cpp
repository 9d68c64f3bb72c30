// Which commands reach which abilities, and with what reason.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

using Kind = Ability::Kind;
using Reason = Ability::Reason;

// It runs whenever it may, and notes what it is told.
template <Kind ItsKind>
struct Witness : Ability {
  static constexpr const char* name = ItsKind == Kind::mode     ? "mode"
                                      : ItsKind == Kind::action ? "action"
                                                                : "passive";
  static constexpr Kind kind = ItsKind;
  bool isKeen = true;
  bool ranInLimit = false;
  int stops = 0;
  int refills = 0;
  std::optional<Reason> reason;
  Vec way{1, 2};
  b2Vec2 place{1, 2};

  bool wantsToStart(const Step& /*step*/) const { return isKeen; }
  void limitMove(Step& step, Vec& /*move*/) { ranInLimit = step.isRunning(); }
  void stop(Step& /*step*/, Reason why) {
    ++stops;
    reason = why;
  }
  void refill() { ++refills; }
  void fields(Fields& field) {
    field("way", way);
    field("place", place);
  }
};

class Notices : public testing::Test, public MotorScene {
 protected:
  void startAt(b2Vec2 feet) {
    start(feet);
    motor.add(Witness<Kind::passive>{});
    motor.add(Witness<Kind::action>{});
    motor.add(Witness<Kind::mode>{});
  }

  Witness<Kind::mode>& mode() { return *motor.get<Witness<Kind::mode>>(); }
  Witness<Kind::action>& action() { return *motor.get<Witness<Kind::action>>(); }
  Witness<Kind::passive>& passive() { return *motor.get<Witness<Kind::passive>>(); }

  void startAll() {
    startAt({0, 0});
    step({});
    ASSERT_TRUE(motor.isRunning("mode") && motor.isRunning("action"));
  }
};

TEST_F(Notices, AStunAResetOrALaunchReachesEveryKind) {
  for (const Reason reason : {Reason::stunned, Reason::teleported, Reason::launched}) {
    startAll();
    if (reason == Reason::stunned) motor.stun(1);
    if (reason == Reason::teleported) motor.reset();
    if (reason == Reason::launched) motor.launch({1, 1});
    EXPECT_FALSE(motor.isRunning("mode") || motor.isRunning("action"));
    step({});
    EXPECT_TRUE(mode().reason == reason && action().reason == reason && passive().reason == reason);
    // Nor does one start again in the step of its stop.
    EXPECT_FALSE(motor.isRunning("mode") || motor.isRunning("action"));
    step({});
    EXPECT_EQ(motor.isRunning("mode"), reason != Reason::stunned);
  }
}

TEST_F(Notices, ALaterCommandDoesNotChangeWhyOneHasStopped) {
  startAll();
  motor.launch({1, 1});
  motor.stun(1);
  motor.setEnabled("passive", false);
  step({});
  EXPECT_EQ(mode().reason, Reason::launched);
  EXPECT_EQ(passive().reason, Reason::turnedOff);
}

TEST_F(Notices, AResetRefills) {
  startAll();
  motor.reset();
  EXPECT_EQ(mode().refills, 1);
}

TEST_F(Notices, SettingsAndSwitchesThatChangeNothingStopNothing) {
  startAll();
  EXPECT_EQ(motor.setConfig(settings), Status::ok);
  for (const char* name : {"mode", "passive"}) EXPECT_EQ(motor.setEnabled(name, true), Status::ok);
  step({});
  EXPECT_EQ(mode().stops + passive().stops, 0);
  EXPECT_FALSE(motor.isEnabled("nonsense"));
}

TEST_F(Notices, ARefusedSwitchLeavesTheAbilityOff) {
  startAll();
  motor.setEnabled("ledge", false);
  EXPECT_EQ(motor.setEnabled("ledge", true), Status::invalidConfig);
  settings.canGrabLedges = true;
  motor.setConfig(settings);
  EXPECT_FALSE(motor.isEnabled("ledge"));
}

TEST_F(Notices, AnActionStartsInTheStepOfAJumpButAModeWaits) {
  floor();
  startAt({0, 0});
  step(jumping);
  EXPECT_TRUE(motor.isRunning("action") && action().ranInLimit);
  EXPECT_FALSE(motor.isRunning("mode") || mode().ranInLimit);
}

TEST_F(Notices, EachIsFoundByItsOwnName) {
  startAll();
  mode().refills = 1;
  action().refills = 2;
  EXPECT_EQ(mode().refills + 10 * passive().refills, 1);
}

TEST_F(Notices, AFlipOfUpLeavesAnAbilitysVectorsAsTheyWereInTheWorld) {
  startAll();
  controller.setUp({0, -1});
  step({});
  EXPECT_TRUE(passive().way.x == 1 && passive().way.y == -2);
  EXPECT_TRUE(isNear(passive().place, {1, 2}, 0));
}

TEST_F(Notices, AStopThatIsStillToBeToldSurvivesASave) {
  startAll();
  motor.launch({1, 1});
  const std::string saved = motor.save();
  startAt({0, 0});
  ASSERT_EQ(motor.load(saved), Status::ok);
  step({});
  EXPECT_EQ(mode().reason, Reason::launched);
}

}  // namespace
}  // namespace foothold::test
