#include "move/report.hpp"

#include "move/side_contacts.hpp"

namespace foothold::detail {
namespace {

float slopeOf(Vec normal) {
  return normal.x == 0 ? 0 : static_cast<float>(angleOf({normal.y, std::abs(normal.x)}));
}

Ground touchGround(const Context& context, MoveState& box, Vec wanted) {
  const Support& ground = *box.ground;
  const Hit& floor = ground.hit;
  const Vec normal = ground.normal();
  const Contact contact = contactWith(context, floor, box.at, Side::below);
  box.touch(context, contact);
  if (ground.wedge) box.touch(context, ground.wedge->contact);
  box.collisions.slopeAngle = slopeOf(normal);
  if (std::abs(normal.x) > angleAllowance) {
    box.collisions.climbingSlope = goOppositeWays(wanted.x, normal.x);
    box.collisions.descendingSlope = goSameWay(wanted.x, normal.x);
  }
  const b2Vec2 belt = context.directionToWorld(tangentOf(normal) * floor.info.surfaceSpeed);
  const bool carries = ground.carries() && context.dt > 0;
  const Vec carry =
      carries ? context.carryBy(floor.info, floor.info.motion.of(floor.pointAt(box.at))) : Vec{0, 0};
  return {floor.info.body, contact.shape, contact.point, context.directionToWorld(normal),
          carries ? context.directionToWorld(carry / context.dt) + belt : belt};
}

}  // namespace

void report(const Obstacles& obstacles, MoveState& box, Vec wanted, MoveResult& result) {
  const Context& context = obstacles.context();
  // A stuck box counts as standing, or the game would pile up fall speed.
  if (context.isPlatformer() && result.condition != Condition::crushed)
    box.collisions.below = result.condition == Condition::stuck;
  if (box.ground) {
    result.ground = touchGround(context, box, wanted);
  } else if (box.slidingOn) {
    box.collisions.slidingDownSlope = true;
    box.collisions.slopeAngle = slopeOf(*box.slidingOn);
  }
  if (context.config.horizontalRayCount > 2 || context.config.verticalRayCount > 2)
    addSideContacts(obstacles, box);

  result.displacement = context.directionToWorld(box.at);
  result.collisions = box.collisions;
  result.stepRise = box.stepRise;
  for (const Contact& contact : box.contacts) result.contacts.add(contact);
  if (box.contacts.truncated()) markTruncated(result.contacts);
}

}  // namespace foothold::detail
