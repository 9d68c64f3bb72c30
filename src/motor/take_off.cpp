// What all jumps share: their speed, and the cut when the button is let go.
#include "motor/arbiter.hpp"

namespace foothold {
namespace detail {

void Arbiter::takeTriggeredJump() { jump(Jump::triggered, isInAir() ? memory.jump.stompBaseSpeed : 0); }

void Arbiter::cutJump() {
  double& speed = state.velocity.y;
  // In the step of the take-off, the velocity is still relative to the ground.
  const double base = memory.jump.base - (config.keepPlatformVelocity ? state.carried().y : 0);
  if (speed > base) speed = std::max(base + (speed - base) * config.jumpCut, speed - memory.jump.gain);
  state.isJumping = false;
}

}  // namespace detail

namespace ability {

using detail::Arbiter;

// Lighter gravity at the apex would make the jump higher, so it starts slower.
double Step::jumpSpeed() const {
  const double plain = 2.0 * config.jumpHeight / config.timeToApex;
  const double scale = config.apexGravityScale;
  const double apex = config.apexSpeed;
  return std::sqrt(std::max(plain * plain - apex * apex * (1 / scale - 1), plain * plain * scale));
}

double Step::apexSpeed() const { return Arbiter::of(*this).memory.jump.apexSpeed; }

void Step::ignoreJump() {
  wantsToJump_ = false;
  Arbiter::of(*this).memory.jump.buffer = 0;
}

void Step::jump(Jump kind, double base) {
  Arbiter& self = Arbiter::of(*this);
  detail::JumpMemory& memory = self.memory.jump;
  self.stopMode(Ability::Reason::replaced);
  const double speed = std::max(state.velocity.y, base + jumpSpeed());
  memory.base = base + (config.keepPlatformVelocity ? state.carried().y : 0);
  memory.gain = speed - state.velocity.y + (state.isJumping ? memory.gain : 0);
  if (isInAir()) memory.apexSpeed = std::min(base, 0.0);
  // A game's jump on another button is never cut, since there is no release of jump to cut it.
  state.isJumping = kind != Jump::custom || wantsToJump_ || isHeld(Button::jump);
  state.velocity.y = speed;
  events.jumped = kind;
  ignoreJump();
  // Leave a grip or the water now. The ground is left after the move, so that it still carries the box.
  if (!isOnGround() && !isInAir()) pushOff();
}

}  // namespace ability
}  // namespace foothold
