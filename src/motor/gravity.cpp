#include "motor/abilities.hpp"

namespace foothold::detail {
namespace {

double plainJumpSpeed(const MotorConfig& config) { return 2.0 * config.jumpHeight / config.timeToApex; }

// The upward speed that gravity takes it no lower than.
double lowestSpeed(const Step& step) {
  const MotorConfig& config = step.config;
  const MotorMemory& memory = step.memory;
  if (memory.slidingWall && config.wallSlideSpeed > 0) return *memory.slidingWall - config.wallSlideSpeed;
  const double limit = config.maxFallSpeed > 0 ? -config.maxFallSpeed : -infinity;
  return memory.isFlying ? std::min(limit, memory.velocity.y) : limit;
}

// A range of upward speeds, down to `lowest`, in which gravity is the same.
struct Band {
  double gravity;
  double lowest;
};

Band bandOf(const Step& step, double speed) {
  const MotorConfig& config = step.config;
  const double apex = step.memory.jump.isInProgress && config.apexGravityScale < 1 ? config.apexSpeed : 0;
  const double rising = gravityOf(step);
  const double falling = rising * config.fallGravityScale;
  if (speed > apex) return {rising, apex};
  if (speed > 0) return {rising * config.apexGravityScale, 0};
  if (speed > -apex) return {falling * config.apexGravityScale, -apex};
  return {falling, -infinity};
}

}  // namespace

double gravityOf(const Step& step) {
  if (step.memory.isGravitySuspended) return 0;
  return plainJumpSpeed(step.config) / step.config.timeToApex * step.input.gravityScale;
}

// Lighter gravity at the apex would make the jump higher, so it starts slower.
double jumpSpeedOf(const MotorConfig& config) {
  const double plain = plainJumpSpeed(config);
  const double scale = config.apexGravityScale;
  const double apex = config.apexSpeed;
  return std::sqrt(std::max(plain * plain - apex * apex * (1 / scale - 1), plain * plain * scale));
}

// It is exact within each band, and a rise ends its last step on the apex, so any rate gives the same height.
double applyGravity(Step& step) {
  MotorMemory& memory = step.memory;
  double& speed = memory.velocity.y;
  if (gravityOf(step) == 0) return speed * step.dt;
  // A nudge upward that does not outlast one step is no rise, or repeating it would hold the character up.
  const bool stopsAtApex = memory.wasRising || step.events.jumped != Jump::none;
  const double lowest = lowestSpeed(step);
  speed = std::max(speed, lowest);
  double distance = 0;
  for (double time = step.dt; time > 0;) {
    const Band band = bandOf(step, speed);
    const double before = speed;
    const double unbounded = before - band.gravity * time;
    const bool leavesBand = unbounded < band.lowest && band.lowest > lowest;
    const double spent = leavesBand ? (before - band.lowest) / band.gravity : time;
    speed = leavesBand ? band.lowest : std::max(unbounded, lowest);
    distance += (before + speed) / 2 * spent;
    time = speed == 0 && stopsAtApex ? 0 : time - spent;
  }
  return memory.stance == Stance::ground && speed < 0 ? std::min(distance, 0.0) : distance;
}

}  // namespace foothold::detail
