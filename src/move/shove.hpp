// Getting the box out from behind a face, which is a matter of depth rather than of distance.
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

/// Where a box at `from` ends once it has gained the whole gap along the normal, sliding along obstacles
/// where it must. With a `pusher`, it also ends where the box slides off that face.
Shoved shove(const Obstacles& obstacles, Vec from, const Separation& wayOut, const CastRules& rules,
             const Face* pusher = nullptr);

}  // namespace foothold::detail
