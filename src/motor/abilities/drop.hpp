// Down and jump together: through a one-way platform, or off a ladder.
#pragma once

#include <foothold/ability.hpp>

namespace foothold::ability {

struct Drop : Ability {
  static constexpr const char* name = "drop";
  static constexpr Kind kind = Kind::action;

  static bool isAllowedBy(const MotorConfig& config) { return config.canDropThrough; }

  static bool wantsToStart(const Step& step) {
    return step.wantsToJump() && step.isPressed(Button::jump) && step.isHeld(Button::down) &&
           (step.state.stance == Stance::ladder || (step.isOnGround() && step.canDropThrough()));
  }

  static void tick(Step& step) {
    if (step.isOnGround()) {
      step.dropThrough();
    } else {
      step.pushOff();
    }
    step.ignoreJump();
    step.finish();
  }
};

}  // namespace foothold::ability
