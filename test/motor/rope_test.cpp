#include "motor/driver.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_MOTOR_SUITE(Ropes);

MotorInput onRope(b2Vec2 anchor, float length, MotorInput others = {}) {
  others.rope = Rope{anchor, length};
  return others;
}

// The box's centre is at `centre`, and it has not begun to fall.
void hover(MotorScene& scene, b2Vec2 centre) {
  scene.start({0, 100});
  scene.controller.teleport(scene.body, scene.mirrored(centre));
  scene.motor.reset();
  scene.peak = -100;
}

TEST_P(Ropes, APendulumKeepsItsLengthAndItsHeight) {
  for (const float length : {1.5f, 5.0f}) {
    hover(*this, {-0.8f * length, -0.6f * length});
    float fastest = 0;
    const auto watch = [&] {
      ASSERT_NEAR(lengthOf(placeOf(body)), length, 1e-3f);
      ASSERT_EQ(last.state, MotorState::swinging);
      fastest = std::max(fastest, lengthOf(velocity()));
    };
    hold(10, onRope({0, 0}, length), watch);
    peak = -100;
    hold(3, onRope({0, 0}, length), watch);
    EXPECT_NEAR(peak + 0.8f, -0.6f * length, 0.01f * length);
    EXPECT_NEAR(fastest, std::sqrt(2 * riseGravity * 0.4f * length), 0.1f);
    EXPECT_EQ(events, "grab ");
  }
}

TEST_P(Ropes, ASlackOneLetsItFallAndThenCatchesIt) {
  hover(*this, {0, 2});
  hold(0.5f, onRope({0, 0}, 4));
  EXPECT_NEAR(placeOf(body).y, 2 - riseGravity / 8, 1e-3f);
  hold(1, onRope({0, 0}, 4));
  EXPECT_TRUE(isNear(placeOf(body), {0, -4}, 1e-3f) && isNear(velocity(), {0, 0}, 1e-3f));
}

TEST_P(Ropes, IsPumpedAndReeled) {
  hover(*this, {0, -4});
  for (int i = 0; i < 4 * variant.rate; ++i) step(onRope({0, 0}, 4, {velocity().x < 0 ? -1.0f : 1}));
  EXPECT_GT(peak + 0.8f, -2);
  hover(*this, {0, -4});
  for (int i = 1; i <= variant.rate; ++i) step(onRope({0, 0}, 4 - 2 * static_cast<float>(i) * dt));
  EXPECT_TRUE(isNear(placeOf(body), {0, -2}, 1e-3f) && isNear(velocity(), {0, 2}, 0.01f));
}

TEST_P(Ropes, OneThatIsTooShortOrIsMovedElsewhereDoesNotFlingIt) {
  hover(*this, {0, -5});
  hold(0.5f, onRope({0, 0}, 4));
  hold(0.5f, onRope({0, 1}, 5));
  EXPECT_NEAR(peak + 0.8f, -4, 1e-3f);
}

TEST_P(Ropes, LettingGoKeepsTheVelocity) {
  hover(*this, {-5, 0});
  until([&] { return x() > 3; }, onRope({0, 0}, 5));
  const b2Vec2 released = velocity();
  EXPECT_NEAR(lengthOf(released), std::sqrt(-2 * riseGravity * placeOf(body).y), 0.1f);
  hold(0.2f, {});
  EXPECT_TRUE(isNear(velocity(), released - b2Vec2{0, 0.2f * riseGravity}, 0.06f));
  EXPECT_EQ(events, "grab off ");
}

TEST_P(Ropes, AWallStopsASwing) {
  block({-1, -9}, {9, -1});
  hover(*this, {-5, 0});
  hold(2, onRope({0, 0}, 5), [&] { ASSERT_LT(lengthOf(placeOf(body)), 5.02f); });
  EXPECT_TRUE(isNear(placeOf(body), {-1.4f, -4.8f}, 0.005f));
}

TEST_P(Ropes, ASwingUnderAMovingAnchorIsAsUnderAStillOne) {
  MotorScene still{variant};
  hover(still, {-3, -4});
  hover(*this, {-3, -4});
  step(onRope({0, 0}, 5));
  still.step(onRope({0, 0}, 5));
  motor.addVelocity(mirrored({8, 0}));
  for (int i = 1; i <= 3 * variant.rate; ++i) {
    const b2Vec2 anchor{8 * static_cast<float>(i) * dt, 0};
    step(onRope(anchor, 5));
    still.step(onRope({0, 0}, 5));
    ASSERT_TRUE(isNear(feet() - anchor, still.feet(), 0.005f)) << i;
  }
}

