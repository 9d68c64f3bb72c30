// Going along with the ground.
#pragma once

#include "move/state.hpp"

namespace foothold::detail {

/// What takes the box along, and how far in this step.
struct Carrier {
  Vec carry;
  Body body;
  Mobility mobility;
};

Carrier carrierOf(const Support& support, Vec centre);

/// For a head that has only just come up to the box. Its velocity may be of the step that got it there, so
/// the box rises only as far as the level lifts it.
void dropSpentRise(const Context& context, Carrier& carrier);

/// The moving floor under a top-down box.
Maybe<Carrier> raftUnder(const Obstacles& obstacles, Vec centre);

/// The obstacles are those after the step.
void ride(const Obstacles& obstacles, MoveState& box, const Carrier& carrier);

/// How far the step takes everything near `centres`, if all of it is kinematic and slides as one.
std::optional<Vec> commonSlide(const Obstacles& obstacles, const Bounds& centres);

}  // namespace foothold::detail
