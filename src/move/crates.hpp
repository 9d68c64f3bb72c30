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

/// Whether a path goes more than a skin into a dynamic body, or right through the gap kept from it. Box2D
/// moves the shape in a straight line, whichever way the box went round.
bool cutsThroughCrate(const Obstacles& obstacles, const Path& path);

/// How much of `depth` a box may fall that has just come off a dynamic body, from `start` to `brink`.
double fallClearOfCrate(const Obstacles& obstacles, Vec start, Vec brink, double depth);

}  // namespace foothold::detail
