// The floors that carry a box in a top-down game.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_SCENE_SUITE(Floors, variants());

TEST_P(Floors, ATopDownFloorIsTheSmallestSensorUnderItsCentre) {
  config.mode = Mode::topDown;
  config.floorMask = 16;
  const Shape river = add(zone(16, {-9, -9}, {9, 9}));
  add(zone(32, {-1, 0}, {1, 2}));
  add(zone(16, {0.1f, 0}, {1, 2}));
  spawn({0, 0});
  move({0, 0});
  EXPECT_TRUE(same(result.ground.shape, river));
}

TEST_P(Floors, ATriggerIsNeitherAFloorNorAZone) {
  config.mode = Mode::topDown;
  config.floorMask = 16;
  ShapeDef enemy = boxShape({-2, -2}, {2, 2});
  enemy.filter.category = 16;
  setVelocity(addBlockBody(BodyType::kinematic, enemy), {3, 0});
  options.classify = [](Shape /*shape*/, Surface /*usual*/) { return Surface{SurfaceKind::trigger}; };
  mayOverlap = true;
  spawn({0, 0});
  move({0, 0});
  EXPECT_TRUE(isNear(moved(), {0, 0}, 0));
  EXPECT_FALSE(controller.sensorExtent(body, {0, 0}, [](Shape /*sensor*/) { return true; }));
}

TEST_P(Floors, TheSmallerOfTwoRoundFloorsCarriesIt) {
  config.mode = Mode::topDown;
  config.floorMask = 1;
  const Body river = addBody(BodyType::kinematic, {0, 0.8f});
  add(river, sensor({Form::circle, {{0, 0}}, 9}));
  const Body raft = addBody(BodyType::kinematic, {0.5f, 0.8f});
  add(raft, sensor({Form::circle, {{0, 0}}, 1}));
  spawn({0, 0});
  setVelocity(river, {1, 0});
  setVelocity(raft, {0, 2});
  move({0, 0});
  EXPECT_TRUE(isNear(moved(), {0, 2 * dt}, noDrift));
}

TEST_P(Floors, AFloorThatStandsStillCarriesNothingAndNoFloorIsNone) {
  config.mode = Mode::topDown;
  config.floorMask = 1;
  add(sensor(boxShape({-1, -1}, {1, 2})));
  spawn({0, 0});
  move({2, 0});
  EXPECT_TRUE(detail::box2d::exists(result.ground.body));
  move({2, 0});
  EXPECT_TRUE(!detail::box2d::exists(result.ground.body) && isNear(feet(), {4, 0}, noDrift));
}

}  // namespace
}  // namespace foothold::test
