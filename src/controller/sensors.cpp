#include <foothold/sensors.hpp>

#include "box2d/access.hpp"
#include "controller/visits.hpp"

namespace foothold {

using namespace detail;

SensorEvents Visits::replace(SensorTracker& tracker, Body body, const SensorList& touched) {
  SensorEvents events;
  const box2d::World world = box2d::worldOf(body);
  const Vec position = box2d::positionOf(body);

  SensorTracker next;
  for (const Shape sensor : touched) {
    if (!box2d::exists(sensor)) continue;
    if (!includes(tracker, sensor)) events.entered.add(sensor);
    const Vec place = box2d::placeOf(sensor);
    next.visits_.add({sensor, narrow(place), narrow(place - position), box2d::isSensor(sensor)});
  }
  for (const SensorTracker::Visit& visit : tracker.visits_) {
    if (includes(next, visit.sensor)) continue;
    // The first place holds if the body was teleported, the second if the world's origin was shifted.
    const bool survives = box2d::survives(world, visit.sensor, widen(visit.place)) ||
                          box2d::survives(world, visit.sensor, position + widen(visit.placeFromBody));
    // A handle can come to name another shape, which is most often one of the other kind.
    if (survives && box2d::isSensor(visit.sensor) == visit.isSensor) {
      events.exited.add(visit.sensor);
    }
  }
  tracker = next;
  return events;
}

SensorEvents SensorTracker::update(Body body, const MoveResult& result) {
  const Status status = box2d::exists(body) ? result.status : Status::missingBody;
  return status == Status::ok ? Visits::replace(*this, body, result.sensors) : SensorEvents{status, {}, {}};
}

void SensorTracker::forget(Shape sensor) {
  SensorTracker next;
  for (const Visit& visit : visits_) {
    if (!same(visit.sensor, sensor)) next.visits_.add(visit);
  }
  *this = next;
}

}  // namespace foothold
