// The exact test: the box against one convex shape.
#pragma once

#include <optional>

#include "geometry/convex.hpp"
#include "geometry/path.hpp"
#include "geometry/tolerances.hpp"

namespace foothold::detail {

/// The gap between the box and a shape (negative inside), and the direction that widens it fastest.
struct Separation {
  double gap;
  Vec normal;
};

struct Impact {
  /// Along the path, to where the box is flush with the shape.
  double distance;
  /// To where the overlap would be more than a graze. Of two shapes, the one with the lesser is in the way.
  double distancePastGraze;
  Vec normal;
  /// Along the normal, at the start of the path. Negative if the box starts sunk in.
  double gap;
  /// How far back along the path the box would be flush, if it starts sunk in.
  double sunk = 0;
};

Separation separationOf(const Convex& convex, Vec centre, Vec half);

/// Where the path meets the shape, unless it would only graze it. From inside, only going deeper is stopped.
std::optional<Impact> impactOn(const Convex& convex, const Path& path, Vec half,
                               const Tolerances& tolerances);

/// A quick test by bounds alone: false means that the box is no deeper than `depth` in the shape.
inline bool mayOverlap(const Bounds& reach, Vec centre, double depth) {
  return centre.y < reach.high.y - depth && centre.x < reach.high.x - depth &&
         centre.x > reach.low.x + depth && centre.y > reach.low.y + depth;
}

/// Another: false means that a box on the path stays outside the shape, or only grazes it.
inline bool mayStop(const Bounds& reach, const Path& path, const Bounds& centres, double slop) {
  const auto staysOutside = [&](double from, double direction, double low, double high) {
    return (direction >= 0 && from >= high - slop) || (direction <= 0 && from <= low + slop);
  };
  return !staysOutside(path.from.y, path.direction.y, reach.low.y, reach.high.y) &&
         !staysOutside(path.from.x, path.direction.x, reach.low.x, reach.high.x) && reach.overlaps(centres);
}

/// How deep the box is in a shape, and the shortest way out, if that is deeper than `depth`.
inline std::optional<Separation> overlapDeeperThan(double depth, const Convex& convex, Vec centre, Vec half) {
  if (!mayOverlap(convex.reach, centre, depth)) return std::nullopt;
  const Separation separation = separationOf(convex, centre, half);
  if (separation.gap >= -depth) return std::nullopt;
  return separation;
}

}  // namespace foothold::detail
