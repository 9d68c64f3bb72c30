#include "route/walker.hpp"

#include "controller/call.hpp"

namespace foothold::detail {

Vec Walker::centre() const { return widen(position) + offsetOf(controller.config(), widen(controller.up())); }

double Walker::distanceTo(Vec point) const {
  const Vec up = widen(controller.up());
  const Vec offset = absolute({dot(point - centre(), tangentOf(up)), dot(point - centre(), up)});
  return lengthOf(highest(offset - widen(controller.config().halfExtents), {0, 0}));
}

Bounds levelBounds(Body character, const Bounds& region, Bounds including) {
  box2d::forEachPart(box2d::worldOf(character), character, region, {},
                     [&](box2d::Part part, Body body, const auto& /*sweep*/) {
                       const Pose pose = box2d::poseOf(body);
                       box2d::withOutline(part, [&](const Outline& outline) {
                         for (std::size_t i = 0; i < outline.count; ++i)
                           including = including.including(Bounds::around(pose(widen(outline.vertices[i])),
                                                                          {outline.radius, outline.radius}));
                       });
                     });
  return including;
}

bool hasLeft(const Bounds& level, const Walker& walker) {
  // Room to jump out round an overhang, and back.
  constexpr double marginInBoxes = 3;
  const Vec up = widen(walker.controller.up());
  const Vec outside = widen(walker.position) - level.nearestTo(widen(walker.position));
  return largest(outside - up * std::max(0.0, dot(outside, up))) >
         marginInBoxes * 2 * largest(widen(walker.controller.config().halfExtents));
}

}  // namespace foothold::detail
