// Box2D moves a kinematic shape in a straight line, with no limit to its mass. The box may have gone round
// the corner of a dynamic body, and the shape would then drive through that corner.
#pragma once

#include "box2d/access.hpp"

namespace foothold::detail {

/// The part of a displacement that Box2D can safely sweep `shape` along. The body is placed the rest of the
/// way.
Vec sweptPartOf(Shape shape, Vec displacement, double dt);

}  // namespace foothold::detail
