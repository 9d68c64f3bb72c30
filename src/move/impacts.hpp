// Dynamic bodies that hit a character with a mass.
#pragma once

#include "move/state.hpp"

namespace foothold::detail {

/// What a hit leaves for Box2D to do. It slows the body to the speed of the character's own, but only once
/// they touch, which may take a few steps.
struct SharedImpact {
  Vec normal{0, 0};
  /// Along the normal: the speed that both are left with, and how much faster the body still goes.
  double speed = 0;
  double excess = 0;
};

struct Knock {
  Vec velocityChange{0, 0};
  SharedImpact impact;
};

/// Shares momentum, with no bounce, with the body that hits hardest in this step. The box
/// would go `carry` with its ground and `wanted` by itself. `last` is what the move before returned.
Knock takeHit(const Obstacles& now, const MoveState& box, Vec carry, Vec wanted, const SharedImpact& last);

}  // namespace foothold::detail
