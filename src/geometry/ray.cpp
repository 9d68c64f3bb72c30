#include "geometry/ray.hpp"

namespace foothold::detail {
namespace {

// The planes of a shape are moved out by the box's size. This is the gap to the shape's own face.
double pointGap(const Plane& plane, Vec point, Vec half) {
  return plane.gapAt(point) + dot(absolute(plane.normal), half);
}

std::optional<RayHit> rayHitOnFlat(const Convex& convex, const Path& ray, Vec half, double rounding) {
  RayHit entry{-infinity, upward};
  double leaves = infinity;
  convex.forEachPlane([&](const Plane& plane) {
    const double gap = pointGap(plane, ray.from, half);
    const double approach = -dot(plane.normal, ray.direction);
    if (approach > parallelSine) {
      if (gap / approach > entry.distance) entry = {gap / approach, plane.normal};
    } else if (gap > rounding) {
      leaves = -infinity;
    } else if (approach < 0) {
      leaves = std::min(leaves, (gap - rounding) / approach);
    }
  });
  if (entry.distance < 0 || entry.distance > std::min(leaves, ray.length)) return std::nullopt;
  return entry;
}

std::optional<RayHit> rayHitOnRound(const Convex& convex, const Path& ray, Vec half,
                                    const Tolerances& tolerances) {
  const auto impact = impactOn(withoutBox(convex, half), ray, {0, 0}, tolerances);
  if (!impact || impact->gap < 0) return std::nullopt;
  return RayHit{impact->distance, impact->normal};
}

}  // namespace

Convex withoutBox(const Convex& withBox, Vec half) {
  Convex convex = withBox;
  convex.reach = convex.bounds(half);
  for (std::size_t i = 0; i < convex.slantCount; ++i)
    convex.slants[i].offset -= dot(absolute(convex.slants[i].normal), half);
  return convex;
}

bool slipsPastRays(const Convex& convex, const Path& path, Vec half, const Tolerances& tolerances) {
  // A vertex fits between any two rays. Box2D's rays can also leak through the vertex at a joint or a seam.
  const double overshoot = rayOvershoot(tolerances);
  const Bounds centres = path.bounds().grown(overshoot);
  if (convex.hasVertexIn({centres.low - half, centres.high + half})) return true;

  // A ray does not see the shape that it starts in, or a face at so shallow an angle that it only cuts the
  // skin.
  bool startsInside = true;
  bool onlyCutsSkin = false;
  convex.forEachPlane([&](const Plane& plane) {
    const double gap = plane.gapAt(path.from);
    if (gap < -tolerances.slop) return;
    startsInside = false;
    const double approach = -dot(plane.normal, path.direction);
    const double gapAtEnd = gap - approach * path.length;
    const double inset = dot(absolute(plane.normal), {tolerances.skin, tolerances.skin});
    const bool rayFallsShort = gapAtEnd + inset - approach * overshoot > -tolerances.pastVertex();
    onlyCutsSkin = onlyCutsSkin || (approach > parallelSine && gapAtEnd <= tolerances.slop && rayFallsShort);
  });
  return startsInside || onlyCutsSkin;
}

bool rayMayHit(const Convex& convex, const Path& ray, Vec half) {
  for (std::size_t i = 0; i < convex.slantCount; ++i) {
    const Plane& plane = convex.slants[i];
    if (std::min(pointGap(plane, ray.from, half), pointGap(plane, ray.end(), half)) > 0) return false;
  }
  return true;
}

std::optional<RayHit> rayHitOn(const Convex& convex, const Path& ray, Vec half,
                               const Tolerances& tolerances) {
  return convex.radius > 0 ? rayHitOnRound(convex, ray, half, tolerances)
                           : rayHitOnFlat(convex, ray, half, tolerances.rounding);
}

}  // namespace foothold::detail
