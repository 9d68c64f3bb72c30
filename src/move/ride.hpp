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

struct Ride {
  Vec end;
  /// What held the box back.
  ContactList contacts;
};

/// Takes a box by `carrier.carry`, sliding along `obstacles`, which show the world after the step.
Ride rideWith(const Obstacles& obstacles, Vec from, const Carrier& carrier);

/// How far a conveyor takes the box that stands on it.
double conveyorTravel(const Obstacles& obstacles, const MoveState& box);

/// The step's translation of the blockers near `centres`, if they all share one and none rotates. Moving
/// crates are left out.
std::optional<Vec> sharedTranslation(const Obstacles& obstacles, const Bounds& centres);

}  // namespace foothold::detail
