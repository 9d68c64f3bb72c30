// What both versions of the access layer speak in.
#pragma once

#include <array>
#include <cstdint>

#include "geometry/convex.hpp"

namespace foothold::detail::box2d {

enum class BodyType : std::uint8_t { fixed, kinematic, dynamic };

/// One convex part of a shape. Only the chains of Box2D 2.4 have several.
struct Part {
  Shape shape;
  int child;
};

inline bool operator==(const Part& a, const Part& b) { return same(a.shape, b.shape) && a.child == b.child; }

struct Filter {
  std::uint64_t category;
  std::uint64_t mask;
  int group;
};

struct Velocity {
  Vec linear;
  double angular;
};

/// The most that Box2D lets a body do in one step.
struct StepLimits {
  double distance;
  double angle;
};

inline b2AABB toAabb(const Bounds& bounds) { return {narrow(bounds.low), narrow(bounds.high)}; }
inline Bounds toBounds(const b2AABB& aabb) { return {widen(aabb.lowerBound), widen(aabb.upperBound)}; }

/// Whether a shape may come into `region` during a step. One that turns always may.
inline bool mayReach(const b2AABB& shape, const Velocity& velocity, double dt, const Bounds& region) {
  return velocity.angular != 0 || toBounds(shape).swept(velocity.linear * dt).overlaps(region);
}

}  // namespace foothold::detail::box2d
