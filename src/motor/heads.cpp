#include "motor/heads.hpp"

#include "box2d/access.hpp"

namespace foothold::detail {
namespace {

// Of the level that the other character stands on, or 0 if it stands on none.
Vec velocityUnder(const Step& step, const Ground& head) {
  MoveOptions levelOnly;
  levelOnly.classify = [&step](Shape shape, Surface surface) {
    if (step.options.classify) surface = step.options.classify(shape, surface);
    if (surface.kind == SurfaceKind::character) surface.kind = SurfaceKind::ignored;
    return surface;
  };
  const Vec middle = step.memory.axes.toOwn(box2d::placeOf(head.shape) - step.centre());
  const double crown = step.memory.axes.toOwn(widen(head.point) - step.centre()).y;
  // The head's point is where this step leaves it.
  const double depth = crown - middle.y + std::abs(step.toOwn(head.velocity).y) * step.dt + 2 * step.skin();
  const Probe floor = step.cast(middle + Vec{0, step.half().y}, {0, -depth}, levelOnly);
  const bool isLevel = floor && floor.contact.side == Side::below && !box2d::isDynamic(floor.contact.shape);
  return isLevel ? step.toOwn(floor.contact.velocity) : Vec{0, 0};
}

}  // namespace

// Another character's velocity leaps for one step when it is pushed or takes a stair, and that is no throw.
// If the order of update changes, its rider sees the leap twice. What the level adds is no leap.
Vec lastingVelocityOf(const Step& step, const Ground& head) {
  const MotorMemory& memory = step.memory;
  const Vec velocity = step.toOwn(head.velocity);
  if (isZero(velocity)) return velocity;
  const Vec level = velocityUnder(step, head);
  const Vec last = memory.ground.value_or(memory.velocity + memory.carried());
  const Vec earlier = memory.earlierGround.value_or(last);
  return level + slowedTowards(slowedTowards(velocity - level, last - level), earlier - level);
}

}  // namespace foothold::detail
