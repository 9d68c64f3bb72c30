// Kicking debris. The move ignores a body that is far lighter than the character and has room to give way.
// That body gets the character's speed, so a pebble never slows a walk. Others are stepped over or pushed.
#pragma once

#include "collision/context.hpp"
#include "collision/surroundings.hpp"

namespace foothold::detail {

using Kicks = BoundedList<Kick, 8>;

/// A move that is about to be made, in the box's frame.
struct PlannedMove {
  Vec wanted;
  /// How far the ground is likely to carry the box.
  Vec carry;
  /// Zero in the air.
  Vec groundNormal;
  Body ground;
  /// The box was pressing on a dynamic body, so `wanted` overshoots to keep that contact.
  bool isPushing;
};

Kicks findKicks(const Context& context, const PlannedMove& planned);

}  // namespace foothold::detail
