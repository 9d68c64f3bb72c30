// What both versions of the access layer speak in.
#pragma once

#include <array>
#include <cstdint>

#include "geometry/convex.hpp"
#include "geometry/tolerances.hpp"

// The headers state no version, but this macro came with 3.2.
#ifdef B2_NULL_ID
#define FOOTHOLD_BOX2D_3_2
#endif

namespace foothold::detail::box2d {

enum class BodyType : std::uint8_t { fixed, kinematic, dynamic };

/// One convex part of a shape. Only the chains of Box2D 2.4 have several.
struct Part {
  Shape shape;
  int child;
};

inline bool operator==(const Part& a, const Part& b) { return same(a.shape, b.shape) && a.child == b.child; }

struct Filter {
  std::uint64_t category;
  std::uint64_t mask;
  int group;
};

inline bool operator==(const Filter& a, const Filter& b) {
  return a.category == b.category && a.mask == b.mask && a.group == b.group;
}

/// Box2D's default.
inline constexpr Filter usualFilter{1, ~std::uint64_t{0}, 0};

enum class Solidity { solid, sensor };

struct Velocity {
  Vec linear;
  double angular;
};

/// One of a body's contacts in Box2D.
struct Touching {
  Body other;
  Vec point;
  /// Towards `other`.
  Vec normal;
};

/// Whether a force is worth waking a sleeping body for.
enum class Waking { wakes, letsSleep };

/// The most that Box2D lets a body do in one step.
struct StepLimits {
  double distance;
  double angle;
};

/// Which bodies a query must see coming, and for how long.
struct LookAhead {
  double dt = 0;
  bool alsoDynamic = false;

  bool covers(BodyType type) const {
    return type == BodyType::kinematic || (alsoDynamic && type == BodyType::dynamic);
  }
};

// A character's velocity may be a step old, so it must not be taken for a platform's. The mark is a damping
// so small that it changes no physics, and that no game would choose.
inline constexpr float characterMark = 1e-25f;
inline bool isMark(float damping) { return damping == characterMark; }

/// Tells a character's body from a later one at the same address. 0 is none.
using Stamp = std::uint32_t;

using Quad = std::array<b2Vec2, 4>;

// A box leaves the last vertex of its polygon unused. Its x marks the polygon as fitted to a character, and
// on Box2D 2.4 its y holds the stamp.
static_assert(maxVertices > 4, "Foothold needs a Box2D whose polygons can have more than four vertices");
inline constexpr std::size_t spareVertex = maxVertices - 1;
inline constexpr float fittedMark = 15323.863f;

/// Outward unit normals. Box2D's own hull builders weld and drop vertices, each version differently.
template <class Points>
void fillPolygon(const Points& points, b2Vec2* vertices, b2Vec2* normals, b2Vec2& centroid) {
  Vec sum{0, 0};
  for (std::size_t i = 0; i < points.size(); ++i) {
    vertices[i] = points[i];
    normals[i] = narrow(unit(tangentOf(widen(points[(i + 1) % points.size()]) - widen(points[i]))));
    sum += widen(points[i]);
  }
  centroid = narrow(sum / static_cast<double>(points.size()));
}

inline b2AABB toAabb(const Bounds& bounds) { return {narrow(bounds.low), narrow(bounds.high)}; }
inline Bounds toBounds(const b2AABB& aabb) { return {widen(aabb.lowerBound), widen(aabb.upperBound)}; }

/// Everywhere that a shape with these bounds may be during a step. `pivot()` gives its body's centre of mass.
template <class Pivot>
Bounds sweepOf(const b2AABB& shape, const Velocity& velocity, double dt, Pivot pivot) {
  const Bounds bounds = toBounds(shape);
  const Bounds swept = bounds.swept(velocity.linear * dt);
  if (velocity.angular == 0) return swept;
  const double radius = lengthOf(absolute(bounds.centre() - pivot()) + bounds.half());
  return swept.grown(radius * std::min(std::abs(velocity.angular) * dt, 2.0));
}

}  // namespace foothold::detail::box2d
