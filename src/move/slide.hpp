// Moves with no notion of ground: top-down, bouncing, and being carried.
#pragma once

#include <foothold/sensors.hpp>

#include "collision/cast.hpp"
#include "move/state.hpp"

namespace foothold::detail {

/// Goes in a straight line, slides along what it meets by projection, and stops in a corner.
void slideBy(const Obstacles& obstacles, MoveState& box, Vec displacement, const CastRules& rules);

/// What remains of a bouncing move.
struct Flight {
  Vec direction;
  double length;
};

/// Flies `length` of a flight, reflected by what it meets, and adds the sensors on the way.
void bounce(const Obstacles& obstacles, MoveState& box, Flight& flight, double length, SensorList& sensors);

}  // namespace foothold::detail
