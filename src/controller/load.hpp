// The character's mass, as dynamic bodies feel it.
//
// The character's shape is kinematic and keeps clear of them, so Box2D never sees its mass. Instead the mass
// is joined to whatever bears it by a damper, as by legs that give: it takes `braceSteps` to follow a change
// of speed, and its weight takes as long to come on. A body feels at most that many times its own mass, which
// is the most that cannot throw it.
#pragma once

#include "move/move.hpp"

namespace foothold::detail {

inline constexpr double braceSeconds = 0.2;

/// In a body's own weights. Box2D's contacts give way under much more.
inline constexpr double heaviestLoad = 16;

inline double braceSteps(double dt) { return std::clamp(braceSeconds / dt, 1.0, heaviestLoad); }

/// The earth's, in the units that the skin implies.
inline float usualGravityOf(const Config& config) { return config.skinWidth * (10 / Config{}.skinWidth); }

/// Where a sideways force acts. A tall character would topple every crate that it leans on, but a paddle
/// turns only if it is pushed off its hinge.
inline Vec pushPointOf(Body body, Vec touched) {
  return box2d::hasJoints(body) ? touched : box2d::centreOfMass(body);
}

/// Fills in `result.load`, from the rest of the result.
void noteLoad(const Context& context, const MoveRequest& request, MemoryAccess::Bearing& bearing,
              MoveResult& result);

}  // namespace foothold::detail
