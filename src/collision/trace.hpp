// What one ray hits, for the game to see: as a line to draw, or as a contact.
#pragma once

#include "collision/obstacles.hpp"
#include "geometry/maybe.hpp"

namespace foothold::detail {

struct Traced {
  ShapeInfo info;
  Vec point;
  Vec normal;
};

/// The nearest face that would block the ray, for a box whose centre is at `centre`. It is measured at the
/// obstacles' instant, and so is right for moving shapes, and the same with either `RayCasting`.
Maybe<Traced> trace(const Obstacles& obstacles, const Path& ray, Vec centre);

/// Hands a ray to `MoveOptions::onRay`, if that is set.
void showRay(const Context& context, const Path& ray, const Maybe<Traced>& hit);

}  // namespace foothold::detail
