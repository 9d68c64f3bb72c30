// Every call that the library makes to Box2D. The two versions offer the same functions; the less obvious:
//
//   forEachPart       each part near a region, and each kinematic one that may reach it within dt
//   castRay           every shape on a world ray, in no order, for as long as the visitor returns true
//   dampedVelocityOf  the mean velocity over the coming step
//   turnInStep        the angle that a body really turns by; rateForTurn is its inverse
//   solverMargin      the gap under which Box2D's solver would push `other` away from the character's fixture
//   survives          whether a sensor that was last seen at some place still exists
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

// A character's velocity may be a step old, so it must not be taken for a platform's. The mark is the sign
// of its zero damping, which changes no physics and uses nothing that a game may want for itself.
inline void markAsCharacter(Body body) { setLinearDamping(body, -0.0f); }
inline bool isCharacter(Body body) { return std::signbit(linearDampingOf(body)); }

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
