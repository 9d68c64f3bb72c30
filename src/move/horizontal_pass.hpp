// The horizontal pass: along the ground if there is any, up slopes, over lips and steps, and to the first
// wall.
#pragma once

#include "move/state.hpp"

namespace foothold::detail {

/// `lift` is the rise that the move asks for. Returns what climbing has left of it.
double walk(const Obstacles& obstacles, MoveState& box, double distance, double lift);

/// The same walk, which ends where the ground does. Returns the ground that it walked off, if it did.
Maybe<Hit> walkToBrink(const Obstacles& obstacles, MoveState& box, double distance);

}  // namespace foothold::detail
