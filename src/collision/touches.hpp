// Every shape that comes within the skin of the box during a step.
#pragma once

#include "collision/sensors.hpp"

namespace foothold::detail {

struct Graze {
  Vec point;
  Vec normal;
  /// Orders grazes: the sensors that the move found come first, and then the rest as they were met.
  double when;
  /// Whether the box went into it, as opposed to coming near.
  bool isInside;
};

/// How the box meets one obstacle, which is placed where the step starts. `isListed` says that the move,
/// which may have gone by another path, found it to be a sensor that it touched.
std::optional<Graze> grazeOn(const Context& context, const Obstacle& obstacle, const Stretch& stretch,
                             bool isListed);

/// The centres that `forEachGraze` looks at.
inline Bounds grazedRegion(const Context& context, const Stretch& stretch) {
  return Bounds::between(stretch.from, stretch.to).grown(context.tolerances.skin);
}

/// Visits each part of the level that the box grazes, perhaps twice, but for the move's own contacts.
/// The move strayed no further than `stray` from the straight stretch.
void forEachGraze(const Neighbourhood& nearby, const Stretch& stretch, const MoveResult& move, double stray,
                  FunctionRef<void(const Obstacle&, const Graze&)> visit);

}  // namespace foothold::detail
