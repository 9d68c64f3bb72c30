#pragma once

#include "move/state.hpp"

namespace foothold::detail {

/// Fills in where the box ended, its flags, its ground and its contacts. `result.condition` is set already.
void report(const Obstacles& obstacles, MoveState& box, Vec wanted, MoveResult& result);

}  // namespace foothold::detail
