// A crate is any dynamic body. The character's kinematic shape has infinite mass, so these rules keep it from
// forcing a crate through the level.
#pragma once

#include "move/memory.hpp"
#include "move/ride.hpp"

namespace foothold::detail {

/// How the dynamic body underfoot carries the box. None if that body is about to be stopped, since the box's
/// shape would drive the body through whatever stops it.
Maybe<Carrier> rideOnCrate(const Obstacles& obstacles, const Support& crate, Vec centre);

/// For a box whose last move walked into a crate.
CratePush cratePushFrom(const Context& context, const Memory& memory);

/// Whether the obstacle is a crate with no room to go as its velocity says. One that the box's shape presses
/// into the level keeps the box's velocity.
bool isPinnedCrate(const Context& context, const Obstacle& obstacle);
/// Whether a pinned crate blocks the path.
bool meetsPinnedCrate(const Obstacles& obstacles, const Path& path);

/// Whether the obstacle is a dynamic body that a box on that path ignores, by the rule `crates`.
bool fallsThroughCrate(const Context& context, const Obstacle& obstacle, const Path& path,
                       DynamicGround crates);

/// A cast that, when it goes straight down, ignores the crates that have penetrated the box.
Maybe<Hit> castPastSunkCrates(const Obstacles& obstacles, const Path& path);

/// How far a floor that turns in this step may fall away under a box that rides it from `centre`.
double dropFromTurning(const Context& context, const Hit& floor, Vec centre);

}  // namespace foothold::detail
