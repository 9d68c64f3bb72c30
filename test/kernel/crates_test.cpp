// The rules for dynamic bodies: whether one has room, and how it carries.
#include "move/crates.hpp"

#include "collision/clearance.hpp"
#include "kernel/bench.hpp"
#include "move/recovery.hpp"

namespace foothold::test {
namespace {

using detail::Going;

class CrateRules : public Bench {
 protected:
  bool hasRoom(Body crate, Vec travel, Going going) {
    const Obstacle obstacle = obstacleOf(crate);
    return hasRoomToMove(*context, obstacle, travel, going);
  }

  detail::Hit floorUnder() { return *detail::cast(gather(), {{0, 0}, detail::downward, 1}); }
};

TEST_F(CrateRules, ASlidingCrateMayEndASkinIntoAWallButAFlyingOneMayNotTouchIt) {
  const Body crate = addMover(BodyType::dynamic, {1, 0}, {2, 1});
  // The others are only grazed.
  block({2.125f, 0}, {3, 0.3f});
  block({2.1f, 0.3f}, {3, 0.6f});
  block({2.125f, 0.6f}, {3, 1});
  EXPECT_TRUE(hasRoom(crate, {0.11, 0}, Going::sliding) && hasRoom(crate, {0.09, 0}, Going::flying));
  EXPECT_FALSE(hasRoom(crate, {0.13, 0}, Going::sliding) || hasRoom(crate, {0.11, 0}, Going::flying));
}

TEST_F(CrateRules, OnlyASlidingCrateTurnsUpARampAndNotIfItIsComingDown) {
  const Body crate = addMover(BodyType::dynamic, {1, 0}, {2, 1});
  add({Form::polygon, {{2, 0}, {5, 0}, {5, 1}}});
  EXPECT_TRUE(hasRoom(crate, {0.3, 0}, Going::sliding));
  EXPECT_FALSE(hasRoom(crate, {0.3, 0}, Going::falling) || hasRoom(crate, {0.3, -0.01}, Going::sliding));
}

TEST_F(CrateRules, AnotherCrateHoweverLightIsInTheWayOfAllButASlide) {
  config.minBlockingMass = 50;
  const Body crate = addMover(BodyType::dynamic, {1, 0}, {2, 1});
  addCrate({2.1f, 0}, {3, 1}, 1);
  EXPECT_TRUE(hasRoom(crate, {0.3, 0}, Going::sliding) && hasRoom(crate, {0.095, 0}, Going::flying));
  EXPECT_FALSE(hasRoom(crate, {0.3, 0}, Going::falling));
}

TEST_F(CrateRules, ATiltedCrateSlidesAsTheBoxWithinIt) {
  const Body crate = addBody(BodyType::dynamic, {3, 0});
  add(crate, {Form::polygon, {{-2, 0}, {0, -2}, {2, 0}, {0, 2}}});
  block({5.5f, -9}, {9, 9});
  EXPECT_TRUE(hasRoom(crate, {1.5, 0}, Going::sliding));
  EXPECT_FALSE(hasRoom(crate, {1.525, 0}, Going::sliding));
}

TEST_F(CrateRules, OnlyACrateThatTheBoxTouchesAndThatIsFastIsAboutToBeStopped) {
  block({1.001f, -9}, {3, -0.9f});
  for (const float travel : {0.01f, 0.1f}) {
    const Body crate = addMover(BodyType::dynamic, {-1, -2}, {1.02f, -0.81f}, {travel, 0});
    const detail::ShapeInfo info = obstacleOf(crate).info;
    EXPECT_EQ(isAboutToBeStopped(Obstacles{*nearby}, info, {0, 0}), travel > skin);
    destroy(crate);
  }
}

TEST_F(CrateRules, ACrateCanBeShovedAsFarAsTheWallBehindIt) {
  const Body crate = addMover(BodyType::dynamic, {0.5f, -1}, {1.5f, 1});
  block({1.6f, -9}, {3, 9});
  const Obstacle obstacle = obstacleOf(crate);
  const auto canGo = [&](Vec way) {
    return canBeShovedAlong(*context, obstacle, detail::pathBetween({0, 0}, way));
  };
  EXPECT_TRUE(canGo({0.2, 0}) && canGo({0, 0.5}));
  EXPECT_FALSE(canGo({0.25, 0}));
}

TEST_F(CrateRules, TheBoxFallsThroughASunkCrateOnlyIfThatCanDropByHalfItsHeight) {
  for (const float gap : {0.2f, 0.3f}) {
    const Body crate = addMover(BodyType::dynamic, {-1, -1.2f}, {1, -0.7f});
    const Body ground = addMover(BodyType::fixed, {-9, -9}, {9, -1.2f - gap});
    const Obstacle obstacle = obstacleOf(crate);
    EXPECT_EQ(fallsThroughCrate(*context, obstacle, {{0, 0}, detail::downward, 0.1},
                                detail::DynamicGround::unlessSunkIn),
              gap > 0.25f);
    for (const Body each : {crate, ground}) destroy(each);
  }
}

TEST_F(CrateRules, ATurningFloorDropsByTheBoxsSizeOrByThatOfASmallerCrateAndASpinningOneNotAtAll) {
  const auto drop = [&](BodyType type, float halfSize, float turn) {
    const Body floor = addMover(type, {-halfSize, -0.8f - 2 * halfSize}, {halfSize, -0.8f}, {0, 0}, turn);
    const detail::Hit hit = floorUnder();
    const double depth = dropFromTurning(*context, hit, {0, 0});
    destroy(floor);
    return depth;
  };
  EXPECT_NEAR(drop(BodyType::kinematic, 0.1f, -0.1f), 0.1 * 1.2, 0.001);
  EXPECT_NEAR(drop(BodyType::kinematic, 2, 0.3f), std::sin(0.3) * 1.2, 0.001);
  EXPECT_NEAR(drop(BodyType::dynamic, 2, 0.1f), 0.1 * 1.2, 0.001);
  // Box2D pads a shape's bounds by up to 2 cm.
  const double small = drop(BodyType::dynamic, 0.2f, 0.1f) / std::sin(0.1) / std::sqrt(2);
  EXPECT_TRUE(small > 0.399 && small < 0.441) << small;
  EXPECT_EQ(drop(BodyType::dynamic, 2, 0.3f), 0);
}

TEST_F(CrateRules, ASpinningCrateCarriesByItsCentreAndAPebbleNoFurtherThanTheLastGround) {
  const auto carryOf = [&](Body crate) {
    const detail::Support support{floorUnder()};
    context->lastCarry = 0.02;
    const Vec carry = rideOnCrate(Obstacles{*nearby}, support, {0, 0})->carry;
    destroy(crate);
    return carry;
  };
  EXPECT_TRUE(
      isAt(carryOf(addMover(BodyType::dynamic, {-1, -2.8f}, {1, -0.8f}, {0.1f, 0}, 0.3f)), {0.1f, 0}));
  EXPECT_TRUE(isAt(carryOf(addMover(BodyType::dynamic, {-0.05f, -0.9f}, {0.05f, -0.8f}, {0.1f, 0.01f})),
                   {0.02f, 0.01f}));
}

TEST_F(CrateRules, TheBoxBacksOffFromASlantedCrateButNotFromAOneWayOrTheLevel) {
  const Body crate = addBody(BodyType::dynamic);
  add(crate, {Form::polygon, {{0.3f - 0.75f, 1.8f}, {0.3f + 0.75f, -0.2f}, {3, 1.8f}}});
  const double margin = obstacleOf(crate).margin;
  EXPECT_TRUE(isAt(backOffFromCrate(gather(), {0, 0}), {static_cast<float>(-0.1 - margin / 0.8), 0}));
  destroy(crate);
  addBlockBody(BodyType::dynamic, oneWay(boxShape({0.3f, -3}, {2, 3})));
  block({0.3f, -3}, {2, 3});
  EXPECT_TRUE(isAt(backOffFromCrate(gather(), {0, 0}), {0, 0}));
}

TEST_F(CrateRules, TheBoxRisesOutOfAHeadButNotOutOfACrateOrOfOneBesideIt) {
  const Body other = addMover(BodyType::kinematic, {-0.4f, -0.3f}, {0.4f, 1.3f});
  markAsCharacter(other);
  EXPECT_TRUE(isAt(riseOutOfHead(gather(), {0, 2}), {0, 2.1f}));
  EXPECT_TRUE(isAt(riseOutOfHead(gather(), {0, 1.2}), {0, 1.2f}));
  destroy(other);
  addMover(BodyType::dynamic, {-0.4f, -0.3f}, {0.4f, 1.3f});
  EXPECT_TRUE(isAt(riseOutOfHead(gather(), {0, 2}), {0, 2}));
}

}  // namespace
}  // namespace foothold::test
