// What a graph finds in a level: its places, and links that hold.
#include <set>

#include "route/chase_scene.hpp"

namespace foothold::test {
namespace {

class Building : public ChaseTest {
 protected:
  struct Span {
    b2Vec2 low;
    b2Vec2 high;
  };

  /// The bounds of the feet on each place of a kind, from the left.
  std::vector<Span> placesOf(PlaceKind kind) const {
    std::vector<Span> spans;
    for (const GraphPlace& place : graph->places()) {
      const b2Vec2 first = mirrored(place.points.front()) - b2Vec2{0, 0.8f};
      const b2Vec2 end = mirrored(place.points.back()) - b2Vec2{0, 0.8f};
      if (place.kind == kind)
        spans.push_back({{std::min(first.x, end.x), std::min(first.y, end.y)},
                         {std::max(first.x, end.x), std::max(first.y, end.y)}});
    }
    std::sort(spans.begin(), spans.end(), [](const Span& a, const Span& b) {
      return std::pair{a.low.x, a.low.y} < std::pair{b.low.x, b.low.y};
    });
    return spans;
  }

  std::set<LinkKind> linkKinds() const {
    std::set<LinkKind> kinds;
    for (const GraphLink& link : graph->links()) kinds.insert(link.kind);
    return kinds;
  }

  /// A platform that goes to and fro at a steady speed, with its top at the height of `from`.
  void addShuttle(b2Vec2 from, b2Vec2 to, float period) {
    const Body deck = addBody(BodyType::kinematic, from);
    add(deck, boxShape({-1.5f, -0.3f}, {1.5f, 0}));
    rules.platforms.push_back(
        {deck, period,
         [=](float at) { return PlatformPose{mirrored(to + std::abs(2 * at / period - 1) * (from - to))}; }});
  }

