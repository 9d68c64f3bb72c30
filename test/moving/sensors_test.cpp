#include "support/scene.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_SCENE_SUITE(Sensors, variants());

std::string logOf(const SensorEvents& events) {
  return std::string(events.entered.size(), '+') + std::string(events.exited.size(), '-');
}

TEST_P(Sensors, DoNotBlockAndAreEnteredAndLeftOnce) {
  floor();
  const Shape zone = add(sensor(boxShape({2, 0}, {3, 2})));
  stand({0.01f, 0});
  SensorTracker tracker;
  std::string log;
  run(1, runSpeed, [&] {
    ASSERT_TRUE(isNear(moved(), {runSpeed * dt, 0}, noDrift));
    const bool touched = x() > 1.6f && x() - moved().x < 3.4f;
    ASSERT_EQ(result.sensors.size(), touched ? 1U : 0U) << x();
    const SensorEvents events = tracker.update(body, result);
    for (const Shape left : events.exited) EXPECT_TRUE(same(left, zone));
    log += logOf(events);
  });
  EXPECT_EQ(log, "+-");
}

TEST_P(Sensors, ThoseCrossedInOneMoveAreReportedInOrder) {
  floor();
  const Shape last = add(sensor({Form::circle, {{7, 1}}, 0.1f}));
  const Shape middle = add(sensor(boxShape({2.1f, 0}, {3, 2})));
  const Shape first = add(sensor({Form::edge, {{2, 0}, {2, 2}}}));
  add(sensor(boxShape({4, 1.7f}, {5, 2})));
  block({8, 0}, {9, 5});
  add(sensor(boxShape({9, 0}, {10, 2})));
  stand({0, 0});
  move({10, 0});
  ASSERT_EQ(result.sensors.size(), 3U);
  EXPECT_TRUE(same(result.sensors[0], first) && same(result.sensors[1], middle) &&
              same(result.sensors[2], last));
}

TEST_P(Sensors, AFastOneThatCrossesAnIdleBoxIsReported) {
  const Body bullet = addBlockBody(BodyType::kinematic, sensor(boxShape({-0.8f, 1}, {-0.7f, 1.1f})));
  spawn({0, 0});
  setVelocity(bullet, {1.5f / dt, 0});
  move({0, 0});
  EXPECT_EQ(result.sensors.size(), 1U);
  EXPECT_TRUE(isNear(moved(), {0, 0}, 0));
  move({0, 0});
  EXPECT_TRUE(result.sensors.empty());
}

TEST_P(Sensors, CoinsCanBeDestroyedOnPickup) {
  floor();
  for (int i = 0; i < 12; ++i) add(sensor({Form::circle, {{1 + 0.3f * static_cast<float>(i), 1}}, 0.1f}));
  stand({0, 0});
  SensorTracker tracker;
  std::string log;
  run(0.5f, 20, [&] {
    const SensorEvents events = tracker.update(body, result);
    for (const Shape coin : events.entered) Stage::destroy(coin);
    log += logOf(events);
  });
  EXPECT_EQ(log, std::string(12, '+'));
}

TEST_P(Sensors, AForgottenOneCanBeReplacedOnTheSpot) {
  spawn({0, 0});
  SensorTracker tracker;
  for (int i = 0; i < 3; ++i) {
    const Shape coin = add(sensor({Form::circle, {{0, 1}}, 0.1f}));
    move({0, 0});
    EXPECT_EQ(logOf(tracker.update(body, result)), "+");
    tracker.forget(coin);
    Stage::destroy(coin);
  }
}

TEST_P(Sensors, OneThatReplacesAnotherInOneStepIsEntered) {
  floor();
  stand({0, 0});
  SensorTracker watcher;
  for (const float height : {0.3f, 0.8f, 1.3f}) {
    const Shape coin = add(sensor({Form::circle, {{0, height}}, 0.1f}));
    tick();
    const SensorEvents changes = watcher.update(body, result);
    EXPECT_TRUE(changes.entered.size() == 1 && changes.exited.empty()) << height;
    Stage::destroy(coin);
  }
}