TEST_P(Ropes, OnTheGroundItIsALead) {
  floor();
  start({0, 0});
  hold(1, onRope({0, 3.8f}, 5, forward));
  stay(MotorState::idle, 0.5f, onRope({0, 3.8f}, 5, forward));
  EXPECT_TRUE(isNear(feet(), {4, 0}, 1e-3f));
}

TEST_P(Ropes, ATautRopeEndsAJumpAndBeginsASwing) {
  floor();
  start({0, 0});
  MotorInput input{1};
  input.rope = Rope{{-1.5f, 0.8f}, 2};
  step(input);
  input.jump = true;
  until(MotorState::swinging, input);
  EXPECT_EQ(events, "ground grab ");
  const float before = velocity().y;
  step({});
  EXPECT_NEAR(velocity().y, before - riseGravity * dt, 1e-2f);
}

TEST_P(Ropes, AJumpThatHasCaughtASlackRopeIsStillCut) {
  floor();
  start({0, 0});
  step(jumping);
  hold(0.1f, onRope({0, 5}, 10, jumping));
  ASSERT_EQ(last.state, MotorState::swinging);
  const float before = velocity().y;
  step(onRope({0, 5}, 10));
  EXPECT_NEAR(velocity().y, before * settings.jumpCut - riseGravity * dt, 1e-2f);
}

TEST_P(Ropes, ARopeOutOfReachPullsItStraightInAtTheSpeedOfAClimb) {
  start({0, 0});
  motor.suspendGravity();
  motor.setVelocity({0, 0});
  MotorInput input;
  input.rope = Rope{feet() + b2Vec2{3, 4.8f}, 4};
  const b2Vec2 from = feet();
  step(input);
  EXPECT_TRUE(isNear(speed(), 4 * b2Vec2{0.6f, 0.8f}, flush));
  hold(0.5f, input);
  EXPECT_TRUE(isNear(feet() - from, {0.6f, 0.8f}, flush));
}

TEST_P(Ropes, AnAnchorThatMovesByLessThanTheBoxTowsIt) {
  start({0, 0});
  motor.suspendGravity();
  motor.setVelocity({0, 0});
  MotorInput input;
  input.rope = Rope{feet() + b2Vec2{3, 0.8f}, 3};
  step(input);
  input.rope->anchor.x += 1.4f;
  step(input);
  EXPECT_NEAR(velocity().x * dt, 1.4f, flush);
}

TEST_P(Ropes, ARopeHoldsItUpAgainstAWall) {
  block({0.4f, -20}, {2, 20});
  start({0, 0});
  MotorInput input;
  input.rope = Rope{{3.4f, 4.8f}, 5.5f};
  hold(1, input, [&] { ASSERT_LT(lengthOf(feet() - b2Vec2{3.4f, 4}), 5.5f + skin); });
  EXPECT_NEAR(y(), 4 - std::sqrt(5.5f * 5.5f - 3.4f * 3.4f), skin);
  EXPECT_LT(std::abs(velocity().y), riseGravity * dt);
}

TEST_P(Ropes, ALeadStopsAWalkAwayButNotAWalkBack) {
  floor();
  start({0, 0});
  MotorInput input{1};
  input.rope = Rope{{0, -2.2f}, 5};
  hold(1.5f, input);
  EXPECT_TRUE(isNear(feet(), {4, 0}, flush) && last.state == MotorState::idle);
  input.run = -1;
  hold(0.2f, input);
  EXPECT_NEAR(speed().x, -7, 1e-2f);
}

TEST_P(Ropes, ARopeWhoseAnchorHasJumpedPullsTowardsTheNewOne) {
  start({0, 0});
  MotorInput input;
  input.rope = Rope{{0, 2.8f}, 2};
  hold(0.5f, input);
  input.rope = Rope{{3, y() + 0.8f}, 2};
  step(input);
  EXPECT_TRUE(isNear(moved(), {4 * dt, -riseGravity * dt * dt / 2}, flush));
}

}  // namespace
}  // namespace foothold::test
