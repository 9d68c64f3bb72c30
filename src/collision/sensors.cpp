#include "collision/sensors.hpp"

#include "collision/earliest.hpp"

namespace foothold::detail {

std::optional<double> firstTouch(const Obstacle& sensor, const Stretch& stretch, const Context& context) {
  const ShapeInfo& info = sensor.info;
  const bool movesMeanwhile = stretch.when == Stretch::When::duringStep && info.mobility == Mobility::driven;
  const Path path =
      pathBetween(movesMeanwhile ? stretch.from + info.motion.of(stretch.from) : stretch.from, stretch.to);
  if (overlapDeeperThan(context.tolerances.slop, sensor, path.from, context.half)) return 0;
  const auto impact = impactOn(sensor, path, context.half, context.tolerances);
  if (!impact || impact->distancePastGraze > path.length) return std::nullopt;
  return impact->distance;
}

void addSensors(const Obstacles& obstacles, const Stretch& stretch, SensorList& sensors) {
  const Bounds centres = Bounds::between(stretch.from, stretch.to);
  const Neighbourhood& nearby = obstacles.nearby();
  if (sensors.truncated() || (!nearby.hasSensors() && nearby.covers(centres))) return;
  Earliest<Shape> earliest;
  obstacles.forEachSensor(centres, [&](const Obstacle& sensor) {
    const auto isThisOne = [&](Shape listed) { return same(listed, sensor.info.part.shape); };
    if (std::any_of(sensors.begin(), sensors.end(), isThisOne)) return;
    if (const auto distance = firstTouch(sensor, stretch, obstacles.context()))
      earliest.offer(*distance, sensor, sensor.info.part.shape);
  });
  earliest.addTo(sensors);
}

}  // namespace foothold::detail
