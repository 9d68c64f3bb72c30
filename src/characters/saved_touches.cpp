#include "characters/saved_touches.hpp"

#include <tuple>

namespace foothold::detail {
namespace {

// Box2D's own bounds are padded differently by each version. Of a chain, this is its first segment.
Bounds exactBoundsOf(Shape shape) {
  const Pose pose = box2d::poseOf(box2d::bodyOf(shape));
  Bounds bounds{};
  box2d::withOutline({shape, 0}, [&](const Outline& outline) {
    const Vec first = pose(widen(outline.vertices[0]));
    bounds = {first, first};
    for (std::size_t i = 1; i < outline.count; ++i)
      bounds = bounds.including(pose(widen(outline.vertices[i])));
    bounds = bounds.grown(outline.radius);
  });
  return bounds;
}

template <class OnShape>
void forEachShapeIn(const Bounds& region, const Visitor& visitor, OnShape onShape) {
  box2d::forEachPart(visitor.world, Body{}, region, {},
                     [&](box2d::Part part, Body /*body*/, const auto& /*sweep*/) { onShape(part.shape); });
}

// A visit to a static solid holds only the handle, so on Box2D 2.4 the shape must be among those `nearby`.
bool canBeRead(const Visit& visit, const Visitor& visitor, const std::vector<Shape>& nearby) {
  if (!box2d::reusesHandles || !same(visit.body, Body{})) return stillExists(visit, visitor);
  return std::any_of(nearby.begin(), nearby.end(), [&](Shape shape) { return same(shape, visit.shape); });
}

}  // namespace

std::vector<SavedTouch> saveTouches(Span<const Visit> visits, const Visitor& visitor, const Bounds& reach) {
  std::vector<Shape> nearby;
  if (box2d::reusesHandles && !visits.empty())
    forEachShapeIn(reach, visitor, [&](Shape shape) { nearby.push_back(shape); });
  std::vector<SavedTouch> touches;
  for (const Visit& visit : visits) {
    if (!canBeRead(visit, visitor, nearby)) continue;
    const Bounds bounds = exactBoundsOf(visit.shape);
    // Adding 0 drops the sign of a zero, which Box2D does not keep.
    touches.push_back({narrow(bounds.centre() + Vec{0, 0}), narrow(bounds.half()),
                       box2d::isSensor(visit.shape), visit.isEntered, visit.side});
  }
  const auto keyOf = [](const SavedTouch& touch) {
    return std::tuple{touch.centre.x, touch.centre.y,  touch.halfExtents.x, touch.halfExtents.y,
                      touch.isSensor, touch.isEntered, touch.side};
  };
  std::sort(touches.begin(), touches.end(),
            [&](const SavedTouch& a, const SavedTouch& b) { return keyOf(a) < keyOf(b); });
  return touches;
}

Shape findTouchedShape(const SavedTouch& touch, Span<const Visit> taken, const Visitor& visitor,
                       double furthest) {
  const Vec centre = widen(touch.centre);
  const Vec half = widen(touch.halfExtents);
  Shape best{};
  double leastMisfit = infinity;
  forEachShapeIn(Bounds{centre, centre}.grown(furthest), visitor, [&](Shape shape) {
    const auto isThisOne = [&](const Visit& visit) { return same(visit.shape, shape); };
    if (box2d::isSensor(shape) != touch.isSensor || std::any_of(taken.begin(), taken.end(), isThisOne))
      return;
    const Bounds bounds = exactBoundsOf(shape);
    const double misfit = largest(bounds.centre() - centre) + largest(bounds.half() - half);
    // The next tile or coin is a whole width away, so it cannot pass for one that is gone.
    const double leeway = largest(half) / 2 + furthestTravelOf(box2d::bodyOf(shape), bounds.centre());
    if (misfit > leeway || misfit >= leastMisfit) return;
    best = shape;
    leastMisfit = misfit;
  });
  return best;
}

}  // namespace foothold::detail
