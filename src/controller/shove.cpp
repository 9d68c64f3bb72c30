#include "controller/shove.hpp"

#include "controller/detour.hpp"

namespace foothold::detail {
namespace {

// How far the box can go before it has left a face behind.
double lengthOnFace(const Traveller& box, const Maybe<Hit>& face, Vec direction) {
  if (!face) return infinity;
  const double sideways = std::abs(dot(direction, tangentOf(face->normal)));
  if (sideways <= parallelSine) return infinity;
  // A curve has turned enough after half its radius.
  return (face->runout(box.at, direction) + std::max(box.tolerances().pastVertex(), face->radius / 2)) /
         sideways;
}

}  // namespace

Maybe<Jam> shove(Traveller& box, Vec normal, double depth, const SweepRules& rules,
                 const Maybe<Hit>& pusher) {
  // Ground lifts straight up, or a tilted platform would work its rider downhill.
  const bool lifts = pusher && box.config().mode == Mode::platformer && box.slopes().isWalkable(normal) &&
                     normal.y >= diagonalCosine;

  Maybe<Hit> wall;
  Vec direction = lifts ? upward : normal;
  for (LegBudget budget; budget.hasMore();) {
    const double gain = dot(direction, normal);
    const double toEnd = std::min(depth / gain, lengthOnFace(box, pusher, direction));
    const double length = std::min(toEnd, lengthOnFace(box, wall, direction));
    const auto hit = box.advance(direction, length, rules);
    if (!hit && length == toEnd) return std::nullopt;
    const double travelled = hit ? hit->distance : length;
    budget.spend(travelled);
    depth -= travelled * gain;
    if (depth <= box.tolerances().rounding) return std::nullopt;
    if (!hit) {
      wall.reset();
      direction = normal;
      continue;
    }
    if (!budget.hasMore()) return Jam{*hit, depth};
    if (pusher && passLip(box, *hit)) continue;
    const Vec along = alongSurface(normal, hit->normal);
    if (lengthOf(along) < leastPushGain || (wall && dot(along, wall->normal) < -parallelSine))
      return Jam{*hit, depth};
    direction = unit(along);
    wall = hit;
  }
  return std::nullopt;
}

}  // namespace foothold::detail
