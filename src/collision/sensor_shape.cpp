#include "collision/sensor_shape.hpp"

namespace foothold::detail {
namespace {

void include(Interval& all, Interval part) {
  all = {std::min(all.low, part.low), std::max(all.high, part.high)};
}

// The nearest to 0 that is at least `inset` within the range, or else its middle.
double within(double low, double high, double inset) {
  return high - low > 2 * inset ? std::clamp(0.0, low + inset, high - inset) : (low + high) / 2;
}

}  // namespace

void SensorShapeFinder::measure(const Convex& sensor) {
  const Bounds bounds = sensor.bounds(half_);
  const bool fillsBounds = sensor.slantCount == 0 && sensor.radius == 0;
  const Vec gaps = gapsTo(sensor);
  if (gaps.x <= nearest_.x + skin_) {
    include(shape_.column, fillsBounds
                               ? Interval{bounds.low.y, bounds.high.y}
                               : chordOf(sensor, Cut::upright, within(bounds.low.x, bounds.high.x, skin_)));
  }
  if (gaps.y > nearest_.y + skin_) return;
  if (fillsBounds) return include(shape_.row, {bounds.low.x, bounds.high.x});
  // The row stays clear of the ends, where a turned rectangle narrows to a corner.
  const double inset = half_.x;
  const double height = within(bounds.low.y, bounds.high.y, inset);
  include(shape_.row, chordOf(sensor, Cut::level, height));
  if (height != 0 || bounds.high.y - bounds.low.y <= 2 * inset) return;
  const Interval above = chordOf(sensor, Cut::level, inset / 2);
  const Interval below = chordOf(sensor, Cut::level, -inset / 2);
  const double lean = (above.low + above.high - below.low - below.high) / (2 * inset);
  include(leans_, {lean, lean});
}

SensorShape SensorShapeFinder::result(double handedness) const {
  const Interval row = handedness > 0 ? shape_.row : Interval{-shape_.row.high, -shape_.row.low};
  return {row, (leans_.low + leans_.high) * handedness, shape_.column};
}

}  // namespace foothold::detail
