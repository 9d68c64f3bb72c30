// The line along which the box touches a shape.
#pragma once

#include "geometry/convex.hpp"

namespace foothold::detail {

/// The part of a shape that lies in a contact plane, measured along the plane's tangent.
inline Interval spanOf(const Convex& convex, Vec normal, double level, double slop) {
  const double inPlane = level - convex.radius - convex.margin - slop;
  Interval span{infinity, -infinity};
  for (std::size_t i = 0; i < convex.vertexCount; ++i) {
    if (dot(normal, convex.vertices[i]) < inPlane) continue;
    const double along = dot(tangentOf(normal), convex.vertices[i]);
    span = {std::min(span.low, along), std::max(span.high, along)};
  }
  return {span.low - convex.margin, span.high + convex.margin};
}

/// The part of the box that lies in a contact plane, from its centre: a corner or a whole side.
inline Interval footOf(Vec half, Vec normal, double slop) {
  const Vec tangent = tangentOf(normal);
  const Vec across = absolute(normal);
  if (2 * across.x * half.x <= slop || 2 * across.y * half.y <= slop) {
    const double halfSide = dot(absolute(tangent), half);
    return {-halfSide, halfSide};
  }
  const double corner = dot(tangent, {-signOf(normal.x) * half.x, -signOf(normal.y) * half.y});
  return {corner, corner};
}

/// A flat side of a shape, or its tangent at a vertex or on a curve. It stays good while the box slides on
/// it.
struct Face {
  Vec normal;
  /// The plane's offset along the normal.
  double level;
  /// Of the shape's curves.
  double radius;
  Interval span;
  Interval foot;
  /// How far the span reaches past each end of the shape itself.
  double margin;

  static Face of(const Convex& convex, Vec normal, Vec half, double slop) {
    const double level = convex.extentAlong(normal);
    return {
        normal,       level, convex.radius, spanOf(convex, normal, level, slop), footOf(half, normal, slop),
        convex.margin};
  }

  /// A face that ends wherever the box is.
  static constexpr Face ended() { return {upward, 0, 0, {infinity, -infinity}, {0, 0}, 0}; }

  /// The point of contact nearest to the middle of the box's side.
  Vec pointAt(Vec centre) const {
    const double middle = dot(tangentOf(normal), centre) + (foot.low + foot.high) / 2;
    const double onShape = std::min(std::max(middle, span.low + margin), span.high - margin);
    return normal * level + tangentOf(normal) * onShape;
  }

  /// How far the box can slide in `direction` before it runs off the end.
  double runout(Vec centre, Vec direction) const {
    const double along = dot(tangentOf(normal), centre);
    const bool forward = dot(tangentOf(normal), direction) > 0;
    return std::max(0.0, forward ? span.high - (along + foot.low) : along + foot.high - span.low);
  }

  /// Negative if the box is behind the plane.
  double gapAt(Vec centre, Vec half) const {
    return dot(normal, centre) - dot(absolute(normal), half) - level;
  }
};

}  // namespace foothold::detail
