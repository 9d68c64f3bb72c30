// Being pushed and crushed by moving solids.
#pragma once

#include "collision/cast.hpp"
#include "move/state.hpp"

namespace foothold::detail {

struct PushedBox {
  /// Where the box was before the step.
  Vec before;
  /// The box's own displacement.
  Vec wanted;
  /// `Pushes::unmet` of the move before.
  Vec unmet;
};

struct Pushes {
  /// How far the box was pushed. Zero if it is crushed, since a crushed box makes no move of its own.
  Vec displacement{0, 0};
  /// If the box is crushed: the part of the push that was blocked, and the two shapes. Otherwise zero.
  Vec unmet{0, 0};
  Crush crush;
};

/// Whether a pushed box may pass through the obstacle. A crate gives way, unless it has no room or has
/// penetrated the box already. A character outside this `Characters` never crushes. A neighbour blocks a
/// solid box, since `Shover` has already moved it as far as it can go.
bool yieldsToPush(const Context& context, const Obstacle& obstacle, const Path& path);

/// Pushes the box out of the kinematic solids that move into it. `obstacles` shows the world after the step.
Pushes giveWayToPushers(const Obstacles& obstacles, MoveState& box, const PushedBox& pushed);

}  // namespace foothold::detail
