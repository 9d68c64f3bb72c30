// The shapes that a tracker has seen the box touch.
#pragma once

#include <algorithm>
#include <foothold/sensors.hpp>

namespace foothold::detail {

struct Visits {
  static bool includes(const SensorTracker& tracker, Shape shape) {
    return std::any_of(tracker.visits_.begin(), tracker.visits_.end(),
                       [&](const auto& visit) { return same(visit.sensor, shape); });
  }

  /// Replaces them with those that are `touched` now, and tells the difference.
  static SensorEvents replace(SensorTracker& tracker, Body body, const SensorList& touched);
};

}  // namespace foothold::detail
