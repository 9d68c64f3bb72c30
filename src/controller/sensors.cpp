#include <foothold/sensors.hpp>

#include "box2d/access.hpp"

namespace foothold {

using namespace detail;

SensorEvents SensorTracker::update(Body body, const MoveResult& result) {
  SensorEvents events;
  events.status = box2d::exists(body) ? result.status : Status::missingBody;
  if (events.status != Status::ok) return events;
  const box2d::World world = box2d::worldOf(body);
  const Vec position = box2d::positionOf(body);

  SensorTracker next;
  for (const Shape sensor : result.sensors) {
    if (!box2d::exists(sensor)) continue;
    if (!isVisiting(sensor)) events.entered.add(sensor);
    const Vec place = box2d::placeOf(sensor);
    next.visits_.add({sensor, narrow(place), narrow(place - position), box2d::isSensor(sensor)});
  }
  for (const Visit& visit : visits_) {
    if (next.isVisiting(visit.sensor)) continue;
    // The first place holds if the body was teleported, the second if the world's origin was shifted.
    const bool survives = box2d::survives(world, visit.sensor, widen(visit.place)) ||
                          box2d::survives(world, visit.sensor, position + widen(visit.placeFromBody));
    // A handle can come to name another shape, which is most often one of the other kind.
    if (survives && box2d::isSensor(visit.sensor) == visit.isSensor) {
      events.exited.add(visit.sensor);
    }
  }
  *this = next;
  return events;
}

void SensorTracker::forget(Shape sensor) {
  SensorTracker next;
  for (const Visit& visit : visits_) {
    if (!same(visit.sensor, sensor)) next.visits_.add(visit);
  }
  *this = next;
}

bool SensorTracker::isVisiting(Shape sensor) const {
  return std::any_of(visits_.begin(), visits_.end(),
                     [&](const Visit& visit) { return same(visit.sensor, sensor); });
}

}  // namespace foothold
