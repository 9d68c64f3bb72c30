// Going along with the ground.
#pragma once

#include "move/state.hpp"

namespace foothold::detail {

/// What takes the box along, and how far in this step.
struct Carrier {
  Vec carry;
  Body body;
  Mobility mobility;
  /// How far the box has gone in this step already.
  Vec earlier{0, 0};
};

Carrier carrierOf(const Support& support, Vec centre);

/// The obstacles are those after the step.
void rideWith(const Obstacles& obstacles, MoveState& box, const Carrier& carrier);

/// How far a conveyor takes the box that stands on it.
double conveyorTravel(const Obstacles& obstacles, const MoveState& box);

/// How far the step takes everything near `centres`, if all of it is kinematic and slides as one.
std::optional<Vec> commonSlide(const Obstacles& obstacles, const Bounds& centres);

}  // namespace foothold::detail
