#include "collision/touches.hpp"

#include <bitset>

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
  return Impact{path.length, infinity, atEnd.normal, atEnd.gap};
}

}  // namespace

std::optional<Graze> grazeOn(const Context& context, const Obstacle& obstacle, const Stretch& stretch,
                             bool isListed) {
  const ShapeInfo& info = obstacle.info;
  // What the box can pass through from behind is touched only when it blocks.
  if (info.role == Role::oneWay || (info.role == Role::solid && !obstacle.isSolidFrom(stretch.from)))
    return std::nullopt;
  if (!info.moves && !isListed && !obstacle.reach.overlaps(grazedRegion(context, stretch)))
    return std::nullopt;
  const Path path =
      pathBetween(stretch.from, info.moves ? stretch.to - info.motion.of(stretch.to) : stretch.to);
  auto touch = touchOn(obstacle, path, context);
  // The move went by another path. Any other part of the shape that this one does meet comes first.
  if (!touch && isListed)
    touch = Impact{path.length, 0, separationOf(obstacle, path.end(), context.half).normal, 0};
  if (!touch) return std::nullopt;
  const Vec point = Face::of(obstacle, touch->normal, context.half, context.tolerances.slop)
                        .pointAt(path.at(touch->distance));
  const double share = path.length > 0 ? touch->distance / path.length : 0;
  // A share is at most 1, so this puts the listed ones first.
  return Graze{point + info.motion.of(point) * share, touch->normal, isListed ? share - 2 : share,
               isListed || touch->distancePastGraze <= path.length};
}

void forEachGraze(const Neighbourhood& nearby, const Stretch& stretch, const MoveResult& move, double stray,
                  FunctionRef<void(const Obstacle&, const Graze&)> visit) {
  const Context& context = nearby.context();
  const SensorList& sensors = move.sensors;
  std::bitset<SensorList::capacity> isFound;
  const auto consider = [&](const Obstacle& obstacle) {
    const auto isThisOne = [&](const Contact& contact) {
      return same(contact.shape, obstacle.info.part.shape);
    };
    if (std::any_of(move.contacts.begin(), move.contacts.end(), isThisOne)) return;
    const Shape* const listed = std::find_if(
        sensors.begin(), sensors.end(), [&](Shape sensor) { return same(sensor, obstacle.info.part.shape); });
    const auto graze = grazeOn(context, obstacle, stretch, listed != sensors.end());
    if (!graze) return;
    if (listed != sensors.end()) isFound[static_cast<std::size_t>(listed - sensors.begin())] = true;
    visit(obstacle, *graze);
  };
  const Bounds centres = grazedRegion(context, stretch);
  const Obstacles now = Obstacles{nearby}.withoutNeighbours();
  now.forEachBlocker(centres, consider);
  if (nearby.hasSensors()) now.forEachSensor(centres, consider);
  if (isFound.count() < sensors.size()) now.forEachSensor(centres.grown(stray), consider);
}

}  // namespace foothold::detail
