#include "move/ride.hpp"

#include "collision/crowd.hpp"
#include "collision/floors.hpp"
#include "move/slide.hpp"

namespace foothold::detail {
namespace {

// The point of the ground that the box goes with: the one under its centre. The corner that touches would
// change each time a plank rocks, and the box would creep along it.
Vec anchorUnder(const Support& support, Vec centre) {
  const Hit& floor = support.hit;
  // A steep face passes under the centre only far below, where it would turn much faster.
  const bool isSteep = floor.normal.y < diagonalCosine;
  if (support.wedge || floor.normal.x == 0 || floor.radius > 0 || isSteep) return floor.pointAt(centre);
  return {centre.x, (floor.level - floor.normal.x * centre.x) / floor.normal.y};
}

// A character or a crate will not push its rider back out, so an overhang must not turn the ride into it.
CastRules rulesOfRide(const Obstacles& obstacles, Vec from, const Carrier& carrier) {
  CastRules throughCarrier{Sight::exact, OneWays::fromFront, Agent::carrier, carrier.body};
  CastRules overCarrier;
  throughCarrier.exceptSliding = overCarrier.exceptSliding = carrier.carry;
  if (carrier.mobility != Mobility::dynamic)
    return isCharacter(carrier.mobility) ? overCarrier : throughCarrier;
  const auto hit = cast(obstacles, pathBetween(from, from + carrier.carry), throughCarrier);
  return hit && hit->normal.y < 0 ? overCarrier : throughCarrier;
}

}  // namespace

Carrier carrierOf(const Support& support, Vec centre) {
  const ShapeInfo& info = support.hit.info;
  Vec carry = info.motion.of(anchorUnder(support, centre));
  // A character's velocity may be a step old, so its rider does not go up or down with a mere guess.
  if (info.mobility == Mobility::characterAhead) carry.y = 0;
  return {carry, info.body, info.mobility};
}

void dropSpentRise(const Context& context, Carrier& carrier) {
  if (carrier.mobility != Mobility::character) return;
  const Member* const member = context.crowd != nullptr ? context.crowd->find(carrier.body) : nullptr;
  const double lift = member != nullptr ? member->forecast.shift.y : 0;
  carrier.carry.y = std::min(carrier.carry.y, std::max(lift, 0.0));
}

Maybe<Carrier> raftUnder(const Obstacles& obstacles, Vec centre) {
  const auto floor = floorUnder(obstacles, centre);
  if (!floor || !floor->moves) return std::nullopt;
  return Carrier{floor->motion.of(centre), floor->body, floor->mobility};
}

void ride(const Obstacles& obstacles, MoveState& box, const Carrier& carrier) {
  const CastRules rules = rulesOfRide(obstacles, box.at, carrier);
  if (!isLoose(carrier.mobility)) return slideBy(obstacles, box, carrier.carry, rules);
  MoveState ridden;
  ridden.at = box.at;
  slideBy(obstacles, ridden, carrier.carry, rules);
  box.at = ridden.at;
  // A trembling crate would make a wall's flag flicker.
  if (largest(carrier.carry) <= obstacles.context().tolerances.slop) return;
  // Following a head down is no new touch, or a jump off it would count as a second stomp.
  for (const Contact& contact : ridden.contacts) {
    if (!same(box2d::bodyOf(contact.shape), carrier.body)) box.touch(obstacles.context(), contact);
  }
}

std::optional<Vec> commonSlide(const Obstacles& obstacles, const Bounds& centres) {
  std::optional<Vec> slide;
  bool isCommon = true;
  obstacles.forEachBlocker(centres, [&](const Obstacle& obstacle) {
    const ShapeInfo& info = obstacle.info;
    // A crate that moves is most likely lying on the rest.
    if (info.mobility == Mobility::characterAhead || (info.mobility == Mobility::dynamic && info.moves))
      return;
    const bool isOther = info.mobility == Mobility::character;
    const Vec shift = isOther ? widen(obstacle.forecast.shift) : info.motion.translation;
    if (!slide) slide = shift;
    isCommon = isCommon && !isZero(shift) && (isOther || info.motion.turn.sine == 0) &&
               largest(shift - *slide) <= obstacles.context().tolerances.rounding;
  });
  return isCommon ? slide : std::nullopt;
}

}  // namespace foothold::detail
