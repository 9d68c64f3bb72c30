#include "move/ride.hpp"

#include "move/crates.hpp"
#include "move/slide.hpp"
#include "move/vertical_pass.hpp"

namespace foothold::detail {
namespace {

// The point of the ground that the box follows: the point under its centre. The touching corner changes each
// time a plank rocks, so following that would make the box creep along the plank.
Vec anchorUnder(const Support& support, Vec centre) {
  const Hit& floor = support.hit;
  // A steep face's plane passes under the centre far below the contact, where rotation moves it much further.
  const bool isSteep = floor.normal.y < diagonalCosine;
  if (support.wedge || floor.normal.x == 0 || floor.radius > 0 || isSteep) return floor.pointAt(centre);
  return {centre.x, (floor.level - floor.normal.x * centre.x) / floor.normal.y};
}

// Whether the obstacle moves along with the carrier. It then does not block the ride, even if its own move
// has yet to be applied.
bool movesWithCarrier(const Context& context, const Obstacle& obstacle, Vec carry) {
  const ShapeInfo& info = obstacle.info;
  if (info.mobility == Mobility::driven) return !isZero(carry) && info.slidesBy(carry, context.tolerances);
  if (info.mobility == Mobility::fixed || info.mobility == Mobility::neighbour) return false;
  const Vec shift = info.mobility == Mobility::dynamic ? info.motion.translation : widen(info.carried);
  // The limit shrinks with the carry, so that an obstacle at rest does not match a very slow ride.
  return largest(shift - carry) <= std::min(context.tolerances.slop, largest(carry) / 2) &&
         !isPinnedCrate(context, obstacle);
}

void slideWith(const Obstacles& obstacles, MoveState& box, const Carrier& carrier) {
  const Context& context = obstacles.context();
  bool entersCarrier = !isCharacter(carrier.mobility);
  const auto passes = [&](const Obstacle& obstacle, const Path& path) {
    const ShapeInfo& info = obstacle.info;
    const bool isCarrier = same(info.body, carrier.body);
    return (isCarrier && entersCarrier) ||
           ((entersCarrier || !isLoose(info.mobility)) &&
            movesWithCarrier(context, obstacle, carrier.earlier + carrier.carry)) ||
           fallsThroughCrate(context, obstacle, path, DynamicGround::unlessSunkIn);
  };
  const CastRules rules{Sight::exact, OneWays::fromFront, passes};
  // A character or a crate never pushes its rider out, so an overhang must not deflect the box into either.
  if (carrier.mobility == Mobility::dynamic) {
    const auto hit = cast(obstacles, pathBetween(box.at, box.at + carrier.carry), rules);
    entersCarrier = !hit || hit->normal.y >= 0;
  }
  slideBy(obstacles, box, carrier.carry, rules);
}

// A ride from `from` that slid up a face to `end` comes back down: off a face that is too steep to walk on,
// and off any slope if the carrier is rising. Otherwise the box would alternate between slope and carrier.
Vec withoutClimb(const Obstacles& obstacles, Vec from, Vec end, const Carrier& carrier) {
  const double slop = obstacles.context().tolerances.slop;
  const double height = from.y + carrier.carry.y;
  const auto landing =
      end.y - height > slop ? findGround(obstacles, end, end.y - height + slop) : std::nullopt;
  if (!landing) return end;
  const Vec at = landing->at;
  const Vec downhill = tangentOf(landing->support.normal()) * -signOf(carrier.carry.x);
  if (carrier.carry.y <= 0 || at.y - height <= slop || downhill.y >= 0) return at;
  const double back = std::min((height - at.y) / downhill.y, (from.x - at.x) / downhill.x);
  return furthestAlong(obstacles, {at, downhill, std::max(back, 0.0)});
}

}  // namespace

Carrier carrierOf(const Support& support, Vec centre) {
  const ShapeInfo& info = support.hit.info;
  Vec carry = info.motion.of(anchorUnder(support, centre));
  // A character's velocity may be a step old, so its rider does not go up or down with a mere guess.
  if (info.mobility == Mobility::characterAhead) carry.y = 0;
  return {carry, info.body, info.mobility};
}

Ride rideWith(const Obstacles& obstacles, Vec from, const Carrier& carrier) {
  MoveState ridden;
  ridden.at = from;
  slideWith(obstacles, ridden, carrier);
  const Tolerances& tolerances = obstacles.context().tolerances;
  if (obstacles.context().isPlatformer()) ridden.at = withoutClimb(obstacles, from, ridden.at, carrier);
  const double shortfall = largest(from + carrier.carry - ridden.at);
  Ride ride;
  ride.end = ridden.at;
  // Report no contacts for a tiny shortfall, or rounding and a jittering crate would make wall flags flicker.
  if (shortfall <= (isLoose(carrier.mobility) ? tolerances.slop : tolerances.leastPress())) return ride;
  // Leave out contacts with the carrier, or a jump off a character's head would count as a second stomp.
  for (const Contact& contact : ridden.contacts) {
    if (!same(box2d::bodyOf(contact.shape), carrier.body)) ride.contacts.add(contact);
  }
  return ride;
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

std::optional<Vec> sharedTranslation(const Obstacles& obstacles, const Bounds& centres) {
  std::optional<Vec> slide;
  bool isCommon = true;
  obstacles.forEachBlocker(centres, [&](const Obstacle& obstacle) {
    const ShapeInfo& info = obstacle.info;
    // Skip predicted characters, and moving crates, which most likely ride on the rest.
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
