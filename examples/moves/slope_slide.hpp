// A slide: hold down on a slope to let gravity take the character, and keep the speed on the flat.
#pragma once

#include <foothold/foothold.hpp>

struct SlopeSlide : foothold::Ability {
  static constexpr const char* name = "slide";
  float gravity = 30;
  float friction = 0.1f;

  bool wantsToStart(const Step& step) const {
    const Vec normal = step.state.groundNormal;
    return step.isOnGround() && step.isHeld(Button::down) && std::abs(normal.x) > friction * normal.y;
  }

  void tick(Step& step) const {
    // The controller turns a sideways speed along the ground, so this is the speed along the slope.
    const double speed = step.state.velocity.x;
    const Vec normal = step.state.groundNormal;
    if (!step.isOnGround() || !step.isHeld(Button::down) || (speed == 0 && !wantsToStart(step)))
      return step.finish();
    const double pull = gravity * normal.x;
    const double rubbing = friction * gravity * normal.y;
    if (speed * pull < 0 || std::abs(pull) <= rubbing)
      return step.driveX(0, rubbing - (speed < 0 ? -pull : pull));
    step.driveX(pull * foothold::ability::infinity, std::abs(pull) - rubbing);
  }
};
