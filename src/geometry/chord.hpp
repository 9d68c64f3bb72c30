// Where a level or an upright line runs through a convex shape.
#pragma once

#include "geometry/convex.hpp"

namespace foothold::detail {

enum class Cut { level, upright };

/// `offset` is the line's height if it is level, and otherwise its x. It must be within the shape's bounds.
inline Interval chordOf(const Convex& shape, Cut line, double offset) {
  // Along the line, and across it.
  const auto turned = [&](Vec v) {
    return line == Cut::level ? Vec{v.x, v.y - offset} : Vec{v.y, v.x - offset};
  };
  Interval chord{infinity, -infinity};
  const auto include = [&](double along) {
    chord = {std::min(chord.low, along), std::max(chord.high, along)};
  };
  const double radius = shape.radius + shape.margin;
  for (std::size_t i = 0; i < shape.vertexCount; ++i) {
    const Vec from = turned(shape.vertices[i]);
    const Vec edge = turned(shape.vertices[(i + 1) % shape.vertexCount]) - from;
    if (std::abs(from.y) <= radius) {
      const double reach = std::sqrt(radius * radius - from.y * from.y);
      include(from.x - reach);
      include(from.x + reach);
    }
    if (edge.y == 0) continue;
    for (const double side : {-radius, radius}) {
      const Vec start = from + tangentOf(unit(edge)) * side;
      const double share = -start.y / edge.y;
      if (share >= 0 && share <= 1) include(start.x + edge.x * share);
    }
  }
  return chord;
}

}  // namespace foothold::detail
