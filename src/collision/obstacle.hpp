// One convex part of the world, and what it is to the character.
#pragma once

#include <foothold/options.hpp>

#include "box2d/types.hpp"
#include "geometry/convex.hpp"
#include "geometry/tolerances.hpp"

namespace foothold::detail {

enum class Role : std::uint8_t { solid, oneWay, sensor };

inline Role roleOf(SurfaceKind kind) {
  if (kind == SurfaceKind::trigger) return Role::sensor;
  return kind == SurfaceKind::oneWay ? Role::oneWay : Role::solid;
}

enum class Mobility : std::uint8_t {
  fixed,
  driven,          // A kinematic body with a velocity. It carries and pushes.
  dynamic,         // Box2D will move it aside, so it never pushes.
  character,       // Another character that moves by itself: where it is, or where its platform takes it.
  characterAhead,  // Where that character's velocity would take it. The velocity may be a step old.
  neighbour,       // Another of the same `Characters`, whose place is known.
};

/// Whether a body may end the step somewhere other than its velocity says.
inline bool isLoose(Mobility mobility) { return mobility != Mobility::fixed && mobility != Mobility::driven; }

inline bool isCharacter(Mobility mobility) { return isLoose(mobility) && mobility != Mobility::dynamic; }

/// When a shape is where its obstacle shows it. One that moves has an obstacle for each end of the step.
enum class Timing : std::uint8_t { always, beforeStep, afterStep };

/// All that is known of an obstacle but its outline.
struct ShapeInfo {
  box2d::Part part;
  Body body;
  Role role;
  Mobility mobility;
  Timing timing;
  /// Whether `motion` is any.
  bool moves;
  float surfaceSpeed;
  /// The unit direction that a one-way shape blocks from.
  b2Vec2 facing;
  /// For another character: how far the level takes it in the coming step.
  b2Vec2 carried;
  /// What the coming step does to it.
  Motion motion;

  bool slidesBy(Vec translation, const Tolerances& tolerances) const {
    return motion.turn.sine == 0 && largest(motion.translation - translation) <= tolerances.rounding;
  }
  bool facesUp() const { return facing.y > 0 && std::abs(facing.x) <= angleAllowance; }
  /// Whether a surface with this normal is on the side that blocks.
  bool isFront(Vec normal) const {
    return role != Role::oneWay || dot(normal, widen(facing)) > angleAllowance;
  }
};

struct Obstacle : Convex {
  ShapeInfo info;
  /// Whether it outlasts the visit in which it is seen, so that a pointer to it may be kept.
  bool isKept;

  /// Whether there is a side from which the box goes through it.
  bool isPassable() const { return oneSided || info.role == Role::oneWay; }
};

/// A total order by geometry, then by behaviour, so that nothing depends on the broad phase's order.
struct ObstacleOrder {
  std::array<double, 9> key;
  Shape shape;

  explicit ObstacleOrder(const Obstacle& obstacle);
  bool operator<(const ObstacleOrder& other) const;
};

}  // namespace foothold::detail
