// The recipes of "A world that moves".
#include "recipes/recipe.hpp"

namespace foothold::test {
namespace {

TEST_F(Recipe, LeavingAPlatformKeepsItsSpeed) {
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-1, 4.9f}, {4.9f, 5.1f}));
  stand({2, 5.1f});
  Stage::setPose(lift, {1.9f, 5}, degrees(10));
  const auto step = [&] {
#include "platform.inc"
  };
  repeatMove(dt, step);
  EXPECT_TRUE(isNear(positionOf(lift), {2, 5}, noDrift));
  const b2Vec2 carried = result.ground.velocity;
  EXPECT_TRUE(isNear(carried, {0.1f / dt, 0}, 1e-3f));
  velocity.y = 12;
  repeatMove(dt, step);
  EXPECT_NEAR(velocity.x, carried.x, noDrift);
}

TEST_F(Recipe, ABeltCarriesToTheRight) {
  const auto isBelt = is(floor());
  stand({0, 0});
#include "conveyor.inc"
  repeatMove(1, [&] { result = controller.move(body, wanted, dt, options); });
  EXPECT_NEAR(x(), 2, 1e-4f);
}

TEST_F(Recipe, ACrushNamesBothShapes) {
  const Shape level = floor();
  const Body press = addBlockBody(BodyType::kinematic, boxShape({-1, 1.7f}, {1, 3}));
  stand({0, 0});
  setVelocity(press, {0, -2});
  idle(0.2f);
  bool isHurt = false;
  const auto hurt = [&](Shape pusher, Shape obstacle) {
    isHurt = same(detail::box2d::bodyOf(pusher), press) && same(obstacle, level);
  };
#include "crush.inc"
  EXPECT_TRUE(isHurt);
}

TEST_F(Recipe, AShapeLetsAnotherCharacterMeetItUnlessTheyShareANegativeGroup) {
  const Body other = addBody(BodyType::kinematic, {-2, 0});
  const auto meets = [&] {
    body = addBody(BodyType::kinematic);
    controller = Controller2D{config};
    fitShape(body, controller);
    const Probe ahead = Controller2D{config}.cast(other, {5, 0});
    stage.destroy(body);
    return ahead;
  };
  EXPECT_NEAR(meets().distance, 2 - 0.8f, noDrift);
#include "group.inc"
  EXPECT_FALSE(meets());
}

TEST_F(Recipe, SensorsAndTouchesBeginAndEndOnce) {
  floor();
  add(sensor(boxShape({1, 0}, {2, 1})));
  std::string story;
  const auto collectLater = [&](Shape /*sensor*/) { story += "in "; };
  const auto switchOff = [&](Shape /*shape*/) { story += "out "; };
  const auto playThud = [&](float speed) { story += speed > 0 ? "thud " : "silence "; };
  spawn({0, 0.2f});
  velocity.x = 4;
  repeatMove(1, [&] {
    result = controller.move(body, wanted, dt);
#include "sensors.inc"
  });
  EXPECT_EQ(story, "in out ");
  story.clear();
  spawn({0, 0.2f});
  repeatMove(1, [&] {
#include "touches.inc"
  });
  EXPECT_EQ(story, "thud out ");
}

TEST_F(Recipe, ARolledBackControllerRemembersItsGround) {
  ground({{-9, -9}, {9, 9}});
  stand({0, 1});
#include "rollback.inc"
  move({0, 1});
#include "rollback-step.inc"
  EXPECT_NEAR(controller.move(body, {0, 0}, dt).collisions.slopeAngleOld, degrees(45), 1e-5f);
}

}  // namespace
}  // namespace foothold::test
