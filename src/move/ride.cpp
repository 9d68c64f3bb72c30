#include "move/ride.hpp"

#include "move/slide.hpp"

namespace foothold::detail {
namespace {

// The point of the ground that the box goes with: the one under its centre. The corner that touches would
// change each time a plank rocks, and the box would creep along it.
Vec anchorUnder(const Support& support, Vec centre) {
  const Hit& floor = support.hit;
  if (support.wedge || floor.normal.x == 0 || floor.radius > 0) return floor.pointAt(centre);
  return {centre.x, (floor.level - floor.normal.x * centre.x) / floor.normal.y};
}

}  // namespace

Carrier carrierOf(const Support& support, Vec centre) {
  const ShapeInfo& info = support.hit.info;
  Vec carry = info.motion.of(anchorUnder(support, centre));
  // A character's velocity may be a step old, so its rider follows it down only once it has gone.
  if (info.mobility == Mobility::character && info.timing == Timing::always) carry.y = std::max(carry.y, 0.0);
  return {carry, info.body, info.mobility};
}

void ride(const Obstacles& obstacles, MoveState& box, const Carrier& carrier) {
  CastRules rules;
  rules.agent = carrier.mobility == Mobility::character ? Agent::itself : Agent::carrier;
  rules.exceptBody = carrier.body;
  rules.exceptSliding = carrier.carry;
  slideBy(obstacles, box, carrier.carry, rules);
}

std::optional<Vec> commonSlide(const Obstacles& obstacles, const Bounds& centres) {
  std::optional<Vec> slide;
  bool isCommon = true;
  obstacles.forEachBlocker(centres, [&](const Obstacle& obstacle) {
    const ShapeInfo& info = obstacle.info;
    if (isLoose(info.mobility) && info.moves) return;  // It is most likely lying on the rest.
    if (!slide) slide = info.motion.translation;
    isCommon = isCommon && info.mobility == Mobility::driven &&
               info.slidesBy(*slide, obstacles.context().tolerances);
  });
  return isCommon ? slide : std::nullopt;
}

}  // namespace foothold::detail
