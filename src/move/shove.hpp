// Pushing the box out from behind a face. The goal is a depth along the normal, however far the box must
// slide to gain it.
#pragma once

#include "collision/cast.hpp"

namespace foothold::detail {

/// What keeps the box from getting all the way out.
struct Jam {
  Hit obstacle;
  /// How much of the depth is still to go.
  double depth;
};

struct Shoved {
  Vec at;
  Maybe<Jam> jam;
};

/// Moves a box at `from` by the penetration depth along `wayOut.normal`, sliding along obstacles where it
/// must. With a `pusher`, the box also stops once it has slid off the end of that face.
Shoved shove(const Obstacles& obstacles, Vec from, const Separation& wayOut, const CastRules& rules,
             const Face* pusher = nullptr);

}  // namespace foothold::detail
