#include "motor/abilities.hpp"

namespace foothold::detail {
namespace {

Vec aimOf(const Step& step) {
  const double climb = step.climbing();
  const bool isIntoGround = climb < 0 && step.memory.stance == Stance::ground;
  if (!step.config.canAimDash || climb == 0 || isIntoGround) return {step.facing(), 0};
  // A stick is rounded to the nearest of the eight directions, which are 45 degrees apart.
  constexpr double halfwayTangent = 0.41421356;
  const double run = step.steering();
  return unit({std::abs(run) > halfwayTangent * std::abs(climb) ? signOf(run) : 0,
               std::abs(climb) > halfwayTangent * std::abs(run) ? signOf(climb) : 0});
}

}  // namespace

void startDash(Step& step) {
  const MotorConfig& config = step.config;
  MotorMemory& memory = step.memory;
  DashMemory& dash = memory.dash;
  const bool isPressed = step.input.dash && !dash.wasHeld;
  const bool isReady =
      config.dashSpeed > 0 && config.dashTime > 0 && !dash.isSpent && dash.time == 0 && dash.cooldown == 0;
  const bool isKnockedBack = memory.isFlying && memory.steeringLock > 0;
  if (!isPressed || !isReady || isKnockedBack || step.events.jumped != Jump::none || step.input.velocity)
    return;
  if (step.steering() != 0) step.face(step.steering());
  if (memory.isGripping()) step.pushOff();
  dash.time = config.dashTime;
  dash.direction = aimOf(step);
  dash.isSpent = true;
  memory.jump.isInProgress = false;
  memory.isFlying = false;
  step.events.dashed = true;
}

// The last step of a dash is split, so that its length does not depend on the step rate.
Vec dash(Step& step) {
  DashMemory& dash = step.memory.dash;
  Vec& velocity = step.memory.velocity;
  const double dashing = std::min(dash.time, step.dt);
  velocity = dash.direction * step.config.dashSpeed;
  const Vec distance = velocity * dashing;
  if (dash.time <= step.dt) endDash(step);
  countDown(dash.time, step.dt);
  return distance + velocity * (step.dt - dashing);
}

void interruptDash(const MotorConfig& config, DashMemory& dash) {
  if (dash.time > 0) dash.cooldown = config.dashCooldown;
  dash.time = 0;
}

void endDash(Step& step) {
  interruptDash(step.config, step.memory.dash);
  const Vec run{step.config.runSpeed, step.config.runSpeed};
  step.memory.velocity = highest(-run, lowest(run, step.memory.velocity));
}

}  // namespace foothold::detail
