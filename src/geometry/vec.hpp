// Geometry runs in doubles, so that the only rounding to allow for is that of Box2D's own floats.
#pragma once

#include <algorithm>
#include <cmath>
#include <foothold/handles.hpp>
#include <limits>

#include "geometry/floats.hpp"

namespace foothold::detail {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double pi = 3.14159265358979323846;

struct Vec {
  double x;
  double y;
};

inline constexpr Vec upward{0, 1};
inline constexpr Vec downward{0, -1};

inline Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
inline Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
inline Vec operator-(Vec v) { return {-v.x, -v.y}; }
inline Vec operator*(Vec v, double scale) { return {v.x * scale, v.y * scale}; }
inline Vec operator/(Vec v, double divisor) { return {v.x / divisor, v.y / divisor}; }
inline Vec& operator+=(Vec& a, Vec b) { return a = a + b; }

inline double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
inline double lengthOf(Vec v) { return std::sqrt(dot(v, v)); }
inline Vec unit(Vec v) { return v / lengthOf(v); }
inline Vec absolute(Vec v) { return {std::abs(v.x), std::abs(v.y)}; }
inline Vec lowest(Vec a, Vec b) { return {std::min(a.x, b.x), std::min(a.y, b.y)}; }
inline Vec highest(Vec a, Vec b) { return {std::max(a.x, b.x), std::max(a.y, b.y)}; }
inline double largest(Vec v) { return std::max(std::abs(v.x), std::abs(v.y)); }
inline bool isZero(Vec v) { return v.x == 0 && v.y == 0; }
inline double signOf(double value) { return value < 0 ? -1 : 1; }
/// Zero goes neither way.
inline bool goSameWay(double a, double b) { return a * b > 0; }
inline bool goOppositeWays(double a, double b) { return a * b < 0; }

/// The direction along a surface: to the right, for a floor.
inline Vec tangentOf(Vec normal) { return {normal.y, -normal.x}; }
inline Vec alongSurface(Vec v, Vec unitNormal) { return v - unitNormal * dot(v, unitNormal); }

/// As near to `limit` as a speed gets by slowing down alone.
inline double slowedTowards(double speed, double limit) {
  return std::clamp(limit, std::min(speed, 0.0), std::max(speed, 0.0));
}
inline Vec slowedTowards(Vec velocity, Vec limit) {
  return {slowedTowards(velocity.x, limit.x), slowedTowards(velocity.y, limit.y)};
}

inline Vec widen(b2Vec2 v) { return {v.x, v.y}; }
inline b2Vec2 narrow(Vec v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
inline bool isFinite(b2Vec2 v) { return isFinite(v.x) && isFinite(v.y); }

}  // namespace foothold::detail
