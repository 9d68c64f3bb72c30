// The motor while `up` turns or flips.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

class Planet : public MotorTest {
 protected:
  void land(float radius) {
    config.rightSide = variant.up > 0 ? RightSide::clockwise : RightSide::counterClockwise;
    add({Form::circle, {{0, 0}}, radius});
    start({0, radius});
  }
  void circle(float seconds, const MotorInput& input, const std::function<void()>& afterEachTick) {
    for (long i = 0; i < std::lround(seconds / dt); ++i) {
      ASSERT_EQ(controller.setUp(positionOf(body)), Status::ok);
      step(input);
      afterEachTick();
    }
  }
};
INSTANTIATE_TEST_SUITE_P(, Planet, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Planet, IsRunAndJumpedOnLikeFlatGround) {
  land(20);
  circle(3, forward, [&] { ASSERT_EQ(last.state, MotorState::running); });
  float highest = 0;
  circle(1, {1, true}, [&] { highest = std::max(highest, lengthOf(positionOf(body)) - 20.8f); });
  EXPECT_NEAR(highest, 2.4f, 0.02f);
  EXPECT_EQ(events, "ground landed ");
}

TEST_P(Planet, IsCircledByHoldingOneWay) {
  config.offset = {0.05f, 0};
  land(3);
  float lowest = 0;
  circle(3, forward, [&] {
    ASSERT_LT(lengthOf(moved()), 1.2f * 7 * dt);
    lowest = std::min(lowest, placeOf(body).y);
  });
  EXPECT_LT(lowest, -3.7f);
  EXPECT_GT(placeOf(body).y, 0);
}

FOOTHOLD_MOTOR_SUITE(TurningUp);

TEST_P(TurningUp, AQuarterTurnTurnsTheVelocityAndAReversalKeepsIt) {
  start({0, 0});
  MotorInput weightless;
  weightless.gravityScale = 0;
  motor.launch(mirrored({3, 5}));
  step(weightless);
  controller.setUp(mirrored({0, -1}));
  step(weightless);
  EXPECT_TRUE(isNear(speed(), {3, 5}, 1e-3f));
  controller.setUp(mirrored({1, 0}));
  step(weightless);
  EXPECT_TRUE(isNear(speed(), {-5, 3}, 1e-3f));
}

TEST_P(TurningUp, ACrouchUnderAThinRoofSurvivesGravityFlipping) {
  floor();
  block({1, 1}, {3, 1.2f});
  start({0, 0});
  until([&] { return x() > 2; }, {1, false, true});
  controller.setUp(mirrored({0, -1}));
  hold(0.5f, {});
  EXPECT_TRUE(grounded() && last.state == MotorState::crouching);
  EXPECT_NEAR(mirrored(result.ground.point).y, 1, noDrift);
}

TEST_P(TurningUp, SwappingTheNamesOfRightAndLeftKeepsItsFlight) {
  start({0, 0});
  motor.launch(mirrored({5, 0}));
  step({});
  Config swapped = controller.config();
  swapped.rightSide = variant.up > 0 ? RightSide::counterClockwise : RightSide::clockwise;
  ASSERT_EQ(controller.setConfig(swapped), Status::ok);
  step({});
  EXPECT_NEAR(speed().x, 5, 1e-3f);
}

}  // namespace
}  // namespace foothold::test
