#pragma once

#include "geometry/bounds.hpp"

namespace foothold::detail {

/// A straight path: of the box's centre, or of a ray.
struct Path {
  Vec from;
  Vec direction;  // Unit length.
  double length;

  Vec at(double distance) const { return from + direction * distance; }
  Vec end() const { return at(length); }
  Bounds bounds() const { return Bounds::between(from, end()); }
};

inline Path pathBetween(Vec from, Vec to) {
  const double length = lengthOf(to - from);
  return {from, length > 0 ? (to - from) / length : downward, length};
}

/// Into how many slices a displacement is cut, so that none is longer than a box of half-size `half`.
inline int sliceCount(Vec displacement, Vec half) {
  const Vec size = absolute(displacement);
  if (size.x <= 2 * half.x && size.y <= 2 * half.y) return 1;
  return static_cast<int>(std::ceil(std::max(size.x / half.x, size.y / half.y) / 2));
}

}  // namespace foothold::detail
