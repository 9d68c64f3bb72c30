#include "collision/lookout.hpp"

#include "collision/reader.hpp"
#include "geometry/impact.hpp"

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

}  // namespace

bool levelWouldStop(const Context& context, const Obstacle& crate, Vec travel) {
  const Bounds bounds = boxWithin(crate, context.half);
  const Context own = context.as(crate.info.body, bounds);
  const Path path = pathBetween(bounds.centre(), bounds.centre() + travel);
  Lookout lookout{own, path};
  ObstacleReader{own, path.bounds()}.readAll(lookout);
  return lookout.isBlocked;
}

}  // namespace foothold::detail
