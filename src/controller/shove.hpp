// Getting the box out of something, which is a matter of depth rather than of distance.
#pragma once

#include "controller/traveller.hpp"

namespace foothold::detail {

struct Jam {
  Hit obstacle;
  /// How much of the depth is still to go.
  double depth;
};

/// Gains `depth` along `normal`, sliding further along obstacles where it must, and returns what jammed it.
/// With a `pusher`, it also ends where the box slides off that face.
Maybe<Jam> shove(Traveller& box, Vec normal, double depth, const SweepRules& rules,
                 const Maybe<Hit>& pusher = std::nullopt);

}  // namespace foothold::detail
