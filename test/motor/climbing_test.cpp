// Ladders, ledges and walls.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_MOVING_LEVEL_SUITE(Climbing);

class Ladders : public MovingLevelTest {
 protected:
  Ladders() {
    settings.ladderMask = ladderBit;
    solid({-20, -1}, {20, 0});
  }

  // In tiles of 1 m, from the floor.
  void buildLadder(float top) {
    for (int tile = 0; static_cast<float>(tile) < top; ++tile) {
      const auto low = static_cast<float>(tile);
      build(zone(ladderBit, {-0.3f, low}, {0.3f, std::min(low + 1, top)}));
    }
  }
};
INSTANTIATE_TEST_SUITE_P(, Ladders, testing::Combine(testing::ValuesIn(variants()), testing::Bool()));

TEST_P(Ladders, AreClimbedAtTheirSpeedAndHoldItWithinThem) {
  buildLadder(6);
  enter({0.5f, 0});
  stay(MotorState::idle, 0.2f, climbing(-1));
  stay(MotorState::climbing, 0.5f, climbing(1));
  EXPECT_TRUE(isNear(place(), {0, 2}, flush));
  stay(MotorState::climbing, 0.5f, forward);
  stay(MotorState::climbing, 0.5f, climbing(-0.5f));
  EXPECT_TRUE(isNear(place(), {0, 1}, flush));
  stay(MotorState::climbing, 2, climbing(1));
  EXPECT_NEAR(place().y, 6 - 2 * skin, flush);
  until(MotorState::idle, climbing(-1));
  EXPECT_TRUE(isNear(place(), {0, 0}, flush));
  EXPECT_EQ(events, "grab off ");
}

TEST_P(Ladders, LeadThroughAOneWayAtTheTopAndBackHoweverLooselyTheyAreDrawn) {
  for (const float ladderTop : {3.8f, 4.0f, 4.3f}) {
    destroy(level);
    level = addBody(BodyType::kinematic);
    solid({-20, -1}, {20, 0});
    build(oneWay(boxShape({-3, 3.8f}, {3, 4})));
    buildLadder(ladderTop);
    enter({0, 0});
    hold(1.2f, climbing(1));
    stay(MotorState::idle, 0.5f, climbing(1));
    EXPECT_TRUE(grounded() && isNear(place(), {0, 4}, flush)) << ladderTop;
    stay(MotorState::climbing, 0.5f, climbing(-1));
    EXPECT_NEAR(place().y, 2, 0.005f);
    EXPECT_EQ(events, "grab off over drop grab ");
  }
}

TEST_P(Ladders, LeadOnToADeckBesideTheirTopWhenItIsSteeredFor) {
  for (const float ladderTop : {3.7f, 4.0f, 4.5f}) {
    for (const float edge : {0.4f, 0.6f}) {
      SCOPED_TRACE(fmt::format("a ladder to {}, a deck from {}", ladderTop, edge));
      destroy(level);
      level = addBody(BodyType::kinematic);
      solid({-20, -1}, {20, 0});
      solid({edge, 0}, {20, 4});
      buildLadder(ladderTop);
      enter({0, 0});
      stay(MotorState::climbing, 1.5f, climbing(1));
      stay(MotorState::climbing, 0.2f, {-1});
      until(MotorState::running, forward);
      stay(MotorState::running, 0.3f, forward);
      EXPECT_TRUE(place().x > edge && std::abs(place().y - 4) < flush);
      EXPECT_EQ(events, ladderTop > 4 ? "grab off landed " : "grab off over ");
    }
  }
}

TEST_P(Ladders, LeadOnToADeckThatHasRoomOnlyForTheToes) {
  buildLadder(4);
  solid({0.5f, 0}, {9, 4});
  solid({0.7f, 4}, {9, 6});
  enter({0, 0});
  stay(MotorState::climbing, 1.5f, climbing(1));
  hold(0.3f, forward);
  EXPECT_TRUE(grounded() && wallAhead() && isNear(place(), {0.3f, 4}, flush));
  EXPECT_EQ(events, "grab off over ");
}

TEST_P(Ladders, LeadOnToADeckUnderAThinRoofThatEndsTheClimbEarly) {
  buildLadder(4);
  solid({0.5f, 0}, {9, 3.4f});
  solid({-9, 5.1f}, {9, 5.2f});
  enter({0, 0});
  stay(MotorState::climbing, 1.5f, climbing(1));
  until(MotorState::running, forward);
  EXPECT_NEAR(place().y, 3.4f, flush);
}

TEST_P(Ladders, DoNotLeadOnToADeckThatHasNoRoomOrIsTooHigh) {
  buildLadder(4);
  solid({0.4f, 0}, {9, 4});
  solid({0.4f, 5.5f}, {9, 6});
  solid({-9, 0}, {-0.4f, 4.9f});
  enter({0, 0});
  for (const float run : {1.0f, -1.0f}) {
    stay(MotorState::climbing, 1.5f, climbing(1, {run}));
    EXPECT_TRUE(isNear(place(), {0, 4 - 2 * skin}, flush)) << run;
  }
}

