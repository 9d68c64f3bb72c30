#include "move/contacts.hpp"

#include "move/horizontal_pass.hpp"
#include "move/recovery.hpp"
#include "move/vertical_pass.hpp"

namespace foothold::detail {
namespace {

// How far the crate's point under the box has dropped below where the last move expected. 0 if `reported` is
// not the body that the box stood on.
double dropOfCrate(const Context& context, const KeptContacts& kept, Body reported) {
  if (!same(kept.ground, reported)) return 0;
  return kept.heightOfPoint - context.frame.toLocal(box2d::poseOf(reported)(widen(kept.pointOnCrate))).y;
}

// A crate or a character may end the step lower than its velocity predicted. Snap down to the character that
// the box stood on, but to anything else only as far as the last ground could have dropped.
void followLooseGround(const Obstacles& obstacles, MoveState& box, const Memory& memory) {
  const Context& context = obstacles.context();
  const auto landing = findGround(obstacles, box.at, context.half.y);
  if (!landing || !isLoose(landing->support.hit.info.mobility)) return;
  const ShapeInfo& info = landing->support.hit.info;
  const double reach = std::max(0.0, dropOfCrate(context, memory.contacts, info.body)) + memory.carry +
                       2 * context.tolerances.skin;
  const bool isSameHead = isCharacter(info.mobility) && same(memory.contacts.ground, info.body);
  if (isSameHead || box.at.y - landing->at.y <= reach) land(obstacles, box, *landing);
}

void storeCrateAnchor(const Context& context, const MoveState& box, KeptContacts& next) {
  const Hit& floor = box.ground->hit;
  const Vec point = floor.pointAt(box.at);
  const Vec pointNow = floor.info.timing == Timing::afterStep ? point - floor.info.motion.of(point) : point;
  next.pointOnCrate = narrow(box2d::poseOf(next.ground).toLocal(context.frame(pointNow)));
  next.heightOfPoint = static_cast<float>(point.y - box.at.y);
}

b2Vec2 platformVelocityOf(const Context& context, const ShapeInfo& head) {
  return context.directionToWorld(context.dt > 0 ? widen(head.carried) / context.dt : Vec{0, 0});
}

void keepGround(const Obstacles& obstacles, const MoveState& box, const KeptContacts& last, Vec wanted,
                KeptContacts& next) {
  const Context& context = obstacles.context();
  if (!box.ground) {
    // The box touches a character's head a skin before landing, and the game may bounce off that touch. The
    // bounce needs the velocity of the level under that character.
    if (!obstacles.nearby().hasMovers() && !obstacles.hasNeighbours()) return;
    const auto head = cast(obstacles, {box.at, downward, context.tolerances.skin});
    if (head) next.velocityUnderHead = platformVelocityOf(context, head->info);
    return;
  }
  const ShapeInfo& info = box.ground->hit.info;
  // A hovering box must not land on a place where another character is only predicted to be.
  if (info.mobility == Mobility::characterAhead && last.footing == Footing::none && wanted.y == 0) return;
  next.ground = info.body;
  // Firm ground is found again with crates left out, which would miss a wedge that has a crate on one side.
  const bool isWedgedByCrate = box.ground->wedge && box2d::isDynamic(box.ground->wedge->contact.shape);
  const bool isOnLooseBody = isLoose(info.mobility) && info.mobility != Mobility::neighbour;
  next.footing = isOnLooseBody || isWedgedByCrate ? Footing::loose : Footing::firm;
  if (info.mobility == Mobility::dynamic) storeCrateAnchor(context, box, next);
  if (isCharacter(info.mobility)) next.velocityUnderHead = platformVelocityOf(context, info);
}

class PersistentContacts {
 public:
  PersistentContacts(const Obstacles& obstacles, MoveState& box, const PressInput& pressure)
      : obstacles_(obstacles), context_(obstacles.context()), box_(box), pressure_(pressure) {}

  // Returns the gap to the surface that the box's `outward` side presses against, if there is one.
  std::optional<float> keep(Vec outward, bool isStopped, bool wasKept) {
    if (isStopped) return static_cast<float>(gapSinceStop(outward));
    // A box that was stopped on its way up a slope presses upward too, unless the slope is nearly level.
    const double thrust = box_.stop ? dot(box_.stop->heading, outward) : 0;
    const bool thrusts = thrust > nearlyLevelSine;
    const bool presses = dot(pressure_.press, outward) > 0;
    if (!wasKept && !presses && !thrusts) return std::nullopt;

    const Tolerances& tolerances = context_.tolerances;
    // A crate that lies nearly level on the head is no wall, and must not hide the wall behind it.
    const auto liesOverhead = [&](const Obstacle& obstacle, const Path& /*path*/) {
      if (outward.y != 0 || obstacle.info.mobility != Mobility::dynamic) return false;
      return !facesSideways(obstacle.info, separationOf(obstacle, box_.at, context_.half).normal);
    };
    const double reach = wasKept || presses ? tolerances.skin : thrust * tolerances.slop;
    const auto hit =
        cast(obstacles_, {box_.at, outward, reach}, {Sight::exact, OneWays::fromFront, liesOverhead});
    if (!hit || context_.isWalkable(hit->info, hit->normal) ||
        (!presses && !thrusts && !closesOn(*hit, outward)))
      return std::nullopt;
    if (outward.y == 0 && !facesSideways(hit->info, hit->normal)) return std::nullopt;
    // An overhang that is too steep to be a ceiling is a wall.
    const bool actsAsWall = outward.y == 0 || !context_.slopes.isCeiling(hit->normal);
    box_.touch(context_, *hit, actsAsWall ? wallSide(context_, hit->normal) : Side::above);
    if (actsAsWall && outward.y > 0) return std::nullopt;
    return static_cast<float>(hit->distance);
  }

