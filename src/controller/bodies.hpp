// The parts of the calls on a character's body, for `Characters`, which has made their checks already.
#pragma once

#include <foothold/controller.hpp>

#include "box2d/access.hpp"

namespace foothold::detail {

/// Whether a call may change the body now.
Status checkMovable(Body body, float dt);

/// `applyDisplacement`. `shape` is the body's solid one, or null if it has none or no dynamic body is near.
void driveCharacter(Body body, Shape shape, Vec position, Vec displacement, double dt);

}  // namespace foothold::detail
