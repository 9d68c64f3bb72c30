// Rides and shoves, from places other than where the move began.
#include "kernel/bench.hpp"
#include "move/pushers.hpp"
#include "move/shove.hpp"

namespace foothold::test {
namespace {

using detail::Face;
using detail::infinity;
using detail::Mobility;
using detail::MoveState;

class Carrying : public Bench {
 protected:
  /// A ride from (1, 1) of 0.2 to the right, after 0.1 that it has had already.
  detail::Ride ride(Mobility carrier = Mobility::driven) {
    return rideWith(gather(), {1, 1}, {{0.2, 0}, Body{}, carrier, {0.1, 0}});
  }

  static bool isHeldOnTheRight(const detail::Ride& ridden) {
    return std::any_of(ridden.contacts.begin(), ridden.contacts.end(),
                       [](const Contact& contact) { return contact.side == Side::right; });
  }

  bool ridesPast(BodyType type, float travel, Mobility carrier = Mobility::driven) {
    const Body wall = addMover(type, {1.5f, 0}, {3, 3}, {travel, 0});
    const detail::Ride ridden = ride(carrier);
    destroy(wall);
    return isAt(ridden.end, {1.2f, 1}) && ridden.contacts.empty();
  }

  detail::Shoved shoveBy(Vec normal, double depth, detail::Interval span = {-infinity, infinity}) {
    const Face pusher{normal, 0, 0, span, {0, 0}, 0};
    return shove(gather(), {0, 0}, {-depth, normal}, {}, &pusher);
  }
};

TEST_F(Carrying, WhatMovesWithTheRideIsNotInItsWay) {
  EXPECT_TRUE(ridesPast(BodyType::kinematic, 0.3f) && ridesPast(BodyType::dynamic, 0.3f));
  EXPECT_FALSE(ridesPast(BodyType::kinematic, 0.2f) || ridesPast(BodyType::dynamic, 0.29f) ||
               ridesPast(BodyType::fixed, 0));
  // A character is not trusted to keep a crate's pace.
  EXPECT_TRUE(ridesPast(BodyType::kinematic, 0.3f, Mobility::character));
  EXPECT_FALSE(ridesPast(BodyType::dynamic, 0.3f, Mobility::character));
}

TEST_F(Carrying, ARideThatFallsShortByATrembleReportsNoContact) {
  for (const float shortfall : {0.00003f, 0.0005f, 0.01f}) {
    const Body wall = addMover(BodyType::fixed, {1.6f - shortfall, 0}, {3, 3});
    EXPECT_EQ(isHeldOnTheRight(ride()), shortfall > skin / 256) << shortfall;
    EXPECT_EQ(isHeldOnTheRight(ride(Mobility::character)), shortfall > skin / 16) << shortfall;
    destroy(wall);
  }
}

TEST_F(Carrying, ARideSlidesUpASteepFaceOnlyInATopDownGame) {
  block({-9, -1}, {9, 0.2f});
  add({Form::polygon, {{1.4f, 0.2f}, {4.4f, 0.2f}, {4.4f, 6.2f}}});
  EXPECT_TRUE(isAt(ride().end, {1, 1}));
  config.mode = Mode::topDown;
  EXPECT_TRUE(isAt(ride().end, {1.04f, 1.08f}));
}

TEST_F(Carrying, ATiltedPlankCarriesThePointUnderTheCentreAndAWedgeThePointThatTouches) {
  const Body plank = addBody(BodyType::kinematic);
  add(plank, {Form::polygon, {{-6, -3}, {6, -3}, {6, 3}}});
  setVelocity(plank, {0, 0}, 0.001f / dt);
  detail::Support support{*detail::cast(gather(), {{2, 5}, detail::downward, 9})};
  EXPECT_TRUE(isAt(carrierOf(support, {2, 2}).carry * 1000, {-1.001f, 1.9995f}));
  support.wedge = detail::Wedge{{}, true};
  EXPECT_NEAR(carrierOf(support, {2, 2}).carry.y * 1000, 2.4, 0.001);
}

TEST_F(Carrying, ABeltStopsAtItsSeamWithOneThatRunsAgainstIt) {
  const Shape first = block({-9, -2}, {2, -0.8f});
  block({2, -2}, {9, -0.8f});
  options.classify = [&](Shape shape, Surface usual) {
    usual.speed = (same(shape, first) ? 0.1f : -0.1f) / dt;
    return usual;
  };
  for (const auto& [from, travel] : {std::pair{1.97, 0.03}, {2.03, -0.03}, {1.8, 0.1}, {2.2, -0.1}}) {
    const Obstacles obstacles = gather();
    MoveState box;
    box.at = {from, 0};
    box.standOn(*detail::cast(obstacles, {box.at, detail::downward, 1}));
    EXPECT_NEAR(conveyorTravel(obstacles, box), travel, 1e-6) << from;
  }
}

TEST_F(Carrying, AShoveThatIsTurnedAsideStillGainsItsWholeDepth) {
  add({Form::polygon, {{0.4f, -0.8f}, {9, -0.8f}, {9, -0.7f}, {0.5f, -0.7f}}});
  EXPECT_TRUE(isAt(shoveBy({1, 0}, 0.5).at, {0.5f, 0.1f + skin / 8 / std::sqrt(2.0f)}));
}

TEST_F(Carrying, AShoveEndsWhereTheBoxSlidesOffThePushersFace) {
  add({Form::polygon, {{0.4f, -0.8f}, {9, -0.8f}, {9, 7.8f}}});
  EXPECT_TRUE(isAt(shoveBy({1, 0}, 2, {-0.3, 0.3}).at, {0.3f + skin / 8, 0.3f + skin / 8}));
}

TEST_F(Carrying, AShoveFollowsAFloorThatSteepensButJamsInAFunnel) {
  ground({{-9, -5.5f}, {0.6f, -0.7f}, {9, 7.7f}});
  EXPECT_FALSE(shoveBy({1, 0}, 1).jam);
  add({Form::polygon, {{-9, 10.4f}, {9, -7.6f}, {9, 20}}});
  EXPECT_TRUE(shoveBy({1, 0}, 1).jam);
}

TEST_F(Carrying, OnlyAPlatformersBoxIsShovedOverAKerb) {
  config.stepHeight = 0.2f;
  block({0.4f, -9}, {9, -0.7f});
  EXPECT_TRUE(isAt(shoveBy({1, 0}, 0.1).at, {0.1f, 0.1f}));
  config.mode = Mode::topDown;
  EXPECT_TRUE(shoveBy({1, 0}, 0.1).jam);
}

TEST_F(Carrying, APusherLiftsStraightUpOnlyIfItIsBothWalkableAndGentlerThanHalfARightAngle) {
  EXPECT_TRUE(isAt(shoveBy({0.6, 0.8}, 0.1).at, {0, 0.125f}));
  config.maxClimbAngle = degrees(80);
  EXPECT_TRUE(isAt(shoveBy({0.8, 0.6}, 0.1).at, {0.08f, 0.06f}));
  config.maxClimbAngle = degrees(20);
  EXPECT_TRUE(isAt(shoveBy({0.6, 0.8}, 0.1).at, {0.06f, 0.08f}));
}

TEST_F(Carrying, NeitherACrateNorACharacterPushesEvenABoxThatWasCrushed) {
  addMover(BodyType::dynamic, {-2, -1}, {-0.2f, 1}, {0.1f, 0});
  markAsCharacter(addMover(BodyType::kinematic, {-2, -1}, {-0.2f, 1}));
  add(oneWay(boxShape({-2, -1}, {-0.2f, 1})));
  MoveState box;
  giveWayToPushers(gather().afterStep({}), box, {{0, 0}, {0, 0}, {0.2, 0}});
  EXPECT_TRUE(isAt(box.at, {0, 0}));
}

TEST_F(Carrying, ABoxThatWasCrushedGoesOnTheCrushersWayOnlyWhileThatIsAcrossFromIt) {
  for (const float side : {-1.0f, 1.0f}) {
    const Body crusher = addMover(BodyType::fixed, {-2, side * 1.7f - 1}, {0, side * 1.7f + 1});
    MoveState box;
    giveWayToPushers(gather().afterStep({}), box, {{0, 0}, {0, 0}, {0.4, 0}});
    EXPECT_TRUE(isAt(box.at, {0.4f, 0})) << side;
    destroy(crusher);
  }
}

TEST_F(Carrying, AnotherCharacterIsTakenAlongByItsPlatformAsFarAsTheLevelLetsIt) {
  const Body other = addMover(BodyType::kinematic, {2, 0}, {2.8f, 1.6f});
  markAsCharacter(other);
  const auto carry = [&] {
    gather();
    return detail::passengersOfLevel.carryOf(*context, solidShapeOf(other), {{2, 0}, {2.8, 1.6}});
  };
  const Body raft = addMover(BodyType::dynamic, {1, -1}, {5, 0}, {0.01f, 0});
  addMover(BodyType::kinematic, {1, 0}, {1.99f, 3}, {0.01f, 0});
  EXPECT_TRUE(isAt(carry(), {0, 0}));
  destroy(raft);
  addMover(BodyType::kinematic, {1, -1}, {5, 0}, {0.3f, 0});
  addMover(BodyType::kinematic, {2.7f, 1}, {5, 3}, {0.3f, 0});
  EXPECT_TRUE(isAt(carry(), {0.3f, 0}));
  addMover(BodyType::kinematic, {2.9f, 0}, {5, 1}, {0.1f, 0});
  EXPECT_TRUE(isAt(carry(), {0.2f, 0}));
}

TEST_F(Carrying, AnotherCharacterHasHeadroomUpToTheBoxsHeightThroughCharactersAndWhatTheMaskLeavesOut) {
  config.collisionMask = 1;
  const Body other = addMover(BodyType::kinematic, {2, 0}, {2.8f, 1.6f});
  markAsCharacter(other);
  markAsCharacter(addMover(BodyType::kinematic, {2, 1.7f}, {2.8f, 3}));
  ShapeDef unseen = boxShape({2, 2}, {3, 3});
  unseen.filter.category = 4;
  add(unseen);
  gather();
  EXPECT_NEAR(detail::passengersOfLevel.headroomOf(*context, solidShapeOf(other), {{2, 0}, {2.8, 1.6}}), 1.6,
              1e-6);
}

}  // namespace
}  // namespace foothold::test
