#pragma once

#include "collision/context.hpp"
#include "move/memory.hpp"

namespace foothold::detail {

/// Carries out a move that has passed its checks. `wanted` is in the box's frame.
void runMove(Context& context, Vec wanted, Memory& memory, MoveResult& result);

}  // namespace foothold::detail
