#include "collision/own_body.hpp"

namespace foothold::detail {
namespace {

double areaOf(const Bounds& bounds) {
  const Vec size = highest(bounds.high - bounds.low, {0, 0});
  return size.x * size.y;
}

// The share of the area that either covers which both do. A fitted shape beats any other.
double likenessOf(Shape shape, const Bounds& box) {
  if (box2d::isFitted(shape)) return infinity;
  const Bounds bounds = box2d::boundsOf(shape);
  const double shared = areaOf({highest(bounds.low, box.low), lowest(bounds.high, box.high)});
  return shared / (areaOf(bounds) + areaOf(box) - shared);
}

}  // namespace

Shape mainShapeOf(Body body, const Bounds& box) {
  Shape best{};
  box2d::forEachSolidShape(body, [&](Shape shape) {
    if (same(best, Shape{}) || likenessOf(shape, box) > likenessOf(best, box)) best = shape;
  });
  return best;
}

}  // namespace foothold::detail
