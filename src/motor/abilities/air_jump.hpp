// Extra jumps before the next landing.
#pragma once

#include <foothold/ability.hpp>

namespace foothold::ability {

struct AirJump : Ability {
  static constexpr const char* name = "airJump";
  static constexpr Kind kind = Kind::passive;

  /// Negative if `Motor::setAirJumpsLeft` has granted more jumps than the settings do.
  int used = 0;

  bool isAllowedBy(const MotorConfig& config) const {
    return config.canJump && (config.airJumps > 0 || used < 0);
  }

  void tick(Step& step) {
    if (!step.wantsToJump() || !step.isPressed(Button::jump) || !step.isInAir() ||
        used >= step.config.airJumps || step.state.velocity.y >= step.jumpSpeed())
      return;
    ++used;
    step.jump(Jump::air);
  }

  // Only a landing clears extra jumps, so those granted on the ground last for the next flight.
  void afterMove(Step& step, const MoveResult& /*move*/) {
    if (step.events.landed) used = 0;
  }

  void refill() { used = std::min(used, 0); }

  void fields(Fields& field) { field("used", used); }
};

}  // namespace foothold::ability
