// Crates, seesaws and debris.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

namespace box2d = detail::box2d;

FOOTHOLD_SCENE_SUITE(Dynamic, variants());

// Box2D 2.4 keeps polygons apart by up to two radii of 10 mm, at each contact.
constexpr float contactGap = 0.02f + flush;

Body addCrate(Scene& scene, b2Vec2 low, float size, float mass) {
  ShapeDef box = boxShape(low, low + b2Vec2{size, size});
  box.density = mass / (size * size);
  return scene.addBlockBody(BodyType::dynamic, box);
}

void pushWith(Scene& scene, const Push& push) {
  scene.beforeStep = [&scene, push] { ASSERT_EQ(pushBodies(scene.result, push, scene.dt), Status::ok); };
}

TEST_P(Dynamic, StandsStillOnACrate) {
  floor();
  const Body crate = addCrate(*this, {-0.5f, 0}, 1, 10);
  pushWith(*this, {{0, 0}, 0, mirrored({0, -300})});
  stand({0, 2});
  idle(3, [&] { ASSERT_TRUE(grounded() && same(result.ground.body, crate)); });
  EXPECT_TRUE(isNear(feet(), {0, 1}, 2 * contactGap));
}

TEST_P(Dynamic, RidesASlidingCrate) {
  floor();
  const Body crate = addCrate(*this, {-1, 0}, 2, 10);
  stand({0, 3});
  idle(0.5f);
  setVelocity(crate, {6, 0});
  idle(1, [&] { ASSERT_TRUE(grounded()); });
  EXPECT_GT(x(), 1);
  // Friction takes each step's share of the speed only after the rider has been moved.
  EXPECT_NEAR(x(), placeOf(crate).x, 6 * dt + flush);
}

TEST_P(Dynamic, ACrateIsAWallUnlessItIsPushedHardEnough) {
  floor();
  const Body crate = addCrate(*this, {2, 0}, 1, 10);
  stand({0, 0});
  idle(0.5f);
  run(1, runSpeed);
  pushWith(*this, {mirrored({runSpeed, 0}), 100});  // Friction holds up to 150.
  run(2, runSpeed);
  EXPECT_TRUE(wallAhead());
  EXPECT_NEAR(placeOf(crate).x, 2.5f, 0.005f);
  pushWith(*this, {mirrored({runSpeed, 0}), 200});
  run(1, runSpeed);
  EXPECT_NEAR(placeOf(crate).x, 2.5f + 0.5f * (200.0f - 150) / 10, 0.15f);
}

TEST_P(Dynamic, ACrateIsNotForcedThroughAWall) {
  floor();
  block({4, 0}, {4.1f, 5});
  const Body crate = addCrate(*this, {2, 0}, 1, 10);
  pushWith(*this, {mirrored({runSpeed, 0}), 1000});
  stand({0, 0});
  // Box2D 3.1 itself lets a body sink into a wall by up to one step's travel, and then pushes it out.
  run(10, runSpeed, [&] { ASSERT_LT(placeOf(crate).x, 3.5f + runSpeed * dt); });
  EXPECT_NEAR(placeOf(crate).x, 3.5f, contactGap);
  EXPECT_NEAR(x(), 2.6f, 2 * contactGap);
}

TEST_P(Dynamic, ItsWeightTipsASeesaw) {
  for (const float weight : {0.0f, 100.0f}) {
    Scene scene{variant};
    scene.block({-9, -2}, {9, -1});
    ShapeDef board = boxShape({-3, -0.1f}, {3, 0.1f});
    board.density = 20;
    const Body plank = scene.addBlockBody(BodyType::dynamic, board);
    scene.stage.pin(plank, {0, 0});
    pushWith(scene, {{0, 0}, 0, mirrored({0, -weight})});
    scene.stand({2, 0.1f});
    scene.idle(2, [&] { ASSERT_TRUE(scene.grounded()); });
    const double tilt = box2d::poseOf(plank).rotation.sine * variant.winding();
    EXPECT_NEAR(tilt, weight > 0 ? -0.3 : 0, 0.02);
  }
}

TEST_P(Dynamic, AFallingCrateDoesNotPressItIntoTheFloor) {
  floor();
  stand({0, 0});
  const Body crate = addCrate(*this, {-0.5f, 6}, 1, 500);
  idle(2, [&] { ASSERT_TRUE(isNear(feet(), {0, 0}, noDrift) && result.condition == Condition::free); });
  EXPECT_NEAR(placeOf(crate).y, 2.1f, contactGap);
}

TEST_P(Dynamic, LightDebrisNeedNotBlock) {
  config.minBlockingMass = 1;
  floor();
  addCrate(*this, {2, 0}, 0.3f, 0.5f);
  stand({0, 0});
  run(1, runSpeed, [&] { ASSERT_TRUE(isNear(moved(), {runSpeed * dt, 0}, noDrift)); });
}

TEST_P(Dynamic, APusherShovesItIntoALooseCrateButCrushesItAgainstAPinnedOne) {
  floor();
  block({4, 0}, {5, 5});
  const Body crate = addCrate(*this, {1, 0}, 1, 10);
  const Body ram = addBlockBody(BodyType::kinematic, boxShape({-1, 0.1f}, {-0.4f, 3}));
  stand({0, 0});
  setVelocity(ram, {1, 0});
  idle(2, [&] { ASSERT_EQ(result.condition, Condition::free); });
  idle(1);
  EXPECT_EQ(result.condition, Condition::crushed);
  EXPECT_LT(placeOf(crate).x, 3.6f);
}

TEST_P(Dynamic, ItsWeightDoesNotSpeedUpTheBallThatItRides) {
  floor();
  const Body ball = addBody(BodyType::dynamic, {0, 0.25f});
  ShapeDef round{Form::circle, {{0, 0}}, 0.25f};
  round.density = 30;
  add(ball, round);
  stand({0, 1});
  pushWith(*this, {{0, 0}, 0, mirrored({0, -300})});
  setVelocity(ball, {0.2f, 0}, -0.8f);
  // Its own rolling would take it 0.1 m in that time, and its rider has yet to be got going.
  idle(0.5f, [&] { ASSERT_TRUE(grounded()); });
  EXPECT_TRUE(placeOf(ball).x > 0 && placeOf(ball).x < 0.1f) << placeOf(ball).x;
}

TEST_P(Dynamic, APlankThatComesUnderItsFeetOnATrainIsNotItsGround) {
  const Body train = addBlockBody(BodyType::kinematic, boxShape({-5, -1}, {0, 0}));
  stand({-0.1f, 0});
  setVelocity(train, {2, 0});
  const Body plank = addBlockBody(BodyType::dynamic, boxShape({0.15f, -0.1f}, {2, 0.01f}));
  setVelocity(plank, {2, 0});
  tick();
  EXPECT_TRUE(same(result.ground.body, train) && isNear(moved(), {2 * dt, 0}, noDrift));
}

}  // namespace
}  // namespace foothold::test
