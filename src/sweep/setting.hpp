#pragma once

#include <foothold/config.hpp>
#include <foothold/options.hpp>

#include "box2d/access.hpp"
#include "sweep/tolerances.hpp"

namespace foothold::detail {

/// Sorts surfaces by their normals.
struct Slopes {
  double climbCosine;
  double climbTangent;

  bool isWalkable(Vec normal) const { return normal.y >= climbCosine; }
  /// Whether it stops a jump, as opposed to an overhang that turns it aside.
  bool isCeiling(Vec normal) const { return -normal.y >= std::min(climbCosine, diagonalCosine); }
  /// Whether a direction goes down more steeply than any walk.
  bool isFalling(Vec direction) const { return direction.y < 0 && std::abs(direction.x) < climbCosine; }
};

/// What stays the same throughout one call.
struct Setting {
  const Config& config;
  const MoveOptions& options;
  box2d::World world;
  Body self;
  double dt;
  /// From the box's frame to the world's.
  Pose frame;
  Vec half;
  Tolerances tolerances;
  Slopes slopes;

  /// -1 where the frame's +x is what the game calls left, as it is when up points down the y axis.
  double handedness() const { return frame.rotation.cosine < 0 ? -1 : 1; }
  Vec directionToLocal(b2Vec2 direction) const { return frame.rotation.inverse()(widen(direction)); }
  b2Vec2 directionToWorld(Vec direction) const { return narrow(frame.rotation(direction)); }
  b2Vec2 pointToWorld(Vec point) const { return narrow(frame(point)); }
  /// How far the box's corners can dip into a surface that turns under it.
  double swing(const Motion& motion) const { return std::abs(motion.turn.sine) * (half.x + half.y); }
};

}  // namespace foothold::detail
