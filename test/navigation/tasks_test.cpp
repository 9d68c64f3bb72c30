// One task of a build at a time, on places that the test draws over a real level.
#include <map>

#include "navigation/scouted_scene.hpp"

namespace foothold::test {
namespace {

using detail::BuildTask;
using detail::Launch;
using detail::NavLink;
using detail::PlaceId;
using detail::Spot;
using Job = BuildTask::Job;

class Tasks : public ScoutedScene {
 protected:
  struct Trial {
    Spot from;
    double period;
    std::vector<MotorInput> buttons{};
  };

  Tasks() { settings.dashSpeed = 0; }

  detail::Graph& graph() { return navigator->graph; }

  PlaceId draw(PlaceKind kind, std::vector<Vec> points, double side = 0) {
    detail::NavPlace place{kind, std::move(points), side};
    place.stretch = static_cast<PlaceId>(graph().places.size());
    place.explored = place.bounds();
    return graph().add(std::move(place));
  }

  Spot on(PlaceId place, double along) { return {place, graph().places[place].at(along)}; }

  /// In one build. Returns the steps rehearsed. `trials` has those of the last task, without the settling.
  std::int64_t run(const std::vector<BuildTask>& tasks) {
    detail::Builder builder{*navigator, *rehearsal, [&](const detail::Scout::Sight& sight) {
                              if (sight.walker.tick == 1) trials.push_back({sight.from, sight.period});
                              trials.back().buttons.push_back(sight.input);
                              lastSeen = scout->placeOf(sight.walker);
                              hasStoodOnPlatform |= rehearsal->platformOf(sight.move.ground.body).has_value();
                            }};
    const std::int64_t before = rehearsal->steps;
    for (const BuildTask& task : tasks) {
      trials.clear();
      hasStoodOnPlatform = false;
      navigator->tasks = {task};
      builder.work();
    }
    if (!trials.empty()) trials.erase(trials.begin());
    return rehearsal->steps - before;
  }

  std::int64_t join(const Spot& end, int direction) { return run({{Job::join, end, {}, direction}}); }
  std::int64_t launch(const Spot& from, Launch how, int direction = 1) {
    return run({{Job::launch, from, how, direction}});
  }

  std::size_t countTrials(const std::function<bool(const MotorInput&)>& presses) const {
    return static_cast<std::size_t>(std::count_if(trials.begin(), trials.end(), [&](const Trial& trial) {
      return std::any_of(trial.buttons.begin(), trial.buttons.end(), presses);
    }));
  }

