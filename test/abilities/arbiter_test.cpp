// Who runs, and what an ability is told.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

using Reason = Ability::Reason;

// It hovers from a press of the first extra button.
template <Ability::Rank ItsRank, Ability::Kind ItsKind = Ability::Kind::mode>
struct Hover : Ability {
  static constexpr const char* name = "hover";
  static constexpr Rank rank = ItsRank;
  static constexpr Kind kind = ItsKind;
  int starts = 0;
  int stops = 0;
  std::optional<Reason> reason;

  static bool wantsToStart(const Step& step) { return step.isHeld(0); }
  void start(Step& /*step*/) { ++starts; }
  static void tick(Step& step) {
    if (step.isPressed(1)) return step.finish();
    step.drive({0, 0});
  }
  void stop(Step& /*step*/, Reason why) {
    ++stops;
    reason = why;
  }
  void fields(Fields& field) {
    field("starts", starts);
    field("reason", reason);
  }
};

using LastHover = Hover<Ability::Rank::last>;

class Arbiter : public MotorTest {
 protected:
  static MotorInput hovering(MotorInput input = {}) {
    input.extra[0] = true;
    return input;
  }

  template <class T>
  T& startHovering() {
    settings.airJumps = 1;
    settings.ladderMask = ladderBit;
    start({0, 5});
    EXPECT_EQ(motor.add(T{}), Status::ok);
    step(hovering());
    EXPECT_TRUE(motor.isRunning("hover"));
    return *motor.get<T>();
  }
};
INSTANTIATE_TEST_SUITE_P(, Arbiter, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Arbiter, AnAbilityIsToldOnceWhyItStops) {
  add(zone(ladderBit, {-1, 0}, {1, 9}));
  MotorInput finishing;
  finishing.extra[1] = true;
  MotorInput dictated;
  dictated.velocity = Vector{};
  const std::vector<std::pair<Reason, std::function<void()>>> causes{
      {Reason::finished, [&] { step(finishing); }},
      {Reason::replaced, [&] { step(hovering(jumping)); }},
      {Reason::replaced, [&] { step(hovering(dashing)); }},
      {Reason::replaced, [&] { step(hovering(climbing(1))); }},
      {Reason::replaced, [&] { step(dictated); }},
      {Reason::launched,
       [&] {
         motor.launch({1, 1});
       }},
      {Reason::launched,
       [&] {
         motor.addVelocity({1, 1});
       }},
      {Reason::stunned, [&] { motor.stun(1); }},
      {Reason::teleported,
       [&] {
         controller.teleport(body, {9, 9});
       }},
      {Reason::teleported, [&] { motor.reset(); }},
      {Reason::turned, [&] { controller.setUp(-controller.up()); }},
      {Reason::turnedOff, [&] { motor.setEnabled("hover", false); }}};
  for (std::size_t i = 0; i < causes.size(); ++i) {
    const auto& hover = startHovering<LastHover>();
    causes[i].second();
    hold(2 * dt, {});
    EXPECT_TRUE(hover.starts == 1 && hover.stops == 1 && hover.reason == causes[i].first) << "cause " << i;
    EXPECT_NE(last.state, MotorState::custom);
  }
}

TEST_P(Arbiter, ItsRankSaysWhatCanReplaceIt) {
  add(zone(ladderBit, {-1, 0}, {1, 9}));
  startHovering<Hover<Ability::Rank::overHolds>>();
  stay(MotorState::custom, 0.1f, climbing(1));
  step(dashing);
  EXPECT_EQ(last.state, MotorState::dashing);
  startHovering<Hover<Ability::Rank::first>>();
  for (const MotorInput& input : {climbing(1), dashing, jumping}) stay(MotorState::custom, 0.1f, input);
  EXPECT_EQ(events, "");
}

TEST_P(Arbiter, AModeOfAnEarlierRankTakesItOffALadder) {
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {-1, 0}, {1, 9}));
  start({0, 5});
  motor.add(Hover<Ability::Rank::overHolds>{});
  step(climbing(1));
  step(hovering(climbing(1)));
  EXPECT_TRUE(events == "grab off " && motor.grip() == Grip::none && !motor.isRunning("ladder")) << events;
}

