// The load that a move reports, and the momentum that `pushBodies` gives for it.
#include "mass/yard.hpp"

namespace foothold::test {
namespace {

class Forces : public testing::Test, public Yard {
 protected:
  Forces() {
    setGravity(0);
    report.load.usualGravity = {0, -earthGravity};
  }

  void bearOn(Body crate, b2Vec2 lag = {0, 0}) {
    report.load.shape = solidShapeOf(crate);
    report.load.point = positionOf(crate);
    report.load.share = 1;
    report.load.lag = lag;
    report.displacement = {0, -0.001f};  // So that it wakes the crate.
  }

  void touch(Body crate, b2Vec2 normal, Side side = Side::right) {
    report.contacts.add({solidShapeOf(crate), positionOf(crate), normal, {0, 0}, side});
  }

  void apply(const Push& push) {
    ASSERT_EQ(pushBodies(report, push, dt), Status::ok);
    stage.step(dt);
    report.contacts.clear();
  }

  b2Vec2 momentumOf(Body crate) const { return static_cast<float>(box2d::massOf(crate)) * velocityOf(crate); }

  const Push weight{{0, 0}, 0, {0, -700}};
  MoveResult report;
};

TEST_F(Forces, AWeightIsSharedOutOnceAmongAStack) {
  for (const float upperMass : {1.0f, 100.0f}) {
    const Body upper = addCrate({-1, 0}, {1, 1}, upperMass);
    const Body lower = addCrate({-1, -1}, {1, 0}, 100);
    const Body beside = addCrate({1, 0.2f}, {2, 0.8f}, 100);
    stage.step(dt);
    bearOn(upper);
    apply(weight);
    EXPECT_NEAR((momentumOf(upper) + momentumOf(lower) + momentumOf(beside)).y, -700 * dt, 0.05f)
        << upperMass;
    for (const Body each : {upper, lower, beside}) destroy(each);
  }
}

TEST_F(Forces, ALagDragsTheGroundForAFifthOfASecond) {
  const Body raft = addCrate({-1, -1}, {1, 0}, 100);
  bearOn(raft, {2, 0});
  apply(weight);
  EXPECT_TRUE(isNear(momentumOf(raft), dt * b2Vec2{70 * 2 / 0.2f, -700}, 0.01f));
}

TEST_F(Forces, ALightBodyBearsMoreOnlyAsFarAsItHasALoadToLift) {
  const Body plank = addCrate({-1, -0.1f}, {1, 0}, 0.1f);
  const Body load = addCrate({-1, 0}, {1, 1}, 100);
  stage.step(dt);
  const float before = (momentumOf(plank) + momentumOf(load)).y;
  bearOn(plank);
  apply(weight);
  // Twelve times its mass, and four times that again.
  EXPECT_NEAR((momentumOf(plank) + momentumOf(load)).y - before, -5 * 12 * 0.1f * earthGravity * dt, 0.01f);
}

TEST_F(Forces, ARowIsBroughtUpToSpeedOnceHoweverOftenItIsTouched) {
  const Body first = addCrate({0, 0}, {1, 1}, 10);
  const Body second = addCrate({1, 0}, {2, 1}, 10);
  stage.step(dt);
  for (const Body each : {second, first, first}) touch(each, {-1, 0});
  apply({{0.1f, 0}, 700});
  EXPECT_NEAR((momentumOf(first) + momentumOf(second)).x, 20 * 0.1f, 0.01f);
}

TEST_F(Forces, WhatItStandsOnOrHangsFromIsNotPushedAndNothingIsPulled) {
  const Body held = addCrate({0, 0}, {1, 1}, 10);
  const Body ground = addCrate({0, 2}, {1, 3}, 10);
  bearOn(held);
  report.ground.body = ground;
  for (const Body each : {held, ground}) touch(each, {-1, 0});
  apply({{1, 0}, 700});
  EXPECT_EQ(speedOf(held) + speedOf(ground), 0);
  const Body oncoming = addCrate({0, 4}, {1, 5}, 10);
  setVelocity(oncoming, {-3, 0});
  touch(oncoming, {-1, 0});
  apply({{-1, 0}, 700});
  EXPECT_EQ(velocityOf(oncoming).x, -3);
}

TEST_F(Forces, AWalkerPushesAlongItsGroundAndAnyOtherPushIsAlongTheNormal) {
  const auto pushed = [&](b2Vec2 groundNormal, b2Vec2 normal, Side side) {
    const Body crate = addCrate({0, 0}, {1, 1}, 10);
    report.ground.normal = groundNormal;
    touch(crate, normal, side);
    apply({{0.1f, 0}, 700});
    const b2Vec2 velocity = velocityOf(crate);
    destroy(crate);
    return velocity;
  };
  EXPECT_TRUE(isNear(pushed({0, 1}, {-0.8f, 0.6f}, Side::right), {0.1f, 0}, 1e-4f));
  EXPECT_TRUE(isNear(pushed({0, 0}, {-0.8f, 0.6f}, Side::right), {0.064f, -0.048f}, 1e-4f));
  EXPECT_TRUE(isNear(pushed({0, 1}, {-0.6f, 0.8f}, Side::right), {0.036f, -0.048f}, 1e-4f));
  EXPECT_TRUE(isNear(pushed({0, 1}, {-0.8f, -0.6f}, Side::above), {0.064f, 0.048f}, 1e-4f));
}

TEST_F(Forces, TheWeightActsUnderTheCentreButWellWithinTheCrate) {
  // Half the box's half width from the edge, or a quarter of the crate's width.
  for (const auto& [width, inset] : {std::pair{2.0f, 0.2f}, {0.4f, 0.1f}}) {
    for (const float side : {-1.0f, 1.0f}) {
      const Body crate = addCrate({-width / 2, -1}, {width / 2, 0}, 100);
      stand({side * (width / 2 + 0.2f), 0.03f});
      setVelocity(crate, {0, 3});
      const float top = placeOf(crate).y + 0.5f;
      tick();
      EXPECT_TRUE(isNear(result.load.point, {side * (width / 2 - inset), top}, 0.025f))
          << width << ", " << side;
      EXPECT_NEAR(result.load.point.x, side * (width / 2 - inset), flush);
      destroy(crate);
    }
  }
}

TEST_F(Forces, TheWeightComesOnAfreshAfterAJump) {
  const Body crate = addCrate({-2, -1}, {2, 0}, 100);
  stand({0, 0.03f});
  idle(0.5f);
  move({0, 0.1f});
  setVelocity(crate, {0, 0});
  move({0, -0.2f});
  EXPECT_NEAR(result.load.share, dt / 0.2f, 1e-4f);
}

TEST_F(Forces, APlainMoveRunsIntoACrateAtItsOwnSpeedAndItsGrounds) {
  const Body train = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  stand({0, 0});
  setVelocity(train, {3, 0});
  tick();
  addCrate({x() + 0.51f, 0.1f}, {x() + 2, 2}, 100);
  move({0.1f, 0});
  EXPECT_EQ(result.load.impactMass, 70);
  EXPECT_NEAR(result.load.impactVelocity.x, 3 + 0.1f / dt, 0.001f);
}

TEST_F(Forces, WithItsGravityOffOrSuspendedItWeighsNothing) {
  for (const bool isSuspended : {false, true}) {
    const Body raft = addCrate({-2, -1}, {2, 0}, 100);
    Character& hero = join({0, 0.025f});
    hero.move({0, -0.03f});
    if (isSuspended) hero.motor().suspendGravity();
    if (!isSuspended) hero.input.gravityScale = 0;
    play(0.2f);
    EXPECT_TRUE(stands(hero));
    EXPECT_LT(speedOf(raft), 0.001f) << isSuspended;
    for (const Body each : {raft, hero.body()}) destroy(each);
  }
}

// The face of a 100 kg block comes at the box's upper right corner at 5 m/s.
TEST_F(Forces, TheGroundTakesThePartOfABlowThatPointsIntoItAndHoldsAgainstASteepOne) {
  const auto knockFrom = [&](b2Vec2 normal) {
    const Body block = addBody(BodyType::dynamic, feet() + b2Vec2{0.4f, 1.6f} - 0.53f * normal,
                               std::atan2(normal.y, normal.x));
    ShapeDef shape = boxShape({-0.5f, -0.5f}, {0.5f, 0.5f});
    shape.density = 100;
    add(block, shape);
    setVelocity(block, 5 * normal);
    const b2Vec2 change =
        Controller2D{controller}.move(body, {0, grounded() ? -0.01f : 0}, dt).velocityChange;
    destroy(block);
    return change;
  };
  spawn({0, 0});
  EXPECT_TRUE(isNear(knockFrom({-0.8f, -0.6f}), 500 / 170.0f * b2Vec2{-0.8f, -0.6f}, 0.01f));
  floor();
  stand({0, 0});
  EXPECT_TRUE(isNear(knockFrom({-0.8f, -0.6f}), {-0.8f * 500 / (64 + 70), 0}, 0.01f));
  EXPECT_TRUE(isNear(knockFrom({-0.6f, -0.8f}), {0, 0}, 0));
}

TEST_F(Forces, TwoOnOneLightRaftGiveItNoMoreThanOneCould) {
  const auto sinkingSpeed = [&](int riders) {
    Yard yard;
    yard.setGravity(0);
    yard.def.drive = Drive::displacements;
    yard.def.weight = 1e6f;
    const Body raft = yard.addCrate({-2, -0.2f}, {2, 0}, 1);
    yard.def.config.group = -1;
    for (int i = 0; i < riders; ++i) yard.join({0, 0.03f}).move({0, -0.03f});
    yard.step();
    return yard.speedOf(raft);
  };
  EXPECT_NEAR(sinkingSpeed(2), sinkingSpeed(1), 1e-4f);
  EXPECT_GT(sinkingSpeed(1), 0.1f);
}

TEST_F(Forces, ALandingOnACrateThatSinksFasterDoesNotLiftIt) {
  const Body crate = addCrate({-2, -1}, {2, 0}, 100);
  spawn({0, 0.021f});
  setVelocity(crate, {0, -5});
  move({0, -0.03f});
  EXPECT_TRUE(grounded());
  EXPECT_EQ(result.load.lag.y, 0);
}

TEST_F(Forces, AFlightIntoACrateOnATrainSharesOnlyWhatTheyDoNotHaveInCommon) {
  const Body train = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  start({0, 0});
  setVelocity(train, {3, 0});
  hold(0.1f, {});
  step(jumping);
  motor.launch({3 + 8, 0});
  setVelocity(addCrate({x() + 0.45f, 0.1f}, {x() + 2, 3}, 70), {3, 0});
  step({});
  EXPECT_NEAR(velocity().x, 3 + 4, 0.01f);
}

}  // namespace
}  // namespace foothold::test
