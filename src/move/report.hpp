#pragma once

#include "move/state.hpp"

namespace foothold::detail {

/// Fills in the displacement, the collision flags, the ground and the contacts. Set `result.condition` first.
void report(const Obstacles& obstacles, MoveState& box, Vec wanted, MoveResult& result);

}  // namespace foothold::detail
