#include "motor/abilities.hpp"

namespace foothold::detail {

double targetSpeed(const Step& step) {
  return step.steering() * step.config.runSpeed *
         (step.memory.crouch.isCrouched ? step.config.crouchSpeedScale : 1);
}

double steer(Step& step) {
  const MotorConfig& config = step.config;
  MotorMemory& memory = step.memory;
  double& speed = memory.velocity.x;
  const double target = targetSpeed(step);
  const double control = memory.stance == Stance::ground ? memory.grip : config.airControl;
  const bool turnsRound = goOppositeWays(speed, target);
  const bool speedsUp = !turnsRound && std::abs(target) > std::abs(speed);
  // A thrown character is slowed only by steering against its flight.
  const bool coasts = memory.isFlying && !speedsUp && !turnsRound;
  if (memory.steeringLock == 0 && control > 0 && !coasts) {
    const double time = speedsUp ? config.accelerationTime : config.brakingTime;
    const double change = time > 0 ? control * config.runSpeed * step.dt / time : infinity;
    speed = std::clamp(target, speed - change, speed + change);
    if (std::abs(speed) <= config.runSpeed) memory.isFlying = false;
  }
  return speed * step.dt;
}

}  // namespace foothold::detail
