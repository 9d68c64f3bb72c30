/// \file
/// A normal may have any length. A zero normal is no surface: `project` gives zero and the others give `v`.
#pragma once

#include <foothold/handles.hpp>

namespace foothold {

/// A `b2Vec2` for the fields that a game fills in. Box2D 2.4's own is left uninitialised by `= {}`, and
/// cannot be `constexpr`. Each converts to the other.
struct Vector {
  float x = 0;  ///< As in `b2Vec2`.
  float y = 0;  ///< The same.

  constexpr Vector() = default;
  /// From its two parts.
  constexpr Vector(float alongX, float alongY) : x(alongX), y(alongY) {}
  // NOLINTBEGIN(google-explicit-constructor)
  /// From Box2D's type.
  Vector(b2Vec2 v) : x(v.x), y(v.y) {}
  /// To Box2D's type.
  operator b2Vec2() const { return {x, y}; }
  // NOLINTEND(google-explicit-constructor)
  /// Adds to it.
  Vector& operator+=(b2Vec2 v) { return *this = Vector{x + v.x, y + v.y}; }
};

/// An angle in degrees, as radians.
constexpr float degrees(float angle) {
  return static_cast<float>(static_cast<double>(angle) * (3.14159265358979323846 / 180));
}

/// The part of `v` along the normal.
FOOTHOLD_API b2Vec2 project(b2Vec2 v, b2Vec2 normal);

/// The part of `v` along the surface.
FOOTHOLD_API b2Vec2 projectOnPlane(b2Vec2 v, b2Vec2 normal);

/// `v` mirrored in the surface.
FOOTHOLD_API b2Vec2 reflect(b2Vec2 v, b2Vec2 normal);

/// The part of `v` along the surface if it points into the surface, and otherwise `v`.
FOOTHOLD_API b2Vec2 slide(b2Vec2 v, b2Vec2 normal);

}  // namespace foothold
