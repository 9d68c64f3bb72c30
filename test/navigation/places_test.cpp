// A graph's data: what the settings mean, and which place a point belongs to.
#include <set>

#include "navigation/drawn_graph.hpp"

namespace foothold::detail {
namespace {

using Places = DrawnGraph;

TEST(Gaits, FollowFromTheSettings) {
  MotorConfig feel;
  feel.airJumps = 1;
  feel.swimSpeed = 5;
  Config box;
  box.offset = {0.1f, 0.2f};
  const Gait gait{Motor{feel}, Controller2D{box}, 0.02f};
  EXPECT_TRUE(isAt(gait.size, {0.8, 1.4}) && isAt(gait.offset, {0.1, 0.2}));
  EXPECT_NEAR(gait.stride, 0.14, 1e-6);
  // The box's width, the coyote time and two jumps at a run, and a dash.
  EXPECT_NEAR(gait.longestJump, 0.8 + 7 * (0.1 + 2 * 0.76) + 18 * 0.15, 1e-5);
  EXPECT_TRUE(gait.ticksIn(0.1) == 5 && gait.ticksIn(0.101) == 6 && gait.ticksIn(0) == 0);
  EXPECT_TRUE(gait.speedOn(PlaceKind::ground) == 7 && gait.speedOn(PlaceKind::ladder) == 4 &&
              gait.speedOn(PlaceKind::wall) == 3 && gait.speedOn(PlaceKind::water) == 5);
  EXPECT_NEAR(gait.leewayOn(PlaceKind::ground), 0.015 + 0.14 / 10, 1e-6);
  EXPECT_NEAR(gait.leewayOn(PlaceKind::wall), 0.015 + 0.06 / 2, 1e-6);
  EXPECT_NEAR(gait.leewayOn(PlaceKind::water), 0.8 / 3, 1e-6);
}

TEST(Gaits, OfACrouchedCharacterAreThoseOfItsStandingBox) {
  Motor crouched;
  MotorAccess::memoryOf(crouched).size = {0.7f, 0.4f};
  Config low;
  low.halfExtents.y = 0.4f;
  low.offset.y = -0.3f;
  const Gait gait{crouched, Controller2D{low}, 0.02f};
  EXPECT_TRUE(isAt(gait.size, {0.8, 1.4}) && isAt(gait.offset, {0, 0}));
  EXPECT_EQ(hashOfSettings(crouched, Controller2D{low}), hashOfSettings(Motor{}, Controller2D{}));
}

template <char Letter>
struct Named : Ability {
  static constexpr std::array<char, 3> letters{'a', Letter, 0};
  static constexpr const char* name = letters.data();
  static constexpr Kind kind = Kind::passive;
};

TEST(Gaits, EachSettingThatChangesARouteChangesTheHash) {
  std::set<std::uint64_t> hashes{hashOfSettings(Motor{}, Controller2D{})};
  const auto expectNew = [&](const std::function<void(Motor&, Config&)>& change) {
    Motor motor;
    Config box;
    change(motor, box);
    EXPECT_TRUE(hashes.insert(hashOfSettings(motor, Controller2D{box})).second) << hashes.size();
  };
  for (float Config::*field :
       {&Config::skinWidth, &Config::maxClimbAngle, &Config::stepHeight, &Config::cornerCorrection})
    expectNew([&](Motor& /*motor*/, Config& box) { box.*field += 0.01f; });
  for (const b2Vec2 half : {b2Vec2{0.5f, 0.7f}, b2Vec2{0.4f, 0.8f}})
    expectNew([&](Motor& /*motor*/, Config& box) { box.halfExtents = half; });
  expectNew([](Motor& /*motor*/, Config& box) { box.up = {0, -1}; });
  expectNew([](Motor& /*motor*/, Config& box) { box.slopeSpeed = SlopeSpeed::horizontal; });
  expectNew([](Motor& /*motor*/, Config& box) { box.stickToGround = false; });
  expectNew([](Motor& /*motor*/, Config& box) { box.collisionMask = 1; });
  expectNew([](Motor& /*motor*/, Config& box) { box.oneWayMask = 1; });
  expectNew([](Motor& motor, Config& /*box*/) { motor.setEnabled("dash", false); });
  expectNew([](Motor& motor, Config& /*box*/) { motor.add(Named<'b'>{}); });
  expectNew([](Motor& motor, Config& /*box*/) { motor.add(Named<'c'>{}); });
}

TEST(PlaceKinds, AreWhatTheCharacterCanStayOn) {
  const auto kindFor = [](Stance stance, MotorState shown, const MotorConfig& feel = {}) {
    Motor motor{feel};
    MotorAccess::memoryOf(motor).stance = stance;
    MotorAccess::memoryOf(motor).shown = shown;
    return placeKindOf(motor);
  };
  EXPECT_EQ(kindFor(Stance::ground, MotorState::idle), PlaceKind::ground);
  EXPECT_EQ(kindFor(Stance::ground, MotorState::custom), PlaceKind::ground) << "only an animation";
  EXPECT_EQ(kindFor(Stance::ladder, MotorState::climbing), PlaceKind::ladder);
  EXPECT_EQ(kindFor(Stance::ledge, MotorState::hanging), PlaceKind::ledge);
  EXPECT_EQ(kindFor(Stance::water, MotorState::swimming), PlaceKind::water);
  EXPECT_FALSE(kindFor(Stance::ground, MotorState::dashing) || kindFor(Stance::air, MotorState::falling));
  MotorConfig feel;
  EXPECT_EQ(kindFor(Stance::air, MotorState::wallSliding, feel), PlaceKind::wall);
  feel.wallJumpSpeed = 0;
  EXPECT_FALSE(kindFor(Stance::air, MotorState::wallSliding, feel));
  feel.wallClimbSpeed = 3;
  EXPECT_EQ(kindFor(Stance::air, MotorState::wallSliding, feel), PlaceKind::wall);
}

TEST(Links, AFeatCostsMoreThanItsTimeAndAStopOrAWaitMoreStill) {
  NavLink link{LinkKind::walk, {}, {}, 1};
  EXPECT_EQ(link.cost(), 1);
  link.strokes = {Stroke{}};
  link.joinTick = 5;
  for (const LinkKind kind : {LinkKind::drop, LinkKind::jump, LinkKind::spring}) {
    link.kind = kind;
    EXPECT_DOUBLE_EQ(link.cost(), 1.2);
  }
  for (const LinkKind kind : {LinkKind::wallJump, LinkKind::dash, LinkKind::ability}) {
    link.kind = kind;
    EXPECT_DOUBLE_EQ(link.cost(), 1.6);
  }
  link.joinTick = 0;
  link.period = 6;
  EXPECT_DOUBLE_EQ(link.cost(), 1.6 + 0.2 + 3);
}

TEST_F(Places, APointBetweenTwoIsOnTheLineAndOneBeyondIsAtTheEnd) {
  const NavPlace& hill = graph.places[place(PlaceKind::ground, {{1, 2}, {3, 6}, {7, 4}})];
  EXPECT_TRUE(isAt(hill.at(2), {2, 4}) && isAt(hill.at(6), {6, 4.5}));
  EXPECT_TRUE(isAt(hill.at(-9), {1, 2}) && isAt(hill.at(9), {7, 4}));
  EXPECT_TRUE(isAt(hill.bounds().low, {1, 2}) && isAt(hill.bounds().high, {7, 6}));
}

TEST_F(Places, EachKindHoldsACharacterWithinItsOwnSlack) {
  struct Case {
    PlaceKind kind;
    Vec slack;
  };
  // On the ground: twice the least move that can be steered, and a stride, a step and a skin.
  for (const auto& [kind, slack] : {Case{PlaceKind::ground, {2 * (0.015 + 7.0 / 600), 7.0 / 60 + 0.115}},
                                    {PlaceKind::ladder, {0.8, 0.715}},
                                    {PlaceKind::wall, {0.03, 0.35}},
                                    {PlaceKind::ledge, {0.35, 0.2}},
                                    {PlaceKind::water, {0.84, 0.84}}}) {
    const Vec point{30, -20};
    const PlaceId id = place(kind, {point});
    for (const Vec way : {Vec{slack.x, 0}, Vec{-slack.x, 0}, Vec{0, slack.y}, Vec{0, -slack.y}}) {
      EXPECT_EQ(graph.locate(kind, point + way * 0.98).place, id);
      EXPECT_FALSE(graph.locate(kind, point + way * 1.02)) << static_cast<int>(kind);
    }
  }
}

TEST_F(Places, OfTwoThatHoldItTheNearerOneOnTheRightSideCounts) {
  const PlaceId lower = ground(0, 4, 0);
  const PlaceId upper = ground(0, 4, 0.2);
  EXPECT_EQ(graph.locate(PlaceKind::ground, {2, 0.09}).place, lower);
  EXPECT_EQ(graph.locate(PlaceKind::ground, {2, 0.11}).place, upper);
  const PlaceId left = place(PlaceKind::wall, {{9, 0}, {9, 5}}, -1);
  EXPECT_EQ(graph.locate(PlaceKind::wall, {9, 3}, -1).place, left);
  EXPECT_FALSE(graph.locate(PlaceKind::wall, {9, 3}, 1));
}

TEST_F(Places, AGoalBelongsToTheGroundThatItWouldFallTo) {
  const PlaceId floor = ground(10, 14, 3);
  // From the floor itself to two jumps and a box over it, and half a box beyond each end.
  for (const Vec inside : {Vec{12, 2.29}, Vec{12, 9.19}, Vec{9.59, 3}, Vec{14.41, 3}})
    EXPECT_EQ(graph.placeUnder(inside).place, floor) << inside.x << ", " << inside.y;
  for (const Vec outside : {Vec{12, 2.28}, Vec{12, 9.21}, Vec{9.58, 3}, Vec{14.42, 3}})
    EXPECT_FALSE(graph.placeUnder(outside)) << outside.x << ", " << outside.y;
  EXPECT_TRUE(isAt(graph.placeUnder({14.3, 5}).position, {14, 3}));

  const PlaceId shelf = ground(12, 13, 4);
  EXPECT_EQ(graph.placeUnder({12.5, 5}).place, shelf);
  EXPECT_EQ(graph.placeUnder({12.5, 3.4}).place, floor);
  EXPECT_EQ(graph.placeUnder({13.2, 5}).place, shelf);
  EXPECT_EQ(graph.placeUnder({13.3, 5}).place, floor) << "to the side counts four times";
  EXPECT_EQ(graph.placeUnder({11.7, 5}).place, floor);
}

TEST_F(Places, AGoalOnALadderOrInWaterBelongsThereUnlessItStands) {
  const PlaceId floor = ground(0, 9, 1);
  const PlaceId ladder = place(PlaceKind::ladder, {{2, 1}, {2, 6}});
  const PlaceId water = place(PlaceKind::water, {{7, 1.5}});
  EXPECT_EQ(graph.placeUnder({2.1, 1.6}).place, floor);
  EXPECT_EQ(graph.placeUnder({2.1, 1.8}).place, ladder);
  EXPECT_TRUE(isAt(graph.placeUnder({2.1, 4}).position, {2, 4}));
  EXPECT_EQ(graph.placeUnder({7.3, 1}).place, water);
}

TEST_F(Places, TheNearestIsFoundHoweverFarAndIsNeverAWall) {
  EXPECT_FALSE(graph.nearest({0, 0}));
  const PlaceId west = ground(-200, -100);
  const PlaceId east = ground(90, 95);
  place(PlaceKind::wall, {{0, -1}, {0, 1}}, 1);
  EXPECT_TRUE(isAt(graph.nearest({0, 0}).position, {90, 0}));
  EXPECT_EQ(graph.nearest({-6, 0}).place, west);
  EXPECT_EQ(graph.nearest({-5, 0}).place, west) << "a tie goes to the first";
  const PlaceId next = ground(97, 99);
  EXPECT_EQ(graph.nearest({96.1, 1}).place, next);
  EXPECT_EQ(graph.nearest({96, 1}).place, east);
}

TEST_F(Places, AWallIsOnlyEverSlidDown) {
  const PlaceId wall = place(PlaceKind::wall, {{0, 0}, {0, 9}}, 1);
  EXPECT_DOUBLE_EQ(graph.secondsAlong(wall, {0, 8}, {0, 2}), 2);
  EXPECT_EQ(graph.secondsAlong(wall, {0, 2}, {0, 2.1}), infinity);
  EXPECT_LT(graph.secondsAlong(wall, {0, 2}, {0, 2.03}), infinity) << "within its leeway";
  EXPECT_DOUBLE_EQ(graph.secondsAlong(place(PlaceKind::ladder, {{0, 0}, {0, 9}}), {0, 1}, {0, 9}), 2);
}

TEST_F(Places, RemovingSomeRenumbersTheRestAndTheirLinks) {
  for (int i = 0; i < 4; ++i) ground(10 * i, 10 * i + 5);
  graph.places[1].stretch = 0;
  graph.places[3].stretch = 2;
  for (PlaceId from = 0; from < 4; ++from) {
    for (PlaceId to = 0; to < 4; ++to) link(on(from, 0), on(to, 0), 10 * from + to);
  }
  const std::uint64_t revision = graph.revision;
  EXPECT_EQ(graph.remove({true, false, false, false}, {false, false, true, false}),
            (std::vector<PlaceId>{noId, 0, 1, 2}));
  std::vector<double> kept;
  for (const NavLink& each : graph.links) {
    kept.push_back(each.seconds);
    EXPECT_EQ(each.seconds, 10 * (each.from.place + 1) + each.to.place + 1);
  }
  EXPECT_EQ(kept, (std::vector<double>{11, 12, 13, 31, 32, 33}));
  EXPECT_TRUE(graph.places[0].stretch == 0 && graph.places[2].stretch == 1 && graph.revision != revision);
  EXPECT_TRUE(graph.places[1].linksOut.empty() && graph.places[1].linksIn == (std::vector<LinkId>{1, 4}));
  EXPECT_TRUE(!graph.locate(PlaceKind::ground, {2, 0}) &&
              graph.locate(PlaceKind::ground, {12, 0}).place == 0);
}

TEST_F(Places, ARemovedOneIsNoLongerNearAnything) {
  ground(0, 2);
  ground(50, 52);
  graph.remove({true, false}, {false, false});
  graph.forEachNear({{0, 0}, {2, 0}}, [](PlaceId id) { ADD_FAILURE() << id; });
  EXPECT_EQ(graph.locate(PlaceKind::ground, {51, 0}).place, 0U);
}

TEST_F(Places, OnlyThoseWithinAFewBoxesCountAsNear) {
  const PlaceId here = ground(0, 2);
  ground(9, 10);
  std::vector<PlaceId> near;
  graph.forEachNear({{1, 0}, {1, 0}}, [&](PlaceId id) { near.push_back(id); });
  EXPECT_EQ(near, std::vector{here});
}

TEST_F(Places, APointOfTheFloorIsOnItWhereverTheBodysOriginIs) {
  // The origin is at the feet.
  graph.gait.offset = {0, 0.7};
  ground(0, 9);
  EXPECT_TRUE(graph.placeUnder({4, -0.01}));
  EXPECT_FALSE(graph.placeUnder({4, -0.02}));
}

TEST_F(Places, OfTwoThatAreEquallyNearTheOlderCounts) {
  const PlaceId older = ground(28, 30);
  ground(10, 12);
  EXPECT_EQ(graph.nearest({20, 0}).place, older);
}

TEST_F(Places, ForgettingReachesABoxAndItsOffsetBeyondTheRegion) {
  graph.gait.offset = {0, 0.7};
  ground(2, 9);
  ground(-9, -2.2);
  navigator.forget({{0, 0}, {0, 0}});
  ASSERT_EQ(graph.places.size(), 1U);
  EXPECT_EQ(graph.places[0].high(), -2.2);
}

}  // namespace
}  // namespace foothold::detail
