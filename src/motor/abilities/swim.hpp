// Swimming and floating in a sensor.
#pragma once

#include <foothold/ability.hpp>

namespace foothold::ability {

struct Swim : Ability {
  static constexpr const char* name = "swim";

  static bool wantsToStart(const Step& step) {
    return step.mayFind(Zone::water) && !step.state.isGripping() &&
           isSwimmingIn(step, step.find(Zone::water));
  }

  static void tick(Step& step) {
    const Area water = step.find(Zone::water);
    if (!isSwimmingIn(step, water)) {
      step.letGo();
      return step.finish();
    }
    step.hold(Stance::water, water.velocity);
    const double drag = step.config.waterDrag;
    const double locked = step.lockedTime();
    step.propel([&](double& speed) {
      const double drift = applyDrag(speed, 0, drag, locked);
      return drift +
             applyDrag(speed, step.freeSteering() * step.config.swimSpeed, drag, step.timeLeft() - locked);
    });
    if (!step.isYDecided())
      step.moveY(applyDrag(step.state.velocity.y, upwardTarget(step, water), drag, step.timeLeft()));
  }

  // A dash replaces this mode but keeps `Stance::water`. End that stance when the dash leaves the water.
  static void afterMove(Step& step, const MoveResult& /*move*/) {
    if (step.state.stance == Stance::water && !step.isRunning() &&
        !isSwimmingIn(step, step.find(Zone::water)))
      step.letGo();
  }

 private:
  // Submerged fractions of the standing height. Swimming starts deeper than it ends, to prevent flicker.
  static constexpr double startingDepth = 0.5;
  static constexpr double endingDepth = 0.3;
  static constexpr double floatingDepth = 0.7;

  static bool isSwimmingIn(const Step& step, const Area& water) {
    if (!water) return false;
    const double depth = (water.top + step.half().y) / (2 * step.standingHalfHeight());
    if (step.state.stance == Stance::water) return depth > endingDepth;
    const bool holdsCentre = water.low.x <= 0 && water.high.x >= 0 && water.bottom <= 0;
    const bool isJumpingOut = step.state.regrabLock > 0 && step.state.velocity.y > water.velocity.y;
    return holdsCentre && depth > startingDepth && !isJumpingOut && step.events.jumped == Jump::none;
  }

  // The upward speed to aim for. Near the surface it is proportional to the distance from the floating depth,
  // and a gain of half the drag damps the bobbing well.
  static double upwardTarget(const Step& step, const Area& water) {
    const MotorConfig& config = step.config;
    const double stroke = step.climbing() * config.swimSpeed;
    const double own = stroke < 0 ? stroke : std::max<double>(stroke, config.floatSpeed);
    if (water.top >= step.half().y) return own;
    const double belowFloating = water.top + step.half().y * (1 - 2 * floatingDepth);
    // Come fully to rest, or the box would keep nudging whatever lies on its head.
    const bool isAfloat = std::abs(belowFloating) < step.leastMotion();
    return std::min(own, isAfloat ? 0 : belowFloating * config.waterDrag / 2);
  }

  // exp(-x). `std::exp` rounds differently on each platform, which would break determinism.
  static double decay(double x) {
    constexpr int squarings = 6;
    const double small = std::min(x, 64.0) / (1 << squarings);
    double share = (12 - 6 * small + small * small) / (12 + 6 * small + small * small);
    for (int i = 0; i < squarings; ++i) share *= share;
    return share;
  }

  // Lets `speed` fade towards `target`, and returns the distance that it covers meanwhile.
  static double applyDrag(double& speed, double target, double drag, double seconds) {
    if (seconds == 0) return 0;
    const double lost = (speed - target) * (1 - decay(drag * seconds));
    speed -= lost;
    return target * seconds + lost / drag;
  }
};

}  // namespace foothold::ability