TEST_P(Arbiter, AnActionOutlastsAJumpAndAnAddedVelocity) {
  const auto& hover = startHovering<Hover<Ability::Rank::last, Ability::Kind::action>>();
  step(jumping);
  motor.addVelocity({1, 0});
  step({});
  EXPECT_TRUE(hover.stops == 0 && last.state != MotorState::custom);
}

TEST_P(Arbiter, AGamesAbilityCannotEraseAKnockback) {
  startHovering<LastHover>();
  motor.launch(mirrored({-8, 0}), 0.2f);
  hold(0.19f, hovering(forward), [&] { ASSERT_EQ(velocity().x, -8); });
  hold(0.1f, hovering());
  EXPECT_EQ(last.state, MotorState::custom);
}

TEST_P(Arbiter, ARefusedStepAndARehearsalLeaveAGamesAbilityAsItWas) {
  floor();
  start({0, 0});
  motor.add(LastHover{});
  options.classify = [](Shape /*shape*/, Surface /*usual*/) {
    return Surface{SurfaceKind::solid, 0, {}, -1};
  };
  EXPECT_EQ(motor.step(controller, body, hovering(), dt, options).move.status, Status::invalidSurface);
  Motor copy = motor;
  EXPECT_EQ(copy.stepFrom(controller, body, {0, 9}, hovering(), dt).state, MotorState::custom);
  EXPECT_TRUE(motor.get<LastHover>()->starts == 0 && copy.get<LastHover>()->starts == 1);
}

TEST_P(Arbiter, BuiltInAbilitiesAreUnlockedInPlay) {
  settings.airJumps = 1;
  start({0, 0});
  for (const bool isUnlocked : {false, true}) {
    for (const char* name : {"dash", "airJump"}) ASSERT_EQ(motor.setEnabled(name, isUnlocked), Status::ok);
    for (const MotorInput& input : {jumping, dashing, MotorInput{}}) hold(0.1f, input);
    EXPECT_EQ(events, isUnlocked ? "air dash " : "");
  }
}

TEST_P(Arbiter, TurningOffWhatHoldsItLetsGo) {
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {-1, 0}, {1, 9}));
  start({0, 5});
  step(climbing(-1));
  motor.setEnabled("ladder", false);
  stay(MotorState::falling, 0.2f, climbing(-1));
  EXPECT_EQ(events, "grab off ");
}

struct Grapple : Ability {
  static constexpr const char* name = "grapple";
  b2Vec2 target;

  static bool wantsToStart(const Step& step) { return step.isPressed(0); }
  void tick(Step& step) const {
    step.state.isFlying = true;
    if (step.travelTo(target, 15)) step.finish();
  }
};

struct Stopwatch : Ability {
  static constexpr const char* name = "stopwatch";
  static constexpr Kind kind = Kind::passive;
  double seconds = 0;

  void tick(Step& step) { seconds += step.dt; }
};

TEST_P(Arbiter, AGrappleFromAMovingPlatformKeepsItsSpeedEvenIfJumpIsPressedWithIt) {
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0})), {-8, 0});
  start({0, 0});
  motor.add(Grapple{{}, mirrored(feet() + b2Vec2{9, 12.8f})});
  hold(0.5f, hovering(jumping), [&] { ASSERT_TRUE(isNear(speed(), {9, 12}, 0.01f)); });
  motor.stun(1);
  hold(0.3f, {});
  EXPECT_NEAR(speed().x, -8, 1e-3f) << "it brakes to the pace of the platform that it left";
}

TEST_P(Arbiter, ADashThatEndsWithinAStepCostsAnotherAbilityNoTime) {
  start({0, 0});
  motor.add(Stopwatch{});
  hold(1, dashing);
  EXPECT_NEAR(motor.get<Stopwatch>()->seconds, 1, 1e-6);
}

struct Inert : Ability {
  static constexpr Kind kind = Kind::passive;
};

struct Misnamed : Inert {
  static constexpr const char* name = "two words";
};

struct Unsavable : Inert {
  static constexpr const char* name = "unsavable";
  const char* secondName;
  float age = 0;

  void fields(Fields& field) {
    field("age", age);
    field(secondName, age);
  }
};

struct Twin : Inert {
  static constexpr const char* name = "dash";
};

