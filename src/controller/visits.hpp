// The shapes that a character touched in its last move. Both trackers and `Characters` tell by these what has
// begun and what has ended.
#pragma once

#include <foothold/sensors.hpp>
#include <foothold/span.hpp>

#include "box2d/access.hpp"

namespace foothold::detail {

/// The character, as it starts a move.
struct Visitor {
  box2d::World world;
  Vec position;
  Vec displacement;
};

/// How far a point of a body can go by the next move.
double furthestTravelOf(Body body, Vec point);

Visit visitTo(Shape shape, const Visitor& visitor);

/// The earlier visit to the same shape, or null if it is new.
const Visit* findEarlier(Span<const Visit> earlier, const Visit& visit);

/// False if the shape of an earlier visit was destroyed, even if another shape now has its handle.
bool stillExists(const Visit& earlier, const Visitor& visitor);

/// Whether the shape of an earlier visit has been left: it is not among the `latest`, and was not destroyed.
bool isLeft(const Visit& earlier, Span<const Visit> latest, const Visitor& visitor);

struct Visits {
  /// Replaces a tracker's shapes with those that are `touched` now, and tells the difference.
  static SensorEvents replace(SensorTracker& tracker, const Visitor& visitor, const SensorList& touched);
};

}  // namespace foothold::detail
