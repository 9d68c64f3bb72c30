// The box's height. Abilities ask for a lower box. The character stands up when none asks and there is room.
#include <utility>

#include "controller/probes.hpp"
#include "motor/arbiter.hpp"

namespace foothold {
namespace detail {

// Refused in the step of a sharp turn of `up`, since the test for room needs the box's place after the move.
bool Arbiter::resizeTo(float halfHeight) {
  return !hasTurnedSharply_ && resizeBox(controller, site, {box.halfExtents.x, halfHeight},
                                         dt / memory.timeScale, options) == Status::ok;
}

// If the game has resized a crouched box, the new height is the standing height from now on.
void Arbiter::forgetCrouchIfResized() {
  if (!isCrouched_ || box.halfExtents.y == memory.size.crouchedHalfHeight) return;
  memory.size = {0, 0, memory.size.extraOffset};
  isCrouched_ = false;
}

void Arbiter::standUpIfFree() {
  const bool isAsked = std::exchange(isAskedLow_, false) || memory.wasCrouchAskedLate;
  if (isCrouched_ && !isAsked && resizeTo(memory.size.standingHalfHeight)) forgetCrouchIfResized();
  if (isCrouched_) runSpeed *= config.crouchSpeedScale;
}

}  // namespace detail

namespace ability {

using detail::Arbiter;

double Step::standingHalfHeight() const {
  return isCrouched_ ? Arbiter::of(*this).memory.size.standingHalfHeight : box.halfExtents.y;
}

void Step::crouchTo(float share) {
  Arbiter& self = Arbiter::of(*this);
  const auto standing = static_cast<float>(standingHalfHeight());
  const float crouched = standing * share;
  self.isAskedLow_ = true;
  if (!(crouched < box.halfExtents.y) || !self.resizeTo(crouched)) return;
  self.memory.size = {standing, crouched, self.memory.size.extraOffset};
  isCrouched_ = true;
}

}  // namespace ability
}  // namespace foothold
