// Going up or down a wall as the stick says. At the top, pull_up.hpp takes over.
#pragma once

#include <foothold/ability.hpp>

namespace foothold::ability {

struct WallClimb : Ability {
  static constexpr const char* name = "wallClimb";

  static bool isAllowedBy(const MotorConfig& config) { return config.wallClimbSpeed > 0; }

  static bool wantsToStart(const Step& step) {
    const bool reaches = step.aimOfEight().y > 0 && step.steering() != 0 && !step.state.isJumping;
    return (reaches || step.isAskedFor(Stance::wall)) && step.hasFreeHands() &&
           wallToGrab(step, sideOf(step));
  }

  static void tick(Step& step) {
    const bool isOn = step.state.stance == Stance::wall;
    const auto wall = wallToGrab(step, isOn ? step.facing() : sideOf(step));
    if (!wall || (isOn && !keepsClimbing(step))) {
      step.letGo();
      return step.finish();
    }
    const double wanted = step.climbing() * step.config.wallClimbSpeed * step.dt;
    const WallRise way = wanted > 0 ? riseAlong(step, *wall, wanted) : WallRise{wanted, false};
    if (way.reachesTop && !step.isEnabled("pullUp")) return moveOnWall(step, Stance::wall, *wall, 0, 0);
    moveOnWall(step, way.reachesTop ? Stance::steppingOver : Stance::wall, *wall, way.rise, wanted);
    if (way.reachesTop) step.finish();
  }

 private:
  static double sideOf(const Step& step) {
    return step.steering() != 0 ? signOf(step.steering()) : step.facing();
  }

  static bool keepsClimbing(const Step& step) {
    if (step.state.ground && step.climbing() <= 0) return false;
    return step.aim().x != -step.facing() && !isZero(step.aim());
  }
};

}  // namespace foothold::ability
