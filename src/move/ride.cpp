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

void ride(const Obstacles& obstacles, MoveState& box, const Support& support) {
  const ShapeInfo& carrier = support.hit.info;
  Vec carry = carrier.motion.of(anchorUnder(support, box.at));
  // A character's velocity may be a step old, so its rider follows it down only once it has gone.
  if (carrier.mobility == Mobility::character) carry.y = std::max(carry.y, 0.0);
  slideBy(obstacles, box, carry, {Sight::exact, OneWays::fromFront, Agent::carrier, carrier.body});
}

}  // namespace foothold::detail
