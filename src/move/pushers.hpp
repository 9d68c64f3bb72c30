// Being pushed and crushed by moving solids.
#pragma once

#include "collision/cast.hpp"
#include "move/state.hpp"

namespace foothold::detail {

struct PushedBox {
  /// Where it was before the step.
  Vec before;
  /// Its own move.
  Vec wanted;
  /// `Pushes::unmet` of the move before.
  Vec unmet;
};

struct Pushes {
  /// Zero if the box is crushed, since it then has no move of its own to count this towards.
  Vec displacement{0, 0};
  /// If the box is crushed, the push that it could not take, and the two shapes. Otherwise zero.
  Vec unmet{0, 0};
  Crush crush;
};

/// Whether a box that is being pushed goes through the obstacle. A crate gives way, unless it has no room or
/// is sunk in the box already. A character that moves by itself never crushes, and a neighbour has made what
/// room it can.
bool yieldsToPush(const Context& context, const Obstacle& obstacle, const Path& path);

/// Gets the box out of the way of the solids that come through it. The obstacles are those after the step.
Pushes giveWayToPushers(const Obstacles& obstacles, MoveState& box, const PushedBox& pushed);

}  // namespace foothold::detail
