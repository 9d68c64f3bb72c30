// The solids that a box must be got out of, and the ways out of each.
#pragma once

#include <foothold/result.hpp>

#include "collision/obstacles.hpp"
#include "geometry/maybe.hpp"

namespace foothold::detail {

/// Whether the box is coming through a chain from behind, in which case the chain lets it.
enum class Chains { solid, beingCrossed };

struct Trap {
  box2d::Part part;
  double depth;
  /// A curve, the four sides of the bounds, and the faces. Of two that are as long, the first is taken.
  BoundedList<Separation, maxVertices + 5> waysOut;
};

/// The solid that a box at `at` is deepest in. Crates and characters are no traps, since they can move.
Maybe<Trap> deepestTrap(const Obstacles& obstacles, Vec at, Chains chains);

}  // namespace foothold::detail
