// Impacts of dynamic bodies on a character whose `Config::mass` is above 0.
#pragma once

#include "move/state.hpp"

namespace foothold::detail {

/// An impact that Box2D has yet to finish. Box2D slows the body to the speed of the character's kinematic
/// body only once their shapes touch, which may take a few steps.
struct SharedImpact {
  Vec normal{0, 0};
  /// Along the normal: the speed that both are left with, and how much faster the body still goes.
  double speed = 0;
  double excess = 0;
};

struct ImpactResponse {
  Vec velocityChange{0, 0};
  SharedImpact impact;
};

/// Resolves an inelastic collision with the body that hits hardest in this step. `carry` is the displacement
/// from the ground, and `wanted` the box's own. `last` is the last move's `ImpactResponse::impact`.
ImpactResponse resolveImpact(const Obstacles& now, const MoveState& box, Vec carry, Vec wanted,
                             const SharedImpact& last);

}  // namespace foothold::detail
