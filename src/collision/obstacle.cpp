#include "collision/obstacle.hpp"

#include "box2d/access.hpp"

namespace foothold::detail {

ObstacleOrder::ObstacleOrder(const Obstacle& obstacle) : key(), shape(obstacle.info.part.shape) {
  const ShapeInfo& info = obstacle.info;
  const Bounds& reach = obstacle.reach;
  // One number that differs between outlines with the same bounds.
  double outline = obstacle.radius;
  for (std::size_t i = 0; i < obstacle.vertexCount; ++i) outline += dot(obstacle.vertices[i], {1, pi});
  const double kind = 8 * static_cast<double>(info.role) + static_cast<double>(info.mobility);
  const Vec travel = info.motion.of({0, 0});
  key = {kind,    reach.low.x, reach.low.y, reach.high.x,     reach.high.y,
         outline, travel.x,    travel.y,    info.surfaceSpeed};
}

bool ObstacleOrder::operator<(const ObstacleOrder& other) const {
  return key != other.key ? key < other.key : box2d::precedes(shape, other.shape);
}

}  // namespace foothold::detail
