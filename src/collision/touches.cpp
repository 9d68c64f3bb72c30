#include "collision/touches.hpp"

#include "collision/earliest.hpp"
#include "geometry/face.hpp"

namespace foothold::detail {
namespace {

// Where on the path, as the obstacle sees it, the box first touches it.
std::optional<Impact> touchOn(const Obstacle& obstacle, const Path& path, const Context& context) {
  const Tolerances& tolerances = context.tolerances;
  if (const auto inside = overlapDeeperThan(tolerances.slop, obstacle, path.from, context.half))
    return Impact{0, 0, inside->normal, inside->gap};
  // The box went round a still solid, or it would be among the move's contacts.
  if (obstacle.info.moves || obstacle.info.role == Role::sensor) {
    if (const auto impact = impactOn(obstacle, path, context.half, tolerances)) return impact;
  }
  const Separation atEnd = separationOf(obstacle, path.end(), context.half);
  if (atEnd.gap > tolerances.skin) return std::nullopt;
  return Impact{path.length, path.length, atEnd.normal, atEnd.gap};
}

}  // namespace

GrazedList touchesAlong(const Context& context, const Stretch& stretch, const SensorList& sensors,
                        double stray) {
  const Bounds centres = Bounds::between(stretch.from, stretch.to).grown(context.tolerances.skin);
  const Neighbourhood nearby{context, centres};
  Earliest<Grazed> earliest;
  const auto consider = [&](const Obstacle& obstacle) {
    const ShapeInfo& info = obstacle.info;
    if (info.mobility == Mobility::characterAhead) return;
    // What the box can pass through from behind is touched only when it blocks.
    if (info.role == Role::oneWay || (info.role == Role::solid && !obstacle.isSolidFrom(stretch.from)))
      return;
    const Path path = pathBetween(stretch.from, stretch.to - info.motion.of(stretch.to));
    auto touch = touchOn(obstacle, path, context);
    const bool isListed = std::any_of(sensors.begin(), sensors.end(),
                                      [&](Shape sensor) { return same(sensor, info.part.shape); });
    // The move went by another path. Any other part of the shape that this one does meet comes first.
    if (!touch && isListed)
      touch = Impact{path.length, 0, separationOf(obstacle, path.end(), context.half).normal, 0};
    if (!touch) return;
    const Vec point = Face::of(obstacle, touch->normal, context.half, context.tolerances.slop)
                          .pointAt(path.at(touch->distance));
    const double share = path.length > 0 ? touch->distance / path.length : 0;
    // A share is at most 1, so this puts the listed ones first.
    earliest.offer(isListed ? share - 2 : share, obstacle,
                   {info.part.shape, point + info.motion.of(point) * share, touch->normal});
  };
  const Obstacles now{nearby};
  now.forEachBlocker(centres, consider);
  now.forEachSensor(centres, consider);
  if (!std::all_of(sensors.begin(), sensors.end(), [&](Shape sensor) { return earliest.has(sensor); }))
    now.forEachSensor(centres.grown(stray), consider);
  GrazedList touched;
  earliest.addTo(touched);
  return touched;
}

}  // namespace foothold::detail
