// Moves in a straight line that know no ground: top-down, bouncing and being carried.
#pragma once

#include "controller/traveller.hpp"

namespace foothold::detail {

/// Slides along what it meets, by projection, and stops in a corner.
void glide(Traveller& box, Vec displacement, const SweepRules& rules = {});

/// Goes `length` along `direction`, reflected by what it meets. Both are left as they are for the rest of the
/// move, and `rest`, the length still to come, is scaled by each bounce too.
void bounce(Traveller& box, Vec& direction, double length, double& rest);

}  // namespace foothold::detail
