// Debris. A body that is far lighter than the character, and has room to give way, is left out of its move
// and given its speed, so that a pebble costs no stride. Any other is stepped over or pushed.
#pragma once

#include "collision/context.hpp"
#include "collision/surroundings.hpp"

namespace foothold::detail {

using Kicks = BoundedList<Kick, 8>;

/// A move that is about to be made, in the box's frame.
struct Stride {
  Vec wanted;
  /// How far its ground is likely to carry it.
  Vec carry;
  /// Zero in the air.
  Vec groundNormal;
  Body ground;
  /// It then asks for more than its stride, to be sure of staying in touch.
  bool isPushing;
};

Kicks findKicks(const Context& context, const Stride& stride);

}  // namespace foothold::detail
