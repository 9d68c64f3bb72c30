// What a build tries, and what it keeps.
#include "navigation/scouted_scene.hpp"
#include "property/course.hpp"

namespace foothold::test {
namespace {

using detail::BuildTask;
using detail::NavLink;
using detail::NavPlace;
using Job = BuildTask::Job;

class Builders : public ScoutedScene {
 protected:
  std::vector<BuildTask> tasksOf(Job job) const {
    std::vector<BuildTask> some;
    std::copy_if(navigator->tasks.begin(), navigator->tasks.end(), std::back_inserter(some),
                 [&](const BuildTask& task) { return task.job == job; });
    return some;
  }

  void plan(const NavPlace& place) {
    prepare();
    navigator->placesToPlan.push_back(navigator->graph.add(place));
    detail::Builder{*navigator, *rehearsal, {}}.work();
  }

  const detail::Graph& built() {
    prepare();
    navigator->build(body, 10'000'000);
    return navigator->graph;
  }

  bool hasLink(PlaceKind from, PlaceKind to, const std::function<bool(const NavLink&)>& also = {}) const {
    const detail::Graph& graph = navigator->graph;
    return std::any_of(graph.links.begin(), graph.links.end(), [&](const NavLink& link) {
      return graph.places[link.from.place].kind == from && graph.places[link.to.place].kind == to &&
             (!also || also(link));
    });
  }

  /// Where the link's buttons lead from that far along its place.
  detail::Spot arrivalOf(const NavLink& link, double shift) {
    const detail::Graph& graph = navigator->graph;
    const NavPlace& from = graph.places[link.from.place];
    auto walker =
        scout->settle({link.from.place, from.at(detail::alongOf(from.kind, link.from.position) + shift)});
    if (!walker) return link.to;
    const detail::Flight flight = scout->fly(
        *walker, link.earliestEnd > 0 ? std::nullopt : std::optional{from.kind},
        [&](int tick) { return inputOf(strokeAt(link.strokes, tick)); }, graph.gait.ticksIn(link.seconds),
        link.earliestEnd);
    return flight.arrival ? graph.locate(*flight.arrival, flight.end, flight.side) : detail::Spot{};
  }

