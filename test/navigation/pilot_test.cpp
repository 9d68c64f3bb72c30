// One step of a follower, from a state that the test sets.
#include "navigation/pilot.hpp"

#include <foothold/format.hpp>

#include "navigation/drawn_graph.hpp"

namespace foothold::detail {
namespace {

class Pilots : public DrawnGraph {
 protected:
  Pilots() { state.stance = Stance::ground; }

  MotorInput towards(const Spot& goal, Vec from) {
    return Pilot{navigator, memory, motor, from, 0}.towards(goal);
  }

  /// With a fresh memory, whether the follower starts the link's buttons.
  bool begins(const NavLink& link, Vec from, double time = 0) {
    memory = {};
    lastInput = Pilot{navigator, memory, motor, from, time}.along(link);
    return !memory.strokes.empty();
  }

  /// A run of `runUp` ticks to the right, and a jump.
  static NavLink jump(const Spot& from, const Spot& to, std::uint16_t runUp = 8) {
    Stroke held = strokeOf({1, true});
    held.ticks = 30;
    return {LinkKind::jump, from, to, 1, {{runUp, 1}, held}};
  }

  Motor motor;
  MotorMemory& state = MotorAccess::memoryOf(motor);
  FollowerMemory memory;
  MotorInput lastInput;
};

TEST_F(Pilots, ItBrakesJustInTimeToStopAtTheGoal) {
  const Spot goal = on(ground(0, 20), 10);
  // From 7 m/s at 100 m/s², it stops in 0.245 m.
  state.velocity.x = 7;
  EXPECT_EQ(towards(goal, {9.6, 0}).run, 1);
  EXPECT_EQ(towards(goal, {10 - 0.245, 0}).run, 0);
  state.velocity.x = -7;
  EXPECT_EQ(towards(goal, {10.245, 0}).run, 0);
  state.grip = 0.5f;
  EXPECT_EQ(towards(goal, {10.49, 0}).run, 0);
  // From the speed that it asks for, one step and the braking cover the gap.
  state.velocity.x = 0;
  const double speed = 7 * towards(goal, {9.7, 0}).run;
  EXPECT_NEAR(speed * dt + speed * speed / (2 * 50), 0.3, 1e-5);
  EXPECT_NEAR(towards(goal, {10.014, 0}).run, -0.1, 0.001) << "the least push that the motor heeds";
  EXPECT_EQ(towards(goal, {10.013, 0}).run, 0);
}

TEST_F(Pilots, ItHasArrivedWithinHalfABoxAndKeepsBackFromABrink) {
  const PlaceId floor = ground(0, 20);
  towards(on(floor, 10), {10.41, 0});
  EXPECT_EQ(memory.pursuit, Pursuit::following);
  towards(on(floor, 10), {9.61, 0});
  EXPECT_EQ(memory.pursuit, Pursuit::arrived);
  EXPECT_TRUE(towards(on(floor, 20), {19.9, 0}).run > 0 && towards(on(floor, 0), {0.1, 0}).run < 0);
  graph.places[floor].ends = {NavPlace::End::brink, NavPlace::End::brink};
  EXPECT_TRUE(towards(on(floor, 20), {19.9, 0}).run == 0 && towards(on(floor, 0), {0.1, 0}).run == 0);
}

TEST_F(Pilots, OnALadderItClimbsFirstAndThenCentresItself) {
  const Spot goal = on(place(PlaceKind::ladder, {{2, 0}, {2, 9}}), 5);
  state.stance = Stance::ladder;
  EXPECT_EQ(text(towards(goal, {2.3, 8})), "climb -1");
  EXPECT_NEAR(towards(goal, {2, 5 - 2.0 / 60}).climb, 0.5, 1e-5);
  EXPECT_NEAR(towards(goal, {2 + 2.0 / 60, 5.01}).run, -0.5, 1e-5);
  EXPECT_EQ(text(towards(goal, {2.02, 4.99})), "none");
}

TEST_F(Pilots, InWaterItAllowsForItsDriftAndNeverLetsItselfFloat) {
  const Spot goal = on(place(PlaceKind::water, {{2, 3}}), 0);
  state.stance = Stance::water;
  const MotorInput far = towards(goal, {2 - 0.8, 3 + 0.4});
  EXPECT_TRUE(isAt({far.run, far.climb}, {1, -0.5}));
  EXPECT_NEAR(towards(goal, {2 + 0.8 / 3, 3}).run, -0.5, 1e-5);
  state.velocity = {2, 0};
  const MotorInput drifting = towards(goal, {2 - 2.0 / 5, 3.001});
  EXPECT_TRUE(drifting.run == 0 && std::abs(drifting.climb + 0.1) < 0.001);
}

TEST_F(Pilots, ALinkWithNoButtonsIsGoneStraightThrough) {
  const PlaceId left = ground(0, 5);
  EXPECT_FALSE(begins({LinkKind::walk, on(left, 5), on(ground(5.1, 9), 0)}, {5, 0}));
  EXPECT_EQ(text(lastInput), "run 1");
  const PlaceId upper = place(PlaceKind::ladder, {{2, 5}, {2, 9}});
  state.stance = Stance::ladder;
  begins({LinkKind::climb, on(upper, 5), on(place(PlaceKind::ladder, {{2, 1}, {2, 4.99}}), 9)}, {2, 5});
  EXPECT_EQ(text(lastInput), "climb -1");
}

TEST_F(Pilots, ALinkBeginsOnlyAtRestAtItsStartWithNothingInTheWay) {
  const PlaceId floor = ground(0, 9);
  NavLink link = jump(on(floor, 5), on(ground(12, 20), 12));
  EXPECT_TRUE(begins(link, {5.02, 0}) && begins(link, {4.98, 0}) && !begins(link, {5.03, 0}));
  const MotorMemory ready = state;
  const auto waitsWith = [&](auto& field) {
    field = 1;
    const bool waits = !begins(link, link.from.position);
    state = ready;
    return waits;
  };
  EXPECT_TRUE(waitsWith(state.velocity.x) && waitsWith(state.heldButtons) && waitsWith(state.lock) &&
              waitsWith(state.stun));
  EXPECT_FALSE(waitsWith(state.builtIns.dash.cooldown) || waitsWith(state.regrabLock));
  link.kind = LinkKind::dash;
  EXPECT_TRUE(waitsWith(state.builtIns.dash.cooldown) && begins(link, link.from.position));
  for (const PlaceKind hold : {PlaceKind::ladder, PlaceKind::ledge}) {
    link.to = on(place(hold, {{12, 3}}), 0);
    EXPECT_TRUE(waitsWith(state.regrabLock) && begins(link, link.from.position));
  }
}

TEST_F(Pilots, EachKindOfPlaceHasItsOwnNearness) {
  const Spot far = on(ground(50, 60), 50);
  state.stance = Stance::ladder;
  const NavLink offLadder = jump(on(place(PlaceKind::ladder, {{2, 0}, {2, 9}}), 5), far);
  EXPECT_TRUE(begins(offLadder, {2.04, 5.02}) && !begins(offLadder, {2.05, 5}) &&
              !begins(offLadder, {2, 5.03}));
  state.stance = Stance::water;
  const NavLink outOfWater = jump(on(place(PlaceKind::water, {{9, 3}}), 0), far);
  EXPECT_TRUE(begins(outOfWater, {9.26, 2.74}) && !begins(outOfWater, {9, 3.28}));
  state.stance = Stance::ledge;
  EXPECT_TRUE(begins(jump(on(place(PlaceKind::ledge, {{20, 3}}, 1), 0), far), {20.2, 3}));
}

TEST_F(Pilots, ARideBeginsOnlyAtItsTimeInTheCycle) {
  NavLink ride = jump(on(ground(0, 9), 5), on(ground(12, 20), 12));
  ride.phase = 1;
  ride.period = 3.5;
  EXPECT_TRUE(begins(ride, {5, 0}, 1.008) && begins(ride, {5, 0}, 7.992));
  EXPECT_FALSE(begins(ride, {5, 0}, 1.009) || begins(ride, {5, 0}, 0.991) || begins(ride, {5, 0}, 2.5));
}

TEST_F(Pilots, OneThatCannotComeToRestBeginsAfterASecondAndAHalf) {
  const NavLink link = jump(on(ground(0, 9), 5), on(ground(12, 20), 12));
  state.velocity.x = 1;
  const auto ticksToBeginAt = [&](double x) {
    memory = {};
    int ticks = 0;
    for (; ticks < 200 && memory.strokes.empty(); ++ticks)
      Pilot{navigator, memory, motor, {x, 0}, 0}.along(link);
    return ticks;
  };
  EXPECT_EQ(ticksToBeginAt(5.39), 91);
  EXPECT_EQ(ticksToBeginAt(5.41), 200);
}

TEST_F(Pilots, ARunnerJoinsARunUpIfItCanBeAtFullSpeedByThen) {
  NavLink link = jump(on(ground(0, 9), 5), on(ground(12, 20), 12));
  link.joinTick = 6;
  link.joinX = 5.35;
  state.velocity.x = 7;
  // Within half a stride and half a skin.
  EXPECT_TRUE(begins(link, {5.35 + 0.065, 0}) && begins(link, {5.35 - 0.065, 0}) && memory.tick == 7);
  EXPECT_TRUE(!begins(link, {5.35 - 0.067, 0}) && lastInput.run == 1);
  EXPECT_TRUE(!begins(link, {5.35 + 0.067, 0}) && lastInput.run < 0);
  // From 3.5 m/s at 70 m/s² it needs 0.2625 m, and keeps half a stride to spare.
  state.velocity.x = 3.5;
  EXPECT_FALSE(begins(link, {5.35, 0}));
  EXPECT_TRUE(!begins(link, {5.35 - 0.325, 0}) && lastInput.run == 1);
  EXPECT_TRUE(!begins(link, {5.35 - 0.315, 0}) && lastInput.run < 0);
  // One that must wait stops at the start, unless that is still far off.
  state.velocity.x = 7;
  state.lock = 1;
  EXPECT_TRUE(!begins(link, {4.9, 0}) && lastInput.run < 1);
  EXPECT_TRUE(!begins(link, {4.6, 0}) && lastInput.run == 1);
}

TEST_F(Pilots, ALinkLastsUntilItLandsIsKnockedOrIsAQuarterOfASecondLate) {
  NavLink link = jump(on(ground(0, 9), 5), on(ground(12, 20), 12));
  const auto ticksInLink = [&](const std::function<void(int tick)>& happens) {
    state = {};
    state.stance = Stance::ground;
    EXPECT_TRUE(begins(link, link.from.position));
    int tick = 0;
    while (!memory.strokes.empty() && tick < 99) {
      happens(++tick);
      towards(link.to, {30, 9});
    }
    return tick;
  };
  const auto hop = [&](int tick) { state.stance = tick > 10 && tick < 20 ? Stance::air : Stance::ground; };
  const auto launch = [&](int tick) {
    state.roster.passiveStopReason = tick == 5 ? Reason::launched : Reason::finished;
  };
  const auto stun = [&](int tick) {
    state.roster.passiveStopReason = tick == 5 ? Reason::stunned : Reason::finished;
  };
  EXPECT_EQ(ticksInLink(hop), 20);
  EXPECT_EQ(ticksInLink([](int /*tick*/) {}), 8 + 30 + 15);
  EXPECT_TRUE(ticksInLink(launch) == 5 && ticksInLink(stun) == 5);
  link.kind = LinkKind::spring;
  link.earliestEnd = 5;
  EXPECT_EQ(ticksInLink(launch), 6) << "its own spring neither knocks it out nor counts as a landing";
  link.earliestEnd = 25;
  EXPECT_EQ(ticksInLink(hop), 25);
}

TEST_F(Pilots, ItHopsWhenBlockedForAWhileButNotAtItsPrey) {
  const Spot goal = on(ground(0, 20), 10);
  const auto ticksToHopAt = [&](double x) {
    memory = {};
    int ticks = 1;
    while (ticks < 99 && !towards(goal, {x, 0}).jump) ++ticks;
    return ticks;
  };
  EXPECT_EQ(ticksToHopAt(2), 99);
  state.isStalled = true;
  EXPECT_EQ(ticksToHopAt(8.5), 99);
  EXPECT_EQ(ticksToHopAt(11.7), 25);
  // It holds jump to the top, and makes for the ground three boxes ahead.
  state.stance = Stance::air;
  state.facesLeft = true;
  for (int tick = 0; tick < 23; ++tick) ASSERT_EQ(text(towards(goal, {5, 1})), "run -1, jump");
  EXPECT_FALSE(towards(goal, {5, 1}).jump);
}

TEST_F(Pilots, InTheAirItMakesForTheGroundThatIsEasiestToReach) {
  const Spot goal = on(ground(-90, -80), -85);
  state.stance = Stance::air;
  EXPECT_EQ(towards(goal, {50, 20}).run, -1) << "with none near, towards the goal";
  ground(53, 56, 15);
  place(PlaceKind::ladder, {{49, 0}, {49, 20}});
  EXPECT_EQ(towards(goal, {50, 20}).run, 1);
  EXPECT_EQ(towards(goal, {53.4, 20}).run, 0) << "half a box in from the brink";
  EXPECT_EQ(towards(goal, {55.6, 20}).run, 0);
  EXPECT_LT(towards(goal, {55.9, 20}).run, 0);
  // A metre to the side counts as eight down.
  place(PlaceKind::water, {{47, 13}});
  EXPECT_TRUE(towards(goal, {50, 20}).run == -1 && towards(goal, {50.15, 20}).run == 1);
  state.velocity.x = 1;
  state.frame.x = 2;
  EXPECT_EQ(towards(goal, {50, 20}).run, 1) << "its speed takes it that way";
  // At 8.2 m/s it rises another metre.
  state.velocity = state.frame = {0, 0};
  ground(51, 52, 21);
  state.velocity.y = 8;
  EXPECT_EQ(towards(goal, {50, 20}).run, -1);
  state.velocity.y = 8.2;
  EXPECT_EQ(towards(goal, {50, 20}).run, 1);
  EXPECT_EQ(memory.pursuit, Pursuit::following);
}

TEST_F(Pilots, OnACrateItIsLostAndStepsOffTowardsTheGoal) {
  const PlaceId floor = ground(0, 20);
  EXPECT_EQ(text(towards(on(floor, 1), {10, 1})), "run -1");
  EXPECT_EQ(text(towards(on(floor, 19), {10, 1})), "run 1");
  EXPECT_EQ(memory.pursuit, Pursuit::lost);
  navigator.placesToPlan.push_back(floor);
  EXPECT_EQ(text(towards(on(floor, 19), {10, 1})), "none");
  EXPECT_EQ(memory.pursuit, Pursuit::undecided);
}

TEST_F(Pilots, InUnknownWaterItSwimsUpAndJumpsOnceASecond) {
  const Spot goal = on(ground(0, 20), 10);
  state.stance = Stance::water;
  int jumps = 0;
  for (int tick = 0; tick < 180; ++tick) {
    const MotorInput input = towards(goal, {25, -1});
    ASSERT_TRUE(input.climb == 1 && input.run == -1);
    jumps += input.jump ? 1 : 0;
  }
  EXPECT_EQ(jumps, 3);
}

TEST_F(Pilots, TooLowOnAWallItSlidesDownBeforeItSaysThatThereIsNoWay) {
  const Spot goal = on(ground(0, 2, 9), 1);
  const PlaceId wall = place(PlaceKind::wall, {{5, 0}, {5, 9}}, -1);
  graph.add(jump(on(wall, 8), goal));
  state.stance = Stance::air;
  state.shown = MotorState::wallSliding;
  state.facesLeft = true;
  EXPECT_EQ(text(towards(goal, {5, 3})), "run -1");
  EXPECT_EQ(memory.pursuit, Pursuit::following);
  state.stance = Stance::ground;
  ground(5, 9);
  towards(goal, {5, 0});
  EXPECT_EQ(memory.pursuit, Pursuit::noWay);
}

TEST_F(Pilots, OnASlopeARunUpIsJoinedWithinHalfAShorterStride) {
  NavLink link = jump(on(ground(0, 20), 10), on(ground(23, 30), 24));
  link.joinTick = 6;
  link.joinX = 10.35;
  state.velocity.x = 7;
  state.groundNormal = {-0.8, 0.6};
  EXPECT_TRUE(begins(link, {10.35 - 0.6 * 7 * dt / 2, 0}));
  EXPECT_FALSE(begins(link, {10.35 - 7 * dt / 2, 0}));
  // From rest it needs 0.35 m of the slope, and a stride.
  state.velocity.x = 0;
  begins(link, {10.05, 0});
  EXPECT_EQ(lastInput.run, 1);
}

TEST_F(Pilots, OneThatMustWaitRunsOnlyUntilItIsTwoRunUpsAway) {
  for (const double way : {1.0, -1.0}) {
    NavLink link = jump(on(ground(0, 20), 10), on(ground(23, 30), 24));
    link.strokes[0].run = static_cast<std::int8_t>(way);
    link.joinTick = 6;
    link.joinX = 10 + 0.35 * way;
    state.lock = 1;
    state.velocity.x = 7 * way;
    begins(link, {10 - 0.4 * way, 0});
    EXPECT_EQ(lastInput.run, way);
    begins(link, {10 - 0.245 * way, 0});
    EXPECT_EQ(lastInput.run, 0);
  }
}

TEST_F(Pilots, ItMakesForTheMiddleOfAPlaceThatIsNarrowerThanItsBox) {
  const PlaceId post = ground(10, 10.1);
  graph.places[post].ends = {NavPlace::End::brink, NavPlace::End::brink};
  EXPECT_EQ(towards(on(post, 10.1), {10.05, 0}).run, 0);
  state.stance = Stance::air;
  EXPECT_EQ(towards(on(post, 10.1), {10.05, 2}).run, 0);
}

TEST_F(Pilots, ALinkWithNoButtonsGoesLeftToo) {
  const PlaceId left = ground(0, 10);
  const PlaceId right = ground(10.1, 20);
  begins({LinkKind::walk, on(right, 10.1), on(left, 10)}, {10.1, 0});
  EXPECT_EQ(lastInput.run, -1);
}

TEST_F(Pilots, ItsPatienceStartsAfreshWithEachLink) {
  const PlaceId near = ground(0, 20);
  const Spot goal = on(ground(23, 30), 24);
  graph.add(jump(on(near, 19), goal));
  memory.stalledTicks = 50;
  towards(goal, {5, 0});
  EXPECT_EQ(std::exchange(memory.stalledTicks, 50), 0);
  towards(goal, {5, 0});
  EXPECT_EQ(memory.stalledTicks, 50);
}

TEST_F(Pilots, OnACrateBesideTheGroundItMakesForThatGroundOnEitherSide) {
  const Spot right = on(ground(20, 30), 25);
  ground(0, 8);
  EXPECT_EQ(text(towards(right, {9, 1})), "run -1");
  // Over the ground it must leave a crate of up to four boxes' width, at full speed however slow it is to
  // stop.
  graph.gait.feel.brakingTime = 0.4f;
  state.velocity.x = 7;
  EXPECT_NE(towards(right, {22, 1}).run, 0);
}

TEST_F(Pilots, ItsPatienceAtARideIsLongerByTheCycle) {
  NavLink link = jump(on(ground(0, 9), 5), on(ground(12, 20), 12));
  link.period = 1;
  state.velocity.x = 1;
  int ticks = 0;
  for (; ticks < 200 && memory.strokes.empty(); ++ticks)
    Pilot{navigator, memory, motor, {5.3, 0}, 0}.along(link);
  EXPECT_EQ(ticks, 151);
}

TEST_F(Pilots, InAHopItLooksForGroundThreeBoxesAhead) {
  const Spot goal = on(ground(40, 50), 45);
  const auto runOver = [&](double nearer) {
    ground(nearer, nearer);
    state.stance = Stance::air;
    state.velocity.x = 7;
    memory.hopTicks = 9;
    return towards(goal, {10, 2}).run;
  };
  ASSERT_EQ(runOver(15.1), 1);
  EXPECT_LT(runOver(9.8), 0) << "2.6 m from the aim, against 2.7 m";
}

TEST_F(Pilots, OfTwoPlacesThatAreEquallyEasyToFallToItTakesTheOlder) {
  const Spot goal = on(ground(12, 14), 13);
  ground(6, 8);
  state.stance = Stance::air;
  EXPECT_EQ(towards(goal, {10, 3}).run, 1);
}

TEST_F(Pilots, ItStepsOffACrateByTwoBoxes) {
  const Spot goal = on(ground(0, 20), 19);
  // It looks for ground 0.7 m on, and then 1.6 m more. At this grip it coasts just that far.
  graph.gait.feel.brakingTime = 0.1f;
  state.velocity.x = 7;
  state.grip = 0.35f / 2.3f;
  EXPECT_EQ(towards(goal, {10, 1}).run, 0);
}

}  // namespace
}  // namespace foothold::detail
