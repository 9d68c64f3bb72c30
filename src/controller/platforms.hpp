// What moving solids do to the box. The surroundings must be looking ahead, to after the coming step.
#pragma once

#include "controller/traveller.hpp"

namespace foothold::detail {

/// Goes along with the ground that the box stood on before the step.
void ride(Traveller& box, const Support& support);

struct Pushes {
  Vec displacement{0, 0};
  /// If the box is crushed, the push that it could not take.
  Vec crush{0, 0};
};

/// Gets out of the way of the solids that come through where the box was, at `before`.
/// `wanted` is its own move, and `crush` what the previous move returned.
Pushes yieldToMovers(Traveller& box, Vec before, Vec wanted, Vec crush);

}  // namespace foothold::detail
