// Turning what a move met into touches, for `TouchTracker` and for `Characters`.
#pragma once

#include <foothold/touches.hpp>

#include "collision/touches.hpp"
#include "move/state.hpp"

namespace foothold::detail {

/// `velocity` is what the box had before the move stopped it.
inline Touch touchOf(const Contact& contact, Vec velocity) {
  const double closing = dot(widen(contact.velocity) - velocity, widen(contact.normal));
  return {contact.shape, contact.side, contact.point, contact.normal,
          static_cast<float>(std::max(0.0, closing))};
}

inline Contact contactOf(const Context& context, const Obstacle& obstacle, const Graze& graze) {
  const b2Vec2 point = context.pointToWorld(graze.point);
  const bool isStill = obstacle.info.mobility == Mobility::fixed && context.worldStep > 0;
  return {obstacle.info.part.shape, point, context.directionToWorld(graze.normal),
          isStill ? b2Vec2{0, 0} : narrow(box2d::velocityAt(obstacle.info.body, widen(point))),
          sideFacing(context, graze.normal)};
}

/// As far as a bounce, the steepest climb or a step can take the box off the straight line.
inline double furthestStray(const Context& context, b2Vec2 wanted) {
  return lengthOf(widen(wanted)) * (1 + context.slopes.climbTangent) + context.config.stepHeight;
}

}  // namespace foothold::detail
