// Riding, being pushed and being crushed.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

namespace box2d = detail::box2d;

FOOTHOLD_SCENE_SUITE(Riding, variants());
FOOTHOLD_SCENE_SUITE(Pushing, variants());

Body addPlatform(Scene& scene, b2Vec2 low, b2Vec2 high) {
  return scene.addBlockBody(BodyType::kinematic, boxShape(low, high));
}

TEST_P(Riding, KeepsItsPlaceOnAPlatformThatReversesAtOnce) {
  const ShapeDef deck = boxShape({-1.5f, -0.2f}, {1.5f, 0});
  for (const ShapeDef& shape : {deck, oneWay(deck)}) {
    for (const b2Vec2 velocity : Points{{0, 5}, {4, 0}, {-7, -40}}) {
      Scene scene{variant};
      const Body lift = scene.addBlockBody(BodyType::kinematic, shape);
      scene.stand({0.5f, 0});
      for (const float way : {1.0f, -1.0f, -1.0f, 1.0f}) {
        scene.setVelocity(lift, way * velocity);
        scene.idle(0.5f, [&] {
          ASSERT_TRUE(scene.grounded() && same(scene.result.ground.body, lift));
          ASSERT_TRUE(isNear(scene.feet() - scene.placeOf(lift), {0.5f, 0.1f}, 1e-4f));
          ASSERT_TRUE(isNear(mirrored(scene.result.ground.velocity), way * velocity, 1e-3f));
        });
      }
    }
  }
}

TEST_P(Riding, WalksRelativeToItsPlatformAndStopsAtAWall) {
  const Body deck = addPlatform(*this, {-30, -1}, {30, 0});
  block({5, 0.1f}, {6, 3});
  stand({0, 0});
  setVelocity(deck, {3, 0});
  run(0.5f, 2);
  EXPECT_NEAR(x(), 2.5f, 1e-4f);
  idle(2);
  EXPECT_TRUE(isNear(feet(), {4.6f, 0}, noDrift));
  EXPECT_TRUE(grounded() && wallAhead() && result.condition == Condition::free);
}

TEST_P(Riding, AJumpOffADescendingLiftIsNotSnappedBack) {
  const Body lift = addPlatform(*this, {-2, -1}, {2, 0});
  stand({0, 0});
  setVelocity(lift, {0, -3});
  idle(0.2f);
  jump(3 + gravity * dt / 2);
  tick();
  ASSERT_FALSE(grounded());
  fallSpeed += 3;
  float highest = 0;
  float flight = dt;
  for (; !grounded() && flight < 1; flight += dt) {
    highest = std::max(highest, y() - placeOf(lift).y - 0.5f);
    tick();
  }
  EXPECT_NEAR(highest, 0.15f, 0.005f);
  EXPECT_NEAR(flight, 0.2f, 1.01f * dt);
}

TEST_P(Riding, DoesNotCreepAlongARockingPlankInAMinute) {
  const ShapeDef deck = boxShape({-4, -0.2f}, {4, 0});
  for (const ShapeDef& shape : {deck, oneWay(deck)}) {
    Scene scene{variant};
    const Body plank = scene.addBlockBody(BodyType::kinematic, shape);
    scene.stand({3, 0});
    for (int rock = 0; rock < 45; ++rock) {
      for (const float rate : {1.0f, -1.0f, -1.0f, 1.0f}) {
        scene.setVelocity(plank, {0, 0}, rate);
        scene.idle(1.0f / 3, [&] { ASSERT_TRUE(scene.grounded()); });
      }
      ASSERT_TRUE(isNear(scene.feet(), {3, 0}, 0.01f)) << rock;
    }
  }
}

TEST_P(Riding, ARisingOneWayPicksItUpAndLetsGoAtACeiling) {
  floor();
  block({-3, 3.6f}, {3, 4});
  const Body lift = addBlockBody(BodyType::kinematic, oneWay(boxShape({-2, -0.7f}, {2, -0.5f})));
  stand({0, 0});
  setVelocity(lift, {0, 3});
  idle(0.5f);
  EXPECT_TRUE(grounded() && isNear(feet(), {0, 1}, 1e-4f));
  idle(1.5f, [&] { ASSERT_EQ(result.condition, Condition::free); });
  EXPECT_TRUE(isNear(feet(), {0, 0}, noDrift));
}

