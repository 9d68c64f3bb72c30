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

struct Velocity {
  Vec linear;
  double angular;
};

/// The most that Box2D lets a body do in one step.
struct StepLimits {
  double distance;
  double angle;
};

/// Which bodies a query must see coming, and for how long.
struct LookAhead {
  double dt = 0;
  bool alsoDynamic = false;
  /// Another character may be pushed this far, whatever its velocity.
  double characterReach = 0;

  bool covers(BodyType type) const {
    return type == BodyType::kinematic || (alsoDynamic && type == BodyType::dynamic);
  }
};

/// What a query noticed of the kinematic bodies that it passed over in looking ahead.
struct Glimpse {
  /// How far round its region it looked.
  double distance = 0;
  bool hasCharacters = false;
  /// The furthest that any of them suggests a character could be thrown in the step.
  double longestThrow = 0;

  // A slanted face squeezes a box out faster than it goes itself.
  void addPlatform(const Bounds& shape, const Velocity& velocity, Vec pivot, double dt) {
    const double arm = largest(absolute(shape.centre() - pivot) + shape.half());
    const double travel = (largest(velocity.linear) + std::abs(velocity.angular) * arm) * dt;
    longestThrow = std::max(longestThrow, travel / leastPushGain);
  }

  // It may be the near end of a row whose pusher is out of sight, and have had only part of a step's push.
  void addCharacter(Vec velocity, double dt) {
    hasCharacters = true;
    longestThrow = std::max(longestThrow, 2 * largest(velocity) * dt);
  }
};

// A character's velocity may be a step old, so it must not be taken for a platform's. The mark is the sign of
// its zero damping, which changes no physics and uses nothing that a game may want for itself.
inline constexpr float characterMark = -0.0f;
inline bool isMark(float damping) { return hasMinusSign(damping); }

using Quad = std::array<b2Vec2, 4>;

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

/// Whether a shape may come into `region` during a step. One that turns always may.
inline bool mayReach(const b2AABB& shape, const Velocity& velocity, double dt, const Bounds& region) {
  return velocity.angular != 0 || toBounds(shape).swept(velocity.linear * dt).overlaps(region);
}

}  // namespace foothold::detail::box2d
