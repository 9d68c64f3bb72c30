// Which dynamic bodies move the box, and which it moves.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

class Knocks : public SceneTest {
 protected:
  Body addCrate(b2Vec2 low, b2Vec2 high, float mass) {
    ShapeDef shape = boxShape(low, high);
    shape.density = mass / ((high.x - low.x) * (high.y - low.y));
    return addBlockBody(BodyType::dynamic, shape);
  }

  /// With no step of the world.
  float knockOf(b2Vec2 wanted) {
    result = controller.move(body, mirrored(wanted), dt);
    return mirrored(result.velocityChange).x;
  }

  b2Vec2 velocityOf(Body crate) const {
    return mirrored(detail::narrow(detail::box2d::velocityOf(crate).linear));
  }
};
INSTANTIATE_TEST_SUITE_P(, Knocks, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Knocks, OneThatArrivesInTheNextStepIsNoHitYet) {
  config.mass = 70;
  const Body crate = addCrate({0.55f, 0}, {1.5f, 1}, 70);
  spawn({0, 0});
  setVelocity(crate, {-0.05f / dt, 0});
  // The move is long enough for the crate to be gathered, but goes up its side.
  EXPECT_EQ(knockOf({0.05f, 0.2f}), 0);
}

TEST_P(Knocks, AHitFromOneSideTakesNothingFromTheNextOnTheOther) {
  config.mass = 70;
  const Body first = addCrate({0.43f, 0}, {1.5f, 1}, 70);
  const Body second = addCrate({-1.5f, 0}, {-0.43f, 1}, 70);
  spawn({0, 0});
  setVelocity(first, {-8, 0});
  EXPECT_NEAR(knockOf({0, 0}), -4, 1e-3f);
  setVelocity(first, {0, 0});
  setVelocity(second, {8, 0});
  EXPECT_NEAR(knockOf({0, 0}), 4, 1e-3f);
}

TEST_P(Knocks, ABodyThatBox2DHasNotSlowedYetDoesNotHitTwice) {
  config.mass = 70;
  const Body crate = addCrate({0.43f, 0}, {1.5f, 1}, 70);
  spawn({0, 0});
  setVelocity(crate, {-8, 0});
  ASSERT_NEAR(knockOf({0, 0}), -4, 1e-3f);
  setVelocity(crate, {-6, 0});
  EXPECT_NEAR(knockOf({-3 * dt, 0}), -0.5f, 1e-3f);
}

TEST_P(Knocks, OneThatOnlyTremblesIsNoHit) {
  config.mass = 70;
  const Body crate = addCrate({0.43f, 0}, {1.5f, 1}, 700);
  spawn({0, 0});
  setVelocity(crate, {-0.01f, 0});
  EXPECT_EQ(knockOf({0.1f, 0}), 0);
}

TEST_P(Knocks, EachOfTwoCratesAheadIsPushedOnce) {
  config.mass = 0;
  config.horizontalRayCount = 5;
  const Body low = addCrate({0.41f, 0}, {1, 0.7f}, 10);
  const Body high = addCrate({0.41f, 0.9f}, {1, 1.6f}, 10);
  spawn({0, 0});
  Stage::destroy(solidShapeOf(body));
  knockOf({0.1f, 0});
  ASSERT_EQ(pushBodies(result, {mirrored({9, 0}), 100, {0, 0}}, dt), Status::ok);
  stage.step(dt);
  EXPECT_NEAR(velocityOf(low).x, 10 * dt, 1e-4f);
  EXPECT_NEAR(velocityOf(high).x, 10 * dt, 1e-4f);
}

TEST_P(Knocks, ABoxWithNoShapeFallsAtOnceWhenItsCrateIsPulledAway) {
  floor();
  const Body crate = addCrate({0.2f, 0}, {0.6f, 0.3f}, 1);
  block({0.4f, 0.5f}, {1, 3});
  stand({0, 0.4f});
  Stage::destroy(solidShapeOf(body));
  move({0, -0.1f});
  setVelocity(crate, {0.3f / dt, 0});
  move({0, -0.1f});
  EXPECT_NEAR(moved().y, -0.1f, flush);
}

TEST_P(Knocks, ItRidesATiltedCartThatRunsJustAboveTheRoad) {
  ground({{-10, -10 * tanOf(20)}, {10, 10 * tanOf(20)}});
  const Body cart = addBody(BodyType::dynamic, {0, 0}, degrees(20));
  add(cart, boxShape({-2, 0.02f}, {2, 0.5f}));
  spawn({0, 1});
  knockOf({0, 0});
  detail::box2d::setPosition(body,
                             positionOf(body) + controller.move(body, mirrored({0, -1}), dt).displacement);
  setVelocity(cart, {0.1f / dt, 0.1f * tanOf(20) / dt});
  knockOf({0, -0.01f});
  EXPECT_NEAR(moved().x, 0.1f, flush);
}