TEST_P(Riding, AConveyorCarriesItAlongItsSurface) {
  add({Form::edge, {{-8, -6}, {8, 6}}});
  options.classify = [&](Shape /*shape*/, Surface usual) { return Surface{usual.kind, 2 * variant.mirror}; };
  stand({0, 1});
  const b2Vec2 start = feet();
  idle(1);
  EXPECT_TRUE(isNear(feet() - start, {1.6f, 1.2f}, 1e-4f));
  EXPECT_TRUE(isNear(mirrored(result.ground.velocity), {1.6f, 1.2f}, noDrift));
}

TEST_P(Riding, ADrivenPlatformReachesItsPoseAndKeepsItsRider) {
  const Body plank = addPlatform(*this, {-3, -0.2f}, {3, 0});
  box2d::setLinearDamping(plank, 2);
  stand({0, 0});
  for (int i = 1; i <= variant.rate; ++i) {
    const float time = static_cast<float>(i) * dt;
    const b2Vec2 target = mirrored({3 * time, time * time - 0.1f});
    ASSERT_EQ(drivePlatform(plank, target, 0.4f * time, dt), Status::ok);
    tick();
    ASSERT_TRUE(grounded() && isNear(positionOf(plank), target, noDrift));
    ASSERT_NEAR(box2d::poseOf(plank).rotation.sine, std::sin(0.4 * time), noDrift);
  }
}

TEST_P(Riding, StaysOnADampedPlatform) {
  const Body deck = addPlatform(*this, {-3, -1}, {3, 0});
  box2d::setLinearDamping(deck, 3);
  stand({0, 0});
  setVelocity(deck, {5, 5});
  idle(1, [&] { ASSERT_TRUE(grounded() && isNear(feet() - placeOf(deck), {0, 0.5f}, 1e-4f)); });
}

TEST_P(Pushing, ABlockPushesAnIdleBoxFromAnySideAtAnySpeed) {
  for (const float speed : {3.0f, 40.0f, 1.9f / dt}) {
    for (const b2Vec2 way : Points{{1, 0}, {0, 1}, {0, -1}}) {
      Scene scene{variant};
      const b2Vec2 centre = b2Vec2{0, 0.8f} - 3.0f * way;
      const Body pusher = addPlatform(scene, centre - b2Vec2{0.25f, 0.25f}, centre + b2Vec2{0.25f, 0.25f});
      scene.spawn({0, 0});
      scene.setVelocity(pusher, std::min(speed, 390.0f) * way);
      for (long i = 0; i <= std::lround(6 / (speed * dt)); ++i) scene.move({0, 0});
      const b2Vec2 gap{0.65f * way.x, 1.05f * way.y};
      EXPECT_TRUE(isNear(scene.placeOf(scene.body), scene.placeOf(pusher) + gap, 1e-4f)) << speed;
    }
  }
}

TEST_P(Pushing, APushDoesNotStopAFall) {
  const Body wall = addPlatform(*this, {-1, -30}, {-0.5f, 5});
  spawn({0, 0});
  setVelocity(wall, {3, 0});
  idle(1, [&] { ASSERT_TRUE(!grounded() && std::abs(moved().y + fallSpeed * dt) < noDrift); });
  EXPECT_NEAR(x(), 2.9f, 1e-4f);
  EXPECT_TRUE(wallBehind());
}

TEST_P(Pushing, RunningAheadOfAPusherGainsNothing) {
  floor();
  const Body wall = addPlatform(*this, {-1, 0}, {-0.4f, 5});
  stand({0, 0});
  setVelocity(wall, {3, 0});
  run(1, runSpeed);
  EXPECT_NEAR(x(), runSpeed, 1e-4f);
}

TEST_P(Pushing, PushesItOverLipsAndUpASlope) {
  block({-9, -1}, {1, 0});
  ground({{1, 0.01f}, {2, 0.01f}, {12, 5.01f}});
  const Body wall = addPlatform(*this, {-1, 0}, {-0.4f, 9});
  stand({0, 0});
  setVelocity(wall, {4, 0});
  idle(1, [&] { ASSERT_TRUE(grounded() && result.condition == Condition::free); });
  EXPECT_TRUE(isNear(feet(), {4, 1.21f}, flush));
}

