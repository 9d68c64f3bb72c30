#pragma once

#include "geometry/vec.hpp"

namespace foothold::detail {

struct Interval {
  double low;
  double high;
};

struct Bounds {
  Vec low;
  Vec high;

  static Bounds around(Vec centre, Vec half) { return {centre - half, centre + half}; }
  static Bounds between(Vec a, Vec b) { return {lowest(a, b), highest(a, b)}; }
  Vec centre() const { return (low + high) * 0.5; }
  Vec half() const { return (high - low) * 0.5; }
  Vec nearestTo(Vec point) const { return highest(low, lowest(high, point)); }
  Bounds grown(double by) const { return {low - Vec{by, by}, high + Vec{by, by}}; }
  Bounds including(Vec point) const { return {lowest(low, point), highest(high, point)}; }
  Bounds including(const Bounds& other) const { return {lowest(low, other.low), highest(high, other.high)}; }
  Bounds swept(Vec by) const { return {low + lowest(by, {0, 0}), high + highest(by, {0, 0})}; }
  bool contains(Vec p) const { return low.x <= p.x && p.x <= high.x && low.y <= p.y && p.y <= high.y; }
  bool contains(const Bounds& inner) const {
    return low.x <= inner.low.x && low.y <= inner.low.y && inner.high.x <= high.x && inner.high.y <= high.y;
  }
  bool overlaps(const Bounds& other) const {
    return low.y <= other.high.y && other.low.y <= high.y && low.x <= other.high.x && other.low.x <= high.x;
  }
};

}  // namespace foothold::detail