TEST_P(Sensors, OneThatIsTeleportedAwayIsLeftAndOneThatIsTweenedIsNot) {
  floor();
  const Body zone = addBlockBody(BodyType::kinematic, sensor(boxShape({-1, 0}, {1, 2})));
  stand({0, 0});
  SensorTracker watcher;
  watcher.update(body, result);
  for (const float place : {0.1f, 0.2f, 4.0f}) {
    Stage::setPose(zone, mirrored({place, 1}), 0);
    tick();
    const SensorEvents changes = watcher.update(body, result);
    EXPECT_TRUE(changes.entered.empty() && changes.exited.size() == (place > 1 ? 1 : 0)) << place;
  }
}

TEST(Trackers, OneThatOutlivesItsWorldEntersTheNextWorldsSensors) {
  SensorTracker watcher;
  for (const float height : {0.3f, 1.0f}) {
    Scene scene;
    scene.add(sensor({Form::circle, {{0, height}}, 0.1f}));
    scene.spawn({0, 0});
    scene.move({0, 0});
    const SensorEvents changes = watcher.update(scene.body, scene.result);
    EXPECT_TRUE(changes.entered.size() == 1 && changes.exited.empty()) << height;
  }
}

TEST_P(Sensors, ATeleportLeavesThem) {
  add(sensor(boxShape({-1, 0}, {1, 2})));
  spawn({0, 0});
  SensorTracker tracker;
  move({0, 0});
  EXPECT_EQ(logOf(tracker.update(body, result)), "+");
  ASSERT_EQ(controller.teleport(body, {500, 0}), Status::ok);
  move({0, 0});
  EXPECT_EQ(logOf(tracker.update(body, result)), "-");
}

TEST_P(Sensors, HaveAMaskOfTheirOwn) {
  config.collisionMask = 1;
  config.sensorMask = 4;
  ShapeDef zone = sensor(boxShape({-1, 0}, {1, 2}));
  add(zone);
  zone.filter.category = 4;
  const Shape wanted = add(zone);
  spawn({0, 0});
  move({0, 0});
  ASSERT_EQ(result.sensors.size(), 1U);
  EXPECT_TRUE(same(result.sensors[0], wanted));
}

TEST_P(Sensors, MoreThanTheListHoldsAreFlagged) {
  for (int i = 0; i < 40; ++i) add(sensor({Form::circle, {{static_cast<float>(i), 1}}, 0.1f}));
  spawn({0, 0});
  move({50, 0});
  EXPECT_EQ(result.sensors.size(), SensorList::capacity);
  EXPECT_TRUE(result.sensors.truncated());
}

TEST_P(Sensors, OneWhoseBodyIsDisabledIsLeft) {
  const Body zone = addBlockBody(BodyType::fixed, sensor(boxShape({-1, 0}, {1, 1})));
  SensorTracker visits;
  spawn({0, 0});
  move({0, 0});
  ASSERT_EQ(visits.update(body, result).entered.size(), 1U);
  Stage::disable(zone);
  move({0, 0});
  EXPECT_EQ(visits.update(body, result).exited.size(), 1U);
}

TEST_P(Sensors, ForgettingOneSensorKeepsTheOthers) {
  const Shape first = add(sensor(boxShape({-1, 0}, {1, 1})));
  add(sensor(boxShape({-1, 0}, {1, 2})));
  spawn({0, 0});
  move({0, 0});
  SensorTracker tracker;
  tracker.update(body, result);
  tracker.forget(first);
  const SensorEvents events = tracker.update(body, result);
  EXPECT_TRUE(events.entered.size() == 1 && same(events.entered[0], first));
}

TEST_P(Sensors, ASensorIsLeftThoughTheWholeWorldHasShifted) {
  const Body coin = addBlockBody(BodyType::kinematic, sensor(boxShape({-0.1f, 4}, {0.1f, 4.2f})));
  config.offset = {0, 3};
  spawn({0, 0});
  SensorTracker tracker;
  ASSERT_EQ(tracker.update(body, controller.move(body, {0, 0}, dt)).entered.size(), 1U);
  detail::box2d::setPosition(coin, positionOf(coin) + b2Vec2{101, 0});
  detail::box2d::setPosition(body, positionOf(body) + b2Vec2{100, 0});
  EXPECT_EQ(tracker.update(body, controller.move(body, {0, 0}, dt)).exited.size(), 1U);
}

}  // namespace
}  // namespace foothold::test
