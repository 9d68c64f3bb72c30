#include "collision/trace.hpp"

#include "collision/hit.hpp"
#include "geometry/ray.hpp"

namespace foothold::detail {

Maybe<Traced> trace(const Obstacles& obstacles, const Path& ray, Vec centre) {
  const Context& context = obstacles.context();
  const Bounds line = ray.bounds().grown(context.tolerances.rounding);
  // The centres from which the box would cover the ray.
  const Bounds centres =
      Bounds{centre, centre}.including(Bounds::around(ray.end(), context.half).nearestTo(centre));
  Best<double, Vec> nearest;
  obstacles.forEachBlocker(
      centres,
      [&](const Bounds& reach) {
        return line.overlaps({reach.low + context.half, reach.high - context.half});
      },
      [&](const Obstacle& obstacle) {
        if (obstacle.info.mobility == Mobility::characterAhead || !obstacle.isSolidFrom(centre)) return;
        const auto hit = rayHitOn(obstacle, ray, context.half, context.tolerances);
        if (hit && obstacle.info.isFront(hit->normal)) nearest.offer(hit->distance, obstacle, hit->normal);
      });
  if (!nearest) return std::nullopt;
  return Traced{nearest.obstacle().info, ray.at(nearest.rank()), nearest.value()};
}

void showRay(const Context& context, const Path& ray, const Maybe<Traced>& hit) {
  if (!context.options.onRay) return;
  Ray shown{context.pointToWorld(ray.from), context.pointToWorld(ray.end())};
  if (hit)
    shown = {shown.from, shown.to, true, context.pointToWorld(hit->point),
             context.directionToWorld(hit->normal)};
  context.options.onRay(shown);
}

}  // namespace foothold::detail
