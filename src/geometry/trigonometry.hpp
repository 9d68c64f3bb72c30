// Each C library rounds its sines and arc tangents in its own way. These use only operations that IEEE 754
// defines exactly, so they give the same bits everywhere. They are good to about 1e-15.
#pragma once

#include "geometry/vec.hpp"

namespace foothold::detail {

/// The cosine and the sine.
inline Vec directionAt(double angle) {
  constexpr int terms = 9;
  const double withinTurn = std::fmod(angle, 2 * pi);
  const double quarters = std::floor(withinTurn / (pi / 2) + 0.5);
  const double rest = withinTurn - quarters * (pi / 2);
  // Taylor's series, from the smallest term.
  Vec sum{1, 1};
  for (int i = 2 * terms; i > 0; i -= 2)
    sum = {1 - sum.x * rest * rest / (i * (i - 1)), 1 - sum.y * rest * rest / (i * (i + 1))};
  Vec direction{sum.x, sum.y * rest};
  for (int i = (static_cast<int>(quarters) + 4) % 4; i > 0; --i) direction = -tangentOf(direction);
  return direction;
}

inline double tangentAt(double angle) {
  const Vec direction = directionAt(angle);
  return direction.y / direction.x;
}

/// From -pi to pi, counter-clockwise from +x. A zero vector has 0.
inline double angleOf(Vec v) {
  if (isZero(v)) return 0;
  const Vec size = absolute(v);
  const bool isSteep = size.y > size.x;
  const Vec low = isSteep ? Vec{size.y, size.x} : size;
  // Adding a vector's length to its x halves its angle. After twice, the series is a short one.
  const double halved = low.x + lengthOf(low);
  const double tangent = low.y / (halved + lengthOf({halved, low.y}));
  double sum = 0;
  for (const double factor :
       {1.0 / 21, 1.0 / 19, 1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11, 1.0 / 9, 1.0 / 7, 1.0 / 5, 1.0 / 3, 1.0})
    sum = factor - sum * tangent * tangent;
  const double acute = isSteep ? pi / 2 - 4 * tangent * sum : 4 * tangent * sum;
  return signOf(v.y) * (v.x < 0 ? pi - acute : acute);
}

}  // namespace foothold::detail
