// The aimed dash, the light apex and the remembered lift.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_MOTOR_SUITE(Forgiveness);

TEST_P(Forgiveness, ADashIsAimedInEightDirectionsOnlyIfThatIsOn) {
  settings.runSpeed = 0;
  for (const bool canAim : {true, false}) {
    settings.canAimDash = canAim;
    for (const b2Vec2 aim : Points{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}) {
      start({0, 0});
      motor.suspendGravity();  // Or it would fall for the rest of the dash's last step.
      step(forward);
      const b2Vec2 before = feet();
      step(climbing(aim.y, {aim.x, false, false, true}));
      ASSERT_EQ(last.state, MotorState::dashing);
      for (b2Vec2 end = feet(); last.state == MotorState::dashing; end = feet()) {
        step({});
        if (last.state == MotorState::dashing) continue;
        const b2Vec2 way = canAim ? (1 / lengthOf(aim)) * aim : b2Vec2{aim.x < 0 ? -1.0f : 1, 0};
        EXPECT_TRUE(isNear(end - before, 18 * 0.15f * way, 1e-3f));
      }
    }
  }
}

TEST_P(Forgiveness, ALighterApexHangsLongerAtTheSameHeight) {
  settings.apexGravityScale = 0.5f;
  floor();
  start({0, 0});
  float slow = 0;
  hold(2, jumping, [&] { slow += !grounded() && std::abs(velocity().y) < 2.5f ? dt : 0; });
  EXPECT_NEAR(peak, 2.4f, 1e-3f);
  EXPECT_NEAR(slow, 2 * (2.5f / riseGravity + 2.5f / fallGravity), 2 * dt);
}

TEST_P(Forgiveness, ALiftsSpeedIsRememberedBrieflyAfterItStops) {
  settings.liftMemoryTime = 0.2f;
  for (const float wait : {0.1f, 0.3f}) {
    const Body lift = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
    start({0, 0});
    setVelocity(lift, {4, 6});
    hold(0.5f, {});
    setVelocity(lift, {0, 0});
    hold(wait, {});
    hold(0.2f, jumping);
    const b2Vec2 remembered = wait < 0.2f ? b2Vec2{4, 6} : b2Vec2{0, 0};
    EXPECT_TRUE(isNear(velocity(), remembered + b2Vec2{0, takeOffSpeed - 0.2f * riseGravity}, 0.06f));
    destroy(lift);
  }
}

}  // namespace
}  // namespace foothold::test
