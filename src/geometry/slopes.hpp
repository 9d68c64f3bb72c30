#pragma once

#include "geometry/tolerances.hpp"

namespace foothold::detail {

/// Sorts surfaces into ground, walls and ceilings by their normals, with y up.
struct Slopes {
  double climbCosine;
  double climbTangent;
  /// As `climbCosine`, for the faces of dynamic bodies. At 45 degrees each crate has one top.
  double crateCosine = std::max(climbCosine, diagonalCosine);

  /// Whether it stops a jump, as opposed to an overhang that turns it aside.
  bool isCeiling(Vec normal) const { return -normal.y >= std::min(climbCosine, diagonalCosine); }
  /// Whether a direction goes down more steeply than any walk.
  bool isFalling(Vec direction) const { return direction.y < 0 && std::abs(direction.x) < climbCosine; }
};

}  // namespace foothold::detail