TEST(Abilities, BadNamesAreRefusedAndChangeNothing) {
  Motor motor;
  EXPECT_EQ(motor.add(Misnamed{}), Status::invalidAbility);
  EXPECT_EQ(motor.add(Unsavable{{}, "two words"}), Status::invalidAbility);
  EXPECT_EQ(motor.add(Unsavable{{}, "age"}), Status::invalidAbility);
  EXPECT_EQ(motor.add(Twin{}), Status::alreadyAdded);
  EXPECT_EQ(motor.setEnabled("Dash", false), Status::unknownAbility);
  EXPECT_EQ(motor.setEnabled("ledge", true), Status::invalidConfig);
  EXPECT_TRUE(motor.get<Twin>() == nullptr && !motor.isEnabled("ledge") && motor.isEnabled("dash"));
  EXPECT_EQ(motor.save(), Motor{}.save());
}

TEST_P(Arbiter, CoyoteTimeDoesNotWaitWhileJumpingIsOff) {
  block({-1, -1}, {1, 0});
  for (const bool isBySetting : {false, true}) {
    const auto allowJumps = [&](bool isOn) {
      settings.canJump = isOn || !isBySetting;
      ASSERT_EQ(isBySetting ? motor.setConfig(settings) : motor.setEnabled("jump", isOn), Status::ok);
    };
    start({0, 0});
    allowJumps(false);
    hold(1, forward);
    allowJumps(true);
    step(jumping);
    EXPECT_EQ(last.events.jumped, Jump::none) << isBySetting;
  }
}

TEST_P(Arbiter, ARopeThatIsTurnedOffDuringADashIsNoGrip) {
  start({0, 5});
  MotorInput onRope;
  onRope.rope = Rope{{0, 8}, 2};
  until(MotorState::swinging, onRope);
  onRope.dash = true;
  step(onRope);
  ASSERT_EQ(motor.setEnabled("rope", false), Status::ok);
  hold(0.5f, {});
  EXPECT_EQ(motor.grip(), Grip::none);
}

TEST_P(Arbiter, AnAbilityThatIsTurnedOffIsToldSoThoughALaunchFollows) {
  const auto& hover = startHovering<Hover<Ability::Rank::last, Ability::Kind::action>>();
  step(hovering(dashing));
  ASSERT_TRUE(motor.isRunning("hover") && motor.isRunning("dash"));
  motor.setEnabled("hover", false);
  motor.launch({1, 1});
  step({});
  EXPECT_TRUE(hover.reason == Reason::turnedOff);
}

// Runs whatever a test gives it, as a mode that starts at once.
struct Scripted : Ability {
  static constexpr const char* name = "scripted";
  void (*script)(Step&) = nullptr;

  static bool wantsToStart(const Step& step) { return step.isPressed(0); }
  void tick(Step& step) const { script(step); }
};

MotorInput pressingExtra(MotorInput input = {}) {
  input.extra[0] = true;
  return input;
}

TEST_P(Arbiter, AGripOfTheGamesOwnIsJumpedFromAtTheSpeedSteeredFor) {
  start({0, 0});
  motor.add(Scripted{{}, [](ability::Step& step) {
                       step.hold(ability::Stance::custom, {0, 0});
                       step.drive({0, 0});
                     }});
  step(pressingExtra());
  EXPECT_TRUE(motor.grip() == Grip::custom && last.events.grabbed);
  EXPECT_STREQ(motor.step(controller, body, {}, 0).animation, "scripted") << "in a pause too";
  step({1, true});
  EXPECT_TRUE(last.events.jumped == Jump::custom && last.events.letGo && !motor.isRunning("scripted"));
  EXPECT_NEAR(velocity().x, 7, noDrift);
}

