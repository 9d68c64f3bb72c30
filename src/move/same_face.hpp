// The short path for the commonest move of all: a walk that stays on one level face, with nothing else near.
// It gives the bits that the passes would.
#pragma once

#include "move/state.hpp"

namespace foothold::detail {

/// Makes the walk of a box that starts at the origin, if it is such a one.
bool walkOnSameFace(const Neighbourhood& nearby, MoveState& box, double distance);

}  // namespace foothold::detail
