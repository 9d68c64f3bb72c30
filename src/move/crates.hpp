// Keeping the character's shape, whose mass has no limit, from forcing a dynamic body.
#pragma once

#include "move/ride.hpp"

namespace foothold::detail {

/// How the dynamic body underfoot takes the box along. It does not if it is about to be stopped, since the
/// box's shape would drive it through whatever stopped it.
Maybe<Carrier> rideOnCrate(const Obstacles& obstacles, const Support& crate, Vec centre);

/// Whether a box on that path falls through the obstacle, since it is a dynamic body that is no ground.
bool fallsThroughCrate(const Context& context, const Obstacle& obstacle, const Path& path, Crates crates);

/// A cast that falls through the crates that are sunk in the box.
Maybe<Hit> castPastSunkCrates(const Obstacles& obstacles, const Path& path);

/// Whether the floor is a dynamic body that turns so fast that following its surface would take the box
/// through it. The box then goes with the body's centre.
bool spinsUnderfoot(const Hit& floor, Vec centre, const Tolerances& tolerances);

}  // namespace foothold::detail
