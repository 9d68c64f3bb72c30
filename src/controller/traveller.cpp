#include "controller/traveller.hpp"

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

Side Traveller::sideFacing(Vec normal) const {
  if (std::abs(normal.y) < diagonalCosine) return wallSide(normal);
  return normal.y > 0 ? Side::below : Side::above;
}

Contact Traveller::contactWith(const Hit& hit, Side side) const {
  const Vec point = hit.pointAt(at);
  const Motion& motion = hit.source.motion;
  const Vec velocity = motion.isStill() ? Vec{0, 0} : motion.of(point) / setting.dt;
  return {hit.source.part.shape, setting.pointToWorld(point), setting.directionToWorld(hit.normal),
          setting.directionToWorld(velocity), side};
}

void Traveller::touch(const Contact& contact) {
  flagFor(result.collisions, contact.side) = true;
  // Each slice of a long move meets the same wall again, but each bounce is an event of its own.
  if (config().mode != Mode::bounce) {
    for (const Contact& earlier : result.contacts) {
      if (isRepeat(earlier, contact)) return;
    }
  }
  result.contacts.add(contact);
}

}  // namespace foothold::detail
