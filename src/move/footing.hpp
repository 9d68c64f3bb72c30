// Finding the ground that a move starts on.
#pragma once

#include "move/memory.hpp"
#include "move/state.hpp"

namespace foothold::detail {

/// Puts the box on the ground that it was on, or has come to touch. Returns what carries it in this step,
/// which may also be the last sliver of a tread that it no longer stands on.
Maybe<Support> findFooting(const Obstacles& obstacles, MoveState& box, const Memory& memory, Vec wanted);

/// How far a conveyor takes the box that stands on it.
double conveyorTravel(const Obstacles& obstacles, const MoveState& box);

}  // namespace foothold::detail
