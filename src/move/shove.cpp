#include "move/shove.hpp"

#include "move/detour.hpp"
#include "move/follow.hpp"

namespace foothold::detail {
namespace {

// A box that is pushed goes over what it could walk over.
std::optional<Vec> stepOverInPush(const Obstacles& obstacles, Vec at, const Hit& kerb) {
  const Context& context = obstacles.context();
  const auto clear = pastLip(obstacles, at, kerb);
  if (clear || !context.isPlatformer() || std::abs(kerb.normal.x) < diagonalCosine ||
      context.isWalkable(kerb.info, kerb.normal))
    return clear;
  const auto step =
      findDetour(obstacles, {at, {-signOf(kerb.normal.x), 0}, kerb}, upward, context.config.stepHeight);
  return step ? std::optional{at + upward * step->shift} : std::nullopt;
}

// How far the box can go along `direction` before it slides off the end of `face`.
double distanceToFaceEnd(const Face* face, Vec at, Vec direction, const Tolerances& tolerances) {
  if (face == nullptr) return infinity;
  const double sideways = std::abs(dot(direction, tangentOf(face->normal)));
  if (sideways <= parallelSine) return infinity;
  // On a curve, go about half the radius at most. Beyond that the normal has turned too far to be used.
  return (face->runout(at, direction) + std::max(tolerances.pastVertex(), face->radius / 2)) / sideways;
}

}  // namespace

Shoved shove(const Obstacles& obstacles, Vec from, const Separation& wayOut, const CastRules& rules,
             const Face* pusher) {
  const Context& context = obstacles.context();
  const Vec normal = wayOut.normal;
  // Ground lifts straight up, or a tilted platform would work its rider downhill.
  const bool lifts = pusher != nullptr && context.isPlatformer() &&
                     normal.y >= std::max(context.slopes.climbCosine, diagonalCosine);

  Vec at = from;
  Vec direction = lifts ? upward : normal;
  double depth = -wayOut.gap;
  Maybe<Hit> wall;
  for (LegBudget budget; budget.hasMore();) {
    const double gain = dot(direction, normal);
    const double toEnd = std::min(depth / gain, distanceToFaceEnd(pusher, at, direction, context.tolerances));
    const Leg leg = follow(obstacles, wall.get(), {at, direction, toEnd}, rules);
    at = leg.end;
    depth -= leg.travelled * gain;
    if ((!leg.hit && leg.travelled == toEnd) || depth <= context.tolerances.rounding) break;
    budget.spend(leg.travelled);
    if (!leg.hit) {
      wall.reset();
      direction = normal;
      continue;
    }
    if (!budget.hasMore()) return {at, Jam{*leg.hit, depth}};
    if (const auto clear = pusher != nullptr ? stepOverInPush(obstacles, at, *leg.hit) : std::nullopt) {
      at = *clear;
      continue;
    }
    const Vec along = alongSurface(normal, leg.hit->normal);
    if (lengthOf(along) < leastPushGain || (wall && dot(along, wall->normal) < -parallelSine))
      return {at, Jam{*leg.hit, depth}};
    direction = unit(along);
    wall = leg.hit;
  }
  return {at, std::nullopt};
}

}  // namespace foothold::detail
