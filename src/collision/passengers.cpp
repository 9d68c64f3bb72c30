#include "collision/passengers.hpp"

#include "collision/cast.hpp"
#include "collision/floors.hpp"

namespace foothold::detail {
namespace {

using PassengerNeighbourhood = NeighbourhoodWithRoom<4, 0>;

Context levelAsSeenBy(const Context& context, Shape character, const Bounds& bounds) {
  Context theirs = context.as(character, bounds);
  theirs.own = theirs.own.under(context.config);
  theirs.passengers = nullptr;
  return theirs;
}

Vec motionOfFloor(const Obstacles& now, Vec centre) {
  const Context& context = now.context();
  if (!context.isPlatformer()) {
    const auto raft = floorUnder(now, centre);
    return raft ? raft->motion.of(centre) : Vec{0, 0};
  }
  const auto floor = cast(now, {centre, downward, context.tolerances.skin});
  // A crate's velocity may change between one character's move and the next.
  return floor && floor->info.mobility == Mobility::driven ? floor->info.motion.of(floor->pointAt(centre))
                                                           : Vec{0, 0};
}

Vec carryOfPassenger(const Context& context, Shape character, const Bounds& bounds) {
  const Context theirs = levelAsSeenBy(context, character, bounds);
  const Vec centre = bounds.centre();
  const PassengerNeighbourhood nearby{theirs, Bounds{centre, centre}.grown(2 * context.tolerances.skin)};
  if (!nearby.hasMovers()) return {0, 0};
  const Obstacles now{nearby};
  const Path ride = pathBetween(centre, centre + motionOfFloor(now, centre));
  const auto movesWithCarrier = [&](const Obstacle& obstacle, const Path& /*path*/) {
    return largest(obstacle.info.motion.of(centre) - (ride.end() - centre)) <= context.tolerances.skin &&
           obstacle.info.moves;
  };
  return endOf(ride, cast(now.afterStep({}), ride, {Sight::exact, OneWays::fromFront, movesWithCarrier})) -
         centre;
}

double headroomOf(const Context& context, Shape character, const Bounds& bounds) {
  const Context theirs = levelAsSeenBy(context, character, bounds);
  const Path rise{bounds.centre(), upward, 2 * context.half.y};
  const PassengerNeighbourhood nearby{theirs, rise.bounds().grown(context.tolerances.skin)};
  return furthestAlong(Obstacles{nearby}.afterStep({}), rise).y - rise.from.y;
}

}  // namespace

const Passengers passengersOfLevel{carryOfPassenger, headroomOf};

}  // namespace foothold::detail