TEST_P(Ladders, AWallAtTheirEdgeIsNotTouchedOnlyNowAndThen) {
  build(zone(ladderBit, {19, 0}, {20, 9}));
  solid({20, 0}, {21, 20});
  enter({19.5f, 0});
  hold(0.5f, climbing(1, forward));
  stay(MotorState::climbing, 0.1f, forward);
  hold(4, forward, [&] { ASSERT_FALSE(wallAhead()); });
  EXPECT_NEAR(place().x, 19.6f, skin + flush);
}

TEST_P(Ladders, LeadIntoALowPassageBesideTheirTop) {
  buildLadder(4);
  solid({0.4f, 0}, {9, 4});
  solid({-9, 5.7f}, {9, 6});
  enter({0, 0});
  hold(1.5f, climbing(1, forward));
  EXPECT_TRUE(last.state == MotorState::running && std::abs(place().y - 4) < flush);
  EXPECT_EQ(events, "grab off over ");
}

TEST_P(Ladders, AreCaughtInTheAirAndJumpedOffWithoutCatchingAgainAtOnce) {
  buildLadder(12);
  enter({-2, 0});
  until(MotorState::climbing, climbing(1, {1, true}));
  hold(0.5f, climbing(1));
  const float left = place().y;
  stay(MotorState::rising, 0.25f, climbing(1, jumping));
  EXPECT_NEAR(place().y - left, 0.25f * (takeOffSpeed - 0.125f * riseGravity), 0.1f);
  until(MotorState::climbing, climbing(1, jumping));
  step({});
  until([&] { return grounded(); }, {1, true});
  EXPECT_GT(place().x, 4);
  EXPECT_EQ(events, "ground grab ladder off grab ladder off landed ");
}

TEST_P(Ladders, OneThatHangsIsNotSlidOffButCanBeDroppedFrom) {
  build(zone(ladderBit, {-1, 3}, {1, 6}));
  enter({0, 0});
  hold(0.3f, climbing(1, jumping));
  stay(MotorState::climbing, 0.5f, climbing(1));
  stay(MotorState::climbing, 1.5f, climbing(-1, forward));
  EXPECT_TRUE(isNear(place(), {0.6f, 3 - 0.8f}, flush));
  hold(0.6f, climbing(-1, {0, true, true}));
  EXPECT_EQ(events, "ground grab off landed ");
}

TEST_P(Ladders, AreOffUntilAskedForAndCanBeNamedByACallback) {
  settings.ladderMask = 0;
  config.sensorMask = 0;
  buildLadder(6);
  enter({0, 0});
  stay(MotorState::idle, 0.2f, climbing(1));
  options.classifySensor = [](Shape /*sensor*/, Zone /*usual*/) { return Zone::ladder; };
  stay(MotorState::climbing, 0.2f, climbing(1));
}

class Ledges : public MovingLevelTest {
 protected:
  // A wall of tiles, too high to jump onto.
  Ledges() {
    settings.canGrabLedges = true;
    solid({-20, -1}, {20, 0});
    for (int i = 0; i < 7; ++i)
      solid({1, 0.5f * static_cast<float>(i)}, {9, 0.5f * static_cast<float>(i + 1)});
    if (travel.y > 0) travel.y = -0.5f;
  }

  void hang() {
    enter({0.6f, 0});
    until([&] { return grounded(); }, {});
    events.clear();
    until(MotorState::hanging, {1, true});
  }
};
INSTANTIATE_TEST_SUITE_P(, Ledges, testing::Combine(testing::ValuesIn(variants()), testing::Bool()));

TEST_P(Ledges, AreHungFromAndClimbedWithoutATeleport) {
  hang();
  stay(MotorState::hanging, 0.5f, {});
  EXPECT_TRUE(isNear(place(), {0.6f, 3.5f - 1.6f}, flush));
  step(climbing(1));
  EXPECT_EQ(last.state, MotorState::pullingUp);
  hold(0.8f, {}, [&] { ASSERT_LE(lengthOf(speed() - travel), std::max(4.01f, 2.01f * skin / dt)); });
  EXPECT_TRUE(last.state == MotorState::idle && isNear(place(), {1.04f, 3.5f}, 0.045f));
  EXPECT_EQ(events, "ground grab off over ");
}

TEST_P(Ledges, AreDroppedFromPastEverySeamAndJumpedFrom) {
  hang();
  step(climbing(-1, forward));
  until([&] { return grounded(); }, forward);
  until(MotorState::hanging, {1, true});
  step({});
  until([&] { return grounded(); }, {1, true});
  EXPECT_NEAR(place().y, 3.5f, flush);
  EXPECT_EQ(events, "ground grab off landed ground grab ledge off landed ");
}

