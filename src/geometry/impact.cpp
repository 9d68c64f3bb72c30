#include "geometry/impact.hpp"

namespace foothold::detail {
namespace {

double withoutRounding(double gap, const Tolerances& tolerances) {
  return std::abs(gap) <= tolerances.rounding ? 0 : gap;
}

// At a rounded corner, the shortest way to the box need not be along any plane's normal.
Vec fromNearestVertex(const Convex& convex, Vec centre, Vec half) {
  const Bounds box = Bounds::around(centre, half);
  Vec nearest = box.nearestTo(convex.vertices[0]) - convex.vertices[0];
  for (std::size_t i = 1; i < convex.vertexCount; ++i) {
    const Vec toBox = box.nearestTo(convex.vertices[i]) - convex.vertices[i];
    if (dot(toBox, toBox) < dot(nearest, nearest)) nearest = toBox;
  }
  return nearest;
}

std::optional<Impact> impactFromInside(const Separation& inside, const Path& path, double slop) {
  const double approach = -dot(inside.normal, path.direction);
  if (approach <= parallelSine) return std::nullopt;
  return Impact{0, (inside.gap + slop) / approach, inside.normal, inside.gap, -inside.gap / approach};
}

// Clips the path's line by the planes, each moved in by the slop. Whatever is left of it is a real overlap.
std::optional<Impact> impactOnFlat(const Convex& convex, const Path& path, Vec half,
                                   const Tolerances& tolerances) {
  Impact impact{-infinity, -infinity, upward, 0};
  double leaves = infinity;
  convex.forEachPlane([&](const Plane& plane) {
    const double gap = withoutRounding(plane.gapAt(path.from), tolerances);
    const double clearance = gap + tolerances.slop;
    const double approach = -dot(plane.normal, path.direction);
    if (approach > parallelSine) {
      const double perGap = 1 / approach;
      impact.distance = std::max(impact.distance, gap * perGap);
      const double enters = clearance * perGap;
      if (enters > impact.distancePastGraze) impact = {impact.distance, enters, plane.normal, gap};
    } else if (clearance >= 0) {
      leaves = -infinity;
    } else if (approach < 0) {
      leaves = std::min(leaves, clearance / approach);
    }
  });
  if (impact.distancePastGraze >= leaves || impact.distance > path.length + tolerances.rounding)
    return std::nullopt;
  if (impact.distancePastGraze < 0)
    return impactFromInside(separationOf(convex, path.from, half), path, tolerances.slop);
  impact.sunk = std::max(0.0, -impact.distance);
  impact.distance = std::max(0.0, impact.distance);
  return impact;
}

// Newton's method on the gap. The shape is convex, so a step never overshoots.
std::optional<double> distanceToGap(const Convex& convex, const Path& path, Vec half, double distance,
                                    double gap, const Tolerances& tolerances) {
  for (int step = 0; step < maxCurveSteps; ++step) {
    const Separation separation = separationOf(convex, path.at(distance), half);
    if (separation.gap - gap <= tolerances.rounding) break;
    const double approach = -dot(separation.normal, path.direction);
    if (approach <= parallelSine) return std::nullopt;
    distance += (separation.gap - gap) / approach;
    if (distance > path.length + tolerances.rounding) return std::nullopt;
  }
  return distance;
}

std::optional<Impact> impactOnRound(const Convex& convex, const Path& path, Vec half,
                                    const Tolerances& tolerances) {
  const auto flush = distanceToGap(convex, path, half, 0, 0, tolerances);
  if (!flush) return std::nullopt;
  const Separation touching = separationOf(convex, path.at(*flush), half);
  if (touching.gap < -tolerances.slop) return impactFromInside(touching, path, tolerances.slop);
  const double approach = -dot(touching.normal, path.direction);
  if (approach <= parallelSine) return std::nullopt;
  const Path onwards{path.from, path.direction, infinity};
  const auto deep = distanceToGap(convex, onwards, half, *flush, -tolerances.slop, tolerances);
  if (!deep) return std::nullopt;
  const double gap = withoutRounding(touching.gap, tolerances);
  return Impact{*flush, *deep, touching.normal, gap + *flush * approach, std::max(0.0, -gap / approach)};
}

}  // namespace

Separation separationOf(const Convex& convex, Vec centre, Vec half) {
  Separation widest{-infinity, upward};
  const auto consider = [&](const Plane& plane) {
    const double gap = plane.gapAt(centre);
    if (gap > widest.gap) widest = {gap, plane.normal};
  };
  convex.forEachPlane(consider);
  if (convex.radius > 0) {
    const Vec toBox = fromNearestVertex(convex, centre, half);
    if (!isZero(toBox)) consider(convex.planeFacing(unit(toBox), half));
  }
  return widest;
}

std::optional<Impact> impactOn(const Convex& convex, const Path& path, Vec half,
                               const Tolerances& tolerances) {
  auto impact = convex.radius > 0 ? impactOnRound(convex, path, half, tolerances)
                                  : impactOnFlat(convex, path, half, tolerances);
  if (impact) impact->distance = std::min(impact->distance, path.length);
  return impact;
}

}  // namespace foothold::detail
