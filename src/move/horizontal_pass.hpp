// The horizontal pass. It casts a fan of rays ahead, and resolves the nearest hit: a walkable slope is
// climbed, a lip or a step is mounted, and anything else is a wall.
//
//    +-------+
//    |     o-|------>
//    |     o-|------>   /
//    |     o-|------> /
//    |     o-|-----X/        The rest of the move is turned along the slope, and the rays are cast again.
//    +-------+    /
#pragma once

#include "move/state.hpp"

namespace foothold::detail {

/// Moves the box `distance` sideways. Returns what climbing has left of `lift`, the move's upward part.
double walk(const Obstacles& obstacles, MoveState& box, double distance, double lift);

/// A move can end with the box overlapping the edge of a stair by so little that the next move's ground cast
/// misses it. Returns that stair, if there is one.
Maybe<Support> edgeSupportUnder(const Obstacles& obstacles, Vec at);

/// Steps down to the ground below, if that is within a step's height, as a walk past an edge does.
void stepDown(const Obstacles& obstacles, MoveState& box);

/// Like `walk`, but stops where the ground ends. Returns the ground that the box walked off, if it did.
Maybe<Hit> walkToBrink(const Obstacles& obstacles, MoveState& box, double distance);

}  // namespace foothold::detail
