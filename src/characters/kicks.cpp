#include "characters/kicks.hpp"

#include "collision/clearance.hpp"
#include "collision/obstacles.hpp"

namespace foothold::detail {
namespace {

// The box's likely path. A platformer's follows the ground and leaves out a fall, so the box lands on debris.
Vec travelOf(const Context& context, const PlannedMove& planned) {
  if (!context.isPlatformer()) return planned.wanted;
  if (planned.wanted.y > 0 || isZero(planned.groundNormal))
    return {planned.wanted.x, std::max(planned.wanted.y, 0.0)};
  return tangentOf(planned.groundNormal) * planned.wanted.x;
}

// A neighbour may come about half a box towards the debris in a step, so the way must be that much wider.
bool hasRoomToFly(const Context& context, const Obstacle& debris, Vec flight) {
  const Bounds way = debris.bounds(context.half).swept(flight).grown(context.half.x);
  Surroundings& surroundings = *context.surroundings;
  surroundings.lookAt(context.boundsToWorld(way));
  const auto isInWay = [&](const Neighbour& other) {
    const Bounds reach = other.reachFor(context);
    return Bounds{reach.low + context.half, reach.high - context.half}.overlaps(way);
  };
  return std::none_of(surroundings.neighbours.begin(), surroundings.neighbours.end(), isInWay) &&
         hasRoomToMove(context, debris, flight, Going::flying);
}

// Debris on the head is lifted with the box, so it needs room for the highest slope or step.
bool canBeCarried(const Context& context, const Obstacle& debris, Vec travel, const PlannedMove& planned) {
  const double slop = context.tolerances.slop;
  const Separation separation = separationOf(debris, {0, 0}, context.half);
  if (!context.isPlatformer() || separation.gap >= slop || -separation.normal.y < diagonalCosine)
    return false;
  // A blocked box asks for a shorter move. Want more room then, or it would be blocked in every other step.
  const double run = planned.isPushing ? std::max(std::abs(travel.x), context.half.x) : std::abs(travel.x);
  const double rise = std::max(planned.carry.y + travel.y, 0.0) + run + context.config.stepHeight;
  const double drift = debris.info.motion.translation.x;
  return hasRoomToFly(context, debris, {std::abs(drift) > slop ? drift : 0, rise});
}

std::optional<Kick> kickFor(const Context& context, const Obstacle& debris, Vec travel,
                            const PlannedMove& planned) {
  const Vec carry = planned.carry;
  const Body body = debris.info.body;
  // Debris that has penetrated the box did not give way to the last kick, so treat it as an obstacle.
  if (overlapDeeperThan(debris.margin + context.tolerances.skin, debris, {0, 0}, context.half))
    return std::nullopt;
  if (canBeCarried(context, debris, travel, planned))
    return Kick{body, context.directionToWorld(upward),
                static_cast<float>((carry.y + travel.y) / context.dt)};
  if (planned.isPushing || isZero(travel)) return std::nullopt;
  const Tolerances& tolerances = context.tolerances;
  const auto impact = impactOn(debris, pathBetween({0, 0}, travel), context.half, tolerances);
  if (!impact || (context.isPlatformer() && impact->normal.y >= diagonalCosine)) return std::nullopt;
  // A body that comes at the box must hit its shape, for the game's listener to hear of it.
  const Vec drift = debris.info.motion.translation - carry;
  const double squareness = -dot(unit(travel), impact->normal);
  if (dot(drift, impact->normal) > tolerances.slop || squareness < diagonalCosine) return std::nullopt;
  // Kick a little harder if the box has gained on the debris, which friction slows.
  const double lead = std::clamp(-impact->gap, 0.0, lengthOf(travel) / 8);
  const Vec flight = carry + travel + unit(travel) * lead;
  if (!hasRoomToFly(context, debris, flight)) return std::nullopt;
  return Kick{body, context.directionToWorld(unit(travel)),
              static_cast<float>(dot(flight, unit(travel)) / context.dt),
              static_cast<float>(lead / context.dt)};
}

}  // namespace

Kicks findKicks(const Context& context, const PlannedMove& planned) {
  Kicks kicks;
  const Vec travel = travelOf(context, planned);
  if (context.config.mass == 0) return kicks;
  const Bounds centres = Bounds::between({0, 0}, travel);
  const LocalNeighbourhood nearby{context, centres};
  bool isPlanSure = true;
  Obstacles{nearby}.withoutNeighbours().forEachBlocker(centres, [&](const Obstacle& obstacle) {
    const Body body = obstacle.info.body;
    // A kinematic pusher, or ground that has changed speed, may take the box beyond the checked space.
    if (obstacle.info.mobility == Mobility::driven || same(body, planned.ground))
      isPlanSure =
          isPlanSure && largest(obstacle.info.motion.of({0, 0}) - planned.carry) <= context.tolerances.skin;
    if (obstacle.info.role != Role::solid || !context.isDebris(obstacle.info) || same(body, planned.ground) ||
        isAmong({kicks.begin(), kicks.size()}, body))
      return;
    if (const auto kick = kickFor(context, obstacle, travel, planned)) kicks.add(*kick);
  });
  return isPlanSure ? kicks : Kicks{};
}

}  // namespace foothold::detail
