/// \file
/// Finding a ladder at the box, or under its feet.
#pragma once

#include <foothold/ability/step.hpp>

namespace foothold::ability {

/// The ladder that the box touches, or whose top is within half a box under its feet.
inline Area ladderAt(const Step& step) { return step.find(Zone::ladder, step.half().y + step.skin()); }

/// Whether the stick takes the character down through its floor by that ladder. Not if the ladder ends within
/// half a standing box, nor if the next floor is within `stepHeight`: stepping would undo that.
inline bool goesDownThroughFloor(const Step& step, const Area& ladder) {
  const double depthUnderFeet = -ladder.low.y - step.half().y;
  return step.aim().y < 0 && step.state.ground && depthUnderFeet > step.standingHalfHeight() &&
         step.canDropThrough(step.box.stepHeight + 2 * step.skin());
}

}  // namespace foothold::ability
