// The real outline of some sensors where the box is, as a ladder or the water's surface needs it.
#pragma once

#include "collision/obstacle.hpp"
#include "geometry/chord.hpp"

namespace foothold::detail {

/// From the box's centre.
struct SensorShape {
  /// At the height of the centre, or as near to it as the sensors come.
  Interval row{infinity, -infinity};
  /// How far the middle of that goes to the right for each unit up.
  double lean = 0;
  /// Through the centre, or as near to it as they come.
  Interval column{infinity, -infinity};
};

/// Show it every sensor twice: to `approach`, and then to `measure`.
class SensorShapeFinder {
 public:
  SensorShapeFinder(Vec half, double skin) : half_(half), skin_(skin) {}

  void approach(const Convex& sensor) { nearest_ = lowest(nearest_, gapsTo(sensor)); }
  void measure(const Convex& sensor);
  SensorShape result(double handedness) const;

 private:
  Vec gapsTo(const Convex& sensor) const { return absolute(sensor.bounds(half_).nearestTo({0, 0})); }

  Vec half_;
  double skin_;
  Vec nearest_{infinity, infinity};
  SensorShape shape_;
  Interval leans_{0, 0};
};

}  // namespace foothold::detail
