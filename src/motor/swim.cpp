#include "motor/abilities.hpp"

namespace foothold::detail {
namespace {

// Shares of the box's height that are under water. It takes more to start swimming than to go on, so that the
// state cannot flicker.
constexpr double startingDepth = 0.5;
constexpr double endingDepth = 0.3;
constexpr double floatingDepth = 0.7;

bool isSwimmingIn(const Step& step, const Extent& water) {
  if (!water) return false;
  const double depth = (water.high.y + step.half().y) / (2 * step.half().y);
  if (step.memory.stance == Stance::water) return depth > endingDepth;
  const bool holdsCentre = water.low.x <= 0 && water.high.x >= 0 && water.low.y <= 0;
  const bool isJumpingOut =
      step.memory.regrabLock > 0 && step.memory.velocity.y > step.velocityOf(water.velocity).y;
  return holdsCentre && depth > startingDepth && !isJumpingOut && step.events.jumped == Jump::none;
}

// Near the surface the speed aimed for is in proportion to the depth. Half of the drag's rate damps it well.
double upwardTarget(const Step& step, const Extent& water) {
  const MotorConfig& config = step.config;
  const double own = step.climbing() != 0 ? step.climbing() * config.swimSpeed : config.floatSpeed;
  if (water.high.y >= step.half().y) return own;
  const double belowFloating = water.high.y + step.half().y * (1 - 2 * floatingDepth);
  // It comes to rest, or it would go on nudging whatever lies on its head.
  const bool isAfloat = std::abs(belowFloating) < leastMotionInSkins * step.skin();
  return std::min(own, isAfloat ? 0 : belowFloating * config.waterDrag / 2);
}

}  // namespace

std::optional<Vec> swim(Step& step) {
  MotorMemory& memory = step.memory;
  const Extent water = step.find(Zone::water, 0);
  if (!isSwimmingIn(step, water)) {
    if (memory.stance == Stance::water) step.endHold();
    return std::nullopt;
  }
  const Vec frame = step.velocityOf(water.velocity);
  if (memory.stance != Stance::water) step.takeStance(Stance::water, frame);
  const Vec target{step.steering() * step.config.swimSpeed, upwardTarget(step, water)};
  // The trapezium rule, which follows the exponential closely at any step rate.
  const double fade = step.config.waterDrag * step.dt;
  const double gain = std::min(1.0, fade / (1 + fade / 2));
  const bool pushesOn = isPushingOn(step);
  const Vec catchUp{pushesOn ? keepUpWithCrate(step) : 0, 0};
  const Vec before = memory.velocity;
  memory.velocity += (target - before) * gain;
  step.effort = pushesOn ? memory.push.effort + (target.x - memory.push.effort) * gain : memory.velocity.x;
  return step.moveWith(frame, (before + memory.velocity) * (step.dt / 2) + catchUp);
}

}  // namespace foothold::detail
