// What moving solids do to the box. The surroundings must be looking ahead, to after the coming step.
#pragma once

#include "controller/traveller.hpp"

namespace foothold::detail {

/// Goes along with the ground that the box stood on before the step.
void ride(Traveller& box, const Hit& floor);

struct Pushes {
  Vec displacement{0, 0};
  /// The way that the box is being pushed, if it is crushed.
  std::optional<Vec> crushNormal;
};

/// Gets out of the way of the solids that come through where the box was, at `before`.
/// `wanted` is its own move, and `crushNormal` what the previous move returned.
Pushes yieldToMovers(Traveller& box, Vec before, Vec wanted, const std::optional<Vec>& crushNormal);

}  // namespace foothold::detail
