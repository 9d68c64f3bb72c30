#include "move/crates.hpp"

#include "collision/reader.hpp"

namespace foothold::detail {
namespace {

// A sink for `ObstacleReader`, which looks for what would stop a crate's bounds along a path.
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

}  // namespace

bool isSafeToRide(const Obstacles& obstacles, const Hit& crate, Vec centre) {
  const Context& context = obstacles.context();
  const Motion& motion = crate.info.motion;
  // The box would go along a chord of the turn, and so through the body.
  const double sag = lengthOf(crate.pointAt(centre) - motion.pivot) * (1 - motion.turn.cosine);
  if (sag > context.tolerances.skin) return false;
  if (largest(motion.translation) <= context.tolerances.skin) return true;

  Bounds bounds{crate.pointAt(centre), crate.pointAt(centre)};
  obstacles.forEachBlocker(Bounds{centre, centre}.grown(context.tolerances.skin),
                           [&](const Obstacle& obstacle) {
                             if (obstacle.info.part == crate.info.part)
                               bounds = obstacle.bounds(context.half).grown(-obstacle.margin);
                           });
  const Context own = context.as(crate.info.body, bounds);
  const Path path = pathBetween(bounds.centre(), bounds.centre() + motion.translation);
  Lookout lookout{own, path};
  ObstacleReader{own, path.bounds()}.readAll(lookout);
  return !lookout.isBlocked;
}

}  // namespace foothold::detail
