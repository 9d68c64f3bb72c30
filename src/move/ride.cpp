#include "move/ride.hpp"

#include "move/crates.hpp"
#include "move/slide.hpp"
#include "move/vertical_pass.hpp"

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

// Whatever the carrier takes along too is not in the way: it only comes later in the order of working out.
bool goesAlong(const Context& context, const ShapeInfo& info, Vec carry) {
  if (info.mobility == Mobility::driven) return !isZero(carry) && info.slidesBy(carry, context.tolerances);
  if (info.mobility == Mobility::fixed || info.mobility == Mobility::neighbour) return false;
  const Vec shift = info.mobility == Mobility::dynamic ? info.motion.translation : widen(info.carried);
  // A box that only creeps does not go along with something that stands still.
  return largest(shift - carry) <= std::min(context.tolerances.slop, largest(carry) / 2);
}

void slideWith(const Obstacles& obstacles, MoveState& box, const Carrier& carrier) {
  const Context& context = obstacles.context();
  bool entersCarrier = !isCharacter(carrier.mobility);
  const auto passes = [&](const Obstacle& obstacle, const Path& path) {
    const ShapeInfo& info = obstacle.info;
    const bool isCarrier = same(info.body, carrier.body);
    return (isCarrier && entersCarrier) ||
           ((entersCarrier || !isLoose(info.mobility)) &&
            goesAlong(context, info, carrier.earlier + carrier.carry)) ||
           fallsThroughCrate(context, obstacle, path, Crates::unlessSunkIn);
  };
  const CastRules rules{Sight::exact, OneWays::fromFront, passes};
  // A character or a crate will not push its rider back out, so an overhang must not turn the ride into it.
  if (carrier.mobility == Mobility::dynamic) {
    const auto hit = cast(obstacles, pathBetween(box.at, box.at + carrier.carry), rules);
    entersCarrier = !hit || hit->normal.y >= 0;
  }
  slideBy(obstacles, box, carrier.carry, rules);
}

}  // namespace

Carrier carrierOf(const Support& support, Vec centre) {
  const ShapeInfo& info = support.hit.info;
  Vec carry = info.motion.of(anchorUnder(support, centre));
  // A character's velocity may be a step old, so its rider does not go up or down with a mere guess.
  if (info.mobility == Mobility::characterAhead) carry.y = 0;
  return {carry, info.body, info.mobility};
}

void rideWith(const Obstacles& obstacles, MoveState& box, const Carrier& carrier) {
  MoveState ridden;
  ridden.at = box.at;
  slideWith(obstacles, ridden, carrier);
  // A face that is too steep to walk up cannot be ridden up either, so the box slides back to its ground.
  const Tolerances& tolerances = obstacles.context().tolerances;
  const double climb = ridden.at.y - box.at.y - carrier.carry.y;
  if (obstacles.context().isPlatformer() && climb > tolerances.slop) {
    if (const auto landing = findGround(obstacles, ridden.at, climb + tolerances.slop))
      ridden.at = landing->at;
  }
  const double shortfall = largest(box.at + carrier.carry - ridden.at);
  box.at = ridden.at;
  // Rounding, or a trembling crate, would make a wall's flag flicker.
  if (shortfall <= (isLoose(carrier.mobility) ? tolerances.slop : tolerances.leastPress())) return;
  // Following a head down is no new touch, or a jump off it would count as a second stomp.
  for (const Contact& contact : ridden.contacts) {
    if (!same(box2d::bodyOf(contact.shape), carrier.body)) box.touch(obstacles.context(), contact);
  }
}

double conveyorTravel(const Obstacles& obstacles, const MoveState& box) {
  const Context& context = obstacles.context();
  const Hit& belt = box.ground->hit;
  const double limit = static_cast<double>(maxMoveInSkins) * context.config.skinWidth;
  const double travel = std::clamp(belt.info.surfaceSpeed * context.dt, -limit, limit);
  // Where two belts run against each other, the box stops on the seam rather than being thrown to and fro.
  const Vec along = tangentOf(belt.normal);
  const double toEnd = (travel > 0 ? belt.span.high : belt.span.low) - dot(along, belt.pointAt(box.at));
  if (std::abs(travel) <= std::abs(toEnd)) return travel;
  const auto next = findGround(obstacles, box.at + along * travel, context.tolerances.skin);
  return next && goOppositeWays(next->support.hit.info.surfaceSpeed, travel) ? toEnd : travel;
}

std::optional<Vec> commonSlide(const Obstacles& obstacles, const Bounds& centres) {
  std::optional<Vec> slide;
  bool isCommon = true;
  obstacles.forEachBlocker(centres, [&](const Obstacle& obstacle) {
    const ShapeInfo& info = obstacle.info;
    // A crate that moves is most likely lying on the rest.
    if (info.mobility == Mobility::characterAhead || (info.mobility == Mobility::dynamic && info.moves))
      return;
    const bool isOther = isCharacter(info.mobility);
    const Vec shift = isOther ? widen(info.carried) : info.motion.translation;
    if (!slide) slide = shift;
    isCommon = isCommon && !isZero(shift) && (isOther || info.motion.turn.sine == 0) &&
               largest(shift - *slide) <= obstacles.context().tolerances.rounding;
  });
  return isCommon ? slide : std::nullopt;
}

}  // namespace foothold::detail
