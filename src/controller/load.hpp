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

/// Box2D's contacts give way under much more than 16 times a body's own weight.
inline double braceSteps(double dt) { return std::clamp(braceSeconds / dt, 1.0, 16.0); }

/// The earth's, in the units that the skin implies.
inline float usualGravityOf(const Config& config) { return config.skinWidth * (10 / Config{}.skinWidth); }

/// Fills in `result.load`, from the rest of the result.
void noteLoad(const Context& context, const MoveRequest& request, MemoryAccess::Bearing& bearing,
              MoveResult& result);

}  // namespace foothold::detail
