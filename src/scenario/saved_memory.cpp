#include "scenario/saved_memory.hpp"

#include "move/memory.hpp"

namespace foothold::detail {
namespace {

// By name, so that either enum may be reordered.
template <class To, class From>
To convertFooting(From footing) {
  if (footing == From::firm) return To::firm;
  return footing == From::loose ? To::loose : To::none;
}

}  // namespace

SavedMemory SavedMemory::of(const Controller2D& controller) {
  const Memory& memory = MemoryAccess::of(controller);
  return {convertFooting<Footing>(memory.contacts.footing),
          memory.crossingChain,
          memory.slopeAngle,
          memory.turn,
          memory.carry,
          memory.unmetPush,
          memory.dropNormal,
          memory.dropGap,
          memory.dropSpeed,
          memory.swing,
          memory.hasMoved,
          memory.wasPushing,
          memory.impactNormal,
          memory.impactSpeed,
          memory.impactExcess,
          memory.partingSpeed,
          memory.groundVelocity,
          memory.contacts.left,
          memory.contacts.right,
          memory.contacts.above,
          memory.wasTeleported,
          memory.contacts.footing == detail::Footing::loose ? std::optional{memory.contacts.pointOnCrate}
                                                            : std::nullopt,
          memory.contacts.heightOfPoint};
}

void SavedMemory::restoreTo(Controller2D& controller) const {
  MemoryAccess::forgetAll(controller);
  Memory& memory = MemoryAccess::of(controller);
  memory.contacts.footing = convertFooting<detail::Footing>(footing);
  memory.crossingChain = crossingChain;
  memory.slopeAngle = slopeAngle;
  memory.turn = turn;
  memory.carry = carry;
  memory.unmetPush = crush;
  memory.dropNormal = dropNormal;
  memory.dropGap = dropGap;
  memory.dropSpeed = dropSpeed;
  memory.hasMoved = hasMoved;
  memory.wasPushing = wasPushing;
  memory.impactNormal = impactNormal;
  memory.impactSpeed = impactSpeed;
  memory.impactExcess = impactExcess;
  memory.swing = swing;
  memory.partingSpeed = partingSpeed;
  memory.groundVelocity = groundVelocity;
  memory.contacts.left = gapLeft;
  memory.contacts.right = gapRight;
  memory.contacts.above = gapAbove;
  memory.wasTeleported = wasTeleported;
  if (!pointOnCrate) return;
  memory.contacts.pointOnCrate = *pointOnCrate;
  memory.contacts.heightOfPoint = heightOfPoint;
  memory.wasLoaded = true;  // The next move finds the crate again.
}

}  // namespace foothold::detail