  void rideTo(b2Vec2 goal) {
    for (Pursuit pursuit = Pursuit::following; pursuit != Pursuit::arrived && time < 60;) {
      for (const KnownPlatform& each : rules.platforms)
        drivePlatform(each.body, each.poseAt(static_cast<float>(std::fmod(time + dt, each.period))).position,
                      0, dt);
      pursuit = chase(goal);
    }
    EXPECT_TRUE(isNear(feet(), goal, 0.41f));
  }
};
INSTANTIATE_TEST_SUITE_P(, Building, testing::Values(Variant{1, 60}, Variant{-1, 30, Build::polygons, -1}),
                         testing::PrintToStringParamName());

TEST_P(Building, GroundRunsFromWallToBrinkAndKeepsOnlyItsCorners) {
  block({-1, -1}, {0, 9});
  ground({{0, 0}, {3, 0}, {5, 1}, {8, 1}});
  begin({1, 0});
  const Span floor = placesOf(PlaceKind::ground).back();
  EXPECT_TRUE(isNear(floor.low, {0.4f, 0}, flush) && isNear(floor.high, {8.4f, 1}, 0.03f));
  for (const GraphPlace& place : graph->places()) {
    EXPECT_LE(place.points.size(), 6U);
    for (const b2Vec2 point : place.points) {
      const b2Vec2 at = mirrored(point) - b2Vec2{0, 0.8f};
      if (at.y < 8) {
        EXPECT_NEAR(at.y, std::clamp((at.x + 0.4f - 3) / 2, 0.0f, 1.0f), flush);
      }
    }
  }
}

TEST_P(Building, ALongFloorIsCutIntoEqualPiecesThatWalksJoin) {
  block({0, -1}, {30, 0});
  begin({1, 0});
  const std::vector<Span> pieces = placesOf(PlaceKind::ground);
  ASSERT_EQ(pieces.size(), 3U) << "of at least twelve boxes";
  for (std::size_t i = 0; i < 3; ++i) {
    EXPECT_NEAR(pieces[i].low.x, -0.4f + 30.8f / 3 * static_cast<float>(i), 0.03f);
    EXPECT_NEAR(pieces[i].high.x - pieces[i].low.x, 30.8f / 3, 0.03f);
  }
  ASSERT_EQ(graph->links().size(), 4U);
  for (const GraphLink& link : graph->links()) {
    EXPECT_EQ(link.kind, LinkKind::walk);
    EXPECT_NEAR(link.seconds, lengthOf(link.to - link.from) / 7, 1e-6f);
    EXPECT_LT(link.seconds, 0.05f);
  }
}

TEST_P(Building, EachFormOfGroundIsFoundThoughNothingLeadsToIt) {
  add({Form::edge, {{0, 0}, {2, 0}}});
  add({Form::chain, {{22, 5}, {20, 5}}});
  add({Form::chain, {{30, 5}, {32, 5}}});
  add({Form::circle, {{41, 0}}, 1});
  add({Form::polygon, {{60, 0}, {64, 0}, {64, 4}}});
  add(sensor(boxShape({80, 0}, {82, 1})));
  const Body plank = addBlockBody(BodyType::dynamic, boxShape({100, 0}, {102, 1}));
  addBlockBody(BodyType::dynamic, boxShape({120, 0}, {122, 1}));
  stage.pin(plank, placeOf(plank));
  stage.setGravity({0, 0});
  begin({1, 0});
  std::vector<int> found;
  for (const Span& place : placesOf(PlaceKind::ground))
    found.push_back(static_cast<int>(place.low.x + 1) / 10);
  EXPECT_EQ(found, (std::vector{0, 2, 4, 6, 10}));
}

TEST_P(Building, ACrateIsPartOfTheLevelOnlyIfTheRulesSaySo) {
  block({-5, -1}, {9, 0});
  block({4, 0}, {9, 3.5f});
  addBlockBody(BodyType::dynamic, boxShape({2, 0}, {3.9f, 1.5f}));
  begin({0, 0});
  EXPECT_EQ(guidanceFor({7, 3.5f}).pursuit, Pursuit::noWay);
  rules.seesCrates = true;
  begin({0, 0});
  EXPECT_EQ(guidanceFor({7, 3.5f}).pursuit, Pursuit::following);
}

TEST_P(Building, ALinkIsNamedForWhatItTakesAndLastsAsLongAsItsFlight) {
  block({-6, -1}, {0, 4});
  block({0, -1}, {9, 0});
  begin({-3, 4});
  const std::vector<GraphLink> links = graph->links();
  ASSERT_TRUE(!links.empty() && links.size() <= 3) << "one from each part of a place is enough";
  const auto quickest =
      std::min_element(links.begin(), links.end(),
                       [](const GraphLink& a, const GraphLink& b) { return a.seconds < b.seconds; });
  EXPECT_EQ(quickest->kind, LinkKind::drop);
  // A run-up of 0.1 s and two or three steps, and a fall of 4 m.
  EXPECT_NEAR(quickest->seconds, 0.1f + 2.5f * dt + std::sqrt(2 * 4 / fallGravity), 1.5f * dt);
}

TEST_P(Building, AGapNeedsTheFeatThatCrossesIt) {
  block({-5, -1}, {0, 0});
  block({8, -1}, {13, 0});
  begin({-3, 0});
  EXPECT_TRUE(linkKinds().empty());
  settings.dashSpeed = 18;
  begin({-3, 0});
  EXPECT_EQ(linkKinds(), std::set{LinkKind::dash});
  expectToGet({11, 0});
  settings.dashSpeed = 0;
  settings.airJumps = 1;
  begin({-3, 0});
  EXPECT_EQ(linkKinds(), std::set{LinkKind::jump});
  expectToGet({11, 0});
}

TEST_P(Building, ARunningJumpIsMadeWithoutStopping) {
  block({-9, -1}, {0, 0});
  block({5, -1}, {13, 0});  // Too far for a hop.
  begin({-8, 0});
  goTo({11, 0}, 0.2f);
  while (grounded() && time < 3) {
    chase({11, 0});
    ASSERT_NEAR(speed().x, 7, 0.01f) << x();
  }
  expectToGet({11, 0});
}

TEST_P(Building, ARunUpFitsOnAPillar) {
  block({-5, -1}, {0, 0});
  block({4, -1}, {4.1f, 0});
  block({8, -1}, {13, 0});
  begin({-3, 0});
  expectToGet({11, 0});
}

TEST_P(Building, ALedgeIsAPointToHangFrom) {
  settings.canGrabLedges = true;
  block({-5, -1}, {2, 0});
  block({2, -1}, {6, 3.5f});
  begin({0, 0});
  EXPECT_TRUE(isNear(placesOf(PlaceKind::ledge).at(1).low, {1.6f, 3.5f - 1.6f}, skin));
  expectToGet({5, 3.5f});
  EXPECT_NE(events.find("grab"), std::string::npos);
}

TEST_P(Building, AWallIsAPlaceFromItsFootToItsTopAndCanBeClimbed) {
  settings.wallClimbSpeed = 3;
  block({-5, -1}, {2, 0});
  block({2, -1}, {6, 7});
  begin({0, 0});
  const Span wall = placesOf(PlaceKind::wall).at(1);
  EXPECT_TRUE(isNear(wall.low, {1.6f, 0.2f}, 0.21f) && isNear(wall.high, {1.6f, 6.8f}, 0.21f));
  EXPECT_NEAR(wall.low.x, 1.6f, flush);
  expectToGet({5, 7});
}

TEST_P(Building, ALongLadderIsClimbedThroughItsPiecesAtClimbingSpeed) {
  settings.ladderMask = ladderBit;
  block({-5, -1}, {5, 0});
  add(oneWay(boxShape({-5, 24.8f}, {5, 25})));
  add(zone(ladderBit, {2, 0}, {3, 25}));
  begin({2.5f, 0});
  const std::vector<Span> pieces = placesOf(PlaceKind::ladder);
  ASSERT_EQ(pieces.size(), 2U);
  EXPECT_NEAR(std::max(pieces[0].high.y, pieces[1].high.y), 25, 0.15f);
  expectToGet({2.5f, 25}, 25.0f / 4 + 0.7f);
  EXPECT_EQ(goTo({2.5f, 12}), Pursuit::arrived);
  EXPECT_NEAR(y(), 12, 0.51f);
}

TEST_P(Building, ALadderThatHangsOverAPitIsJumpedToAndLeftForALedge) {
  settings.ladderMask = ladderBit;
  block({-5, -1}, {0, 0});
  add(zone(ladderBit, {3, 1}, {4, 9}));
  block({7, 6}, {12, 7});
  begin({-3, 0});
  ASSERT_EQ(placesOf(PlaceKind::ladder).size(), 1U) << "however low it is caught";
  EXPECT_NEAR(placesOf(PlaceKind::ladder)[0].low.y, 1 - 0.8f, flush);
  expectToGet({10, 7});
  EXPECT_NE(events.find("ladder"), std::string::npos);
}

TEST_P(Building, AOneWayFloorIsJumpedUpAndDroppedThrough) {
  block({-3, -1}, {3, 0});
  for (const float left : {-4.0f, 3.0f}) block({left, -1}, {left + 1, 9});
  add(oneWay(boxShape({-3, 1.9f}, {3, 2})));
  begin({0, 0});
  expectToGet({0, 2}, 2);
  expectToGet({0, 0}, 2);
  EXPECT_NE(events.find("drop"), std::string::npos);
}

TEST_P(Building, AFloodedTunnelIsDivedThrough) {
  settings.waterMask = waterBit;
  block({-4, -7}, {0, 0});
  block({0, -7}, {9, -6});
  block({9, -7}, {13, 0});
  block({4, -3}, {5, 9});
  add(zone(waterBit, {0, -6}, {9, -0.2f}));
  begin({-2, 0});
  for (const GraphLink& link : graph->links()) {
    if (link.kind == LinkKind::swim) {
      EXPECT_NEAR(link.seconds, lengthOf(link.to - link.from) / 4, 1e-5f);
    }
  }
  expectToGet({11, 0});
}

TEST_P(Building, ACrawlEndsWhereThereIsRoomToStandAndNeedsACrouch) {
  block({-5, -1}, {12, 0});
  block({2, 1}, {6, 12});
  begin({-3, 0});
  ASSERT_TRUE(hasLink(LinkKind::walk));
  for (const GraphLink& link : graph->links()) {
    if (link.kind != LinkKind::walk) continue;
    EXPECT_NEAR(lengthOf(link.to - link.from), 4.8f + 0.25f, 0.25f);
    EXPECT_NEAR(link.seconds, 4.8f / (7 * 0.45f) + 0.15f, 0.15f);
  }
  settings.crouchHeightScale = 0;
  begin({-3, 0});
  EXPECT_FALSE(hasLink(LinkKind::walk));
}

TEST_P(Building, AnUpdraughtThatTheRulesReportIsUsed) {
  block({-5, -1}, {3, 0});
  block({3, -1}, {9, 4});
  add(sensor(boxShape({0, 0}, {3, 9})));
  rules.react = [&](const MoveResult& move, Motor& /*motor*/) {
    return mirrored({0, move.sensors.empty() ? 0 : 6.0f});
  };
  begin({-3, 0});
  EXPECT_EQ(guidanceFor({7, 4}).pursuit, Pursuit::following);
}

TEST_P(Building, ALiftIsRiddenUpAndEverythingIsPutBack) {
  block({-5, -1}, {0, 0});
  block({3.2f, 8}, {9, 9});
  addShuttle({1.6f, 0}, {1.6f, 9}, 6);
  const Body lift = rules.platforms[0].body;
  start({-3, 0});
  setVelocity(lift, {0, 3}, 0.5f);
  graph = std::make_unique<NavigationGraph>(motor, controller, dt, rules);
  graph->build(body);
  const detail::box2d::Velocity velocity = detail::box2d::velocityOf(lift);
  EXPECT_TRUE(isNear(placeOf(lift), {1.6f, 0}, 0) && isNear(feet(), {-3, 0}, noDrift));
  EXPECT_TRUE(isNear(mirrored(detail::narrow(velocity.linear)), {0, 3}, 0) &&
              std::abs(velocity.angular) == 0.5);
  EXPECT_EQ(placesOf(PlaceKind::ground).size(), 2U) << "the lift is no place";
  rideTo({7, 9});
}

TEST_P(Building, TwoFerriesWithACommonPeriodAreRiddenInTurn) {
  block({-5, -1}, {0, 0});
  block({24, -1}, {29, 0});
  addShuttle({2, 0}, {10, 0}, 4);
  addShuttle({22, 0}, {14, 0}, 6);
  begin({-3, 0});
  rideTo({27, 0});
  EXPECT_GT(time, 4);
}

TEST_P(Building, CoinsAndLooseCratesCostNoSteps) {
  block({0, -1}, {9, 0});
  begin({1, 0});
  const std::int64_t bare = graph->build(body).steps;
  add(sensor(boxShape({3, 5}, {6, 6})));
  addBlockBody(BodyType::dynamic, boxShape({3, 30}, {6, 31}));
  begin({1, 0});
  EXPECT_EQ(graph->build(body).steps, bare);
}

}  // namespace
}  // namespace foothold::test
