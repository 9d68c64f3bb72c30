#include "move/crates.hpp"

#include "collision/lookout.hpp"

namespace foothold::detail {
namespace {

bool isAboutToStop(const Obstacles& obstacles, const Hit& crate, Vec centre) {
  const Context& context = obstacles.context();
  const Vec travel = crate.info.motion.translation;
  if (largest(travel) <= context.tolerances.skin) return false;
  bool stops = false;
  obstacles.forEachBlocker(Bounds{centre, centre}.grown(context.tolerances.skin),
                           [&](const Obstacle& obstacle) {
                             if (obstacle.info.part == crate.info.part)
                               stops = levelWouldStop(context, obstacle, travel);
                           });
  return stops;
}

}  // namespace

Maybe<Carrier> rideOnCrate(const Obstacles& obstacles, const Support& crate, Vec centre) {
  if (isAboutToStop(obstacles, crate.hit, centre)) return std::nullopt;
  Carrier carrier = carrierOf(crate, centre);
  if (spinsUnderfoot(crate.hit, centre, obstacles.context().tolerances))
    carrier.carry = crate.hit.info.motion.translation;
  return carrier;
}

bool fallsThroughCrate(const Context& context, const Obstacle& obstacle, const Path& path, Crates crates) {
  if (obstacle.info.mobility != Mobility::dynamic || crates == Crates::evenSunkIn) return false;
  if (crates == Crates::leftOut) return true;
  const double skin = context.tolerances.skin;
  if (path.direction.y >= 0 || path.direction.x != 0 ||
      !overlapDeeperThan(skin + obstacle.margin, obstacle, path.from, context.half))
    return false;
  // The character's shape would press a crate that lies on the level through it.
  return !box2d::hasSolidShape(context.self) ||
         !levelWouldStop(context, obstacle, downward * (obstacle.bounds(context.half).half().y + skin));
}

Maybe<Hit> castPastSunkCrates(const Obstacles& obstacles, const Path& path) {
  const auto passes = [&](const Obstacle& obstacle, const Path& leg) {
    return fallsThroughCrate(obstacles.context(), obstacle, leg, Crates::unlessSunkIn);
  };
  return cast(obstacles, path, {Sight::exact, OneWays::fromFront, passes});
}

bool spinsUnderfoot(const Hit& floor, Vec centre, const Tolerances& tolerances) {
  const Motion& motion = floor.info.motion;
  const double sag = lengthOf(floor.pointAt(centre) - motion.pivot) * (1 - motion.turn.cosine);
  return floor.info.mobility == Mobility::dynamic && sag > tolerances.skin;
}

bool cutsThroughCrate(const Obstacles& obstacles, const Path& path) {
  const Context& context = obstacles.context();
  bool cuts = false;
  obstacles.forEachBlocker(path.bounds(), [&](const Obstacle& obstacle) {
    if (obstacle.info.mobility != Mobility::dynamic) return;
    Tolerances lenient = context.tolerances;
    lenient.slop =
        obstacle.margin > 0 ? std::clamp(obstacle.margin, lenient.slop, lenient.skin) : lenient.skin;
    const auto impact = impactOn(obstacle, path, context.half, lenient);
    cuts = cuts || (impact && impact->distancePastGraze < path.length);
  });
  return cuts;
}

double fallClearOfCrate(const Obstacles& obstacles, Vec start, Vec brink, double depth) {
  const Context& context = obstacles.context();
  const Path drop{brink, downward, depth};
  const Path line = pathBetween(start, endOf(drop, castPastSunkCrates(obstacles, drop)));
  if (std::abs(brink.x - start.x) > context.tolerances.skin && cutsThroughCrate(obstacles, line)) return 0;
  // One that is sliding out from under the box may stop where it is, and the box's shape would squash it.
  return box2d::hasSolidShape(context.self) && cutsThroughCrate(obstacles.afterStep({}), line) ? 0 : depth;
}

}  // namespace foothold::detail
