// What outlasts a move is kept in the world's axes, since `up` may turn before the next.
#pragma once

#include "move/impacts.hpp"
#include "move/memory.hpp"

namespace foothold::detail {

/// Keeps the one-way plane open for the next move, unless the box is well below it.
inline void rememberDrop(const Context& context, const DropLevel& level, Vec centre, Memory& memory) {
  const double gap = level.plane.gapAt(centre);
  if (gap < -2 * lengthOf(context.half)) return;
  memory.dropNormal = context.directionToWorld(level.plane.normal);
  memory.dropGap = static_cast<float>(gap);
  memory.dropSpeed = static_cast<float>(level.speed);
}

inline Maybe<DropLevel> recallDrop(const Context& context, const Memory& memory) {
  if (isZero(widen(memory.dropNormal))) return std::nullopt;
  const double offset = memory.dropSpeed * context.dt - memory.dropGap;
  return DropLevel{{unit(context.directionToLocal(memory.dropNormal)), offset}, memory.dropSpeed};
}

/// How far the ground that the box last stood on goes in this step, if it keeps its velocity.
inline Vec recallGroundTravel(const Context& context, const Memory& memory) {
  return context.directionToLocal(memory.groundVelocity) * context.dt;
}

inline void rememberImpact(const Context& context, const SharedImpact& impact, Memory& memory) {
  memory.impactNormal = context.directionToWorld(impact.normal);
  memory.impactSpeed = static_cast<float>(impact.speed);
  memory.impactExcess = static_cast<float>(impact.excess);
}

inline SharedImpact recallImpact(const Context& context, const Memory& memory) {
  return {context.directionToLocal(memory.impactNormal), memory.impactSpeed, memory.impactExcess};
}

}  // namespace foothold::detail
