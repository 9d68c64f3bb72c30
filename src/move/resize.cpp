#include "move/resize.hpp"

#include "move/forecast.hpp"

namespace foothold::detail {
namespace {

bool forecastAtRest(Context& context, Crowd& crowd, double lookAbove = 0) {
  const Bounds centres{{0, 0}, {0, lookAbove}};
  std::optional<Neighbourhood> nearby{std::in_place, context, centres};
  return forecast(context, centres, crowd, nearby);
}

Bounds shifted(const Bounds& bounds, Vec by) { return {bounds.low + by, bounds.high + by}; }

Bounds forecastBounds(const Member& member) { return shifted(member.bounds, widen(member.forecast.shift)); }

Bounds boundsAhead(const Context& context, const Member& member) {
  const Motion motion = box2d::motionOf(member.body, context.worldStep, context.config.subSteps);
  return shifted(member.bounds, context.frame.rotation.inverse()(motion.translation));
}

}  // namespace

bool upsetsCrowd(Context before, Context after) {
  Crowd oldCrowd;
  Crowd newCrowd;
  // Its riders may be too far above the smaller box to be in its crowd.
  const double lostHeight = 2 * std::max(0.0, before.half.y - after.half.y);
  if (after.worldStep == 0 || !box2d::hasSolidShape(after.self) ||
      !forecastAtRest(after, newCrowd, lostHeight))
    return false;
  forecastAtRest(before, oldCrowd);
  const Vec oldOrigin = after.frame.toLocal(before.frame.position);
  for (const Member& other : newCrowd) {
    if (same(other.body, after.self)) continue;
    const Bounds ahead = boundsAhead(after, other).grown(-after.tolerances.slop);
    for (const Member& member : newCrowd) {
      if (&member == &other || !ahead.overlaps(forecastBounds(member))) continue;
      // One that is heading for a place in the old forecast too has yet to move.
      const Member* const old = oldCrowd.find(member.body);
      if (old == nullptr || !ahead.overlaps(shifted(forecastBounds(*old), oldOrigin))) return true;
    }
  }
  return false;
}

}  // namespace foothold::detail
