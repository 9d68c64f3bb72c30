// Running or swimming against a dynamic body.
#include "motor/arbiter.hpp"

namespace foothold::ability {

using detail::Arbiter;

// Whether the character is still steering into the dynamic body that stopped its last move.
bool Step::isPushingOn() const {
  return goSameWay(steering(), pushEffort_) && !goOppositeWays(state.velocity.x, pushEffort_);
}

// The last move cut the character's speed to the body's, and the push has since accelerated the body. Matches
// that new speed, and returns the extra distance that makes sure of touching the body again.
double Step::keepUpWithCrate() {
  const double side = signOf(pushEffort_);
  // A swimmer on the bottom follows its slope too.
  const Vec way = tangentOf(state.ground ? state.groundNormal : detail::upward);
  const Sighting ahead = cast({0, 0}, way * (pushEffort_ * dt + side * skin()));
  const bool isCrate = ahead && detail::box2d::isDynamic(ahead.shape);
  const double pace = isCrate ? dot(ahead.velocity - state.frame, way) : 0;
  const double gain = std::max(0.0, side * (slowedTowards(pushEffort_, pace) - state.velocity.x));
  state.velocity.x += side * gain;
  if (gain == 0) Arbiter::of(*this).memory.push.isCrateAccelerating = false;
  return isCrate ? side * (ahead.distance + graze()) : 0;
}

}  // namespace foothold::ability
