// What a character is touching, for a save. A save holds no handles, so each shape is known by its bounds.
// Finding the shapes again keeps the step after a load from repeating or losing an event.
#pragma once

#include <vector>

#include "box2d/access.hpp"
#include "controller/visits.hpp"

namespace foothold::detail {

struct SavedTouch {
  /// The shape's bounds in the world.
  b2Vec2 centre{0, 0};
  b2Vec2 halfExtents{0, 0};
  bool isSensor = false;
  /// As in `Visit`.
  bool isEntered = false;
  Side side = Side::below;
};

/// Describes the visited shapes that still exist, in an order that does not depend on their handles. The
/// character's last move stayed within `reach`.
std::vector<SavedTouch> saveTouches(Span<const Visit> visits, const Visitor& visitor, const Bounds& reach);

/// The shape that best fits a saved touch and is not among `taken`, or null. The world may have been stepped
/// since the save, so the shape is looked for up to `furthest` away.
Shape findTouchedShape(const SavedTouch& touch, Span<const Visit> taken, const Visitor& visitor,
                       double furthest);

}  // namespace foothold::detail
