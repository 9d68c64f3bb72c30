// Everything that touched the box.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

class Touching : public SceneTest {
 protected:
  Touching() {
    mayOverlap = true;
    beforeStep = [this] {
      touches = tracker.update(controller, body, mirrored(wanted), dt, result, options);
      ASSERT_EQ(touches.status, Status::ok);
      for (const Touch& touch : touches.all) {
        if (touch.began) begun.push_back(touch);
      }
      ended.insert(ended.end(), touches.ended.begin(), touches.ended.end());
    };
  }

  void go(float seconds, b2Vec2 velocity) {
    wanted = dt * velocity;
    for (long i = 0; i < std::max(1L, std::lround(seconds / dt)); ++i) move(wanted);
  }

  void expectOneTouch(Shape shape, b2Vec2 normal, float speed) const {
    const auto isIt = [&](const Touch& touch) { return same(touch.shape, shape); };
    ASSERT_EQ(std::count_if(begun.begin(), begun.end(), isIt), 1);
    const Touch& touch = *std::find_if(begun.begin(), begun.end(), isIt);
    EXPECT_TRUE(isNear(mirrored(touch.normal), normal, 1e-3f));
    EXPECT_NEAR(touch.closingSpeed, speed, 1e-3f * (1 + speed));
  }

  TouchTracker tracker;
  Touches touches;
  b2Vec2 wanted{0, 0};
  std::vector<Touch> begun;
  std::vector<Shape> ended;
};
INSTANTIATE_TEST_SUITE_P(, Touching, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Touching, GroundAndWallsBeginOnceAndEndOnLeaving) {
  const Shape ground = floor();
  const Shape wall = block({1.03f, 0}, {2, 9});
  spawn({0, 1.03f});
  go(0.5f, {0, -9});
  go(0.5f, {3, -1});
  go(0.5f, {0, -1});
  expectOneTouch(ground, {0, 1}, 9);
  expectOneTouch(wall, {-1, 0}, 3);
  EXPECT_TRUE(touches.all.size() == 2 && touches.all[0].side == Side::below && ended.empty());
  go(0.1f, {-3, 0});
  EXPECT_TRUE(ended.size() == 1 && same(ended[0], wall));
}

TEST_P(Touching, ABulletIsReportedHoweverLightAndFastAndMayBeDestroyed) {
  config.minBlockingMass = 1;
  spawn({0, 0});
  const float speed = std::min(1.9f / dt, 390.0f);
  const Body bullet = addBody(BodyType::dynamic, {-3.4f, 1});
  const Shape shape = add(bullet, {Form::circle, {{0, 0}}, 0.05f});
  setVelocity(bullet, {speed, 0});
  for (int i = 0; i < 3 && begun.empty(); ++i) go(0, {0, 0});
  expectOneTouch(shape, {1, 0}, speed);
  destroy(bullet);
  go(0.1f, {0, 0});
  EXPECT_TRUE(touches.all.empty() && ended.empty());
}

TEST_P(Touching, ACharacterThatWalksIntoAnIdleOneIsReported) {
  spawn({0, 0});
  const Body other = addBody(BodyType::kinematic, {1.5f, 0.8f});
  Controller2D walker{config};
  ASSERT_EQ(fitShape(other, walker), Status::ok);
  for (int i = 0; i < variant.rate; ++i) {
    applyDisplacement(other, walker.move(other, mirrored({-2 * dt, 0}), dt).displacement, dt);
    go(0, {0, 0});
  }
  ASSERT_EQ(begun.size(), 1U);
  EXPECT_TRUE(isNear(mirrored(begun[0].normal), {-1, 0}, 0) && ended.empty());
}

TEST_P(Touching, ASensorFlushWithASolidIsReported) {
  block({-1, -1}, {1, 0});
  const Shape bouncer = add(sensor(boxShape({-1, -1}, {1, 0})));
  spawn({0, 1.03f});
  go(0.5f, {0, -9});
  expectOneTouch(bouncer, {0, 1}, 9);
  EXPECT_TRUE(result.sensors.empty());
}

TEST_P(Touching, ATriggerIsWalkedThroughAndReported) {
  const Shape enemy = block({1, 0}, {2, 1});
  options.classify = [](Shape /*shape*/, Surface /*usual*/) { return Surface{SurfaceKind::trigger}; };
  spawn({0, 0});
  go(0.5f, {3, 0});
  EXPECT_TRUE(result.sensors.size() == 1 && same(result.sensors[0], enemy));
  go(0.5f, {3, 0});
  expectOneTouch(enemy, {-1, 0}, 3);
  EXPECT_TRUE(ended.size() == 1 && isNear(feet(), {3, 0}, 1e-4f));
}

TEST_P(Touching, ACrusherThatIsTeleportedIsNamed) {
  floor();
  for (const float halfWidth : {0.5f, 9.0f}) {
    spawn({0, 0});
    const Body crusher = addBody(BodyType::kinematic, {0, 20});
    const Shape shape = add(crusher, boxShape({-halfWidth, 0}, {halfWidth, 3}));
    go(0.1f, {0, -1});
    Stage::setPose(crusher, mirrored({0, 1.2f}), 0);
    go(0, {0, -1});
    expectOneTouch(shape, {0, -1}, 0);
    EXPECT_EQ(same(result.crush.pusher, shape), halfWidth > 1);
    Stage::setPose(crusher, mirrored({0, 50}), 0);
  }
}