  void addPillarsAndWalls() {
    settings.dashSpeed = 0;
    block({-6, -1}, {0, 0});
    block({-7, -1}, {-6, 7});
    for (const b2Vec2 top : {b2Vec2{2.3f, 0.5f}, {5.9f, -1}, {9.1f, 1.1f}, {-3, 4}})
      block(top - b2Vec2{0.3f, 1.5f}, top);
    block({12, -4}, {13, 6});
  }
};

TEST_F(Builders, SeedsStandOnEachFaceThatLooksUpEveryTwoBoxesFromTheLeft) {
  config.offset = {0.1f, 0.2f};
  add({Form::polygon, {{10, 0}, {12, 0}, {10, 1}}});
  add({Form::polygon, {{20, 0}, {21, 0}, {21, 7}}});
  add({Form::polygon, {{30, 0}, {31, 0}, {30, 7}}});
  add({Form::circle, {{40, 0}}, 2});
  block({0, -1}, {3, 0});
  markAsCharacter(addBlockBody(BodyType::kinematic, boxShape({50, 0}, {51, 1})));
  addShuttle({60, 0}, {1, 0});
  prepare();
  navigator->seedWithin(body, {{-99, -99}, {99, 9}});
  // Half a skin clear; on a slope, so is the uphill corner.
  const Vec lift{-0.1, 0.8 + skin / 2 - 0.2};
  const std::vector<Vec> expected{{0.75, 0}, {2.25, 0}, {10.5, 0.75 + 0.2}, {11.5, 0.25 + 0.2}, {40, 2}};
  const std::vector<BuildTask> seeds = tasksOf(Job::seed);
  ASSERT_EQ(seeds.size(), expected.size());
  for (std::size_t i = 0; i < seeds.size(); ++i)
    EXPECT_TRUE(isAt(seeds[i].spot.position, expected[i] + lift)) << i;
}

TEST_F(Builders, TheModelStandsUpFacingRightWithNoButtonDown) {
  floor();
  start({0, 0});
  step({-1, true, true});
  const detail::Walker model = detail::Navigator{motor, controller, dt, {}, {}}.model;
  EXPECT_TRUE(isNear(model.controller.config().halfExtents, {0.4f, 0.8f}, noDrift));
  EXPECT_TRUE(isNear(model.controller.config().offset, {0, 0}, noDrift));
  const detail::MotorMemory& memory = detail::MotorAccess::memoryOf(model.motor);
  EXPECT_TRUE(!memory.isCrouched() && !memory.facesLeft && memory.heldButtons == 0);
}

TEST_F(Builders, ItLaunchesBothWaysEveryMetreOfGroundOrHalfBoxOfLadderAndFromEachRealEnd) {
  plan({PlaceKind::ground, {{10, 0}, {15.5, 0}}, 0, {NavPlace::End::goesOn, NavPlace::End::brink}});
  EXPECT_EQ(tasksOf(Job::launch).size(), 2U * 6 + 1);
  EXPECT_EQ(tasksOf(Job::join).size(), 1U);
  plan({PlaceKind::ladder, {{0, 10}, {0, 13}}});
  EXPECT_EQ(tasksOf(Job::launch).size(), 2U * 4);
  EXPECT_EQ(tasksOf(Job::join).size(), 2U);
}

TEST_F(Builders, APlatformIsTriedFromTheEndsAndMiddleOfItsRangeAtEachTimeIfThatIsNear) {
  addShuttle({10, 0}, {2, 0});
  const double reach = 1.5 + std::hypot(0.8, 1.6) + 1.2;
  const auto startsOn = [&](Vec left, double length) {
    plan({PlaceKind::ground, {left, left + Vec{length, 0}}});
    std::vector<double> starts;
    for (const BuildTask& task : tasksOf(Job::ride)) {
      if (task.phase == 0) starts.push_back(std::round(task.spot.position.x * 1000) / 1000);
    }
    // Every 0.3 s of its two.
    EXPECT_EQ(tasksOf(Job::ride).size(), 7 * starts.size());
    return starts;
  };
  const auto rounded = [](double x) { return std::round(x * 1000) / 1000; };
  EXPECT_EQ(startsOn({0, 0.8}, 20), (std::vector{rounded(10.8 - reach), 11.0, rounded(11.2 + reach)}));
  EXPECT_EQ(startsOn({3, 0.8}, 0.6), std::vector{3.3});
  EXPECT_EQ(startsOn({10, 0.8}, 1.2), std::vector{10.4});
  EXPECT_TRUE(startsOn({-9, 0.8}, 9).empty());
  EXPECT_TRUE(startsOn({9, 6}, 2).empty());
}

TEST_F(Builders, EveryLinkHoldsFromALittleToEitherSideAndLiesWithinWhatItsPlaceHasExplored) {
  addPillarsAndWalls();
  const detail::Graph& graph = built();
  for (const NavLink& link : graph.links) {
    if (link.strokes.empty()) continue;
    const NavPlace& from = graph.places[link.from.place];
    const double leeway = link.joinTick > 0 ? graph.gait.stride / 2 + skin : graph.gait.leewayOn(from.kind);
    for (const double shift : {-leeway, 0.0, leeway}) {
      const detail::Spot end = arrivalOf(link, shift);
      ASSERT_TRUE(end && graph.places[end.place].stretch == graph.places[link.to.place].stretch);
      // On a wall it counts on no more than the lowest arrival, less two steps of sliding.
      const NavPlace& to = graph.places[link.to.place];
      const bool wasTried = shift == 0 || link.joinTick > 0 || from.kind != PlaceKind::ground;
      if (to.kind != PlaceKind::wall || end.place != link.to.place || !wasTried) continue;
      const double foot = to.low() + 1.5 * graph.gait.leewayOn(to.kind);
      ASSERT_TRUE(link.to.position.y >= foot - 1e-6 &&
                  link.to.position.y <= std::max(foot, end.position.y - 6 * dt) + 1e-6);
    }
    ASSERT_TRUE(from.explored.grown(0.5).contains(link.to.position) && from.explored.contains(from.bounds()));
  }
  EXPECT_TRUE(hasLink(PlaceKind::ground, PlaceKind::wall) && hasLink(PlaceKind::wall, PlaceKind::wall));
}

TEST_F(Builders, ARunUpIsJoinedWhereItReachesFullSpeed) {
  settings.dashSpeed = settings.wallJumpSpeed = 0;
  add({Form::polygon, {{-8, -5}, {0, -5}, {0, 0}, {-8, -4}}});
  block({5.6f, -1}, {12, 0});
  built();
  EXPECT_TRUE(hasLink(PlaceKind::ground, PlaceKind::ground, [&](const NavLink& link) {
    // Six steps to 7 m/s cover 0.35 m of the slope.
    return link.from.position.x < 1 && link.joinTick == 6 && link.to.position.x > 5 &&
           link.joinX > link.from.position.x + 0.3;
  }));
  for (const NavLink& link : navigator->graph.links) {
    if (link.joinTick == 0 || link.from.position.x < 5) continue;
    EXPECT_NEAR(link.from.position.x - link.joinX, 0.35, flush);
    EXPECT_GE(link.strokes.front().ticks, link.joinTick);
  }
}

TEST_F(Builders, OneLinkEachWayIsKeptFromEachFourBoxesOfAPlaceToAnother) {
  settings.dashSpeed = settings.wallJumpSpeed = 0;
  block({0, -1}, {8, 0});
  add(oneWay(boxShape({0, 1.8f}, {8, 2})));
  const detail::Graph& graph = built();
  std::vector<const NavLink*> ups;
  for (const NavLink& link : graph.links) {
    if (link.to.position.y > link.from.position.y + 1) ups.push_back(&link);
  }
  // The floor is 8.8 long, and there are two ways.
  EXPECT_TRUE(ups.size() >= 4 && ups.size() <= 8) << ups.size();
  for (const double way : {-1.0, 1.0}) {
    EXPECT_GE(std::count_if(ups.begin(), ups.end(),
                            [&](const NavLink* link) {
                              return way * (link->to.position.x - link->from.position.x) >= 0;
                            }),
              2);
  }
}

TEST_F(Builders, ALadderIsLeftAtEitherEndByClimbingAndAWallAtItsFootBySliding) {
  settings.dashSpeed = 0;
  block({-3, -1}, {4, 0});
  add(zone(ladderBit, {-0.4f, 0}, {0.4f, 5}));
  add(oneWay(boxShape({-1, 4.8f}, {1, 5})));
  block({3, 0}, {4, 4});
  built();
  const auto pressesOnly = [](int run, int climb) {
    return [=](const NavLink& link) {
      return link.strokes.size() == 1 && link.strokes[0].run == run && link.strokes[0].climb == climb &&
             link.strokes[0].buttons == 0;
    };
  };
  EXPECT_TRUE(hasLink(PlaceKind::ladder, PlaceKind::ground, pressesOnly(0, 1)));
  EXPECT_TRUE(hasLink(PlaceKind::ladder, PlaceKind::ground, pressesOnly(0, -1)));
  EXPECT_TRUE(hasLink(PlaceKind::wall, PlaceKind::ground, pressesOnly(0, 0)));
}

TEST_F(Builders, ARideLastsAsLongAsItsButtonsAndItsObserverIsToldOfItsPeriod) {
  settings.dashSpeed = settings.wallJumpSpeed = 0;
  block({-3, -1}, {0, 0});
  block({14, -1}, {17, 0});
  addShuttle({3, 0}, {8, 0});
  prepare();
  double longestPeriod = 0;
  navigator->build(body, 10'000'000, [&](const detail::Scout::Sight& sight) {
    longestPeriod = std::max(longestPeriod, sight.period);
    // Whatever stands on the platform is on a ride.
    ASSERT_TRUE(sight.period == 2 || !same(sight.move.ground.body, rules.platforms[0].body));
  });
  EXPECT_EQ(longestPeriod, 2);
  ASSERT_EQ(navigator->graph.places.size(), 2U);
  ASSERT_FALSE(navigator->graph.links.empty());
  for (const NavLink& link : navigator->graph.links) {
    int ticks = 0;
    for (const detail::Stroke& stroke : link.strokes) ticks += stroke.ticks;
    EXPECT_NEAR(link.seconds, ticks * double{dt}, 1e-4);
  }
  // One boarding in each third of the cycle is enough.
  for (const auto& [place, platform, third] : navigator->boardings) EXPECT_LT(third, 3);
}

TEST_F(Builders, ForgettingSeedsAgainAllThatWasLostAndKeepsOnlyTheSeedsToDo) {
  block({0, -1}, {8, 0});
  addShuttle({4, 2}, {1, 0});
  block({40, -1}, {42, 0});
  prepare();
  navigator->build(body, 1);
  const std::size_t seeds = tasksOf(Job::seed).size();
  navigator->tasks.push_back({Job::launch, {0, {1, 0.8}}});
  navigator->boardings.emplace_back(0, 0, 0);
  navigator->forget({{1, 0}, {1, 0}});
  EXPECT_EQ(navigator->tasks.size(), seeds);
  EXPECT_TRUE(navigator->graph.places.empty() && navigator->placesToPlan.empty() &&
              navigator->boardings.empty());
  EXPECT_TRUE(navigator->regionsToSeed.at(0).contains(Vec{8.4, 0.8}));
  EXPECT_FALSE(navigator->graph.locate(PlaceKind::ground, {1, 0.8}));
}

TEST_F(Builders, ABadStepOrPlatformIsRefused) {
  const auto statusAt = [&](float step) {
    return detail::Navigator{motor, controller, step, rules, {}}.check(body);
  };
  spawn({0, 0});
  for (const float step : {0.0f, -1.0f}) EXPECT_EQ(statusAt(step), Status::invalidTimeStep);
  addShuttle({9, 0}, {1, 0});
  for (const float period : {0.0f, 601.0f}) {
    rules.platforms[0].period = period;
    EXPECT_EQ(statusAt(dt), Status::invalidArgument);
  }
  rules.platforms[0].period = 2;
  rules.platforms[0].body = addBody(BodyType::fixed);
  EXPECT_EQ(statusAt(dt), Status::notKinematic);
}

TEST_F(Builders, InAChimneyEachHeightHasItsOwnLinkAcross) {
  settings.dashSpeed = 0;
  block({-1, -1}, {4, 0});
  block({-1, 0}, {0, 9});
  block({3, 0}, {4, 9});
  block({-1, 9}, {4, 10});
  built();
  // It launches from every half box of a wall, and those are too far apart to be rivals.
  for (int half = 2; half < 7; ++half) {
    EXPECT_TRUE(hasLink(PlaceKind::wall, PlaceKind::wall, [&](const NavLink& link) {
      return link.from.position.x < 1 && link.to.position.x > 2 &&
             std::abs(link.from.position.y - 0.8 * half) <= 0.4;
    })) << half;
  }
}

TEST_F(Builders, TheSameLevelInOtherUnitsGivesTheSameGraphInAsManySteps) {
  std::vector<std::vector<double>> graphs;
  for (const Units units : {Units{}, Units{0.5f}}) {
    Course course{3, units};
    const Character& character = course.join({1, 0.7f});
    detail::Navigator each{character.motor(), character.controller(), course.dt, {}, {}};
    each.build(character.body(), 10'000'000);
    std::vector<double>& facts = graphs.emplace_back(1, static_cast<double>(each.steps));
    for (const NavLink& link : each.graph.links)
      facts.insert(facts.end(), {link.from.position.x / units.metre, link.to.position.y / units.metre});
  }
  EXPECT_EQ(graphs[0], graphs[1]);
}

TEST_F(Builders, RehearsalsUseTheCheaperRays) {
  prepare();
  EXPECT_EQ(navigator->model.controller.config().rayCasting, RayCasting::batched);
}

TEST_F(Builders, SeedsAreKeptUpToTwoBoxesBeyondTheRegion) {
  block({0, -1}, {16, 0});
  prepare();
  navigator->seedWithin(body, {{0, -1}, {4, 1}});
  EXPECT_NEAR(tasksOf(Job::seed).back().spot.position.x, 4 + 3.2 - 0.8, 0.8);
}

TEST_F(Builders, APlatformThatTakesAnotherPathIsAnotherLevel) {
  addShuttle({0, 0}, {2, 0});
  const auto hashWithDetourAt = [&](float time) {
    rules.platforms[0].poseAt = [time](float at) {
      return PlatformPose{{0, std::abs(at - time) < 0.1f ? 1.0f : 0}};
    };
    prepare();
    return hashOfLevel(*navigator, body);
  };
  EXPECT_NE(hashWithDetourAt(1.4f), hashWithDetourAt(9));
}

}  // namespace
}  // namespace foothold::test
