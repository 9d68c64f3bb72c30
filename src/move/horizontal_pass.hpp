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

/// `lift` is the rise that the move asks for. Returns what climbing has left of it.
double walk(const Obstacles& obstacles, MoveState& box, double distance, double lift);

/// A move can end with no more than a graze of the box on a tread, which the next move does not see. This is
/// that tread, if the box is on one.
Maybe<Support> sliverUnder(const Obstacles& obstacles, Vec at);

/// Takes the step down that a walk past a vertex would, if there is one.
void stepDown(const Obstacles& obstacles, MoveState& box);

/// The same walk, which ends where the ground does. Returns the ground that it walked off, if it did.
Maybe<Hit> walkToBrink(const Obstacles& obstacles, MoveState& box, double distance);

}  // namespace foothold::detail
