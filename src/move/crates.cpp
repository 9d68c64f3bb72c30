#include "move/crates.hpp"

#include "collision/clearance.hpp"
#include "move/memory_axes.hpp"

namespace foothold::detail {
namespace {

// Whether the floor is a dynamic body that spins so fast that following a point of its surface would take the
// box into the body. The box then follows the body's centre.
bool spinsUnderfoot(const Hit& floor, Vec centre, const Tolerances& tolerances) {
  const Motion& motion = floor.info.motion;
  const double sag = lengthOf(floor.pointAt(centre) - motion.pivot) * (1 - motion.turn.cosine);
  return floor.info.mobility == Mobility::dynamic && sag > tolerances.skin;
}

}  // namespace

Maybe<Carrier> rideOnCrate(const Obstacles& obstacles, const Support& crate, Vec centre) {
  const Context& context = obstacles.context();
  if (isAboutToBeStopped(obstacles, crate.hit.info, centre)) return std::nullopt;
  Carrier carrier = carrierOf(crate, centre);
  if (spinsUnderfoot(crate.hit, centre, context.tolerances))
    carrier.carry = crate.hit.info.motion.translation;
  carrier.carry = context.carryBy(crate.hit.info, carrier.carry);
  return carrier;
}

CratePush cratePushFrom(const Context& context, const Memory& memory) {
  const KeptContacts& kept = memory.contacts;
  return {context.handedness * ((kept.right ? 1 : 0) - (kept.left ? 1 : 0)),
          recallGroundTravel(context, memory).x, kept.ground};
}

bool isPinnedCrate(const Context& context, const Obstacle& obstacle) {
  const ShapeInfo& info = obstacle.info;
  return info.mobility == Mobility::dynamic && info.timing == Timing::beforeStep && context.own.isSolid() &&
         !hasRoomToMove(context, obstacle, info.motion.translation, Going::sliding);
}

bool meetsPinnedCrate(const Obstacles& obstacles, const Path& path) {
  if (!obstacles.nearby().hasCrates()) return false;
  const Context& context = obstacles.context();
  const auto isFree = [&](const Obstacle& obstacle, const Path& /*path*/) {
    return !impactOn(obstacle, path, context.half, context.tolerances) || !isPinnedCrate(context, obstacle);
  };
  return static_cast<bool>(cast(obstacles, path, {Sight::exact, OneWays::fromFront, isFree}));
}

bool fallsThroughCrate(const Context& context, const Obstacle& obstacle, const Path& path,
                       DynamicGround crates) {
  if (obstacle.info.mobility != Mobility::dynamic || crates == DynamicGround::evenSunkIn) return false;
  if (crates == DynamicGround::leftOut) return true;
  const double skin = context.tolerances.skin;
  if (path.direction.y >= 0 || path.direction.x != 0 ||
      !overlapDeeperThan(skin + obstacle.margin, obstacle, path.from, context.half))
    return false;
  // Fall through a crate only if it has room below, or the box's shape would force it through the floor.
  return !context.own.isSolid() ||
         hasRoomToMove(context, obstacle, downward * (obstacle.bounds(context.half).half().y + skin),
                       Going::sliding);
}

Maybe<Hit> castPastSunkCrates(const Obstacles& obstacles, const Path& path) {
  const auto passes = [&](const Obstacle& obstacle, const Path& leg) {
    return fallsThroughCrate(obstacles.context(), obstacle, leg, DynamicGround::unlessSunkIn);
  };
  return cast(obstacles, path, {Sight::exact, OneWays::fromFront, passes});
}

double dropFromTurning(const Context& context, const Hit& floor, Vec centre) {
  const double dip = context.cornerDip(floor.info.motion);
  if (floor.info.mobility != Mobility::dynamic) return dip;
  if (spinsUnderfoot(floor, centre, context.tolerances)) return 0;
  // A crate that is smaller than the box can drop it only by the turn of its own length.
  const double length = 2 * lengthOf(box2d::boundsOf(floor.info.part.shape).half());
  return std::min(dip, std::abs(floor.info.motion.turn.sine) * length);
}

}  // namespace foothold::detail
