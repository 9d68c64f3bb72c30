// Every call that the library makes to Box2D. The two versions offer the same functions; the less obvious:
//
//   forEachPart       each part near a region, and each moving one that may reach it in the coming step; the
//                     visitor also gets a function that gives the bounds of the part over the step
//   forEachTouching   each solid contact that a body had in the last step
//   castRay           every shape on a world ray, in no order, for as long as the visitor returns true
//   dampedVelocityOf  the mean velocity over the coming step
//   turnInStep        the angle that a body really turns by; rateForTurn is its inverse
//   contactDistance   the gap to a polygon under which Box2D's solver acts on a shape
//   restingGap        the most that the solver leaves between a body and what it rests on
//   canHold           whether a shape's filter has room for those values
//   tangentSpeedOf    a belt's speed, clockwise
//   hasPart           whether a body that is known to exist still has a part
//   isFitted          whether `reshape` or `addQuad` made the shape
//   survives          whether a shape that was last seen at some place, on some body, still exists
//   stampedShapeOf    the shape that `stamp` marked, on a body that is known to exist
//   stillExists       whether a body that may have been destroyed is still in its world
//   isKnownToExist    whether the handle alone proves that, which it never does on 2.4
//   contactFilterVerdict  what the game's contact filter says of two shapes, if it overrules Box2D's own
#pragma once

#include <foothold/handles.hpp>

#ifdef b2_polygonRadius
#include "box2d/v2.hpp"
#else
#include "box2d/v3.hpp"
#endif

namespace foothold::detail::box2d {

static_assert(static_cast<int>(BodyType::kinematic) == b2_kinematicBody &&
              static_cast<int>(BodyType::dynamic) == b2_dynamicBody);

inline bool isDynamic(Shape shape) { return exists(shape) && typeOf(bodyOf(shape)) == BodyType::dynamic; }

inline double marginBeyond(double contactDistance) { return contactDistance + 0.001 * unitsPerMetre(); }

/// The gap that a character's shape keeps from a dynamic one, so that Box2D's solver leaves the two alone.
inline double solverMargin(Shape other) { return marginBeyond(contactDistance(other)); }
inline double widestSolverMargin() { return marginBeyond(widestContactDistance()); }

/// A body that sleeps on a character would hang in the air when the character's shape left it at once.
inline void wakeTouching(Body body) {
  forEachTouching(body, [](const Touching& contact) { wake(contact.other); });
}

inline void markAsCharacter(Body body) { setLinearDamping(body, characterMark); }

/// How far a body can be driven by its velocity in one step.
inline double longestDrive(World world, double dt) {
  return stepLimits(world, dt).distance * speedLimitShare;
}

/// How fast a point of a body is going now.
inline Vec velocityAt(Body body, Vec point) {
  const Velocity velocity = velocityOf(body);
  return velocity.angular == 0 ? velocity.linear
                               : velocity.linear - tangentOf(point - centreOfMass(body)) * velocity.angular;
}

/// What the coming step will do to a body, in world coordinates.
inline Motion motionOf(Body body, double dt, int subSteps) {
  const Velocity velocity = dampedVelocityOf(body, dt, subSteps);
  if (dt == 0 || (isZero(velocity.linear) && velocity.angular == 0)) return Motion::none();
  const StepLimits limits = stepLimits(worldOf(body), dt);
  Motion motion{velocity.linear * dt, centreOfMass(body), {1, 0}};
  const double distance = lengthOf(motion.translation);
  if (distance > limits.distance) motion.translation = motion.translation * (limits.distance / distance);
  if (velocity.angular != 0) {
    motion.turn =
        Rotation::by(turnInStep(std::clamp(velocity.angular * dt, -limits.angle, limits.angle), subSteps));
  }
  return motion;
}

}  // namespace foothold::detail::box2d
