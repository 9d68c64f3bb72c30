#include "navigation/walker.hpp"

#include "controller/call.hpp"

namespace foothold::detail {

Vec Walker::centre() const { return widen(position) + offsetOf(controller.config(), widen(controller.up())); }

double Walker::distanceTo(Vec point) const {
  const Vec up = widen(controller.up());
  const Vec offset = absolute({dot(point - centre(), tangentOf(up)), dot(point - centre(), up)});
  return lengthOf(highest(offset - widen(controller.config().halfExtents), {0, 0}));
}

bool Walker::hasLeft(const Bounds& level) const {
  // Room to jump out round an overhang, and back.
  constexpr double marginInBoxes = 3;
  const Vec up = widen(controller.up());
  const Vec outside = widen(position) - level.nearestTo(widen(position));
  return largest(outside - up * std::max(0.0, dot(outside, up))) >
         marginInBoxes * 2 * largest(widen(controller.config().halfExtents));
}

}  // namespace foothold::detail
