// A glide: hold jump on the way down to sink slowly. Running still steers it.
#pragma once

#include <foothold/foothold.hpp>

struct Glide : foothold::Ability {
  static constexpr const char* name = "glide";
  float sinkSpeed = 2;
  float braking = 100;

  bool wantsToStart(const Step& step) const {
    return step.isInAir() && step.isHeld(Button::jump) && step.state.velocity.y < -sinkSpeed;
  }

  void tick(Step& step) const {
    if (!step.isInAir() || !step.isHeld(Button::jump)) return step.finish();
    step.driveY(-sinkSpeed, braking);
  }
};
