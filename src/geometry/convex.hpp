// A convex shape as the box meets it. Its planes are moved out by the box's size, so that the box becomes a
// point: its centre. Coordinates are the box's own, with x across and y up.
#pragma once

#include <array>

#include "geometry/bounds.hpp"
#include "geometry/frames.hpp"

namespace foothold::detail {

static_assert(maxVertices >= 4, "Foothold needs a Box2D whose polygons can be boxes");

/// A point, a segment or a counter-clockwise polygon, grown by a radius, in its body's frame.
struct Outline {
  const b2Vec2* vertices;
  const b2Vec2* normals;  // Polygons only.
  std::size_t count;
  float radius;
  bool oneSided;  // Solid from the right of its direction only.
};

struct Plane {
  Vec normal;
  double offset;

  double gapAt(Vec centre) const { return dot(normal, centre) - offset; }
};

/// The box is clear of it while its centre is in front of any one of its planes.
struct Convex {
  /// The centres at which the box overlaps the shape's bounds. Its sides are the upright and level planes.
  Bounds reach;
  double radius;
  /// A gap to keep. Unlike the radius, it leaves corners sharp.
  double margin;
  std::size_t vertexCount;
  std::size_t slantCount;
  bool oneSided;
  std::array<Vec, maxVertices> vertices;
  /// The planes of the faces that are neither upright nor level.
  std::array<Plane, maxVertices> slants;

  /// The first half of building one. It sets the vertices and `reach`, which tell whether the shape is near.
  void place(const Outline& outline, const Pose& pose, Vec half, double gapToKeep) {
    vertexCount = outline.count;
    radius = outline.radius;
    margin = gapToKeep;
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

  /// The second half.
  void addSlants(const Outline& outline, Rotation rotation, Vec half) {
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

  template <class Visit>
  void forEachPlane(Visit&& visit) const {
    visit(Plane{{0, 1}, reach.high.y});
    visit(Plane{{0, -1}, -reach.low.y});
    visit(Plane{{1, 0}, reach.high.x});
    visit(Plane{{-1, 0}, -reach.low.x});
    for (std::size_t i = 0; i < slantCount; ++i) visit(slants[i]);
  }

  /// The furthest that the shape extends along a unit direction.
  double extentAlong(Vec direction) const {
    double extent = -infinity;
    for (std::size_t i = 0; i < vertexCount; ++i) extent = std::max(extent, dot(direction, vertices[i]));
    return extent + radius + margin;
  }

  /// The plane with that normal on which a box of half-size `half` touches the shape.
  Plane planeFacing(Vec normal, Vec half) const {
    return {normal, extentAlong(normal) + dot(absolute(normal), half)};
  }

  bool hasVertexIn(const Bounds& area) const {
    for (std::size_t i = 0; i < vertexCount; ++i) {
      if (area.contains(vertices[i])) return true;
    }
    return false;
  }

  /// The shape's own bounds.
  Bounds bounds(Vec half) const { return {reach.low + half, reach.high - half}; }
  /// The side of a segment that is solid when it is one-sided. Not of unit length.
  Vec front() const { return tangentOf(vertices[1] - vertices[0]); }
  bool isSolidFrom(Vec centre) const { return !oneSided || dot(front(), centre - vertices[0]) >= 0; }
};

/// At least how far any point of a shape moves in a step, from whichever end of the step it is placed at.
inline double furthestTravel(const Convex& convex, const Motion& motion) {
  if (motion.turn.sine == 0) return largest(motion.translation);
  double travel = 0;
  for (std::size_t i = 0; i < convex.vertexCount; ++i)
    travel = std::max(travel, lengthOf(motion.of(convex.vertices[i])));
  return travel * (1 + std::abs(motion.turn.sine));
}

}  // namespace foothold::detail
