// The calls that changed from Box2D 3.1 to 3.2.
#pragma once

#include "box2d/types.hpp"

namespace foothold::detail::box2d {

#ifdef FOOTHOLD_BOX2D_3_2

inline Vec centreOfMass(Body body) { return widen(b2Body_GetWorldCenter(body)); }

inline b2TreeStats overlapAabb(b2WorldId world, b2AABB bounds, b2QueryFilter filter,
                               b2OverlapResultFcn* visit, void* context) {
  return b2World_OverlapAABB(world, {0, 0}, bounds, filter, visit, context);
}

inline void allowTurning(Body body) {
  const b2MotionLocks locks = b2Body_GetMotionLocks(body);
  if (locks.angularZ) b2Body_SetMotionLocks(body, {locks.linearX, locks.linearY, false});
}

inline Velocity withinLocks(Body body, const Velocity& velocity) {
  const b2MotionLocks locks = b2Body_GetMotionLocks(body);
  return {{locks.linearX ? 0 : velocity.linear.x, locks.linearY ? 0 : velocity.linear.y},
          locks.angularZ ? 0 : velocity.angular};
}

inline Vec pointOf(const b2Manifold& manifold, Body first) {
  return centreOfMass(first) + widen(manifold.points[0].anchorA);
}

/// A lock would cancel the velocity, and leave the body short of where it was sent.
inline void allowSliding(Body body, b2Vec2 velocity) {
  const b2MotionLocks locks = b2Body_GetMotionLocks(body);
  if ((locks.linearX && velocity.x != 0) || (locks.linearY && velocity.y != 0))
    b2Body_SetMotionLocks(body, {false, false, locks.angularZ});
}

#else

inline Vec centreOfMass(Body body) { return widen(b2Body_GetWorldCenterOfMass(body)); }

inline b2TreeStats overlapAabb(b2WorldId world, b2AABB bounds, b2QueryFilter filter,
                               b2OverlapResultFcn* visit, void* context) {
  return b2World_OverlapAABB(world, bounds, filter, visit, context);
}

inline void allowTurning(Body body) {
  if (b2Body_IsFixedRotation(body)) b2Body_SetFixedRotation(body, false);
}

inline Velocity withinLocks(Body /*body*/, const Velocity& velocity) { return velocity; }
inline Vec pointOf(const b2Manifold& manifold, Body /*first*/) { return widen(manifold.points[0].point); }
inline void allowSliding(Body /*body*/, b2Vec2 /*velocity*/) {}

#endif

}  // namespace foothold::detail::box2d
