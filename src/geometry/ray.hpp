// The rays of a box, and what they can and cannot see.
#pragma once

#include "geometry/impact.hpp"

namespace foothold::detail {

/// Evenly spaced rays along one side of the box, from one skin-inset corner to the other.
class RayFan {
 public:
  /// `outward` is the side's normal, along an axis. `count` is 2 or more.
  RayFan(Vec centre, Vec half, double skin, Vec outward, int count)
      : along_(absolute(tangentOf(outward))),
        middle_(centre + outward * (dot(absolute(outward), half) - skin)),
        halfSpan_(dot(along_, half) - skin),
        count_(count) {}

  int count() const { return count_; }
  Vec origin(int index) const { return middle_ + along_ * (halfSpan_ * (2.0 * index / (count_ - 1) - 1)); }

 private:
  Vec along_;
  Vec middle_;
  double halfSpan_;
  int count_;
};

/// How much longer than the move a ray is: one skin to get out of the box, and two to meet a slope that the
/// box's corner meets sooner.
inline double rayOvershoot(const Tolerances& tolerances) { return 3 * tolerances.skin; }

/// A shape as a point meets it, which is a box of no size.
Convex withoutBox(const Convex& withBox, Vec half);

/// Whether a flat shape could stop a box on `path` without the rays from its leading corners hitting it.
bool slipsPastRays(const Convex& convex, const Path& path, Vec half, const Tolerances& tolerances);

/// A quick test by the slanted faces: false means that the ray stays in front of one, and misses.
bool rayMayHit(const Convex& convex, const Path& ray, Vec half);

struct RayHit {
  double distance;
  Vec normal;
};

/// Where a ray enters a shape, exactly. One that starts inside misses, and one along a seam hits both sides.
std::optional<RayHit> rayHitOn(const Convex& convex, const Path& ray, Vec half, const Tolerances& tolerances);

}  // namespace foothold::detail
