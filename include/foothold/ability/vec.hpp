/// \file
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

/// What an `Ability` is written with. A type that derives from `Ability` need not name this namespace.
namespace foothold::ability {

/// More than any speed or time.
inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// A vector. An ability's are in the character's own axes, so it works with any `up`.
struct Vec {
  double x;  ///< To the character's right.
  double y;  ///< Along its `up`.
};

/// The sum.
inline Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
/// The difference.
inline Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
/// The opposite.
inline Vec operator-(Vec v) { return {-v.x, -v.y}; }
/// Scaled up.
inline Vec operator*(Vec v, double scale) { return {v.x * scale, v.y * scale}; }
/// Scaled down.
inline Vec operator/(Vec v, double divisor) { return {v.x / divisor, v.y / divisor}; }
/// Adds to `a`.
inline Vec& operator+=(Vec& a, Vec b) { return a = a + b; }

/// The dot product.
inline double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
/// The length.
inline double lengthOf(Vec v) { return std::sqrt(dot(v, v)); }
/// The direction of a vector that is not zero.
inline Vec unit(Vec v) { return v / lengthOf(v); }
/// Each part without its sign.
inline Vec absolute(Vec v) { return {std::abs(v.x), std::abs(v.y)}; }
/// The lesser of each part.
inline Vec lowest(Vec a, Vec b) { return {std::min(a.x, b.x), std::min(a.y, b.y)}; }
/// The greater of each part.
inline Vec highest(Vec a, Vec b) { return {std::max(a.x, b.x), std::max(a.y, b.y)}; }
/// The size of the larger part.
inline double largest(Vec v) { return std::max(std::abs(v.x), std::abs(v.y)); }
/// Whether both parts are 0.
inline bool isZero(Vec v) { return v.x == 0 && v.y == 0; }
/// -1 under 0, and otherwise 1.
inline double signOf(double value) { return value < 0 ? -1 : 1; }
/// Zero goes neither way.
inline bool goSameWay(double a, double b) { return a * b > 0; }
/// The same.
inline bool goOppositeWays(double a, double b) { return a * b < 0; }

/// The direction along a surface: to the right, for a floor.
inline Vec tangentOf(Vec normal) { return {normal.y, -normal.x}; }
/// The part of `v` along a surface.
inline Vec alongSurface(Vec v, Vec unitNormal) { return v - unitNormal * dot(v, unitNormal); }

/// As near to `limit` as a speed gets by slowing down alone.
inline double slowedTowards(double speed, double limit) {
  return std::clamp(limit, std::min(speed, 0.0), std::max(speed, 0.0));
}
/// The same along each axis.
inline Vec slowedTowards(Vec velocity, Vec limit) {
  return {slowedTowards(velocity.x, limit.x), slowedTowards(velocity.y, limit.y)};
}

/// Changes `speed` towards `target` at a rate of 0 or more for `seconds`, and returns the distance that it
/// covers. It is exact, so a move that uses it has the same path at any step rate.
inline double accelerate(double& speed, double target, double rate, double seconds) {
  const double before = speed;
  const double gap = std::abs(target - before);
  if (gap == 0 || seconds == 0) return before * seconds;
  const bool arrives = gap <= rate * seconds;
  const double changing = arrives ? gap / rate : seconds;
  speed = arrives ? target : before + signOf(target - before) * rate * seconds;
  return (before + speed) / 2 * changing + speed * (seconds - changing);
}

}  // namespace foothold::ability
