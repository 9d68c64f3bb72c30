#pragma once

#include "motor/step.hpp"

namespace foothold::detail {

/// Takes a step whose arguments have passed their checks. If the move is refused, throw the memory away.
MotorResult advance(Step& step);

}  // namespace foothold::detail
