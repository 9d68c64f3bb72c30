#include "move/traps.hpp"

#include "collision/overlap.hpp"
#include "collision/passable.hpp"

namespace foothold::detail {
namespace {

Trap trapOf(const Intrusion& inside, Vec at, double skin) {
  const Obstacle& obstacle = inside.obstacle;
  std::array<Separation, decltype(Trap::waysOut)::capacity> ways{};
  std::size_t count = 0;
  const auto add = [&](const Separation& way) {
    // A chain is left by its front, unless the box is only just over a segment's end.
    if (obstacle.oneSided && dot(way.normal, obstacle.front()) < 0 && -way.gap > skin) return;
    std::size_t place = count++;
    for (; place > 0 && ways[place - 1].gap < way.gap; --place) ways[place] = ways[place - 1];
    ways[place] = way;
  };
  if (obstacle.radius > 0) add({inside.face.gap, inside.face.normal});
  obstacle.forEachPlane([&](const Plane& plane) { add({plane.gapAt(at), plane.normal}); });
  Trap trap{obstacle.info.part, -inside.face.gap, {}};
  for (std::size_t i = 0; i < count; ++i) trap.waysOut.add(ways[i]);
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
