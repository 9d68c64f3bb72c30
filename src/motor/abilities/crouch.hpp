// A lower box and a slower run, while down is held.
#pragma once

#include <foothold/ability.hpp>

namespace foothold::ability {

struct Crouch : Ability {
  static constexpr const char* name = "crouch";
  static constexpr Kind kind = Kind::action;

  static bool isAllowedBy(const MotorConfig& config) { return config.crouchHeightScale > 0; }

  static bool wantsToStart(const Step& step) { return wantsToBeLow(step); }

  static void tick(Step& step) {
    if (!wantsToBeLow(step)) return step.finish();
    step.crouchTo(step.config.crouchHeightScale);
  }

 private:
  static bool wantsToBeLow(const Step& step) {
    if (!step.isHeld(Button::down)) return false;
    if (step.isCrouched()) return step.isOnGround() || step.isInAir();
    return step.isOnGround() && !isTakingLadderDown(step);
  }

  // One key is often both `down` and `climb`, and at the top of a ladder that key must climb and not crouch.
  static bool isTakingLadderDown(const Step& step) {
    return step.aim().y < 0 && step.hasFreeHands() && goesDownThroughFloor(step, ladderAt(step));
  }
};

}  // namespace foothold::ability
