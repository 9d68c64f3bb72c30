#include <foothold/sensors.hpp>

#include "box2d/access.hpp"
#include "controller/visits.hpp"

namespace foothold {

using namespace detail;

SensorEvents SensorTracker::update(Body body, const MoveResult& result) {
  const Status status = box2d::exists(body) ? result.status : Status::missingBody;
  if (status != Status::ok) return {status, {}, {}};
  return Visits::replace(*this, {box2d::worldOf(body), box2d::positionOf(body), widen(result.displacement)},
                         result.sensors);
}

void SensorTracker::forget(Shape sensor) {
  decltype(visits_) kept;
  for (const Visit& visit : visits_) {
    if (!same(visit.shape, sensor)) kept.add(visit);
  }
  visits_ = kept;
}

}  // namespace foothold
