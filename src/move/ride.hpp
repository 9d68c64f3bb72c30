// Going along with the ground.
#pragma once

#include "move/state.hpp"

namespace foothold::detail {

/// Carries the box as far as the step carries `support`. The obstacles are those after the step.
void ride(const Obstacles& obstacles, MoveState& box, const Support& support);

}  // namespace foothold::detail
