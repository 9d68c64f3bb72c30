// The parts of the calls on a character's body, for `Characters`, which has made their checks already.
#pragma once

#include <foothold/controller.hpp>

#include "box2d/access.hpp"

namespace foothold::detail {

/// Whether a call may change the body now.
Status checkMovable(Body body, float dt);

/// `applyDisplacement`. Box2D is to move the body by the `swept` part, and it is placed the rest of the way.
void driveCharacter(Body body, Vec position, Vec displacement, Vec swept, double dt);

}  // namespace foothold::detail
