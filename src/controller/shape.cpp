#include "controller/shape.hpp"

#include <foothold/bodies.hpp>

#include "controller/bodies.hpp"
#include "controller/call.hpp"

namespace foothold {

using namespace detail;

namespace {

bool isTouched(Body body) {
  bool isTouched = false;
  box2d::forEachTouching(body, [&](const box2d::Touching& /*contact*/) { isTouched = true; });
  return isTouched;
}

// A body may have no shape but a weapon, which is held beside the box.
bool canStandForBox(Shape shape, const Bounds& box) {
  return box2d::isFitted(shape) || (box2d::hasArea(shape) && box.contains(box2d::boundsOf(shape).centre()));
}

}  // namespace

box2d::Quad detail::cornersOfBox(const Controller2D& controller, Body body) {
  const Rotation toBody = box2d::poseOf(body).rotation.inverse();
  const Vec up = widen(controller.up());
  const Vec centre = offsetOf(controller.config(), up);
  const Vec half = widen(controller.config().halfExtents);
  const auto corner = [&](double x, double y) {
    return narrow(toBody(centre + tangentOf(up) * (x * half.x) + up * (y * half.y)));
  };
  return {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)};
}

bool detail::needsRefit(Shape shape, const Controller2D& controller) {
  const Body body = box2d::bodyOf(shape);
  const box2d::Quad corners = cornersOfBox(controller, body);
  double misfit = 0;
  box2d::withOutline({shape, 0}, [&](const Outline& outline) {
    if (outline.count != corners.size()) misfit = infinity;
    for (std::size_t i = 0; i < std::min(outline.count, corners.size()); ++i)
      misfit = std::max(misfit, largest(widen(corners[i]) - widen(outline.vertices[i])));
  });
  // The game's listener would hear each contact end and begin again, for a change that nobody can see.
  const bool canWait = box2d::reshapingEndsContacts && misfit <= controller.config().skinWidth;
  return misfit > 0 && !(canWait && isTouched(body));
}

Shape detail::refit(Shape shape, const Controller2D& controller) {
  const Body body = box2d::bodyOf(shape);
  box2d::wakeTouching(body);
  return box2d::reshape(shape, cornersOfBox(controller, body));
}

Shape detail::giveSolidShape(Body body, const Controller2D& controller) {
  box2d::markAsCharacter(body);
  const Bounds box = ControllerCall::boundsOf(controller, box2d::positionOf(body));
  const Shape shape = mainShapeOf(body, box);
  if (same(shape, Shape{}) || !canStandForBox(shape, box.grown(controller.config().skinWidth)))
    return box2d::addQuad(body, cornersOfBox(controller, body), filterOf(controller.config()),
                          box2d::Solidity::solid);
  return !box2d::isFitted(shape) || needsRefit(shape, controller) ? refit(shape, controller) : shape;
}

Status fitShape(Body body, const Controller2D& controller) {
  if (const Status status = ControllerCall::check(controller, body); status != Status::ok) return status;
  if (const Status status = checkMovable(body, 0); status != Status::ok) return status;
  if (!isInShapeRange(box2d::positionOf(body))) return Status::outOfRange;
  giveSolidShape(body, controller);
  return Status::ok;
}

}  // namespace foothold
