// Every call that the library makes to Box2D. The two versions offer the same functions; the less obvious:
//
//   forEachPart       each part near a region, and each moving one that may reach it in the coming step; the
//                     visitor also gets a function that gives the bounds of the part over the step
//   forEachTouching   each body that one had a solid contact with in the last step; on 3, the first 32
//   castRay           every shape on a world ray, in no order, for as long as the visitor returns true
//   dampedVelocityOf  the mean velocity over the coming step
//   turnInStep        the angle that a body really turns by; rateForTurn is its inverse
//   solverMargin      the gap under which Box2D's solver would push `other` away from the character's fixture
//   survives          whether a shape that was last seen at some place, on some body, still exists
//   stampedShapeOf    the shape that `stamp` marked, on a body that is known to exist
//   stillExists       whether a body that may have been destroyed is still in its world
//   isKnownToExist    whether the handle alone proves that, which it never does on 2.4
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
