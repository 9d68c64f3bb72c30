// One-way shapes and chains, which block from one side and are passed from the other.
#pragma once

#include "collision/obstacles.hpp"

namespace foothold::detail {

enum class OneWays {
  fromFront,
  alsoFromSides,  // So that a walker notices a lip that it should step onto.
  notUnderfoot,   // Dropping through.
  alsoAtJoints,   // For a box that is standing. The vertex that it is flush with goes on holding it.
};

/// The deepest that the box can be in a passable obstacle and still be held by it.
inline double holdingDepth(const Context& context, const Obstacle& obstacle) {
  return context.tolerances.deepestSqueeze() + context.cornerDip(obstacle.info.motion);
}

bool passableBlocks(const Obstacles& obstacles, const Obstacle& obstacle, const Path& path,
                    const Impact& impact, OneWays oneWays);

/// Whether an impact stops the box.
inline bool blocks(const Obstacles& obstacles, const Obstacle& obstacle, const Path& path,
                   const Impact& impact, OneWays oneWays = OneWays::fromFront) {
  // A crate trembles, so a face that the box is a little way into would stop it in every other step.
  const bool runsAlongCrate = obstacle.info.mobility == Mobility::dynamic &&
                              impact.gap < -obstacles.context().tolerances.slop &&
                              -dot(impact.normal, path.direction) <= angleAllowance;
  if (runsAlongCrate) return false;
  return !obstacle.isPassable() || passableBlocks(obstacles, obstacle, path, impact, oneWays);
}

}  // namespace foothold::detail
