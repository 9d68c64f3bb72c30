#include "collision/sensors.hpp"

#include <tuple>

#include "geometry/maybe.hpp"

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

namespace {

// The earliest touches in order, one for each shape. It holds one more than a result, which then knows that
// it is truncated.
class EarliestTouches {
 public:
  void offer(double distance, const Obstacle& sensor) {
    const Touch touch{distance, ObstacleOrder{sensor}};
    if (count_ == touches_.size() && !(touch < *touches_.back())) return;
    std::size_t place = 0;
    while (place < count_ && !same(shapeOf(*touches_[place]), shapeOf(touch))) ++place;
    if (place < count_ && !(touch < *touches_[place])) return;
    if (place == count_) count_ = std::min(count_ + 1, touches_.size());
    for (place = std::min(place, count_ - 1); place > 0 && touch < *touches_[place - 1]; --place)
      touches_[place] = touches_[place - 1];
    touches_[place] = touch;
  }

  void addTo(SensorList& sensors) const {
    for (std::size_t i = 0; i < count_; ++i) sensors.add(shapeOf(*touches_[i]));
  }

 private:
  using Touch = std::tuple<double, ObstacleOrder>;

  static Shape shapeOf(const Touch& touch) { return std::get<ObstacleOrder>(touch).shape; }

  std::array<Maybe<Touch>, SensorList::capacity + 1> touches_;
  std::size_t count_ = 0;
};

}  // namespace

void addSensors(const Obstacles& obstacles, const Stretch& stretch, SensorList& sensors) {
  const Bounds centres = Bounds::between(stretch.from, stretch.to);
  const Neighbourhood& nearby = obstacles.nearby();
  if (sensors.truncated() || (!nearby.hasSensors() && nearby.covers(centres))) return;
  EarliestTouches earliest;
  obstacles.forEachSensor(centres, [&](const Obstacle& sensor) {
    const auto isThisOne = [&](Shape listed) { return same(listed, sensor.info.part.shape); };
    if (std::any_of(sensors.begin(), sensors.end(), isThisOne)) return;
    if (const auto distance = firstTouch(sensor, stretch, obstacles.context()))
      earliest.offer(*distance, sensor);
  });
  earliest.addTo(sensors);
}

}  // namespace foothold::detail
