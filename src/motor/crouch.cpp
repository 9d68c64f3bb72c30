#include "controller/probes.hpp"
#include "motor/abilities.hpp"

namespace foothold::detail {

void crouch(Step& step) {
  CrouchMemory& crouch = step.memory.crouch;
  const b2Vec2 half = step.controller.config().halfExtents;
  const auto resizeTo = [&](float halfHeight) {
    return resizeBox(step.controller, step.site, {half.x, halfHeight}, step.dt / step.memory.timeScale,
                     step.options) == Status::ok;
  };
  // If the game has resized the box, that is its height from now on.
  if (half.y != crouch.crouchedHalfHeight) crouch.isCrouched = false;

  const bool wantsTo = step.input.down && step.config.crouchHeightScale > 0;
  if (wantsTo && !crouch.isCrouched && step.memory.stance == Stance::ground) {
    const float crouched = half.y * step.config.crouchHeightScale;
    if (resizeTo(crouched)) crouch = {true, half.y, crouched};
  } else if (!wantsTo && crouch.isCrouched) {
    crouch.isCrouched = !resizeTo(crouch.standingHalfHeight);
  }
}

}  // namespace foothold::detail
