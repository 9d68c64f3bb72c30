// How a dash is aimed, and when there is none.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_MOTOR_SUITE(Dashes);

TEST_P(Dashes, ANearlyLevelStickDashesLevel) {
  settings.canAimDash = true;
  start({0, 0});
  step({1, false, false, true, 0.3f});
  EXPECT_TRUE(isNear(velocity(), {18, 0}, 1e-3f));
}

TEST_P(Dashes, WhatIsLeftOfAnUpwardDashIsNotCutLikeAJump) {
  settings.canAimDash = true;
  floor();
  start({0, 0});
  step(jumping);
  step({0, true, false, true, 1});
  until(MotorState::rising, jumping);
  const float before = velocity().y;
  step({});
  EXPECT_NEAR(velocity().y, before - riseGravity * dt, 1e-3f);
}

TEST_P(Dashes, ADashOfNoTimeIsNone) {
  settings.dashTime = 0;
  start({0, 0});
  step(dashing);
  EXPECT_EQ(events, "");
}

TEST_P(Dashes, ItCannotDashOutOfALockedLaunch) {
  start({0, 0});
  motor.launch(mirrored({-8, 5}), 0.5f);
  hold(0.1f, {1, false, false, true});
  EXPECT_NEAR(velocity().x, -8, noDrift);
}

}  // namespace
}  // namespace foothold::test