TEST_P(Pushing, DoesNotClingToADescendingCeiling) {
  floor();
  const Body slab = addPlatform(*this, {-2, 3.5f}, {2, 4});
  stand({0, 0});
  setVelocity(slab, {0, -2});
  jump();
  while (!result.collisions.above && !HasFailure()) tick();
  EXPECT_TRUE(isNear(mirrored(controller.clipVelocity(mirrored({0, 5}), result)), {0, -2}, 1e-3f));
  idle(0.2f, [&] { ASSERT_LE(moved().y, -2 * dt + noDrift); });
  EXPECT_LT(depthIn(BodyType::kinematic), -0.1);
}

TEST_P(Pushing, ACrusherIsReportedWithBothShapesAndEjectsNothing) {
  const Shape ground = floor();
  const Shape wall = block({0.4f, 0}, {1, 9});
  struct Press {
    ShapeDef slab;
    b2Vec2 velocity;
    Shape obstacle;
  };
  for (const Press& press : {Press{boxShape({-2, 2}, {2, 2.3f}), {0, -1}, ground},
                             Press{boxShape({-2, 0}, {-0.8f, 4}), {1, 0}, wall}}) {
    const Body slab = addBlockBody(BodyType::kinematic, press.slab);
    stand({0, 0});
    setVelocity(slab, press.velocity);
    float squeeze = -0.4f;
    idle(1.2f, [&] {
      squeeze += dt;
      ASSERT_TRUE(isNear(feet(), {0, 0}, noDrift)) << squeeze;
      ASSERT_EQ(result.condition, squeeze > skin ? Condition::crushed : Condition::free) << squeeze;
    });
    EXPECT_TRUE(same(box2d::bodyOf(result.crush.pusher), slab) &&
                same(result.crush.obstacle, press.obstacle));
    setVelocity(slab, {0, 0});
    tick();
    EXPECT_EQ(result.condition, Condition::crushed);
    setVelocity(slab, -press.velocity);
    idle(1, [&] { ASSERT_TRUE(isNear(feet(), {0, 0}, noDrift)); });
    EXPECT_EQ(result.condition, Condition::free);
    destroy(slab);
  }
}

TEST_P(Pushing, ALiftCrushesItsRiderAgainstACeiling) {
  const Body lift = addPlatform(*this, {-2, -1}, {2, 0});
  const Shape roof = block({-9, 2}, {9, 3});
  stand({0, 0});
  setVelocity(lift, {0, 2});
  idle(0.4f);
  EXPECT_EQ(result.condition, Condition::crushed);
  EXPECT_TRUE(same(result.crush.obstacle, roof) && isNear(feet(), {0, 0.4f}, noDrift));
  EXPECT_TRUE(result.collisions.above && result.collisions.below);
}

TEST_P(Pushing, TwoMovingSolidsCrushItBetweenThem) {
  floor();
  const Body left = addPlatform(*this, {-2, 0}, {-1, 3});
  const Body right = addPlatform(*this, {1, 0}, {2, 3});
  stand({0, 0});
  setVelocity(left, {2, 0});
  setVelocity(right, {-2, 0});
  idle(0.4f);
  ASSERT_EQ(result.condition, Condition::crushed);
  const Body pusher = box2d::bodyOf(result.crush.pusher);
  EXPECT_TRUE(same(box2d::bodyOf(result.crush.obstacle), same(pusher, left) ? right : left));
}

TEST_P(Riding, ADropThroughOneShelfOfALiftEndsOnTheNext) {
  config.oneWayMask = oneWayBit;
  const Body lift = addBody(BodyType::kinematic);
  for (const float top : {0.0f, -0.5f}) add(lift, oneWay(boxShape({-2, top - 0.1f}, {2, top})));
  stand({0, 0});
  setVelocity(lift, {0, 1});
  options.dropThrough = true;
  tick();
  options.dropThrough = false;
  idle(0.5f);
  EXPECT_TRUE(grounded() && std::abs(y() - placeOf(lift).y + 0.5f) < flush);
}

TEST_P(Riding, AFlightKeepsPaceWithARampThoughACrateTumblesNearby) {
  const Body train = addBody(BodyType::kinematic);
  add(train, {Form::polygon, {{0.05f, -1}, {-1.45f, 2}, {-3, -1}}});
  const Body crate = addBlockBody(BodyType::dynamic, boxShape({0.2f, 1.62f}, {0.6f, 2}));
  spawn({0, 0});
  setVelocity(train, {0.3f / dt, 0});
  setVelocity(crate, {0.3f / dt, 1});
  move({0.3f, 0});
  EXPECT_TRUE(isNear(moved(), {0.3f, 0}, noDrift) && result.contacts.empty());
}

}  // namespace
}  // namespace foothold::test
