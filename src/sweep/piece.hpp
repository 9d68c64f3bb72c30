// A convex part of the world, in the box's frame: x across, y up, the origin where the box's centre starts.
#pragma once

#include "box2d/types.hpp"

namespace foothold::detail {

enum class Role { solid, oneWay, sensor };

enum class Mobility {
  fixed,
  driven,     // A kinematic body with a velocity. It carries and pushes.
  dynamic,    // Box2D will move it aside, so it never pushes.
  character,  // Where another character is.
  intent,     // Where another character's velocity would take it.
};

inline bool isLoose(Mobility mobility) { return mobility != Mobility::fixed && mobility != Mobility::driven; }

/// Where a piece came from.
struct Source {
  box2d::Part part;
  Body body;
  Role role;
  Mobility mobility;
  double surfaceSpeed;
  Motion motion;
};

/// The box is clear of a piece while its centre is in front of any one of the piece's planes.
struct Plane {
  Vec normal;
  double offset;

  double gapAt(Vec centre) const { return dot(normal, centre) - offset; }
};

struct Piece {
  Source source;
  /// The centres at which the box overlaps the piece's bounds: the four planes where vertices meet sides.
  Bounds reach;
  /// The planes where corners meet faces. Upright and level faces are in `reach` already.
  std::array<Plane, box2d::maxVertices> slants;
  std::array<Vec, box2d::maxVertices> vertices;
  std::size_t slantCount;
  std::size_t vertexCount;
  double radius;
  /// A gap to keep. Unlike the radius, it leaves corners sharp.
  double margin;
  bool oneSided;
  /// Whether it stays where it is until the next gather, rather than only during a visit.
  bool isKept;
  /// Whether sweeps measure it: a ray or a vertex has found it, or rays cannot be relied on to.
  mutable bool found;

  template <class Visit>
  void forEachPlane(Visit&& visit) const {
    visit(Plane{{0, 1}, reach.high.y});
    visit(Plane{{0, -1}, -reach.low.y});
    visit(Plane{{1, 0}, reach.high.x});
    visit(Plane{{-1, 0}, -reach.low.x});
    for (std::size_t i = 0; i < slantCount; ++i) visit(slants[i]);
  }

  /// The furthest that the piece extends along a unit direction.
  double extentAlong(Vec direction) const {
    double extent = -infinity;
    for (std::size_t i = 0; i < vertexCount; ++i) extent = std::max(extent, dot(direction, vertices[i]));
    return extent + radius + margin;
  }

  /// The plane with that normal which a box of half-size `half` touches the piece on.
  Plane planeFacing(Vec normal, Vec half) const {
    return {normal, extentAlong(normal) + dot(absolute(normal), half)};
  }

  Bounds bounds(Vec half) const { return {reach.low + half, reach.high - half}; }
  Vec front() const { return tangentOf(vertices[1] - vertices[0]); }
  bool isSolidFrom(Vec centre) const { return !oneSided || dot(front(), centre - vertices[0]) >= 0; }
  bool isPassable() const { return oneSided || source.role == Role::oneWay; }

  /// Sets the vertices and `reach`, which is enough to tell whether the piece is near.
  void place(const box2d::Outline& outline, const Pose& pose, Vec half) {
    vertexCount = outline.count;
    radius = outline.radius;
    vertices[0] = pose(widen(outline.vertices[0]));
    Bounds extent{vertices[0], vertices[0]};
    for (std::size_t i = 1; i < vertexCount; ++i) {
      vertices[i] = pose(widen(outline.vertices[i]));
      extent = extent.including(vertices[i]);
    }
    if (vertexCount == 2 && isZero(vertices[1] - vertices[0])) vertexCount = 1;
    oneSided = outline.oneSided && vertexCount == 2;
    reach = Bounds{extent.low - half, extent.high + half}.grown(radius + margin);
  }

  void shift(Vec by) {
    reach = {reach.low + by, reach.high + by};
    for (std::size_t i = 0; i < vertexCount; ++i) vertices[i] += by;
    for (std::size_t i = 0; i < slantCount; ++i) slants[i].offset += dot(slants[i].normal, by);
  }

  void addSlants(const box2d::Outline& outline, Rotation rotation, Vec half) {
    slantCount = 0;
    const auto add = [&](Vec normal, Vec vertex) {
      if (normal.x == 0 || normal.y == 0) return;
      slants[slantCount++] = {normal, dot(normal, vertex) + dot(absolute(normal), half) + radius + margin};
    };
    if (vertexCount == 2) {
      const Vec normal = unit(front());
      add(normal, vertices[0]);
      add(-normal, vertices[0]);
    } else if (vertexCount > 2) {
      for (std::size_t i = 0; i < vertexCount; ++i) add(rotation(widen(outline.normals[i])), vertices[i]);
    }
  }
};

/// A total order by geometry, then by behaviour, so that nothing depends on the broad phase's order.
struct PieceOrder {
  std::array<double, 9> key;
  box2d::Part part;

  explicit PieceOrder(const Piece& piece);
  bool operator<(const PieceOrder& other) const;
};

}  // namespace foothold::detail