  static constexpr double leeway = skin + 0.7 / 60;
  std::vector<Trial> trials;
  Vec lastSeen{0, 0};
  bool hasStoodOnPlatform = false;
};

TEST_F(Tasks, ASeedOnKnownGroundCostsNothing) {
  block({20, -1}, {24, 0});
  prepare();
  const BuildTask seed{Job::seed, {detail::noId, {22, 0.8}}};
  EXPECT_GT(run({seed}), 0);
  EXPECT_EQ(run({seed}), 0);
  ASSERT_EQ(graph().places.size(), 1U);
  EXPECT_NEAR(graph().places[0].explored.low.x, 19.6, leeway);
}

TEST_F(Tasks, GroundIsJoinedToItsNextPieceByOneShortWalk) {
  floor();
  prepare();
  const PlaceId first = draw(PlaceKind::ground, {{0, 0.8}, {5, 0.8}});
  const PlaceId next = draw(PlaceKind::ground, {{5, 0.8}, {9, 0.8}});
  EXPECT_EQ(join(on(first, 5), 1), 2) << "one step to settle, and one to cross";
  ASSERT_EQ(trials.size(), 1U);
  EXPECT_TRUE(trials[0].from.place == first && isAt(trials[0].from.position, {5, 0.8}));
  ASSERT_EQ(graph().links.size(), 1U);
  EXPECT_TRUE(graph().links[0].kind == LinkKind::walk && graph().links[0].to.place == next);
}

TEST_F(Tasks, ALadderThatGoesOnIsOnlyJoined) {
  add(zone(ladderBit, {-0.4f, -9}, {0.4f, 30}));
  prepare();
  const PlaceId lower = draw(PlaceKind::ladder, {{0, 0}, {0, 5}});
  draw(PlaceKind::ladder, {{0, 5}, {0, 9}});
  join(on(lower, 5), 1);
  EXPECT_EQ(trials.size(), 1U);
  EXPECT_EQ(graph().links.size(), 1U);
}

TEST_F(Tasks, ALadderThatEndsIsLeftStraightAndToEachSideForASecondAndAHalfAtMost) {
  add(zone(ladderBit, {-0.4f, -9}, {0.4f, 30}));
  block({-9, 5.8f}, {9, 6});
  prepare();
  join(on(draw(PlaceKind::ladder, {{0, 0}, {0, 5}}), 5), 1);
  std::map<float, std::size_t> ticksByRun;
  for (const Trial& trial : trials) {
    if (trial.from.position.y < 5 && trial.buttons[0].climb == 1)
      ticksByRun[trial.buttons[0].run] = trial.buttons.size();
  }
  EXPECT_EQ(ticksByRun.size(), 3U);
  EXPECT_EQ(ticksByRun[0], 91U);
}

TEST_F(Tasks, NothingLeadsOnFromALedgeOrTheTopOfAWall) {
  block({0.4f, -9}, {2, 9});
  prepare();
  const PlaceId wall = draw(PlaceKind::wall, {{0, 0}, {0, 5}}, 1);
  EXPECT_EQ(join(on(wall, 5), 1), 0);
  EXPECT_EQ(join(on(draw(PlaceKind::ledge, {{0, 8.2}}, 1), 0), -1), 0);
  EXPECT_GT(join(on(wall, 0), -1), 0);
}

TEST_F(Tasks, APlaceThatIsNoLongerThereLeadsNowhere) {
  addShuttle({0, -3}, {1, 0});
  prepare();
  const Spot ground = on(draw(PlaceKind::ground, {{0, 0}, {1, 0}}), 0);
  join(ground, -1);
  launch(ground, Launch::wallFoot);
  run({{Job::ride, ground}});
  join(on(draw(PlaceKind::ladder, {{9, 0}, {9, 3}}), 3), 1);
  join(on(draw(PlaceKind::water, {{19, 0}}), 0), 1);
  EXPECT_TRUE(graph().links.empty() && graph().places.size() == 3);
}

TEST_F(Tasks, ASwimmerThatLeavesTheWaterByItsSideFallsToTheGround) {
  settings.waterMask = waterBit;
  block({-9, -6}, {9, -5});
  add(zone(waterBit, {-9, -3}, {0, 3}));
  prepare();
  join(on(draw(PlaceKind::water, {{-0.1, 0}}), 0), 1);
  EXPECT_TRUE(std::any_of(graph().links.begin(), graph().links.end(), [&](const NavLink& link) {
    return graph().places[link.to.place].kind == PlaceKind::ground && link.strokes[0].buttons == 0;
  }));
}

TEST_F(Tasks, ACrawlKeepsLowUntilJustPastTheTunnel) {
  settings.wallJumpSpeed = 0;
  floor();
  block({0.4f, 1}, {2, 9});
  prepare();
  const PlaceId before = draw(PlaceKind::ground, {{-5, 0.8}, {0, 0.8}});
  draw(PlaceKind::ground, {{2.4, 0.8}, {9, 0.8}});
  launch(on(before, 0), Launch::wallFoot);
  ASSERT_EQ(graph().links.size(), 1U);
  const NavLink& crawl = graph().links[0];
  // 2.4 m at 3.15 m/s take 46 ticks, and one more to set off. It looks up every other tick, and adds three.
  EXPECT_EQ(crawl.strokes[0].ticks, 48 + 3);
  EXPECT_EQ(crawl.earliestEnd, crawl.strokes[0].ticks + 1);
}

TEST_F(Tasks, ARunUpIsTheWholeNumberOfStepsThatFitsBeforeTheBrink) {
  floor();
  prepare();
  // At 70 m/s², five steps cover 0.243 m, six 0.35 m, and each further one 7/60 m.
  for (const auto& [length, runUp] :
       {std::pair{9.0, 0.35 + 14.0 / 60}, {0.41, 0.35}, {0.39, 35.0 * 25 / 3600}}) {
    for (const int way : {1, -1}) {
      const PlaceId place = draw(PlaceKind::ground, {{10 - length / 2, 0.8}, {10 + length / 2, 0.8}});
      const double brink = 10 + way * length / 2;
      launch(on(place, brink), Launch::brink, way);
      EXPECT_TRUE(isAt(trials[0].from.position, {brink - way * (leeway + runUp), 0.8})) << length;
    }
  }
}

TEST_F(Tasks, ARunUpIsMeasuredAlongTheSlopeThatItCovers) {
  floor();
  prepare();
  const PlaceId place = draw(PlaceKind::ground, {{0, 0.5}, {8, 0.5}, {9, 1.25}, {9.02, 1.25}});
  launch(on(place, 9.02), Launch::brink);
  EXPECT_NEAR(trials.at(0).from.position.x, 9.02 - leeway - 0.8 * (0.35 + 14.0 / 60), noDrift);
}

TEST_F(Tasks, ARunThatFindsNoBrinkIsGivenUpAfterAThirdOfASecondAndAStandStillAtOnce) {
  floor();
  prepare();
  const PlaceId place = draw(PlaceKind::ground, {{-20, 0.8}, {0, 0.8}});
  launch(on(place, 0), Launch::brink);
  EXPECT_EQ(trials[0].buttons.size(), 8U + 18 + 3);
  launch(on(place, -10), Launch::ground);
  EXPECT_EQ(trials.back().buttons.size(), 3U);
}

TEST_F(Tasks, AJumpIsTriedAgainWithUpHeldOnlyIfItPassedALadder) {
  floor();
  add(zone(ladderBit, {12, 2}, {13, 9}));
  prepare();
  const PlaceId place = draw(PlaceKind::ground, {{-25, 0.8}, {25, 0.8}});
  const auto climbs = [](const MotorInput& input) { return input.climb > 0; };
  launch(on(place, 0), Launch::ground, -1);
  EXPECT_EQ(countTrials(climbs), 0U);
  launch(on(place, 15), Launch::ground, -1);
  ASSERT_GT(countTrials(climbs), 0U);
  // Up comes after the take-off, or it would take a ladder that it starts at.
  for (const Trial& trial : trials) {
    const auto takeOff = std::find_if(trial.buttons.begin(), trial.buttons.end(),
                                      [](const MotorInput& input) { return input.jump; });
    EXPECT_TRUE(takeOff == trial.buttons.end() || !climbs(*takeOff));
  }
}

TEST_F(Tasks, AJumpThatEndsFurtherUpTheSameSlopeIsNoLink) {
  add({Form::polygon, {{-20, -5}, {20, -5}, {20, 5}}});
  prepare();
  launch(on(draw(PlaceKind::ground, {{-16, -3.1}, {16, 4.9}}), 0), Launch::ground);
  EXPECT_TRUE(!trials.empty() && graph().links.empty());
}

TEST_F(Tasks, ARunUpThatEndsOnTheVeryBrinkCannotBeJoined) {
  settings.wallJumpSpeed = 0;
  block({-9, -9}, {0, 9});
  block({0, -1}, {0.45f, 0});
  block({3, -1}, {9, 0});
  prepare();
  const PlaceId shelf = draw(PlaceKind::ground, {{0.4, 0.8}, {0.85, 0.8}});
  draw(PlaceKind::ground, {{2.6, 0.8}, {9.4, 0.8}});
  launch(on(shelf, 0.85), Launch::brink);
  ASSERT_EQ(graph().links.size(), 1U);
  EXPECT_EQ(graph().links[0].joinTick, 0);
}

TEST_F(Tasks, AfterARideThePlatformsAreLeftOutAgain) {
  block({-9, -1}, {0, 0});
  addShuttle({2.5f, 0}, {0.1f, 0});
  prepare();
  const Spot brink = on(draw(PlaceKind::ground, {{-9, 0.8}, {0.4, 0.8}}), 0);
  const std::int64_t alone = launch(brink, Launch::ground);
  const std::int64_t ride = run({{Job::ride, brink}});
  ASSERT_EQ(navigator->boardings.size(), 1U);
  navigator->boardings.clear();
  EXPECT_EQ(run({{Job::ride, brink}, {Job::launch, brink, Launch::ground, 1}}), ride + alone);
  EXPECT_TRUE(trials[0].period == 0 && !hasStoodOnPlatform);
}

TEST_F(Tasks, ARideGoesOnAfterItHasTracedNewGround) {
  block({-9, -1}, {0, 0});
  block({6, -1}, {11, 0});
  addShuttle({2.5f, 0}, {0.1f, 0});
  prepare();
  const Spot brink = on(draw(PlaceKind::ground, {{-9, 0.8}, {0.4, 0.8}}), 0);
  run({{Job::ride, brink}});
  ASSERT_GT(graph().places.size(), 1U);
  EXPECT_TRUE(std::abs(lastSeen.y - 0.8) < flush && lastSeen.x > 0.6 && lastSeen.x < 4.5)
      << "it is on the deck";
  EXPECT_EQ(rehearsal->platforms, detail::Rehearsal::Platforms::moving);
}

TEST_F(Tasks, APlatformIsBoardedOnlyWithTheMiddleOfTheBoxWellOverIt) {
  block({-9, -1}, {0, 0});
  double furthest = 0;
  for (int tenths = 0; tenths < 80; ++tenths) {
    const float x = 0.1f * static_cast<float>(tenths) - 8;
    const Body deck = addBody(BodyType::kinematic, {x, 1});
    add(deck, oneWay(boxShape({-0.1f, -0.2f}, {0.1f, 0})));
    rules.platforms = {{deck, 0.3f, [x](float /*at*/) { return PlatformPose{{x, 1}}; }}};
    prepare();
    run({{Job::ride, on(draw(PlaceKind::ground, {{-9, 0.8}, {0.4, 0.8}}), -4)}});
    if (!navigator->boardings.empty()) furthest = std::max(furthest, std::abs(lastSeen.x - x));
    rehearsal.reset();
    destroy(deck);
  }
  // The box could stand 0.5 m from the deck's middle. It must still do so when shifted by a third.
  EXPECT_TRUE(furthest <= 0.5 - 0.8 / 3 && furthest > 0.4 - 0.8 / 3) << furthest;
}

TEST_F(Tasks, ARideGoesOnToAnotherPlatformOnlyIfTheirCyclesMeet) {
  block({-9, -1}, {0, 0});
  addShuttle({2.5f, 0}, {0.1f, 0});
  addShuttle({7.5f, 0}, {0.1f, 0});
  const auto longestPeriodWith = [&](float second) {
    rules.platforms[1].period = second;
    prepare();
    double longest = 0;
    navigator->tasks = {{Job::ride, on(draw(PlaceKind::ground, {{-9, 0.8}, {0.4, 0.8}}), -1)}};
    detail::Builder{*navigator, *rehearsal,
                    [&](const detail::Scout::Sight& sight) { longest = std::max(longest, sight.period); }}
        .work();
    return longest;
  };
  EXPECT_EQ(longestPeriodWith(1.5f), 6);
  EXPECT_EQ(longestPeriodWith(1.9f), 2);
}

TEST_F(Tasks, OneThatCannotCrouchTriesNoCrawl) {
  settings.crouchHeightScale = 0;
  floor();
  block({0.4f, 1}, {2, 9});
  prepare();
  launch(on(draw(PlaceKind::ground, {{-5, 0.8}, {0, 0.8}}), 0), Launch::wallFoot);
  EXPECT_EQ(countTrials([](const MotorInput& input) { return input.down; }), 0U);
}

TEST_F(Tasks, ALinkHasNoRivalFurtherThanFourBoxesAway) {
  settings.wallJumpSpeed = 0;
  block({-9, -1}, {9, 0});
  add(oneWay(boxShape({-20, 1.8f}, {20, 2})));
  prepare();
  const PlaceId floor = draw(PlaceKind::ground, {{-9, 0.8}, {9, 0.8}});
  draw(PlaceKind::ground, {{-20, 2.8}, {20, 2.8}});
  for (const auto& [x, links] : {std::pair{0.0, 1U}, {3.1, 1U}, {3.3, 2U}}) {
    launch(on(floor, x), Launch::ground, -1);
    EXPECT_EQ(graph().links.size(), links) << x;
  }
}

TEST_F(Tasks, AJumpThatReachesAWallHalfABoxHigherIsKeptBesideItsRival) {
  block({-9, -1}, {9, 0});
  block({0.4f, 0}, {2, 9});
  prepare();
  const PlaceId floor = draw(PlaceKind::ground, {{-9, 0.8}, {0, 0.8}});
  const PlaceId wall = draw(PlaceKind::wall, {{0, 0.9}, {0, 9}}, 1);
  // The jump peaks at 3.2.
  for (const auto& [height, links] : {std::pair{2.6, 1U}, {2.0, 2U}}) {
    graph().remove({false, false}, {true, true});
    graph().add(NavLink{LinkKind::jump, on(floor, -1), on(wall, height), 0});
    launch(on(floor, -0.5), Launch::wallFoot);
    EXPECT_EQ(graph().links.size(), links) << height;
  }
}

TEST_F(Tasks, AWalkTowardsAPlatformIsGivenUpSoonAfterItsSteeringEnds) {
  floor();
  addShuttle({25, 3}, {1, 0});
  prepare();
  run({{Job::ride, on(draw(PlaceKind::ground, {{-9, 0.8}, {9, 0.8}}), 0)}});
  ASSERT_EQ(trials.size(), 2U * 4);
  // A jump rises for 23 ticks.
  EXPECT_EQ(trials[3].buttons.size(), 23U + 3);
  const auto steers = [](const MotorInput& input) { return input.run != 0; };
  EXPECT_EQ(
      std::find_if(trials[2].buttons.begin(), trials[2].buttons.end(), steers) - trials[2].buttons.begin(),
      23 * 2 / 3);
}

TEST_F(Tasks, ARideEndsWhenItsPlatformTakesItIntoAHazard) {
  block({-9, -1}, {0, 0});
  addShuttle({2.5f, 0}, {0, 2});
  const Shape spikes = add(sensor(boxShape({0.5f, 3.5f}, {9, 3.6f})));
  rules.avoids = [&](Shape shape) { return same(shape, spikes); };
  settings.jumpHeight = 1.5f;
  prepare();
  run({{Job::ride, on(draw(PlaceKind::ground, {{-9, 0.8}, {0.4, 0.8}}), 0)}});
  ASSERT_EQ(navigator->boardings.size(), 1U);
  EXPECT_NEAR(lastSeen.y, 3.5 - 0.8, 2 * dt);
}

TEST_F(Tasks, AJoinIsKeptOnlyIfTheGroundGoesOnAStepBeyondIt) {
  settings.wallJumpSpeed = 0;
  block({-9, -9}, {0, 9});
  int joins = 0;
  for (int i = 0; i < 12; ++i) {
    const double brink = 0.8 + 0.03 * i;
    const Body shelves = addBody(BodyType::fixed);
    add(shelves, boxShape({0, -1}, {static_cast<float>(brink) - 0.4f, 0}));
    add(shelves, boxShape({3, -1}, {9, 0}));
    prepare();
    const PlaceId shelf = draw(PlaceKind::ground, {{0.4, 0.8}, {brink, 0.8}});
    draw(PlaceKind::ground, {{2.6, 0.8}, {9.4, 0.8}});
    launch(on(shelf, brink), Launch::brink);
    for (const detail::NavLink& link : graph().links) {
      if (link.joinTick == 0) continue;
      ++joins;
      EXPECT_LT(link.joinX + settings.runSpeed * dt, brink + flush);
    }
    destroy(shelves);
  }
  EXPECT_GT(joins, 0);
}

}  // namespace
}  // namespace foothold::test