 private:
  // The horizontal pass ended flush with the wall. If the wall leans away, rising has since opened a gap.
  double gapSinceStop(Vec outward) const {
    const double facing = box_.stop && outward.y == 0 ? -dot(box_.stop->normal, outward) : 0;
    return facing > angleAllowance ? std::max(0.0, dot(box_.at - box_.stop->at, box_.stop->normal) / facing)
                                   : 0;
  }

  bool closesOn(const Hit& surface, Vec outward) const {
    // A crate or a character jitters, so the box's own move towards it is enough to keep the contact.
    if (isLoose(surface.info.mobility) && dot(pressure_.wanted, outward) > 0) return true;
    // A crate overhead stays a contact until the box leaves it, though gravity always asks to go down.
    if (surface.info.mobility == Mobility::dynamic && outward.y > 0 && box_.ground) return true;
    if (isLoose(surface.info.mobility) && surface.info.mobility != Mobility::neighbour) return false;
    const Vec closing = pressure_.wanted + pressure_.carry - surface.info.motion.of(surface.pointAt(box_.at));
    return dot(closing, outward) > context_.tolerances.rounding;
  }

  const Obstacles& obstacles_;
  const Context& context_;
  MoveState& box_;
  const PressInput& pressure_;
};

}  // namespace

void followWedge(const Obstacles& obstacles, MoveState& box, const Memory& memory) {
  if (memory.carry == 0) return;
  const Context& context = obstacles.context();
  const double reach = std::min<double>(memory.carry, context.half.y) + context.tolerances.skin;
  const auto landing = findGround(obstacles, box.at, reach);
  if (landing && landing->support.wedge) land(obstacles, box, *landing);
}

Maybe<Support> resumeGroundContact(const Obstacles& obstacles, MoveState& box, const Memory& memory,
                                   Vec wanted) {
  const Context& context = obstacles.context();
  const Footing footing = memory.contacts.footing;
  if (footing == Footing::none) {
    const double graze = context.tolerances.slop;
    const auto landing = wanted.y <= 0 ? findGround(obstacles, box.at, graze) : std::nullopt;
    if (!landing) return std::nullopt;
    // A platform that sinks faster than the box does is leaving it behind.
    const ShapeInfo& info = landing->support.hit.info;
    const bool drawsAway =
        memory.hasMoved && info.mobility == Mobility::driven && info.motion.of(box.at).y < wanted.y;
    if (!drawsAway) settle(obstacles, box, graze, {Sight::rays});
    return box.ground;
  }

  if (footing == Footing::loose) box.at = riseOutOfHead(obstacles, box.at);
  // Turning `up` tilts the box, which lifts it off the ground by up to this much.
  const double turnDrop = memory.turn * (context.half.x + context.half.y + std::abs(wanted.x));
  // Debris that rolls under a box on firm ground must not become its ground, and carry it off.
  const DynamicGround crates = footing == Footing::firm ? DynamicGround::leftOut : DynamicGround::evenSunkIn;
  settle(obstacles, box, context.tolerances.skin + turnDrop, {Sight::rays, OneWays::alsoAtJoints, crates});
  if (box.ground) return box.ground;

  if (const auto tread = edgeSupportUnder(obstacles, box.at)) {
    if (wanted.y <= 0 && context.config.stickToGround) stepDown(obstacles, box);
    return box.ground ? box.ground : tread;
  }
  if (footing == Footing::loose) followLooseGround(obstacles, box, memory);
  if (!box.ground) followWedge(obstacles, box, memory);
  return box.ground;
}

KeptContacts keepContacts(const Obstacles& obstacles, MoveState& box, const KeptContacts& last,
                          const PressInput& pressure) {
  const Context& context = obstacles.context();
  KeptContacts next;
  keepGround(obstacles, box, last, pressure.wanted, next);
  if (box.contacts.empty() && !last.left && !last.right && !last.above && isZero(pressure.press)) return next;
  PersistentContacts sides{obstacles, box, pressure};
  next.above = sides.keep(upward, box.collisions.above, last.above.has_value());
  next.left = sides.keep({-context.handedness, 0}, box.collisions.left, last.left.has_value());
  next.right = sides.keep({context.handedness, 0}, box.collisions.right, last.right.has_value());
  return next;
}

}  // namespace foothold::detail
