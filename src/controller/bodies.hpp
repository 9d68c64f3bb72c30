// The parts of the calls on a character's body, for `Characters`, which has made their checks already.
#pragma once

#include <foothold/controller.hpp>

#include "box2d/access.hpp"

namespace foothold::detail {

/// Whether a call may change the body now.
Status checkMovable(Body body, float dt);

/// `applyDisplacement`.
void driveCharacter(Body body, Vec position, Vec displacement, double dt);

/// The controller's box, counter-clockwise, in the frame of a body that is turned by `rotation`.
box2d::Quad cornersOfBox(const Controller2D& controller, Rotation rotation);

bool hasCorners(Shape shape, const box2d::Quad& corners);

}  // namespace foothold::detail
