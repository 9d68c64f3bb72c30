#include "collision/floors.hpp"

#include "collision/hit.hpp"
#include "geometry/ray.hpp"

namespace foothold::detail {

Maybe<ShapeInfo> floorUnder(const Obstacles& obstacles, Vec centre) {
  const Context& context = obstacles.context();
  if (context.config.floorMask == 0 && !context.options.classifySensor) return std::nullopt;
  Best<double, ShapeInfo> smallest;
  obstacles.forEachSensor({centre, centre}, [&](const Obstacle& sensor) {
    const Shape shape = sensor.info.part.shape;
    if (!box2d::isSensor(shape) || !isFloor(shape, context.config, context.options)) return;
    if (separationOf(withoutBox(sensor, context.half), centre, {0, 0}).gap > 0) return;
    smallest.offer(lengthOf(sensor.vertices[0] - sensor.bounds(context.half).centre()) + sensor.radius,
                   sensor, sensor.info);
  });
  if (!smallest) return std::nullopt;
  return smallest.value();
}

}  // namespace foothold::detail
