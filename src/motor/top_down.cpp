// Outside `Mode::platformer` there are no abilities: the stick is the velocity, and a launch fades on top of
// it.
#include "motor/arbiter.hpp"

namespace foothold::detail {

Vec topDownVelocity(Motor& motor, const Controller2D& controller, const MotorInput& input, float dt) {
  MotorMemory& memory = MotorAccess::memoryOf(motor);
  const MotorConfig& config = motor.config();
  const Vec stick = widen(controller.right()) * pastDeadZone(input.run) +
                    widen(controller.up()) * pastDeadZone(input.climb);
  const bool canSteer = memory.lock == 0 && memory.stun == 0;
  Vec velocity = canSteer ? stick * (config.runSpeed / std::max(1.0, lengthOf(stick))) : Vec{0, 0};
  if (!isZero(memory.added) && dt > 0) {
    const Vec direction = unit(memory.added);
    double speed = lengthOf(memory.added);
    // A lock is the flight of a knockback, since there is no landing to end one.
    const double flying = std::min(memory.lock, dt);
    const double braking =
        config.brakingTime > 0 && config.runSpeed > 0 ? config.runSpeed / config.brakingTime : infinity;
    const double flown = speed * flying;
    velocity += direction * ((flown + ability::accelerate(speed, 0, braking, dt - flying)) / dt);
    memory.added = direction * speed;
  }
  for (float* timer : {&memory.lock, &memory.stun, &memory.regrabLock}) countDown(*timer, dt);
  return (input.velocity ? widen(*input.velocity) : velocity) + widen(input.wind);
}

}  // namespace foothold::detail
