#include "collision/traps.hpp"

#include "collision/overlap.hpp"
#include "collision/passable.hpp"

namespace foothold::detail {
namespace {

Trap trapOf(const Intrusion& inside, Vec at, double skin) {
  const Obstacle& obstacle = inside.obstacle;
  Trap trap{obstacle.info.part, -inside.face.gap, {}};
  const auto add = [&](const Separation& way) {
    // A chain is left by its front, unless the box is only just over a segment's end.
    const bool isThroughBack = obstacle.oneSided && dot(way.normal, obstacle.front()) < 0 && -way.gap > skin;
    if (!isThroughBack) trap.waysOut.add(way);
  };
  if (obstacle.radius > 0) add({inside.face.gap, inside.face.normal});
  obstacle.forEachPlane([&](const Plane& plane) { add({plane.gapAt(at), plane.normal}); });
  return trap;
}

}  // namespace

Maybe<Trap> deepestTrap(const Obstacles& obstacles, Vec at, Chains chains) {
  const auto inside = deepestOverlap(obstacles, at, [&](const Obstacle& obstacle, const Separation& way) {
    if (obstacle.info.role != Role::solid || isLoose(obstacle.info.mobility)) return false;
    if (chains == Chains::solid) return obstacle.isSolidFrom(at);
    // A box that is crossing one chain is still kept out of any other that it has only just sunk into.
    return blocks(obstacles, obstacle, {at, -way.normal, 0}, {0, 0, way.normal, way.gap});
  });
  if (!inside) return std::nullopt;
  return trapOf(*inside, at, obstacles.context().tolerances.skin);
}

}  // namespace foothold::detail
