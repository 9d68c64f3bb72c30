#include "move/same_face.hpp"

namespace foothold::detail {
namespace {

bool isPlainBlock(const Obstacle& obstacle) {
  const ShapeInfo& info = obstacle.info;
  return info.role == Role::solid && info.mobility == Mobility::fixed && info.surfaceSpeed == 0 &&
         obstacle.radius == 0 && obstacle.slantCount == 0 && obstacle.vertexCount > 2;
}

}  // namespace

bool walkOnSameFace(const Neighbourhood& nearby, MoveState& box, double distance) {
  const Context& context = nearby.context();
  // On a seam two blocks are under the box. `ObstacleOrder` breaks the tie, as it does for a cast.
  Best<int, int> under;
  for (const Obstacle& obstacle : nearby) {
    // Every obstacle must be a plain block with its top flush with the feet, so that none is in the way.
    if (!isPlainBlock(obstacle) || std::abs(obstacle.reach.high.y) > context.tolerances.rounding)
      return false;
    const Bounds bounds = obstacle.bounds(context.half);
    if (bounds.low.x <= 0 && bounds.high.x >= 0) under.offer(0, obstacle, 0);
  }
  if (!under || !nearby.keptAll()) return false;
  const Face top = Face::of(under.obstacle(), upward, context.half, context.tolerances.slop);
  if (std::abs(distance) >= top.runout({0, 0}, {distance, 0})) return false;
  box.at = {distance, 0};
  box.standOn({top, under.obstacle().info, 0, 0, 0});
  return true;
}

}  // namespace foothold::detail
