// The fast path for the commonest move: a walk that stays on one level face, with nothing else near. Its
// result is bit for bit the same as the two passes give.
#pragma once

#include "move/state.hpp"

namespace foothold::detail {

/// Walks a box that starts at the origin. Returns false, with no change, if the fast path does not apply.
bool walkOnSameFace(const Neighbourhood& nearby, MoveState& box, double distance);

}  // namespace foothold::detail