TEST_P(Knocks, ItFallsToTheNextCrateWhenTheOneUnderItIsSmashed) {
  floor();
  addCrate({-1, 0}, {1, 0.5f}, 100);
  const Body top = addCrate({-1, 0.52f}, {1, 1}, 100);
  stand({0, 1.1f});
  idle(0.5f);
  destroy(top);
  tick();
  EXPECT_TRUE(!grounded() && isNear(moved(), {0, -gravity * dt * dt}, flush));
}

TEST_P(Knocks, DebrisIsStoodOnOnlyAtRestAndByACharacterWithAShape) {
  config.minBlockingMass = 2;
  const Body debris = addBlockBody(BodyType::dynamic, boxShape({-0.5f, -1.5f}, {0.5f, -0.5f}));
  spawn({0, 0});
  const auto isHeldUp = [&] { return controller.cast(body, mirrored({0, -1})).found; };
  EXPECT_TRUE(isHeldUp());
  setVelocity(debris, {0, -2});
  EXPECT_FALSE(isHeldUp());
  setVelocity(debris, {0, 0});
  Stage::destroy(solidShapeOf(body));
  EXPECT_FALSE(isHeldUp());
  config.minBlockingMass = 0.9f;
  controller.setConfig(config);
  EXPECT_TRUE(isHeldUp());
}

TEST_P(Knocks, OnlyABodyThatComesAtItSharesMomentum) {
  config.mass = 1;
  const Body crate = addBlockBody(BodyType::dynamic, boxShape({0.45f, 0}, {1.45f, 1}));
  spawn({0, 0});
  const auto changeWith = [&](b2Vec2 wanted) {
    return mirrored(Controller2D{config}.move(body, mirrored(wanted), dt).velocityChange);
  };
  setVelocity(crate, {1, 0});
  EXPECT_TRUE(isNear(changeWith({0.3f, 0}), {0, 0}, 0));
  setVelocity(crate, {-12, 0});
  EXPECT_TRUE(isNear(changeWith({0, 0}), {-6, 0}, 1e-3f));
  EXPECT_TRUE(isNear(changeWith({4 * dt, 0}), {-8, 0}, 1e-3f));
  detail::box2d::setPosition(crate, mirrored({0, -0.55f}));
  setVelocity(crate, {0, 12});
  EXPECT_TRUE(isNear(changeWith({0, -0.01f}), {0, 0}, 0));
}

TEST_P(Knocks, ACrateIsPushedOnceAndNeverPulledOrSlowed) {
  config.mass = 0;
  config.horizontalRayCount = 4;
  const Body crate = addBlockBody(BodyType::dynamic, boxShape({0.45f, -0.2f}, {0.95f, 1.8f}));
  spawn({0, 0});
  result = controller.move(body, mirrored({0.2f, 0}), dt);
  ASSERT_GT(result.contacts.size(), 1U);
  Stage::destroy(solidShapeOf(body));
  const auto speedAfter = [&](float before, float wanted) {
    setVelocity(crate, {before, 0});
    pushBodies(result, {mirrored({wanted, 0}), 3}, dt);
    stage.step(dt);
    return mirrored(detail::narrow(detail::box2d::velocityOf(crate).linear)).x;
  };
  EXPECT_NEAR(speedAfter(0, 5), 3 * dt, 1e-4f);
  EXPECT_NEAR(speedAfter(2, 1), 2, 1e-4f);
  EXPECT_NEAR(speedAfter(-2, -1), -2, 1e-4f);
}

TEST_P(Knocks, ACrateThatIsOneWayOrGoesPastGivesNoKnock) {
  config.mass = 1;
  const Body crate = addBlockBody(BodyType::dynamic, boxShape({0.45f, 0}, {1.45f, 1}));
  spawn({0, 0});
  const auto change = [&] { return Controller2D{config}.move(body, {0, 0}, dt, options).velocityChange; };
  setVelocity(crate, {0, 12});
  EXPECT_TRUE(isNear(change(), {0, 0}, 0));
  setVelocity(crate, {-12, 0});
  options.classify = [](Shape /*shape*/, Surface /*usual*/) { return Surface{SurfaceKind::oneWay}; };
  EXPECT_TRUE(isNear(change(), {0, 0}, 0));
}

TEST_P(Knocks, WithNoShapeItStaysInACrateThatItHasPushed) {
  floor();
  const Body crate = addBlockBody(BodyType::dynamic, boxShape({0.5f, 0}, {1.5f, 1}));
  stand({0, 0});
  Stage::destroy(solidShapeOf(body));
  run(0.2f, runSpeed);
  detail::box2d::setPosition(crate, positionOf(crate) - mirrored({0.1f, 0}));
  mayOverlap = true;
  tick(runSpeed);
  EXPECT_TRUE(wallAhead() && isNear(moved(), {0, 0}, noDrift));
}

}  // namespace
}  // namespace foothold::test