TEST_P(Arbiter, AnAbilitysBadArgumentsFindNothingAndMoveNothing) {
  floor();
  start({0, 0});
  motor.add(Scripted{{}, [](ability::Step& step) {
                       EXPECT_FALSE(step.cast({NAN, 0}, {0, -1}) || step.castBox({NAN, 1}, {0, 0}, {0, -1}));
                       EXPECT_FALSE(step.fits({0.1, 0.1}, {NAN, 5}) || step.fits({0.1, 0.1}, {0, -1}));
                       EXPECT_TRUE(step.fits({0.1, 0.1}, {0, 5}) && step.travelTo(step.centre(), 9));
                       EXPECT_TRUE(step.surfaceOf({}).kind == SurfaceKind::ignored && step.massOf({}) == 0);
                       step.turnUp({0, 0});
                       step.travel({9, 0}, -1);
                       step.drive({0, 0});
                       step.travel({9, 0}, 1);
                       step.show(nullptr);
                       for (const char* event : {"a", "b", "c", "d", "e"}) step.raise(event);
                     }});
  step(pressingExtra());
  EXPECT_TRUE(isNear(feet(), {0, 0}, noDrift) && isNear(velocity(), {0, 0}, 0));
  EXPECT_EQ(fmt::format("{} {}", last.animation, last.events), "scripted a, b, c, d");
}

TEST(Abilities, AFieldsNameHasNoneOfTheMarksOfTheText) {
  for (const char* name : {"", "a=b", "a#b", "a.b", "a\tb", static_cast<const char*>(nullptr)})
    EXPECT_EQ(Motor{}.add(Unsavable{{}, name}), Status::invalidAbility);
  EXPECT_EQ(Motor{}.add(Unsavable{{}, "a-b"}), Status::ok);
}

TEST_P(Arbiter, WithNoPullUpAClimberStaysAtTheTopAndAHangerHangs) {
  settings.wallClimbSpeed = 3;
  floor();
  block({0.4f, 0}, {3, 2});
  start({0, 0});
  ASSERT_EQ(motor.setEnabled("pullUp", false), Status::ok);
  hold(1.5f, climbing(1, forward));
  EXPECT_TRUE(last.state == MotorState::wallClimbing && isNear(feet(), {0, 2}, 3 * dt + flush));
  ASSERT_EQ(motor.setFacing(motor.facing() == Side::left ? Side::right : Side::left), Status::ok);
  EXPECT_EQ(motor.grip(), Grip::none) << "turning away lets go";

  settings.wallClimbSpeed = 0;
  settings.canGrabLedges = true;
  start({0, 1});
  ASSERT_EQ(motor.setEnabled("pullUp", false), Status::ok);
  until(MotorState::hanging, forward);
  ASSERT_EQ(motor.setFacing(motor.facing()), Status::ok);
  ASSERT_EQ(motor.setGrip(Grip::ledge), Status::ok);
  stay(MotorState::hanging, 0.3f, climbing(1));
}

TEST_P(Arbiter, AWallIsTakenOnRequestAndJumpedOffThoughThereAreNoWallJumpsInTheAir) {
  settings.wallClimbSpeed = 3;
  settings.wallJumpSpeed = 0;
  block({0.4f, -99}, {3, 99});
  start({0, 0});
  hold(0.1f, {1, true});
  EXPECT_EQ(events, "");
  hold(0.2f, forward);
  ASSERT_EQ(motor.setGrip(Grip::wall), Status::ok);
  step({});
  ASSERT_EQ(motor.grip(), Grip::wall);
  step({1, true});
  EXPECT_EQ(last.events.jumped, Jump::wall);
}

TEST_P(Arbiter, AnOverriddenVelocityOutranksATriggeredJumpAndAStunOfNoTimeChangesNothing) {
  floor();
  start({0, 0});
  motor.triggerJump();
  MotorInput driven;
  driven.velocity = Vector{2, 0};
  step(driven);
  step(dashing);
  ASSERT_EQ(motor.stun(0), Status::ok);
  step({});
  EXPECT_TRUE(events == "dash " && last.state == MotorState::dashing && peak < flush);
}

template <char Letter>
struct Lettered : Inert {
  static constexpr std::array<char, 2> letters{Letter, 0};
  static constexpr const char* name = letters.data();
};

template <char... Index>
long countAdded(Motor& motor, std::integer_sequence<char, Index...> /*indices*/) {
  return (... + (motor.add(Lettered<'A' + Index>{}) == Status::ok ? 1 : 0));
}

TEST(Abilities, AMotorHoldsFortyEightOfAGamesOwn) {
  Motor motor;
  EXPECT_EQ(countAdded(motor, std::make_integer_sequence<char, 49>{}), 48);
}

}  // namespace
}  // namespace foothold::test