TEST_P(Touching, BadInputIsRefused) {
  spawn({0, 0});
  EXPECT_EQ(tracker.update(controller, Body{}, {0, 0}, dt, result).status, Status::missingBody);
  EXPECT_EQ(tracker.update(controller, body, {NAN, 0}, dt, result).status, Status::invalidDisplacement);
  EXPECT_EQ(tracker.update(controller, body, {0, 0}, -1, result).status, Status::invalidTimeStep);
}

TEST_P(Touching, AChainThatPassesByIsTouchedWhereItIsMetFirst) {
  options.classify = [](Shape /*shape*/, Surface /*usual*/) { return Surface{SurfaceKind::trigger}; };
  add({Form::chain, {{1.6f, 1.4f}, {1.3f, 1.2f}, {1, 1}, {1.3f, 0.8f}, {1.6f, 0.4f}}});
  spawn({0, 0});
  go(dt, {1.9f / dt, 0});
  ASSERT_FALSE(begun.empty());
  EXPECT_TRUE(isNear(mirrored(begun[0].point), {1, 1}, flush));
}

TEST_P(Touching, APointIsWhereTheTwoWereWhenTheyMet) {
  spawn({0, 0});
  const Body dart = addBody(BodyType::kinematic, {1.5f, 0.5f});
  add(dart, sensor({Form::circle, {{0, 0}}, 0.1f}));
  setVelocity(dart, {-1.5f / dt, 0});
  go(dt, {0.5f / dt, 0});
  ASSERT_EQ(begun.size(), 1U);
  EXPECT_TRUE(isNear(mirrored(begun[0].point), {0.65f, 0.5f}, flush));
}

TEST_P(Touching, AClosingSpeedCountsTheGroundsOwn) {
  const Body train = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  const Shape wall = block({2.03f, 0.1f}, {3, 9});
  spawn({0, 0});
  setVelocity(train, {3, 0});
  go(0.5f, {2, -1});
  expectOneTouch(wall, {-1, 0}, 5);
}

TEST_P(Touching, ASensorOverACrestIsTouchedThoughTheStraightLineMissesIt) {
  config.slopeSpeed = SlopeSpeed::horizontal;
  ground({{-5, -2.5f}, {0, 0}, {5, -2.5f}});
  const Shape coin = add(sensor(boxShape({-0.05f, 1.4f}, {0.05f, 1.5f})));
  stand({-3, -1});
  go(dt, {6 / dt, -1});
  EXPECT_TRUE(std::any_of(touches.all.begin(), touches.all.end(),
                          [&](const Touch& touch) { return same(touch.shape, coin); }));
}

class TouchesOfOneMove : public SceneTest {
 protected:
  Touches touchesOf(b2Vec2 wanted) {
    result = controller.move(body, mirrored(wanted), dt, options);
    return TouchTracker{}.update(controller, body, mirrored(wanted), dt, result, options);
  }
};
INSTANTIATE_TEST_SUITE_P(, TouchesOfOneMove, testing::ValuesIn(variants()),
                         testing::PrintToStringParamName());

TEST_P(TouchesOfOneMove, WhatIsPassedFromBehindIsNoTouch) {
  add(oneWay(boxShape({-2, 1}, {2, 1.2f})));
  add({Form::chain, {{2, 1.4f}, {-2, 1.4f}}});
  spawn({0, 0});
  EXPECT_TRUE(touchesOf({0, 0.1f}).all.empty());
}

TEST_P(TouchesOfOneMove, MoreTouchesThanFitAreFlagged) {
  for (int i = 0; i < 40; ++i) add(sensor({Form::circle, {{0, 0.01f * static_cast<float>(i)}}, 0.1f}));
  spawn({0, 0});
  const Touches touches = touchesOf({0, 0});
  EXPECT_TRUE(touches.all.size() == 32 && touches.all.truncated());
}

TEST_P(TouchesOfOneMove, SensorsComeBeforeTheOtherTouches) {
  block({-2, 0}, {-0.405f, 1});
  const Shape coin = add(sensor(boxShape({-0.2f, 1.605f}, {0.2f, 2})));
  setVelocity(addBlockBody(BodyType::dynamic, boxShape({0.3f, 0.5f}, {0.5f, 0.6f})), {-1, 0});
  spawn({0, 0});
  const Touches touches = touchesOf({0, 0.1f});
  ASSERT_EQ(touches.all.size(), 3U);
  EXPECT_TRUE(same(touches.all[0].shape, coin));
}

TEST_P(TouchesOfOneMove, AnotherCharactersOldVelocityIsNoTouch) {
  const Body other = addBlockBody(BodyType::kinematic, boxShape({1, 0}, {1.8f, 1.6f}));
  markAsCharacter(other);
  spawn({0, 0});
  setVelocity(other, {-0.4f / dt, 0});
  EXPECT_TRUE(touchesOf({0, 0}).all.empty());
}

}  // namespace
}  // namespace foothold::test
