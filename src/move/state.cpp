#include "move/state.hpp"

namespace foothold::detail {
namespace {

bool& flagFor(CollisionInfo& collisions, Side side) {
  if (side == Side::below) return collisions.below;
  if (side == Side::above) return collisions.above;
  return side == Side::left ? collisions.left : collisions.right;
}

bool isRepeat(const Contact& a, const Contact& b) {
  return same(a.shape, b.shape) && a.side == b.side &&
         largest(widen(a.normal) - widen(b.normal)) <= angleAllowance;
}

}  // namespace

Contact contactAt(const Context& context, const ShapeInfo& info, Vec point, Vec normal, Side side) {
  const Vec velocity = info.moves && context.dt > 0 ? info.motion.of(point) / context.dt : Vec{0, 0};
  return {info.part.shape, context.pointToWorld(point), context.directionToWorld(normal),
          context.directionToWorld(velocity), side};
}

void MoveState::touch(const Context& context, const Contact& contact) {
  flagFor(collisions, contact.side) = true;
  // Drop repeats, since each slice of a long move meets the same wall. In `Mode::bounce` every hit counts.
  if (context.config.mode != Mode::bounce) {
    for (const Contact& earlier : contacts) {
      if (isRepeat(earlier, contact)) return;
    }
  }
  contacts.add(contact);
}

}  // namespace foothold::detail
