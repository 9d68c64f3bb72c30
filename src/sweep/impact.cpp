#include "sweep/impact.hpp"

namespace foothold::detail {
namespace {

double withoutRounding(double gap, const Tolerances& tolerances) {
  return std::abs(gap) <= tolerances.rounding ? 0 : gap;
}

// On a rounded corner the closest direction is no plane's normal.
Vec fromNearestVertex(const Piece& piece, Vec centre, Vec half) {
  const Bounds box = Bounds::around(centre, half);
  Vec nearest = box.nearestTo(piece.vertices[0]) - piece.vertices[0];
  for (std::size_t i = 1; i < piece.vertexCount; ++i) {
    const Vec toBox = box.nearestTo(piece.vertices[i]) - piece.vertices[i];
    if (dot(toBox, toBox) < dot(nearest, nearest)) nearest = toBox;
  }
  return nearest;
}

std::optional<Impact> impactFromInside(const Separation& inside, const Path& path, double slop) {
  const double approach = -dot(inside.normal, path.direction);
  if (approach <= parallelSine) return std::nullopt;
  return Impact{0, (inside.gap + slop) / approach, inside.normal, inside.gap, -inside.gap / approach};
}

// Clips the path's line by the planes, each set back by the slop: what remains is more than a graze.
std::optional<Impact> impactOnFlat(const Piece& piece, const Path& path, Vec half,
                                   const Tolerances& tolerances) {
  Impact impact{-infinity, -infinity, upward, 0};
  double leaves = infinity;
  piece.forEachPlane([&](const Plane& plane) {
    const double gap = withoutRounding(plane.gapAt(path.from), tolerances);
    const double clearance = gap + tolerances.slop;
    const double approach = -dot(plane.normal, path.direction);
    if (approach > parallelSine) {
      const double perGap = 1 / approach;
      impact.distance = std::max(impact.distance, gap * perGap);
      const double enters = clearance * perGap;
      if (enters > impact.urgency) impact = {impact.distance, enters, plane.normal, gap};
    } else if (clearance >= 0) {
      leaves = -infinity;
    } else if (approach < 0) {
      leaves = std::min(leaves, clearance / approach);
    }
  });
  if (impact.urgency >= leaves || impact.distance > path.length + tolerances.rounding) return std::nullopt;
  if (impact.urgency < 0)
    return impactFromInside(separationOf(piece, path.from, half), path, tolerances.slop);
  impact.sunk = std::max(0.0, -impact.distance);
  impact.distance = std::max(0.0, impact.distance);
  return impact;
}

// Newton's method on the gap. The piece is convex, so a step never overshoots.
std::optional<double> distanceToGap(const Piece& piece, const Path& path, Vec half, double distance,
                                    double gap, const Tolerances& tolerances) {
  for (int step = 0; step < maxCurveSteps; ++step) {
    const Separation separation = separationOf(piece, path.at(distance), half);
    if (separation.gap - gap <= tolerances.rounding) break;
    const double approach = -dot(separation.normal, path.direction);
    if (approach <= parallelSine) return std::nullopt;
    distance += (separation.gap - gap) / approach;
    if (distance > path.length + tolerances.rounding) return std::nullopt;
  }
  return distance;
}

std::optional<Impact> impactOnRound(const Piece& piece, const Path& path, Vec half,
                                    const Tolerances& tolerances) {
  const auto flush = distanceToGap(piece, path, half, 0, 0, tolerances);
  if (!flush) return std::nullopt;
  const Separation touching = separationOf(piece, path.at(*flush), half);
  if (touching.gap < -tolerances.slop) return impactFromInside(touching, path, tolerances.slop);
  const double approach = -dot(touching.normal, path.direction);
  if (approach <= parallelSine) return std::nullopt;
  const Path onwards{path.from, path.direction, infinity};
  const auto deep = distanceToGap(piece, onwards, half, *flush, -tolerances.slop, tolerances);
  if (!deep) return std::nullopt;
  const double gap = withoutRounding(touching.gap, tolerances);
  return Impact{*flush, *deep, touching.normal, gap + *flush * approach, std::max(0.0, -gap / approach)};
}

}  // namespace

Separation separationOf(const Piece& piece, Vec centre, Vec half) {
  Separation widest{-infinity, upward};
  const auto consider = [&](const Plane& plane) {
    const double gap = plane.gapAt(centre);
    if (gap > widest.gap) widest = {gap, plane.normal};
  };
  piece.forEachPlane(consider);
  if (piece.radius > 0) {
    const Vec toBox = fromNearestVertex(piece, centre, half);
    if (!isZero(toBox)) consider(piece.planeFacing(unit(toBox), half));
  }
  return widest;
}

std::optional<Impact> impactOn(const Piece& piece, const Path& path, Vec half, const Tolerances& tolerances) {
  auto impact = piece.radius > 0 ? impactOnRound(piece, path, half, tolerances)
                                 : impactOnFlat(piece, path, half, tolerances);
  if (impact) impact->distance = std::min(impact->distance, path.length);
  return impact;
}

Interval faceOf(const Piece& piece, Vec normal, double slop) {
  const double inPlane = piece.extentAlong(normal) - piece.radius - piece.margin - slop;
  Interval face{infinity, -infinity};
  for (std::size_t i = 0; i < piece.vertexCount; ++i) {
    if (dot(normal, piece.vertices[i]) < inPlane) continue;
    const double along = dot(tangentOf(normal), piece.vertices[i]);
    face = {std::min(face.low, along), std::max(face.high, along)};
  }
  return {face.low - piece.margin, face.high + piece.margin};
}

}  // namespace foothold::detail