TEST_P(Ledges, OneWithNoRoomAboveIsOnlyHungFrom) {
  solid({1, 4.5f}, {9, 9});
  hang();
  stay(MotorState::hanging, 1, climbing(1));
}

TEST_P(Ledges, AreCaughtFromAFastFallUnlessTheSurfaceRefuses) {
  settings.wallSlideSpeed = 0;
  solid({1, 4.5f}, {9, 40});
  travel.x = 0;
  for (const bool canGrab : {true, false}) {
    options.classify = [=](Shape /*shape*/, Surface usual) {
      usual.canGrab = canGrab;
      return usual;
    };
    enter({0.6f, 20});
    hold(2, forward);
    EXPECT_EQ(events, canGrab ? "grab " : "landed ");
  }
}

TEST_P(Climbing, ALedgeOfAChainIsCaught) {
  settings.canGrabLedges = true;
  build({Form::chain, {{9, 3.5f}, {1, 3.5f}, {1, 3}, {1, 2}, {1, 0}, {-9, 0}}});
  enter({0.6f, 0});
  until(MotorState::hanging, {1, true});
  EXPECT_NEAR(place().y, 1.9f, flush);
  until(MotorState::idle, climbing(1));
  EXPECT_NEAR(place().y, 3.5f, flush);
}

TEST_P(Climbing, AWallIsClimbedClungToAndEndsOverItsTop) {
  settings.wallClimbSpeed = 3;
  solid({-20, -1}, {20, 0});
  solid({0.4f, 0}, {9, 2});
  solid({0.4f, 2}, {9, 5});
  enter({0, 0});
  stay(MotorState::wallClimbing, 1, climbing(1, forward));
  stay(MotorState::wallClimbing, 0.5f, forward);
  stay(MotorState::wallClimbing, 0.5f, climbing(-1));
  EXPECT_TRUE(isNear(place(), {0, 1.5f}, flush));
  until([&] { return last.events.climbedOver; }, climbing(1));
  EXPECT_TRUE(grounded() && std::abs(place().y - 5) < flush && place().x > 0.39f);
  EXPECT_EQ(events, "grab off over ");
}

TEST_P(Climbing, AWallIsJumpedOffAndNotClimbedPastARoofOrWhatCannotBeGrabbed) {
  settings.wallClimbSpeed = 3;
  solid({-20, -1}, {20, 0});
  solid({0.4f, 0}, {9, 3});
  const Shape ice = solid({0.4f, 3}, {9, 9});
  solid({-9, 6}, {0.4f, 7});
  bool isIcy = true;
  options.classify = [&](Shape shape, Surface usual) {
    usual.canGrab = !(isIcy && same(shape, ice));
    return usual;
  };
  enter({0, 0});
  stay(MotorState::wallClimbing, 2, climbing(1, forward));
  EXPECT_LT(place().y, 3);
  isIcy = false;
  stay(MotorState::wallClimbing, 1, climbing(1, forward));
  EXPECT_NEAR(place().y, 6 - 1.6f, flush);
  hold(0.5f, climbing(-1));
  step({1, true});
  EXPECT_EQ(last.events.jumped, Jump::wall);
  EXPECT_NEAR(velocity().x, travel.x - 7, 1e-3f);
}

TEST_P(Ladders, OneThatSteersAwayIsNotDrawnBackInTheOpenOrUnderARoofOverTheEnd) {
  build(zone(ladderBit, {-0.3f, 0}, {0.3f, 3}));
  solid({-9, 4.2f}, {9, 5});
  enter({0.6f, 0});
  hold(1, climbing(1, forward), [&] { ASSERT_NEAR(place().x, 0.6f, flush); });
  EXPECT_NEAR(place().y, 2.6f, flush);
}

TEST_P(Ladders, ADeckThatIsOutOfReachIsNotSteppedTowards) {
  buildLadder(3);
  solid({1.2f, 0}, {3, 3});
  solid({1.7f, 3}, {3, 6});
  enter({0, 0});
  hold(1, climbing(1));
  hold(0.2f, climbing(1, forward));
  EXPECT_EQ(last.state, MotorState::climbing);
  EXPECT_NEAR(place().x, 0, flush);
}

TEST_P(Climbing, AWallIsClimbedUpToARoofJustOverhead) {
  settings.wallClimbSpeed = 3;
  solid({-9, -1}, {9, 0});
  solid({0.4f, 0}, {1, 3});
  solid({-9, 1.65f}, {9, 2});
  enter({0, 0});
  hold(0.2f, climbing(1, forward));
  EXPECT_NEAR(place().y, 0.05f, flush);
}

}  // namespace
}  // namespace foothold::test
