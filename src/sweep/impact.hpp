// The box against one piece. Nothing here knows of a world.
#pragma once

#include <optional>

#include "sweep/piece.hpp"
#include "sweep/tolerances.hpp"

namespace foothold::detail {

/// A straight path of the box's centre.
struct Path {
  Vec from;
  Vec direction;  // Unit length.
  double length;

  Vec at(double distance) const { return from + direction * distance; }
  Vec end() const { return at(length); }
  Bounds bounds() const { return Bounds{from, from}.including(end()); }
};

inline Path pathBetween(Vec from, Vec to) {
  const double length = lengthOf(to - from);
  return {from, length > 0 ? (to - from) / length : downward, length};
}

/// The gap between the box and a piece (negative inside), and the way that widens it fastest.
struct Separation {
  double gap;
  Vec normal;
};

struct Impact {
  /// To where the box is flush with the piece.
  double distance;
  /// To where it would be more than a graze. Of two pieces, the one with the lesser is in the way.
  double urgency;
  Vec normal;
  /// Along the normal, at the start of the path.
  double gap;
  /// How far back along the path the box would be flush, if it starts sunk in.
  double sunk = 0;
};

Separation separationOf(const Piece& piece, Vec centre, Vec half);

/// Where the path meets the piece, unless it would only graze it. From inside, only going deeper is stopped.
std::optional<Impact> impactOn(const Piece& piece, const Path& path, Vec half, const Tolerances& tolerances);

/// The part of a piece that lies in a contact plane, measured along the plane's tangent.
Interval faceOf(const Piece& piece, Vec normal, double slop);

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

}  // namespace foothold::detail
