#include "collision/clearance.hpp"

#include "collision/reader.hpp"
#include "geometry/impact.hpp"

namespace foothold::detail {
namespace {

// A sink for `ObstacleReader`, which looks for what would stop a box along a path.
class BlockerSearch {
 public:
  BlockerSearch(const Context& crate, Vec centre, Vec travel, Going going)
      : crate_(crate), centre_(centre), travel_(travel), going_(going) {}

  bool wants(const ShapeInfo& info) const {
    return info.role != Role::sensor && info.timing != Timing::afterStep &&
           (info.mobility != Mobility::dynamic || going_ != Going::sliding);
  }

  Obstacle& slot() { return scratch_; }

  void take(const Obstacle& obstacle) {
    const Path path = pathBetween(centre_, centre_ + travel_ - obstacle.info.motion.of(centre_));
    const auto impact = impactOn(obstacle, path, crate_.half, crate_.tolerances);
    // The game may not let dynamic bodies through one-way shapes, so a kick must not count on that.
    if (!impact || (going_ != Going::flying && !obstacle.info.isFront(impact->normal))) return;
    const double squareness = -dot(path.direction, impact->normal);
    const bool turnsAside = going_ == Going::sliding && squareness < diagonalCosine && path.direction.y >= 0;
    const double depth = path.length * squareness - impact->gap;
    isBlocked = isBlocked || going_ == Going::flying || (!turnsAside && depth > crate_.tolerances.skin);
  }

  bool isBlocked = false;

 private:
  const Context& crate_;
  Vec centre_;
  Vec travel_;
  Going going_;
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

}  // namespace

bool hasRoomToMove(const Context& context, const Obstacle& crate, Vec travel, Going going) {
  const Bounds bounds = going == Going::flying ? crate.bounds(context.half).grown(-crate.margin)
                                               : boxWithin(crate, context.half);
  Context theirs = context.as(crate.info.part.shape, bounds);
  theirs.own = {Shape{}, theirs.own.filter, theirs.own.hasJoints};  // It keeps no margin from other crates.
  theirs.wantsAllBodies = true;
  BlockerSearch search{theirs, bounds.centre(), travel, going};
  ObstacleReader{theirs, Bounds::between(bounds.centre(), bounds.centre() + travel)}.readAll(search);
  return !search.isBlocked;
}

bool isAboutToBeStopped(const Obstacles& obstacles, const ShapeInfo& crate, Vec centre) {
  const Context& context = obstacles.context();
  const Vec travel = crate.motion.translation;
  if (largest(travel) <= context.tolerances.skin) return false;
  const Going going = -travel.y > std::abs(travel.x) ? Going::falling : Going::sliding;
  bool stops = false;
  obstacles.forEachBlocker(Bounds{centre, centre}.grown(context.tolerances.skin),
                           [&](const Obstacle& obstacle) {
                             if (obstacle.info.part == crate.part)
                               stops = !hasRoomToMove(context, obstacle, travel, going);
                           });
  return stops;
}

bool canBeShovedAlong(const Context& context, const Obstacle& crate, const Path& path) {
  const auto impact =
      context.own.isSolid() ? impactOn(crate, path, context.half, context.tolerances) : std::nullopt;
  if (!impact) return true;
  const double depth = -crate.planeFacing(impact->normal, context.half).gapAt(path.end()) - crate.margin;
  return depth <= 0 || hasRoomToMove(context, crate, -impact->normal * depth, Going::sliding);
}

}  // namespace foothold::detail
