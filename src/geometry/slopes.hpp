#pragma once

#include "geometry/tolerances.hpp"

namespace foothold::detail {

/// Sorts surfaces into ground, walls and ceilings by their normals, with y up.
struct Slopes {
  double climbCosine;
  double climbTangent;

  /// With a limit that is steeper by a small angle, but at most halfway to upright.
  Slopes steeperBy(double angle) const {
    return {climbCosine * std::max(1 - climbTangent * angle, 0.5), climbTangent};
  }

  bool isWalkable(Vec normal) const { return normal.y >= climbCosine; }
  /// Whether it stops a jump, as opposed to an overhang that turns it aside.
  bool isCeiling(Vec normal) const { return -normal.y >= std::min(climbCosine, diagonalCosine); }
  /// Whether a direction goes down more steeply than any walk.
  bool isFalling(Vec direction) const { return direction.y < 0 && std::abs(direction.x) < climbCosine; }
};

}  // namespace foothold::detail
