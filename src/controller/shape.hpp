// The character's own shape, for `Characters`, which has made the checks of `fitShape` already.
#pragma once

#include <foothold/controller.hpp>

#include "box2d/access.hpp"

namespace foothold::detail {

/// Whether Box2D can take a shape on the body, where it is.
inline bool isInShapeRange(Vec position) { return largest(position) < box2d::furthestShape(); }

/// The controller's box, counter-clockwise, in the frame of the body.
box2d::Quad cornersOfBox(const Controller2D& controller, Body body);

/// Whether a shape that was fitted before is out of date.
bool needsRefit(Shape shape, const Controller2D& controller);

Shape refit(Shape shape, const Controller2D& controller);

/// `fitShape`. Returns the shape.
Shape giveSolidShape(Body body, const Controller2D& controller);

}  // namespace foothold::detail
