#include "move/footing.hpp"

#include "collision/overlap.hpp"
#include "move/horizontal_pass.hpp"
#include "move/vertical_pass.hpp"

namespace foothold::detail {
namespace {

// A carrier that moved after its rider has risen into it, perhaps by more than the two overlap sideways.
Vec outOfCarrier(const Obstacles& obstacles, Vec at) {
  const Context& context = obstacles.context();
  double depth = 0;
  forEachOverlap(
      obstacles, at, context.tolerances.skin, [&](const Obstacle& other, const Separation& /*way*/) {
        if (other.info.mobility == Mobility::character && other.reach.centre().y < at.y - context.half.y)
          depth = std::max(depth, other.reach.high.y - at.y);
      });
  return depth > 0 ? furthestAlong(obstacles, {at, upward, depth}) : at;
}

// A crate that lies still, well below, is another than the one that the box was on. A character's velocity
// says nothing of its last step.
bool mayHaveDropped(const Context& context, const Landing& landing, Vec at, const Memory& memory) {
  const ShapeInfo& info = landing.support.hit.info;
  if (info.mobility != Mobility::dynamic) return isCharacter(info.mobility);
  const double travel = largest(info.motion.of(landing.support.hit.pointAt(landing.at)));
  return at.y - landing.at.y <= memory.carry + 2 * (travel + context.tolerances.skin);
}

}  // namespace

Maybe<Support> findFooting(const Obstacles& obstacles, MoveState& box, const Memory& memory, Vec wanted) {
  const Context& context = obstacles.context();
  if (memory.footing == Footing::none) {
    const double graze = context.tolerances.slop;
    if (wanted.y <= 0 && findGround(obstacles, box.at, graze)) settle(obstacles, box, graze, {Sight::rays});
    return box.ground;
  }

  if (memory.footing == Footing::loose) box.at = outOfCarrier(obstacles, box.at);
  // Turning `up` tilts the box, which lifts it off the ground by up to this much.
  const double turnDrop = memory.turn * (context.half.x + context.half.y + std::abs(wanted.x));
  const double reach = context.tolerances.skin + turnDrop;
  // Debris that rolls under a box on firm ground must not become its ground, and carry it off.
  CastRules rules{Sight::rays, OneWays::alsoAtJoints};
  rules.crates = memory.footing == Footing::firm ? Crates::leftOut : Crates::evenSunkIn;
  settle(obstacles, box, reach, rules);
  if (box.ground) return box.ground;

  if (const auto tread = sliverUnder(obstacles, box.at)) {
    if (wanted.y <= 0 && context.config.stickToGround) stepDown(obstacles, box);
    return box.ground ? box.ground : tread;
  }
  // A crate or a character does not go exactly where its velocity said.
  const auto landing =
      findGround(obstacles, box.at, memory.footing == Footing::loose ? context.half.y : reach);
  if (landing && mayHaveDropped(context, *landing, box.at, memory)) land(obstacles, box, *landing);
  return box.ground;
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

}  // namespace foothold::detail
