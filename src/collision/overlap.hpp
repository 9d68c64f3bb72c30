// What the box is in, with its centre at some place.
#pragma once

#include "collision/hit.hpp"
#include "collision/obstacles.hpp"

namespace foothold::detail {

/// Visits each solid or one-way obstacle that the box is in by more than `depth`, with the shortest way out.
template <class Visit>
void forEachOverlap(const Obstacles& obstacles, Vec centre, double depth, Visit&& visit) {
  obstacles.forEachBlocker(
      {centre, centre}, [&](const Bounds& reach) { return mayOverlap(reach, centre, depth); },
      [&](const Obstacle& obstacle) {
        const Separation separation = separationOf(obstacle, centre, obstacles.context().half);
        if (separation.gap < -depth) visit(obstacle, separation);
      });
}

/// Whether one of those passes a test.
template <class Test>
bool anyOverlap(const Obstacles& obstacles, Vec centre, double depth, Test&& test) {
  bool isFound = false;
  forEachOverlap(obstacles, centre, depth, [&](const Obstacle& obstacle, const Separation& /*way*/) {
    isFound = isFound || test(obstacle);
  });
  return isFound;
}

/// An obstacle, and a face of it that the box is behind. The face's `gap` says how far.
struct Intrusion {
  Obstacle obstacle;
  Hit face;
};

/// The obstacle that the box is deepest in. `measure` gives an obstacle's face, or none if it does not count.
template <class Measure>
Maybe<Intrusion> deepestObstacle(const Obstacles& obstacles, const Bounds& centres, Measure&& measure) {
  Best<double, Hit> deepest;
  obstacles.forEachBlocker(centres, [&](const Obstacle& obstacle) {
    if (const Maybe<Hit> face = measure(obstacle)) deepest.offer(face->gap, obstacle, *face);
  });
  if (!deepest) return std::nullopt;
  return {std::in_place, [&] { return Intrusion{deepest.obstacle(), deepest.value()}; }};
}

/// The same among the overlaps that are more than a graze, and that `counts(obstacle, wayOut)`.
template <class Counts>
Maybe<Intrusion> deepestOverlap(const Obstacles& obstacles, Vec centre, Counts&& counts) {
  const Context& context = obstacles.context();
  return deepestObstacle(obstacles, {centre, centre}, [&](const Obstacle& obstacle) -> Maybe<Hit> {
    const auto wayOut = overlapDeeperThan(context.tolerances.slop, obstacle, centre, context.half);
    if (!wayOut || !counts(obstacle, *wayOut)) return std::nullopt;
    return Hit::on(obstacle, *wayOut, context);
  });
}

}  // namespace foothold::detail
