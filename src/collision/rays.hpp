// Finds the obstacles that lie in a path, by their vertices or by a ray from a leading corner.
#pragma once

#include "collision/obstacles.hpp"

namespace foothold::detail {

/// Casts one ray from a box whose centre is in `centres`, and visits every obstacle that it hits.
template <class Visit>
void castRay(const Obstacles& obstacles, const Bounds& centres, Vec from, Vec to, Visit&& visit) {
  const Context& context = obstacles.context();
  Ray ray{context.pointToWorld(from), context.pointToWorld(to)};
  float nearest = 1;
  const auto report = [&](const Obstacle& obstacle, const box2d::RayHit& hit) {
    visit(obstacle, hit);
    if (hit.fraction > nearest) return;
    nearest = hit.fraction;
    ray = {ray.from, ray.to, true, hit.point, hit.normal};
  };
  const auto isNear = [&](const Bounds& reach) {
    return Bounds::between(from, to).overlaps({reach.low + context.half, reach.high - context.half});
  };
  if (context.config.rayCasting == RayCasting::world) {
    box2d::castRay(context.world, ray.from, ray.to, [&](Shape shape, const box2d::RayHit& hit) {
      obstacles.forEachBlocker(centres, isNear, [&](const Obstacle& obstacle) {
        if (same(obstacle.info.part.shape, shape)) report(obstacle, hit);
      });
    });
  } else {
    obstacles.forEachBlocker(centres, isNear, [&](const Obstacle& obstacle) {
      if (const auto hit = box2d::castRayAt(obstacle.info.part, ray.from, ray.to)) report(obstacle, *hit);
    });
  }
  if (context.options.onRay) context.options.onRay(ray);
}

inline bool cornerRaysFind(const Obstacles& obstacles, const Path& path, const Obstacle& obstacle) {
  const Context& context = obstacles.context();
  const Bounds centres = path.bounds().grown(context.tolerances.skin + context.tolerances.slop);
  bool found = !obstacle.isKept || obstacle.info.mobility != Mobility::fixed || obstacle.radius > 0 ||
               obstacle.hasVertexIn({centres.low - context.half, centres.high + context.half});
  for (const Vec corner : {Vec{1, -1}, Vec{-1, -1}, Vec{1, 1}, Vec{-1, 1}}) {
    if (found || (corner.x * path.direction.x <= 0 && corner.y * path.direction.y <= 0)) continue;
    const Vec tip{corner.x * context.half.x, corner.y * context.half.y};
    const Vec inset = corner * context.tolerances.skin;
    castRay(obstacles, path.bounds(), path.from + tip - inset, path.end() + tip + inset,
            [&](const Obstacle& hit, const box2d::RayHit& /*where*/) {
              found |= hit.info.part == obstacle.info.part;
            });
  }
  return found;
}

}  // namespace foothold::detail
