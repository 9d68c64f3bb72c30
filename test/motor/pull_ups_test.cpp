// Pulling up from a ledge, and what cuts it short.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

class PullUps : public MotorTest {
 protected:
  PullUps() {
    settings.canGrabLedges = true;
    block({0.4f, -9}, {5, 0});
    start({0, -1});
    until(MotorState::hanging, forward);
    events.clear();
  }
};
INSTANTIATE_TEST_SUITE_P(, PullUps, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(PullUps, AreJumpedOutOfOnTheWayUp) {
  hold(0.1f, climbing(1));
  step(jumping);
  EXPECT_EQ(events, "ledge off ");
}

TEST_P(PullUps, AreJumpedOutOfOnTheWayOver) {
  until([&] { return x() > 0.01f; }, climbing(1));
  step(jumping);
  EXPECT_EQ(events, "ledge off ");
}

TEST_P(PullUps, EndIfSomethingComesIntoTheWay) {
  hold(0.1f, climbing(1));
  block({-2, 1}, {0.3f, 2});
  hold(0.3f, {});
  EXPECT_TRUE(events == "head off " && last.state == MotorState::falling) << events;
}

TEST_P(PullUps, DoNotBeginUnderARoof) {
  block({-2, 1}, {0.1f, 2});
  stay(MotorState::hanging, 0.2f, climbing(1));
}

TEST_P(PullUps, SteeringAwayOrPressingDownLetsGo) {
  const std::pair<Motor, Controller2D> hanging{motor, controller};
  for (const MotorInput& input : {MotorInput{-variant.mirror}, crouching}) {
    auto [trialMotor, trialController] = hanging;
    EXPECT_TRUE(trialMotor.step(trialController, body, input, dt).events.letGo);
  }
}

FOOTHOLD_MOTOR_SUITE(LostTops);

TEST_P(LostTops, APullUpDoesNotStepOverATopThatHasGone) {
  settings.canGrabLedges = true;
  const Body cliff = addBlockBody(BodyType::fixed, boxShape({0.4f, -9}, {5, 0}));
  start({0, -1});
  until(MotorState::hanging, forward);
  until([&] { return y() > -flush; }, climbing(1));
  destroy(cliff);
  step({});
  EXPECT_NEAR(x(), 0, flush);
  EXPECT_EQ(motor.grip(), Grip::none);
}

}  // namespace
}  // namespace foothold::test
