// Telling a body or a sensor that has moved from one that is new, between two moves and across a save.
#include "mass/yard.hpp"

namespace foothold::test {
namespace {

class Watching : public YardTest {
 protected:
  void shift(Body other, b2Vec2 by, float turn = 0) const {
    Stage::setPose(other, positionOf(other) + mirrored(by), box2d::angleOf(other) + turn * variant.winding());
  }

  void reload() {
    const std::string saved = controller.save();
    controller = Controller2D{config};
    ASSERT_EQ(controller.load(saved), Status::ok);
  }

  /// Whether the tracker takes the sensor for a new one.
  bool entersAfter(b2Vec2 wanted) {
    move(wanted);
    return !tracker.update(body, result).entered.empty();
  }

  SensorTracker tracker;
};
INSTANTIATE_TEST_SUITE_P(, Watching, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Watching, TheNearestKinematicSolidsAreWatchedAmongManyOtherBodies) {
  for (const bool isBuiltFirst : {true, false}) {
    Yard yard{variant};
    const auto addWall = [&] {
      return yard.addBlockBody(BodyType::kinematic, boxShape({-2, -1}, {-0.6f, 3}));
    };
    Body wall = isBuiltFirst ? addWall() : Body{};
    for (int i = 0; i < 7; ++i) {
      const b2Vec2 low{-0.35f + 0.1f * static_cast<float>(i), 1.7f};
      yard.addBlockBody(BodyType::fixed, boxShape(low, low + b2Vec2{0.05f, 0.05f}));
      yard.addBlockBody(BodyType::kinematic, sensor(boxShape(low, low + b2Vec2{0.05f, 0.05f})));
      yard.addBlockBody(BodyType::kinematic, boxShape(low + b2Vec2{0, 0.4f}, low + b2Vec2{0.05f, 0.45f}));
    }
    if (!isBuiltFirst) wall = addWall();
    yard.spawn({0, 0});
    yard.move({0, 0});
    Stage::setPose(wall, positionOf(wall) + mirrored({0.3f, 0}), 0);
    yard.move({0, 0});
    EXPECT_TRUE(yard.wallBehind() && isNear(yard.result.recovery, {0, 0}, 0)) << isBuiltFirst;
  }
}

TEST_P(Watching, AThinWallThatIsPlacedBeyondTheBoxPushesItAlong) {
  const Body wall = addBlockBody(BodyType::kinematic, boxShape({-0.55f, -1}, {-0.5f, 3}));
  spawn({0, 0});
  move({0, 0});
  shift(wall, {1.2f, 0});
  move({0, 0});
  EXPECT_NEAR(x(), 1.1f, flush);
}

TEST_P(Watching, ALoadedControllerGoesOnRidingTheRightPlacedPlatform) {
  const Body deck = addBody(BodyType::kinematic, {0, 0}, 0.2f);
  add(deck, boxShape({-3, -0.5f}, {3, 0}));
  // Others of both types lie nearer to where the deck was.
  add(addBody(BodyType::fixed, {0, 0}, 0.2f), sensor(boxShape({-3, 0}, {3, 3})));
  add(addBody(BodyType::kinematic, {0, 0}, 1.5f), sensor(boxShape({-3, -3}, {3, 3})));
  stand({1, 0.4f});
  for (const float drop : {0.05f, 1.0f}) {
    const b2Vec2 before = feet();
    reload();
    shift(deck, {0.1f, -drop});
    tick();
    EXPECT_TRUE(grounded() && isNear(feet() - before, {0.1f, -drop}, flush)) << drop;
  }
}

TEST_P(Watching, ALoadedMotorDoesToo) {
  const Body deck = addBlockBody(BodyType::kinematic, boxShape({-3, -0.5f}, {3, 0}));
  start({0, 0});
  reload();
  shift(deck, {0.1f, -0.3f});
  step({});
  EXPECT_TRUE(isNear(feet(), {0.1f, -0.3f}, flush));
}

TEST_P(Watching, ALoadedControllerStillFollowsItsCrateDown) {
  setGravity(0);
  const Body crate = addCrate({-2, -1}, {2, 0}, 100);
  stand({0, 0.03f});
  reload();
  shift(crate, {0, -0.7f});
  tick();
  EXPECT_TRUE(grounded());
}

TEST_P(Watching, ATeleportForgetsWhereThePlatformsWere) {
  const Body deck = addBlockBody(BodyType::kinematic, boxShape({-3, -0.5f}, {3, 0}));
  stand({0, 0});
  shift(deck, {0.5f, 0});
  controller.teleport(body, mirrored({0, 0.8f}));
  tick();
  EXPECT_EQ(x(), 0);
}

TEST_P(Watching, ASensorThatShiftsALittleOrAsItsSpeedAllowsIsTheSameOne) {
  const Body zone = addBlockBody(BodyType::kinematic, sensor(boxShape({9, -2}, {11, 4})));
  spawn({10, 0});
  EXPECT_TRUE(entersAfter({0, 0}));
  // A quarter of its width.
  shift(zone, {0, 0.45f});
  EXPECT_FALSE(entersAfter({0, 0}));
  shift(zone, {0, -0.55f});
  EXPECT_EQ(entersAfter({0, 0}), box2d::reusesHandles);
  setVelocity(zone, {0, 6});
  EXPECT_FALSE(entersAfter({0, 0}));
  setVelocity(zone, {0, 0});
  shift(zone, {0, -1});
  EXPECT_FALSE(entersAfter({0, 0}));
  setVelocity(zone, {0, 1});
  shift(zone, {0, 0.8f});
  EXPECT_EQ(entersAfter({0, 0}), box2d::reusesHandles);
}

TEST_P(Watching, SoIsOneThatJumpsWithARunningCharacterButNotOneThatOnlyKeepsUpWithIt) {
  const Body zone = addBlockBody(BodyType::fixed, sensor(boxShape({9, 0}, {19, 0.2f})));
  spawn({10, 0});
  EXPECT_TRUE(entersAfter({0.3f, 0}));
  for (const Body each : {zone, body}) shift(each, {50, 0});
  EXPECT_FALSE(entersAfter({0.3f, 0}));
  shift(zone, {0.6f, 0});
  EXPECT_EQ(entersAfter({0.3f, 0}), box2d::reusesHandles);
}

}  // namespace
}  // namespace foothold::test
