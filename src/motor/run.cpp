#include "box2d/access.hpp"
#include "motor/abilities.hpp"
#include "motor/walls.hpp"

namespace foothold::detail {
namespace {

// Nothing if the buttons have no say in this step.
std::optional<double> steered(const Step& step, double speed) {
  const MotorConfig& config = step.config;
  const MotorMemory& memory = step.memory;
  const double target = targetSpeed(step);
  const double control = memory.stance == Stance::ground ? memory.grip : config.airControl;
  const bool turnsRound = goOppositeWays(speed, target);
  const bool speedsUp = !turnsRound && std::abs(target) > std::abs(speed);
  // A thrown character is slowed only by steering against its flight.
  const bool coasts = memory.isFlying && !speedsUp && !turnsRound;
  if (memory.steeringLock > 0 || control == 0 || coasts) return std::nullopt;
  const double time = speedsUp ? config.accelerationTime : config.brakingTime;
  double change = time > 0 ? control * config.runSpeed * step.dt / time : infinity;
  // Braking is far quicker than feet could manage, and would stop a boulder.
  if (goOppositeWays(target - speed, memory.shove))
    change = std::min<double>(change, std::abs(memory.shove) * step.dt);
  return std::clamp(target, speed - change, speed + change);
}

}  // namespace

double targetSpeed(const Step& step) {
  return step.steering() * step.config.runSpeed *
         (step.memory.crouch.isCrouched ? step.config.crouchSpeedScale : 1);
}

double steer(Step& step) {
  MotorMemory& memory = step.memory;
  double& speed = memory.velocity.x;
  const bool pushesOn = isPushingOn(step);
  const double catchUp = pushesOn ? keepUpWithCrate(step) : 0;
  if (const auto next = steered(step, speed)) {
    speed = *next;
    if (std::abs(speed) <= step.config.runSpeed) memory.isFlying = false;
  }
  step.effort = pushesOn ? steered(step, memory.push.effort).value_or(speed) : speed;
  return speed * step.dt + catchUp;
}

}  // namespace foothold::detail
