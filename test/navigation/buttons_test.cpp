// The buttons that the graph and the search try.
#include <foothold/format.hpp>
#include <set>

#include "navigation/actions.hpp"
#include "navigation/drawn_graph.hpp"

namespace foothold::detail {
namespace {

using Jumping = Action::Jumping;

struct Own : Ability {
  static constexpr const char* name = "own";
  static constexpr Kind kind = Kind::passive;
};

TEST(Strokes, HoldEveryButtonAndJoinOnlyTheirLike) {
  std::vector<Stroke> strokes;
  std::vector<MotorInput> inputs{
      {}, {1}, {1, true}, {1, true, true}, {1, true, true, true}, {1, true, true, true, -1}};
  inputs.push_back(inputs.back());
  inputs.back().extra[5] = true;
  for (const MotorInput& input : inputs) {
    for (int tick = 0; tick < 3; ++tick) appendTo(strokes, strokeOf(input));
  }
  ASSERT_EQ(strokes.size(), inputs.size());
  for (std::size_t tick = 0; tick < 30; ++tick)
    EXPECT_EQ(text(inputOf(strokeAt(strokes, static_cast<int>(tick)))),
              text(inputs[std::min(tick / 3, inputs.size() - 1)]));
  strokes = {{65'000}};
  appendTo(strokes, {1000});
  EXPECT_EQ(strokes.size(), 2U) << "or its count would wrap round";
}

// A letter for each of twelve ticks.
std::string timelineOf(const Manoeuvre& manoeuvre, const std::function<char(const MotorInput&)>& letterOf) {
  std::string letters;
  for (int tick = 0; tick < 12; ++tick) letters += letterOf(manoeuvre.at(tick));
  return letters;
}

TEST(Manoeuvres, CountTheirTimesFromTheEndOfTheRunUp) {
  Manoeuvre all{-1, 2, 1, 1, 4, -1, 3, 3, 2, 1, 5, 6, 2, 7};
  const auto run = [](const MotorInput& input) { return "<.>"[static_cast<int>(input.run) + 1]; };
  const auto jump = [](const MotorInput& input) { return input.jump ? 'x' : '.'; };
  EXPECT_EQ(timelineOf(all, run), "<<.<<<>>>>>>");
  EXPECT_EQ(timelineOf(all, jump), "..x..xx.xxxx");
  EXPECT_EQ(timelineOf(all, [](const MotorInput& input) { return input.dash ? 'x' : '.'; }), ".....x......");
  EXPECT_EQ(timelineOf(all, [](const MotorInput& input) { return input.climb > 0 ? 'x' : '.'; }),
            ".......xxxxx");
  EXPECT_EQ(timelineOf(all, [](const MotorInput& input) { return input.down ? 'x' : '.'; }), "........xxxx");
  EXPECT_EQ(timelineOf(all, [](const MotorInput& input) { return input.extra[2] ? 'x' : '.'; }),
            ".........xxx");
  all.airJumps = 0;
  EXPECT_EQ(timelineOf(all, jump), "..x.........");
}

// The default jump takes 23 ticks to its top, and 42 to its landing. The coyote time is 6 ticks.
class Repertoires : public testing::Test {
 protected:
  using Test = std::function<bool(const Manoeuvre&)>;

  /// A field of each manoeuvre that passes the test, after a run-up of 8 ticks, beside a wall on the right.
  std::set<int> valuesOf(int Manoeuvre::*field, Launch launch, int direction, const Test& test) const {
    Motor motor{feel};
    if (hasOwnAbility) motor.add(Own{});
    std::set<int> values;
    for (const Manoeuvre& each :
         manoeuvresFor(launch, direction, 8, 1, {motor, Controller2D{}, 1.0f / 60}, motor)) {
      if (test(each)) values.insert(each.*field);
    }
    return values;
  }

  bool tries(Launch launch, int direction, const Test& test) const {
    return !valuesOf(&Manoeuvre::runUp, launch, direction, test).empty();
  }

  static bool isFullJump(const Manoeuvre& each) { return each.jumpFor == Manoeuvre::never; }
  static bool isHop(const Manoeuvre& each) { return each.jumpFor == 23 / 5; }
  static bool isWalk(const Manoeuvre& each) { return each.jumpFor == 0 && each.climb == 0; }
  static bool dashes(const Manoeuvre& each) { return each.dashAt != Manoeuvre::never; }
  static bool drops(const Manoeuvre& each) {
    return each.downFrom == 0 && each.jumpFor > 0 && each.direction == 0;
  }
  static bool climbs(const Manoeuvre& each) { return each.climb != 0; }

  MotorConfig feel;
  bool hasOwnAbility = false;
};

constexpr int never = Manoeuvre::never;
using Ticks = std::set<int>;

TEST_F(Repertoires, FromTheGroundItJumpsEachWayAndStraightUpOnce) {
  for (const int way : {-1, 1}) {
    EXPECT_EQ(valuesOf(&Manoeuvre::steerFrom, Launch::ground, way, isFullJump), (Ticks{0, 15}));
    EXPECT_EQ(valuesOf(&Manoeuvre::dashAt, Launch::ground, way, dashes), Ticks{23});
    EXPECT_EQ(valuesOf(&Manoeuvre::direction, Launch::ground, way, dashes), Ticks{way});
    EXPECT_TRUE(
        tries(Launch::ground, way, [](const Manoeuvre& each) { return isHop(each) && each.runUp == 8; }));
  }
  EXPECT_EQ(valuesOf(&Manoeuvre::direction, Launch::ground, 1, isFullJump), (Ticks{0, 1}));
  EXPECT_EQ(valuesOf(&Manoeuvre::direction, Launch::ground, -1, isFullJump), Ticks{-1});
  EXPECT_EQ(valuesOf(&Manoeuvre::climb, Launch::ground, 1, climbs), (Ticks{-1, 1}));
}

TEST_F(Repertoires, FromABrinkItJumpsEarlyOnTheEdgeAndAtTheLastMoment) {
  EXPECT_EQ(valuesOf(&Manoeuvre::runUp, Launch::brink, 1, isFullJump), (Ticks{6, 8, 13, 14}));
  EXPECT_EQ(valuesOf(&Manoeuvre::runUp, Launch::brink, 1, isHop), Ticks{6});
  EXPECT_EQ(valuesOf(&Manoeuvre::steerUntil, Launch::brink, 1, isFullJump), (Ticks{1, 8, 16, 25, 33, never}));
  EXPECT_EQ(valuesOf(&Manoeuvre::steerUntil, Launch::brink, 1, isWalk), (Ticks{2, 9, 17, 32, never}));
  EXPECT_EQ(valuesOf(&Manoeuvre::dashAt, Launch::brink, 1, isFullJump), (Ticks{23, 42, 53, never}));
  EXPECT_EQ(valuesOf(&Manoeuvre::dashAt, Launch::brink, 1, isWalk), (Ticks{2, 13, 25, 23, 34, 46, never}));
  const auto isPlain = [](const Manoeuvre& each) { return !dashes(each) && each.steerUntil == never; };
  EXPECT_EQ(valuesOf(&Manoeuvre::jumpFor, Launch::brink, 1,
                     [&](const Manoeuvre& each) { return isPlain(each) && each.runUp <= 8; }),
            (Ticks{0, 4, never}));
  EXPECT_TRUE(tries(Launch::brink, 1, [&](const Manoeuvre& each) {
    return isPlain(each) && isFullJump(each) && each.runUp == 6;
  }));
}

TEST_F(Repertoires, FromAHoldItJumpsAndLetsGo) {
  EXPECT_EQ(valuesOf(&Manoeuvre::steerUntil, Launch::ladder, -1, isFullJump), (Ticks{11, never}));
  EXPECT_TRUE(tries(Launch::ladder, -1, isHop) && tries(Launch::ladder, -1, dashes));
  EXPECT_EQ(valuesOf(&Manoeuvre::steerFrom, Launch::wall, 1, isFullJump), (Ticks{0, 17}));
  EXPECT_EQ(valuesOf(&Manoeuvre::steerUntil, Launch::wall, -1, isFullJump), (Ticks{17, 23, never}));
  EXPECT_TRUE(tries(Launch::wall, -1, isWalk) && !tries(Launch::wall, 1, isWalk));
  for (const int way : {-1, 1}) {
    EXPECT_EQ(valuesOf(&Manoeuvre::climb, Launch::ledge, way, climbs), Ticks{way});
    EXPECT_TRUE(tries(Launch::ledge, way, isFullJump) && tries(Launch::wallFoot, way, isFullJump));
  }
  EXPECT_EQ(valuesOf(&Manoeuvre::steerFrom, Launch::water, 1, isFullJump), (Ticks{0, 15}));
}

TEST_F(Repertoires, OnlyWhatTheSettingsAllowIsTried) {
  EXPECT_TRUE(tries(Launch::ground, 1, drops) && tries(Launch::ladder, 1, drops) &&
              !tries(Launch::ladder, -1, drops));
  EXPECT_FALSE(tries(Launch::wall, 1, climbs) || tries(Launch::wallFoot, 1, climbs) ||
               tries(Launch::water, 1, climbs));
  feel.canDropThrough = false;
  feel.dashSpeed = 0;
  feel.canAimDash = true;
  feel.wallClimbSpeed = 3;
  EXPECT_FALSE(tries(Launch::ground, 1, drops) || tries(Launch::ladder, 1, drops) ||
               tries(Launch::brink, 1, dashes));
  EXPECT_TRUE(tries(Launch::wall, 1, climbs) && tries(Launch::wallFoot, 1, climbs) &&
              !tries(Launch::wall, -1, climbs));
}

TEST_F(Repertoires, AirJumpsComeAtTheTopOrAtTheStartsHeightAndADashAfterTheLast) {
  const auto jumpsAgain = [](const Manoeuvre& each) { return each.airJumps > 0; };
  EXPECT_EQ(valuesOf(&Manoeuvre::airJumpEvery, Launch::water, 1, isFullJump), Ticks{never});
  feel.airJumps = 2;
  feel.canAimDash = true;
  EXPECT_EQ(valuesOf(&Manoeuvre::airJumpEvery, Launch::water, 1, jumpsAgain), (Ticks{23, 42}));
  EXPECT_EQ(valuesOf(&Manoeuvre::airJumps, Launch::water, 1, dashes), Ticks{2});
  EXPECT_EQ(valuesOf(&Manoeuvre::climbFrom, Launch::water, 1, climbs), Ticks{3 * 23});
}

TEST_F(Repertoires, AGamesAbilityIsTriedOnEveryButton) {
  const auto pressesExtra = [](const Manoeuvre& each) { return each.extraFrom != never; };
  EXPECT_FALSE(tries(Launch::water, 1, pressesExtra));
  hasOwnAbility = true;
  EXPECT_EQ(valuesOf(&Manoeuvre::extra, Launch::water, 1, pressesExtra).size(), MotorInput{}.extra.size());
  EXPECT_EQ(valuesOf(&Manoeuvre::extraFrom, Launch::water, 1, pressesExtra), (Ticks{0, 23}));
  EXPECT_EQ(valuesOf(&Manoeuvre::downFrom, Launch::water, 1, isFullJump), (Ticks{23, never}));
}

// Those that go right or nowhere, as the buttons that they hold.
std::string actionsOf(const Motor& motor, const MoveOptions& options = {}) {
  std::string all;
  for (const Action& action : actionsFor(motor, options)) {
    if (action.run >= 0 && action.extra <= 0) all += text(action.buttonsAt(1, {})) + "|";
  }
  return all;
}

TEST(Actions, AreThoseThatTheSettingsGiveAMeaningTo) {
  MotorConfig bare;
  bare.canJump = bare.canDropThrough = false;
  bare.dashSpeed = bare.crouchHeightScale = 0;
  const auto with = [&](auto field, auto value) {
    MotorConfig feel = bare;
    feel.*field = value;
    return actionsOf(Motor{feel});
  };
  EXPECT_EQ(with(&MotorConfig::canAimDash, true), "none|run 1|");
  EXPECT_EQ(with(&MotorConfig::canJump, true), "none|jump|jump|run 1|run 1, jump|run 1, jump|");
  EXPECT_EQ(with(&MotorConfig::canDropThrough, true), "none|jump, down|run 1|");
  EXPECT_EQ(with(&MotorConfig::crouchHeightScale, 0.5f), "none|run 1|run 1, down|");
  EXPECT_EQ(with(&MotorConfig::dashSpeed, 9.0f), "none|run 1|run 1, dash|");
  MoveOptions zoned;
  zoned.classifySensor = [](Shape /*sensor*/, Zone usual) { return usual; };
  for (const std::string& climbing :
       {with(&MotorConfig::ladderMask, 1U), with(&MotorConfig::waterMask, 1U),
        with(&MotorConfig::canGrabLedges, true), with(&MotorConfig::wallClimbSpeed, 1.0f),
        actionsOf(Motor{bare}, zoned)})
    EXPECT_EQ(climbing, "none|climb 1|climb -1|run 1|run 1, climb 1|run 1, climb -1|");
  Motor own{bare};
  own.add(Own{});
  EXPECT_EQ(actionsOf(own),
            "none|jump|jump|down|climb 1|climb -1|extra 0|extra 0|run 1|run 1, jump|run 1, jump|run 1, down|"
            "run 1, dash|run 1, climb 1|run 1, climb -1|run 1, extra 0|run 1, extra 0|");
  bare.canAimDash = true;
  EXPECT_NE(with(&MotorConfig::dashSpeed, 9.0f).find("|dash, climb -1|"), std::string::npos);
}

const Action jump{1, Jumping::pressed};
const Action holdJump{1, Jumping::stillHeld};
const Action dash{1, Jumping::no, 0, false, true};
const Action pressExtra{1, Jumping::no, 0, false, false, 3, true};
const Action holdExtra{1, Jumping::no, 0, false, false, 3, false};

TEST(Actions, APressOfAButtonThatIsDownBeginsByLettingGo) {
  for (const auto& [action, before] : {std::pair{jump, holdJump}, {dash, dash}, {pressExtra, holdExtra}}) {
    EXPECT_EQ(text(action.buttonsAt(0, before)), "run 1");
    EXPECT_NE(text(action.buttonsAt(1, before)), "run 1");
    EXPECT_NE(text(action.buttonsAt(0, {})), "run 1");
  }
  EXPECT_TRUE(holdJump.delayAfter(jump) == 0 && holdExtra.delayAfter(pressExtra) == 0 &&
              jump.delayAfter(dash) == 0);
}

TEST(Actions, AButtonIsHeldOnOnlyAfterItsPress) {
  EXPECT_TRUE(holdJump.mayFollow(jump) && holdExtra.mayFollow(pressExtra));
  EXPECT_TRUE(jump.mayFollow({}) && pressExtra.mayFollow({}) && dash.mayFollow(pressExtra));
  EXPECT_FALSE(holdJump.mayFollow({}) || holdExtra.mayFollow({}));
}

TEST(Actions, CarryOnWhenTheyKeepTheirCourseAndCutNoJump) {
  for (const Action& action : {jump, dash, holdExtra})
    EXPECT_TRUE(action.carriesOn(jump) && !action.carriesOn({-1}));
  EXPECT_TRUE(Action{1}.carriesOn({1}));
  EXPECT_FALSE(Action{1}.carriesOn(jump) || Action{}.carriesOn({}));
}

TEST(Actions, TakeEffectOnlyIfTheMotorAnswersTheirButtons) {
  const auto with = [](bool MotorEvents::*event) {
    MotorResult result;
    result.events.*event = true;
    return result;
  };
  const auto in = [](MotorState state) {
    MotorResult result;
    result.state = state;
    return result;
  };
  MotorResult jumped;
  jumped.events.jumped = Jump::air;
  const Action drop{0, Jumping::pressed, 0, true};
  const Action climb{0, Jumping::no, 1};
  for (const auto& [action, answer] : {std::pair{dash, with(&MotorEvents::dashed)},
                                       {jump, jumped},
                                       {holdJump, in(MotorState::rising)},
                                       {drop, with(&MotorEvents::droppedThrough)},
                                       {drop, with(&MotorEvents::letGo)},
                                       {Action{1, Jumping::no, 0, true}, in(MotorState::crouching)},
                                       {climb, in(MotorState::climbing)},
                                       {climb, with(&MotorEvents::letGo)},
                                       {climb, with(&MotorEvents::climbedOver)}})
    EXPECT_TRUE(action.tookEffect(answer, Motor{}) && !action.tookEffect({}, Motor{})) << text(answer);
  Motor own;
  EXPECT_TRUE(Action{1}.tookEffect({}, own) && !pressExtra.tookEffect({}, own));
  MotorAccess::memoryOf(own).hasGameAbilityActed = true;
  EXPECT_TRUE(pressExtra.tookEffect({}, own));
}

}  // namespace
}  // namespace foothold::detail
