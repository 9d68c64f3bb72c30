#include "move/crates.hpp"

#include "collision/reader.hpp"

namespace foothold::detail {
namespace {

// A sink for `ObstacleReader`, which looks for what would stop a box along a path.
class Lookout {
 public:
  Lookout(const Context& crate, const Path& path) : crate_(crate), path_(path) {}

  // Other dynamic bodies give way.
  static bool wants(const ShapeInfo& info) {
    return info.role != Role::sensor && info.mobility != Mobility::dynamic &&
           info.timing != Timing::beforeStep;
  }
  Obstacle& slot() { return scratch_; }

  void take(const Obstacle& obstacle) {
    const auto impact = impactOn(obstacle, path_, crate_.half, crate_.tolerances);
    if (!impact || !obstacle.info.isFront(impact->normal)) return;
    const double depth = (path_.length - impact->distance) * -dot(path_.direction, impact->normal);
    isBlocked = isBlocked || depth > crate_.tolerances.skin;
  }

  bool isBlocked = false;

 private:
  const Context& crate_;
  Path path_;
  Obstacle scratch_;
};

// The shape's bounds, shrunk until they are inside its faces. A tilted cart's own would dip into the road.
Bounds boxWithin(const Obstacle& shape, Vec characterHalf) {
  const Bounds outer = shape.bounds(characterHalf).grown(-shape.margin);
  double scale = 1;
  shape.forEachPlane([&](const Plane& plane) {
    const Vec axis = absolute(plane.normal);
    const double room = -plane.gapAt(outer.centre()) - dot(axis, characterHalf) - shape.margin;
    if (room < scale * dot(axis, outer.half())) scale = room > 0 ? room / dot(axis, outer.half()) : 0;
  });
  return Bounds::around(outer.centre(), outer.half() * scale);
}

bool isAboutToStop(const Obstacles& obstacles, const Hit& crate, Vec centre) {
  const Context& context = obstacles.context();
  const Motion& motion = crate.info.motion;
  if (largest(motion.translation) <= context.tolerances.skin) return false;

  Bounds bounds{crate.pointAt(centre), crate.pointAt(centre)};
  obstacles.forEachBlocker(Bounds{centre, centre}.grown(context.tolerances.skin),
                           [&](const Obstacle& obstacle) {
                             if (obstacle.info.part == crate.info.part)
                               bounds = boxWithin(obstacle, context.half);
                           });
  const Context own = context.as(crate.info.body, bounds);
  const Path path = pathBetween(bounds.centre(), bounds.centre() + motion.translation);
  Lookout lookout{own, path};
  ObstacleReader{own, path.bounds()}.readAll(lookout);
  return lookout.isBlocked;
}

}  // namespace

Maybe<Carrier> rideOnCrate(const Obstacles& obstacles, const Support& crate, Vec centre) {
  if (isAboutToStop(obstacles, crate.hit, centre)) return std::nullopt;
  Carrier carrier = carrierOf(crate, centre);
  if (spinsUnderfoot(crate.hit, centre, obstacles.context().tolerances))
    carrier.carry = crate.hit.info.motion.translation;
  return carrier;
}

bool spinsUnderfoot(const Hit& floor, Vec centre, const Tolerances& tolerances) {
  const Motion& motion = floor.info.motion;
  const double sag = lengthOf(floor.pointAt(centre) - motion.pivot) * (1 - motion.turn.cosine);
  return floor.info.mobility == Mobility::dynamic && sag > tolerances.skin;
}

bool cutsThroughCrate(const Obstacles& obstacles, const Path& path) {
  const Context& context = obstacles.context();
  Tolerances lenient = context.tolerances;
  lenient.slop = lenient.skin;
  bool cuts = false;
  obstacles.forEachBlocker(path.bounds(), [&](const Obstacle& obstacle) {
    if (obstacle.info.mobility != Mobility::dynamic) return;
    const auto impact = impactOn(obstacle, path, context.half, lenient);
    cuts = cuts || (impact && impact->distancePastGraze < path.length);
  });
  return cuts;
}

double fallClearOfCrate(const Obstacles& obstacles, Vec start, Vec brink, double depth) {
  const Context& context = obstacles.context();
  const Path line = pathBetween(start, furthestAlong(obstacles, {brink, downward, depth}));
  if (std::abs(brink.x - start.x) > context.tolerances.skin && cutsThroughCrate(obstacles, line)) return 0;
  // One that is sliding out from under the box may stop where it is, and the box's shape would squash it.
  return box2d::hasSolidShape(context.self) && cutsThroughCrate(obstacles.afterStep({}), line) ? 0 : depth;
}

}  // namespace foothold::detail
