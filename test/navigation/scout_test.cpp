// Rehearsed steps, flights and traces.
#include "navigation/scouted_scene.hpp"
#include "navigation/survey.hpp"

namespace foothold::test {
namespace {

using detail::Flight;
using detail::NavPlace;
using detail::Walker;
using Others = detail::Rehearsal::Others;

struct Boost : Ability {
  static constexpr const char* name = "boost";
  static bool wantsToStart(const Step& step) { return step.isPressed(0); }
  static void tick(Step& step) {
    step.jump();
    step.finish();
  }
};

class Scouts : public ScoutedScene {
 protected:
  Flight flyFrom(Vec position, const std::function<MotorInput(int)>& buttons, int busyUntil = 30,
                 PlaceKind kind = PlaceKind::ground, double side = 0) {
    Walker walker = scout->settle(kind, position, side).value();
    return scout->fly(walker, kind, buttons, busyUntil);
  }

  Flight flyHolding(Vec position, const MotorInput& input) {
    return flyFrom(position, [&](int /*tick*/) { return input; });
  }
};

TEST_F(Scouts, AFlightIsNamedForItsHardestPart) {
  block({-9, -1}, {0, 0});
  block({0, -3}, {20, -2});
  block({-9, 0}, {-8, 9});
  add(zone(ladderBit, {-4, 0}, {-3, 9}));
  const Shape spring = add(sensor(boxShape({10, -2}, {10.1f, -1.9f})));
  rules.react = [&](const MoveResult& move, Motor& sprung) {
    if (!move.sensors.empty() && same(move.sensors[0], spring)) sprung.launch({4, 9});
    return b2Vec2{0, 0};
  };
  prepare();
  EXPECT_EQ(flyHolding({-1, 0.8}, forward).kind, LinkKind::drop);
  EXPECT_EQ(flyHolding({-3.5, 0.8}, climbing(1)).kind, LinkKind::climb);
  EXPECT_EQ(flyHolding({-1, 0.8}, jumping).kind, LinkKind::jump);
  EXPECT_EQ(flyHolding({-1, 0.8}, dashing).kind, LinkKind::dash);
  EXPECT_EQ(flyHolding({9, -1.2}, forward).kind, LinkKind::spring);
  EXPECT_EQ(flyFrom(
                {-7.6, 2}, [](int /*tick*/) { return jumping; }, 30, PlaceKind::wall, -1)
                .kind,
            LinkKind::wallJump);
  EXPECT_TRUE(flyHolding({-3.5, 0.8}, jumping).touchedLadder);
  EXPECT_FALSE(flyHolding({9, -1.2}, forward).touchedLadder);
}

TEST_F(Scouts, AFlightHasItsBoundsAndEndsWhereItComesToRest) {
  floor();
  prepare();
  const Flight flight = flyHolding({5, 0.8}, {1, true});
  EXPECT_NEAR(flight.bounds.low.x, 5, flush);
  EXPECT_NEAR(flight.bounds.high.y, 0.8 + 2.4, flush);
  // From 7 m/s at 100 m/s².
  EXPECT_NEAR(flight.end.x - flight.bounds.high.x, 0.245, flush);
}

TEST_F(Scouts, ALandingFromWhichItSlidesOffOrThatItAvoidsIsNoArrival) {
  block({-9, -1}, {1, 0});
  const Shape ice = block({3, -1}, {5, 0});
  const Shape spikes = block({-9, 0}, {-3, 0.1f});
  options.classify = [&](Shape shape, Surface usual) {
    usual.grip = same(shape, ice) ? 0.01f : 1;
    return usual;
  };
  rules.avoids = [&](Shape shape) { return same(shape, spikes); };
  prepare();
  for (const float way : {1.0f, -1.0f}) {
    const Flight flight = flyHolding({0, 0.8}, {way, true});
    EXPECT_FALSE(flight.arrival) << way;
    EXPECT_LT(flight.ticks, 45) << way;
  }
}

TEST_F(Scouts, AFlightIsGivenUpOnceNothingMoreCanComeOfIt) {
  floor();
  prepare();
  EXPECT_EQ(flyHolding({0, 0.8}, forward).ticks, 31);
  MotorInput unused = jumping;
  unused.extra[0] = true;
  EXPECT_EQ(flyHolding({0, 0.8}, unused).ticks, 1);
  // It hovers from its tenth step on, and gets half a second more.
  const auto hover = [](int tick) {
    MotorInput input = jumping;
    if (tick >= 10) input.velocity = Vector{};
    return input;
  };
  EXPECT_EQ(flyFrom({0, 0.8}, hover, 2).ticks, 10 + 31);
}

TEST_F(Scouts, ALandingOnAPlatformNamesItAndWaitsOutItsSlide) {
  block({-9, -1}, {1, 0});
  addShuttle({4.5f, 0}, {0.1f, 0});
  prepare();
  const Flight flight = flyHolding({0, 0.8}, {1, true});
  EXPECT_EQ(flight.platform, 0U);
  // 0.07 s of braking.
  EXPECT_TRUE(flight.strokes.back().run == 0 && flight.strokes.back().ticks == 5);
}

TEST_F(Scouts, AWalkerOnAWallSlidesFromJustThereWithNothingToSpare) {
  settings.airJumps = 1;
  settings.canGrabLedges = true;
  block({0.4f, -9}, {3, 0});
  prepare();
  const Walker walker = scout->settle(PlaceKind::wall, {0, -0.78}, 1).value();
  EXPECT_TRUE(isNear(walker.position, {0, -0.78f}, noDrift));
  EXPECT_LE(walker.motor.velocity().y, -3);
  EXPECT_TRUE(!walker.motor.hasDashLeft() && walker.motor.airJumpsLeft() == 0 &&
              walker.motor.isEnabled("ledge"));
  EXPECT_FALSE(scout->settle(PlaceKind::wall, {-5, 0}, 1));
}

TEST_F(Scouts, ALadderIsTracedWholeEvenFromBelowItsFoot) {
  add(zone(ladderBit, {-0.4f, 0}, {0.4f, 6}));
  prepare();
  const NavPlace ladder = scout->trace(PlaceKind::ladder, {0, -0.7}, 0);
  EXPECT_NEAR(ladder.low(), 0, flush);
  EXPECT_NEAR(ladder.high(), 6.8 - 2 * skin, flush);
  EXPECT_TRUE(
      std::is_sorted(ladder.points.begin(), ladder.points.end(), [](Vec a, Vec b) { return a.y < b.y; }));
}

TEST_F(Scouts, AWallIsTracedAlongItsLeanAndOnlyWhereItCanBeSlidDown) {
  floor();
  add({Form::polygon, {{0.4f, 0}, {3, 0}, {3, 5}, {0.8f, 5}}});
  prepare();
  const NavPlace wall = scout->trace(PlaceKind::wall, {0.16, 2.8}, 1);
  EXPECT_TRUE(wall.low() > 0.81 && wall.low() < 1.3) << wall.low();
  EXPECT_TRUE(wall.high() > 5.5 && wall.high() < 5.8) << wall.high();
}

TEST_F(Scouts, ATraceEndsAtKnownGroundButNotUnderOrOverIt) {
  block({-5, -1}, {9, 0});
  block({8, 0}, {9, 3});
  prepare();
  navigator->graph.add(NavPlace{PlaceKind::ground, {{-5, 0.8}, {-2, 0.8}}});
  navigator->graph.add(NavPlace{PlaceKind::ground, {{2, 0.7}, {3, 0.7}}});
  navigator->graph.add(NavPlace{PlaceKind::ground, {{4, 0.9}, {5, 0.9}}});
  const NavPlace ground = scout->trace(PlaceKind::ground, {0, 0.8}, 0);
  EXPECT_TRUE(ground.ends[0] == NavPlace::End::goesOn && ground.ends[1] == NavPlace::End::wall);
  EXPECT_NEAR(ground.high(), 7.6, flush);
  EXPECT_EQ(
      std::adjacent_find(ground.points.begin(), ground.points.end(), [](Vec a, Vec b) { return a.x >= b.x; }),
      ground.points.end());
}

TEST_F(Scouts, ARehearsalSeesCharactersAndLooseCratesOnlyIfItIsToldTo) {
  const Body other = addBlockBody(BodyType::kinematic, boxShape({-1, -1}, {1, 0}));
  markAsCharacter(other);
  addBlockBody(BodyType::dynamic, boxShape({4, -1}, {6, 0}));
  stage.pin(addBlockBody(BodyType::dynamic, boxShape({9, -1}, {11, 0})), {10, -0.5f});
  const auto standsOn = [&](double x) { return scout->settle(PlaceKind::ground, {x, 0.83}, 0).has_value(); };
  prepare();
  EXPECT_TRUE(!standsOn(0) && !standsOn(5) && standsOn(10));
  rules.seesCrates = true;
  prepare();
  EXPECT_TRUE(!standsOn(0) && standsOn(5));
  rules.seesCrates = false;
  addShuttle({20, 0}, {1, 0});
  prepare(Others::standingStill);
  EXPECT_TRUE(standsOn(0) && standsOn(5) && standsOn(20));
  rehearsal->platforms = detail::Rehearsal::Platforms::leftOut;
  EXPECT_FALSE(standsOn(20));
}

TEST_F(Scouts, APlatformCarriesAWalkerWithinItsRangeAndGivesItAPhase) {
  addShuttle({0, -20}, {2, 0});
  prepare();
  const detail::Bounds range = rehearsal->rangeOf(0, navigator->model);
  // The box's diagonal, and half a jump.
  const double margin = std::hypot(0.8, 1.6) + 1.2;
  EXPECT_TRUE(isAt(range.low, {-1.5 - margin, -20.5 - margin}) &&
              isAt(range.high, {3.5 + margin, -20 + margin}));
  Walker walker = scout->walkerAt({0, -19.2});
  std::vector<std::uint64_t> phases;
  for (int tick = 0; tick < 30; ++tick) {
    phases.push_back(rehearsal->phaseAt(walker));
    const MotorResult step = rehearsal->step(walker, {});
    ASSERT_TRUE(rehearsal->isSafe(walker, step.move) && isNear(step.move.displacement, {2 * dt, 0}, noDrift));
  }
  EXPECT_TRUE(phases[0] != 0 && phases[23] == phases[0] && phases[25] != phases[0]);
  EXPECT_EQ(rehearsal->phaseAt(scout->walkerAt({9, -19})), 0U);
  rehearsal->platforms = detail::Rehearsal::Platforms::leftOut;
  EXPECT_EQ(rehearsal->phaseAt(walker), 0U);
}

TEST_F(Scouts, ARehearsalFeelsTheWindThatTheRulesReportAndIsUnsafeWhenStuckOrRefused) {
  rules.react = [](const MoveResult& /*move*/, Motor& /*motor*/) { return b2Vec2{3, 0}; };
  prepare();
  Walker walker = scout->walkerAt({0, 0});
  rehearsal->step(walker, {});
  MoveResult move = rehearsal->step(walker, {}).move;
  EXPECT_NEAR(move.displacement.x, 3 * dt, noDrift);
  move.condition = Condition::stuck;
  EXPECT_FALSE(rehearsal->isSafe(walker, move));
  move = {};
  move.status = Status::outOfRange;
  EXPECT_FALSE(rehearsal->isSafe(walker, move));
}

TEST_F(Scouts, OnlyARunningJumpFromFixedGroundHasAWindow) {
  block({-9, -1}, {0, 0});
  block({3, -1}, {20, 0});
  prepare();
  detail::Graph& graph = navigator->graph;
  const detail::PlaceId near = graph.add(NavPlace{PlaceKind::ground, {{-2.3, 0.8}, {0.4, 0.8}}});
  const detail::PlaceId far = graph.add(NavPlace{PlaceKind::ground, {{2.6, 0.8}, {20, 0.8}}, 0, {}, 1});
  detail::Stroke jump = detail::strokeOf({1, true});
  jump.ticks = 42;
  const detail::NavLink link{LinkKind::jump, {near, {-2, 0.8}}, {far, {4, 0.8}}, 1, {{12, 1}, jump}};
  // Two steps earlier, for which the place has room; and later until it leaves the brink after 23 steps, and
  // then for the coyote time.
  EXPECT_NEAR(timingWindowOf(link, graph, *scout).value_or(0) / dt, 2 + 1 + (24 - 12) + 5, 1.01);
  const std::vector<std::function<void(detail::NavLink&)>> changes{
      [](auto& other) { other.period = 2; }, [](auto& other) { other.strokes.pop_back(); },
      [](auto& other) { other.strokes[0].run = 0; }, [](auto& other) { other.strokes[0].buttons = 1; },
      [](auto& other) { other.strokes[1].buttons = 0; }};
  for (const auto& change : changes) {
    detail::NavLink other = link;
    change(other);
    EXPECT_FALSE(timingWindowOf(other, graph, *scout));
  }
}

TEST_F(Scouts, AFlightThatNeverLeavesTheGroundIsAWalkAndOneThatIsBlownUpwardsASpring) {
  floor();
  const Shape fan = add(sensor(boxShape({10, 0}, {10.1f, 0.1f})));
  rules.react = [&](const MoveResult& move, Motor& blown) {
    if (!move.sensors.empty() && same(move.sensors[0], fan)) blown.addVelocity({0, 2});
    return b2Vec2{0, 0};
  };
  prepare();
  EXPECT_EQ(flyHolding({0, 0.8}, forward).kind, LinkKind::walk);
  EXPECT_EQ(flyHolding({9, 0.8}, forward).kind, LinkKind::spring);
}

TEST_F(Scouts, AGamesAbilityNamesTheFlightAndItsButtonMayStayDownAfterIt) {
  floor();
  motor.add(Boost{});
  prepare();
  MotorInput boosting;
  boosting.extra[0] = true;
  const Flight flight = flyHolding({0, 0.8}, boosting);
  EXPECT_TRUE(flight.kind == LinkKind::ability && flight.arrival == PlaceKind::ground);
}

TEST_F(Scouts, ALandingThatSlidesOnToAHazardIsNoArrival) {
  settings.brakingTime = 0.5f;
  floor();
  const Shape spikes = add(sensor(boxShape({5.6f, 0}, {9, 0.1f})));
  rules.avoids = [&](Shape shape) { return same(shape, spikes); };
  prepare();
  const Flight flight = flyHolding({0, 0.8}, {1, true});
  EXPECT_TRUE(flight.bounds.high.x < 5.2 && !flight.arrival);
}

TEST_F(Scouts, APlatformIsPosedOnlyForAWalkerInItsRangeWhichAllowsForTheBodysOrigin) {
  config.offset = {0, 0.8f};
  const Body deck = addShuttle({0, -8}, {2, 0});
  prepare();
  EXPECT_NEAR(rehearsal->rangeOf(0, navigator->model).high.y, -8 + std::hypot(0.8, 1.6) + 0.8 + 1.2, noDrift);
  rehearsal->startTime = 0.5;
  Walker far = scout->walkerAt({20, 0});
  rehearsal->step(far, {});
  EXPECT_EQ(placeOf(deck).x, 0);
}

TEST_F(Scouts, APlatformWhosePoseIsNotANumberIsLeftWhereItIs) {
  const Body deck = addShuttle({0, -8}, {2, 0});
  prepare();
  rehearsal->rangeOf(0, navigator->model);
  for (const PlatformPose pose : {PlatformPose{{1, -8}, NAN}, PlatformPose{{NAN, -8}}}) {
    rules.platforms[0].poseAt = [pose](float /*at*/) { return pose; };
    Walker walker = scout->walkerAt({0, -7});
    rehearsal->step(walker, {});
    EXPECT_EQ(placeOf(deck).x, 0);
  }
}

TEST_F(Scouts, AWallIsNotTracedPastAHazard) {
  block({0.4f, 0}, {2, 9});
  const Shape spikes = add(sensor(boxShape({0, 5}, {0.4f, 6})));
  rules.avoids = [&](Shape shape) { return same(shape, spikes); };
  prepare();
  EXPECT_LT(scout->trace(PlaceKind::wall, {0, 2}, 1).high(), 5 - 0.8 + 0.1);
}

TEST_F(Scouts, ATraceFromTheVeryEndOfAPlaceKeepsItsPointsInOrder) {
  block({-29, -1}, {-20, 0});
  block({-30, 0}, {-29, 9});
  prepare();
  for (const double x : {-28.6, -25.0}) {
    const NavPlace place = scout->trace(PlaceKind::ground, {x, 0.8}, 0);
    EXPECT_TRUE(std::any_of(place.points.begin(), place.points.end(),
                            [&](Vec point) { return std::abs(point.x - x) < noDrift; }));
  }
}

TEST_F(Scouts, ASlowStarterIsTracedToTheEndBothWays) {
  settings.accelerationTime = 2000;
  block({-0.5f, -1}, {0.5f, 0});
  prepare();
  const NavPlace place = scout->trace(PlaceKind::ground, {0, 0.8}, 0);
  EXPECT_TRUE(place.low() < -0.8 && place.high() > 0.8) << place.low() << " " << place.high();
}

TEST_F(Scouts, ALadderIsTracedWholeFromJustUnderTheFloorAtItsTop) {
  add(zone(ladderBit, {-0.4f, 0}, {0.4f, 3}));
  add(oneWay(boxShape({-1, 2.8f}, {1, 3})));
  prepare();
  const NavPlace place = scout->trace(PlaceKind::ladder, {0, 3.5}, 0);
  EXPECT_TRUE(place.low() < 1 && place.high() > 3.7) << place.low() << " " << place.high();
}

TEST_F(Scouts, ALadderIsTracedWholeFromAHangAtItsFoot) {
  add(zone(ladderBit, {-0.4f, 0}, {0.4f, 3}));
  prepare();
  for (const double height : {-0.7, -0.3, 3.3}) {
    const NavPlace place = scout->trace(PlaceKind::ladder, {0, height}, 0);
    EXPECT_NEAR(place.low(), 0, 0.1) << height;
    EXPECT_NEAR(place.high(), 3.8, 0.1) << height;
  }
}

}  // namespace
}  // namespace foothold::test
