// The search for the quickest way, and what a level check asks of it.
#include "navigation/drawn_graph.hpp"
#include "navigation/survey.hpp"
#include "scenario/random.hpp"

namespace foothold::detail {
namespace {

class Paths : public DrawnGraph {
 protected:
  // Tries every link until none shortens any other's way.
  double secondsByBruteForce(const Spot& start, const Spot& goal) const {
    const auto walk = [](const Spot& from, const Spot& to) {
      return from.place == to.place ? lengthOf(to.position - from.position) / 7 : infinity;
    };
    std::vector<double> after(graph.links.size(), infinity);
    double least = walk(start, goal);
    for (std::size_t round = 0; round < graph.places.size() + 2; ++round) {
      for (std::size_t next = 0; next < after.size(); ++next) {
        double before = walk(start, graph.links[next].from);
        for (std::size_t last = 0; last < after.size(); ++last)
          before = std::min(before, after[last] + walk(graph.links[last].to, graph.links[next].from));
        after[next] = before + graph.links[next].seconds;
        least = std::min(least, after[next] + walk(graph.links[next].to, goal));
      }
    }
    return least;
  }
};

TEST_F(Paths, TheWayFoundIsTheQuickestInBothDirections) {
  Random random{1};
  constexpr int placeCount = 14;
  for (int i = 0; i < placeCount; ++i) ground(0, 20, 5 * i);
  const auto anywhere = [&] {
    return on(static_cast<PlaceId>(random.wholeBetween(0, placeCount - 1)), random.between(0, 20));
  };
  for (int i = 0; i < 40; ++i) link(anywhere(), anywhere(), random.between(0.5f, 4));
  PathCosts costs;
  int found = 0;
  for (int trip = 0; trip < 60; ++trip) {
    const Spot start = anywhere();
    const Spot goal = anywhere();
    if (start.place == goal.place) continue;
    const double expected = secondsByBruteForce(start, goal);
    found += expected < infinity ? 1 : 0;
    costs.restart(graph, goal, PathCosts::Way::toSpot);
    EXPECT_FLOAT_EQ(static_cast<float>(costs.best(graph, start).cost), static_cast<float>(expected));
    costs.restart(graph, start, PathCosts::Way::fromSpot);
    EXPECT_FLOAT_EQ(static_cast<float>(costs.best(graph, goal).cost), static_cast<float>(expected));
  }
  EXPECT_GT(found, 30);
}

TEST_F(Paths, TheLinkThatIsBeingHeadedForWinsOnlyANearTie) {
  const PlaceId here = ground(0, 1);
  const PlaceId there = ground(5, 6);
  const LinkId quick = link(on(here, 1), on(there, 5), 1);
  const LinkId slower = link(on(here, 1), on(there, 5), 1.2);
  const LinkId slowest = link(on(here, 1), on(there, 5), 1.3);
  const auto choice = [&](LinkId favoured) {
    return navigator.paths.planFor(graph, on(here, 0), on(there, 6), favoured).link;
  };
  EXPECT_TRUE(choice(noId) == quick && choice(slower) == slower && choice(slowest) == quick);
}

TEST_F(Paths, AWalkAlongAPlaceWinsANearTieWithALink) {
  const PlaceId floor = ground(0, 14);
  link(on(floor, 0), on(floor, 14), 1.8);
  PathCosts costs;
  costs.restart(graph, on(floor, 14), PathCosts::Way::toSpot);
  EXPECT_EQ(costs.best(graph, on(floor, 0)).link, noId);
  const LinkId shortcut = link(on(floor, 0), on(floor, 14), 1.7);
  costs.restart(graph, on(floor, 14), PathCosts::Way::toSpot);
  EXPECT_EQ(costs.best(graph, on(floor, 0)).link, shortcut);
}

TEST_F(Paths, APlanSuitsThePartOfThePlaceThatTheGoalIsOnHoweverManyGoalsThereAre) {
  const PlaceId here = ground(0, 1, 9);
  const PlaceId there = ground(0, 80);
  // One link to the middle of each part, which is four boxes wide.
  for (int part = 0; part < 25; ++part) link(on(here, 0), on(there, 3.2 * part + 1.6), 1);
  for (int trip = 0; trip < 50; ++trip) {
    const auto part = static_cast<LinkId>(7 * trip % 25);
    EXPECT_EQ(navigator.paths.planFor(graph, on(here, 0), on(there, 3.2 * part + 0.1), noId).link, part);
  }
}

TEST_F(Paths, WithNoWayThePlanEndsAtTheNearestThatCanBeReachedUntilALinkIsAdded) {
  const PlaceId start = ground(0, 2);
  const PlaceId near = ground(10, 12);
  const PlaceId behind = ground(-9, -5);
  ground(15, 16);
  const PlaceId wall = place(PlaceKind::wall, {{18, -1}, {18, 1}}, 1);
  const PlaceId goal = ground(20, 22);
  const LinkId over = link(on(start, 2), on(near, 10), 1);
  link(on(start, 0), on(behind, -5), 1);
  link(on(near, 12), on(wall, 1), 1);
  const auto planFrom = [&](PlaceId from) {
    return navigator.paths.planFor(graph, on(from, 0), on(goal, 21), noId);
  };
  const PathCache::Plan without = planFrom(start);
  EXPECT_TRUE(!without.hasWay && without.link == over && isAt(without.end.position, {12, 0}));
  EXPECT_TRUE(planFrom(near).link == noId && planFrom(near).end.place == near);
  EXPECT_EQ(planFrom(behind).end.place, behind);

  link(on(wall, 0), on(goal, 20), 1);
  EXPECT_TRUE(planFrom(start).hasWay && planFrom(start).link == over && planFrom(start).end.place == goal);
  EXPECT_TRUE(planFrom(goal).hasWay && planFrom(goal).link == noId);
}

TEST_F(Paths, AGoalIsLocatedAnewWhenItOrTheGraphChanges) {
  const PlaceId first = ground(0, 2);
  EXPECT_TRUE(navigator.paths.locateGoal(graph, {1, 1}).isOnGraph);
  const PathCache::Goal beyond = navigator.paths.locateGoal(graph, {31, 1});
  EXPECT_TRUE(!beyond.isOnGraph && beyond.spot.place == first);
  const PlaceId second = ground(30, 32);
  EXPECT_EQ(navigator.paths.locateGoal(graph, {31, 1}).spot.place, second);
}

TEST_F(Paths, WaysListTheirLinksInOrderAndTellTrapsFromWhatIsNotReached) {
  const PlaceId start = ground(0, 7);
  const PlaceId middle = ground(10, 17);
  const PlaceId end = ground(20, 27);
  const PlaceId pit = ground(7, 10, -9);
  ground(40, 41);
  const PlaceId wall = place(PlaceKind::wall, {{30, -1}, {30, 1}}, 1);
  const LinkId second = link(on(middle, 17), on(end, 20), 2);
  const LinkId first = link(on(start, 7), on(middle, 10), 1);
  link(on(start, 7), on(pit, 8), 1);
  link(on(end, 27), on(wall, 1), 1);
  Ways ways{graph, on(start, 0)};
  EXPECT_DOUBLE_EQ(ways.costTo(on(end, 27)), 6);
  EXPECT_EQ(ways.linksTo(on(end, 27)), (std::vector{first, second}));
  EXPECT_EQ(ways.places(), (std::vector{start, middle, end, pit}));
  EXPECT_EQ(ways.trapsFor({on(end, 27)}), std::vector{pit});
  EXPECT_TRUE(isAt(ways.nearestTo({39, 0}).position, {27, 0}) && ways.nearestTo({9, -7}).place == pit);
  EXPECT_TRUE(Ways(graph, {}).places().empty());
}

TEST_F(Paths, WhatIsWithinAJumpIsListedOnceForEachStretchWithFallsBeforeClimbs) {
  const PlaceId start = ground(-90, -80);
  const auto reached = [&](PlaceId id) {
    link(on(start, -80), on(id, infinity), 1);
    return id;
  };
  // A jump and the box reach 3.8 m up. The longest jump is 9.52 m, and a fall may be twice that.
  const PlaceId below = reached(ground(49, 51, 17));
  const PlaceId above = reached(ground(49, 51, 25));
  const PlaceId beside = reached(ground(59.4, 70, 20));
  const PlaceId highest = reached(ground(49, 51, 38.9));
  graph.places[reached(ground(51, 53, 25))].stretch = above;
  for (const Vec tooFar : {Vec{50, 16.1}, Vec{59.6, 20}, Vec{40.4, 20}, Vec{50, 39.1}})
    reached(place(PlaceKind::ground, {tooFar}));
  reached(place(PlaceKind::wall, {{50, 19}, {50, 21}}, 1));
  ground(49, 51, 20);
  std::vector<PlaceId> listed;
  for (const Spot& spot : Ways{graph, on(start, -85)}.withinAJumpOf({50, 20})) listed.push_back(spot.place);
  EXPECT_EQ(listed, (std::vector{above, below, beside, highest}));
}

TEST_F(Paths, TheQuickestSightingFromEachSpotIsKeptWithItsButtons) {
  const PlaceId floor = ground(0, 9);
  Sightings sightings{2};
  const auto tryFrom = [&](double x, int ticks, float run) {
    Walker walker = navigator.model;
    const MoveResult move;
    for (walker.tick = 1; walker.tick <= ticks; ++walker.tick) {
      const MotorInput input{run, walker.tick > 2};
      const Scout::Sight sight{on(floor, x), 0, 0, input, walker, move};
      sightings.follow(sight);
      if (walker.tick == ticks) sightings.note(1, sight, 0.5);
    }
  };
  tryFrom(1, 9, 0);
  tryFrom(1, 6, 1);
  tryFrom(1, 7, -1);
  tryFrom(2, 8, -1);
  ASSERT_TRUE(sightings.of(0).empty() && sightings.of(1).size() == 2);
  const NavLink& quickest = sightings.of(1)[0];
  ASSERT_TRUE(quickest.seconds == 3 && quickest.strokes.size() == 2);
  EXPECT_TRUE(quickest.strokes[0].ticks == 2 && quickest.strokes[1].ticks == 4 &&
              quickest.strokes[1].run == 1);
}

TEST_F(Paths, TheWaysToAGoalInUseAreWorkedOutOnceWhileOtherGoalsComeAndGo) {
  const PlaceId start = ground(0, 2);
  const PlaceId far = ground(10, 200);
  const LinkId quick = link(on(start, 2), on(far, 10), 1);
  const LinkId slow = link(on(start, 2), on(far, 10), 5);
  const auto firstLinkTo = [&](double x) {
    return navigator.paths.planFor(graph, on(start, 0), on(far, x), noId).link;
  };
  ASSERT_EQ(firstLinkTo(11), quick);
  // No revision marks this change, so only a new search can see it.
  graph.links[quick].seconds = 9;
  for (int other = 0; other < 40; ++other) {
    ASSERT_EQ(firstLinkTo(20 + 4 * other), slow);
    ASSERT_EQ(firstLinkTo(11), quick) << other;
  }
}

TEST_F(Paths, AGoalThatStaysIsLocatedOnce) {
  const PlaceId floor = ground(0, 9);
  ASSERT_TRUE(isAt(navigator.paths.locateGoal(graph, {4, 1}).spot.position, {4, 0}));
  // No revision marks this change either.
  graph.places[floor].points = {{0, 0.5}, {9, 0.5}};
  EXPECT_TRUE(isAt(navigator.paths.locateGoal(graph, {4, 1}).spot.position, {4, 0}));
}

TEST_F(Paths, EachGoalWithNoWayHasItsOwnSubstitute) {
  const PlaceId start = ground(0, 2);
  const PlaceId left = ground(-12, -10);
  const PlaceId right = ground(10, 12);
  link(on(start, 0), on(left, -10), 1);
  link(on(start, 2), on(right, 10), 1);
  const PlaceId roof = ground(-200, 200, 30);
  for (int part = 1; part < 40; ++part) {
    const double x = (part % 3 == 0 ? -1 : 1) * (20.0 + 4 * part);
    ASSERT_EQ(navigator.paths.planFor(graph, on(start, 1), on(roof, x), noId).end.place,
              x < 0 ? left : right);
  }
}

TEST_F(Paths, AirJumpsAndAnAimedDashWidenWhatIsWithinAJump) {
  graph.gait.feel.airJumps = 1;
  graph.gait.feel.canAimDash = true;
  const PlaceId start = ground(0, 9);
  const auto isWithinAJump = [&](double y) {
    return !Ways{graph, on(start, 1)}.withinAJumpOf({5, y}).empty();
  };
  // Two jumps of 2.4 m, a dash of 2.7 m, and the box.
  EXPECT_TRUE(isWithinAJump(8.89));
  EXPECT_FALSE(isWithinAJump(8.91));
}

TEST_F(Paths, ASightingWithMoreStrokesThanAFollowerHoldsIsDropped) {
  const PlaceId floor = ground(0, 9);
  Sightings sightings{1};
  Walker walker = navigator.model;
  const MoveResult move;
  for (walker.tick = 1; walker.tick <= 25; ++walker.tick) {
    const MotorInput input{0, walker.tick % 2 == 0};
    const Scout::Sight sight{on(floor, 1), 0, 0, input, walker, move};
    sightings.follow(sight);
    if (walker.tick == 25) sightings.note(0, sight, dt);
  }
  EXPECT_TRUE(sightings.of(0).empty());
}

}  // namespace
}  // namespace foothold::detail
