#include "collision/last_poses.hpp"

#include <tuple>

namespace foothold::detail {
namespace {

// One number that changes with the geometry.
float checksumOf(const Outline& outline) {
  float sum = outline.radius;
  for (std::size_t i = 0; i < outline.count; ++i)
    sum = sum * 0.7f + outline.vertices[i].x + 0.43f * outline.vertices[i].y;
  return sum;
}

// A body that has been rebuilt round a new origin has not moved. On Box2D 2.4 it may also be another body.
bool hasSameGeometry(const SeenBody& seen) {
  const box2d::Part part{seen.shape, seen.child};
  if (!box2d::hasPart(seen.body, part)) return false;
  bool isSame = false;
  box2d::withOutline(part, [&](const Outline& outline) { isSame = checksumOf(outline) == seen.checksum; });
  return isSame;
}

}  // namespace

std::optional<Pose> LastPoses::ifMoved(const SeenBody& seen, const Pose& now, Vec centre, Vec half) const {
  Pose last{widen(seen.position), {seen.axis.x, seen.axis.y}};
  const Vec moved = now.position - last.position;
  // A shift of the origin rounds each position anew.
  const double rounding = 4 * std::numeric_limits<float>::epsilon() *
                          (std::max(largest(now.position), largest(centre)) + largest(ownShift));
  if (largest(ownShift) > rounding && largest(moved - ownShift) < largest(moved))
    last.position = largest(moved - ownShift) <= rounding ? now.position : last.position + ownShift;
  const Motion motion = motionBetween(last, now);
  const bool isTeleport =
      lengthOf(motion.of(centre)) > 2 * largest(half) || motion.turn.cosine < diagonalCosine;
  if (motion.isStill() || isTeleport || !hasSameGeometry(seen)) return std::nullopt;
  return last;
}

void PoseCollector::note(Body body, const Pose& pose, box2d::Part part, const Outline& outline,
                         const Bounds& reach) {
  const double distance = largest(reach.nearestTo({0, 0}));
  for (std::size_t i = 0; i < bodies_.size(); ++i) {
    if (!same(bodies_[i].body, body)) continue;
    distances_[i] = std::min(distances_[i], distance);
    return;
  }
  const SeenBody seen{body,
                      part.shape,
                      part.child,
                      checksumOf(outline),
                      narrow(pose.position),
                      narrow({pose.rotation.cosine, pose.rotation.sine})};
  if (bodies_.size() < SeenBodies::capacity) {
    distances_[bodies_.size()] = distance;
    return bodies_.add(seen);
  }
  // Ties go by place, so that nothing depends on the broad phase's order.
  const auto rankOf = [](double away, const SeenBody& each) {
    return std::tuple{away, each.position.x, each.position.y};
  };
  std::size_t furthest = 0;
  for (std::size_t i = 1; i < bodies_.size(); ++i) {
    if (rankOf(distances_[i], bodies_[i]) > rankOf(distances_[furthest], bodies_[furthest])) furthest = i;
  }
  if (rankOf(distance, seen) > rankOf(distances_[furthest], bodies_[furthest])) return;
  bodies_[furthest] = seen;
  distances_[furthest] = distance;
}

}  // namespace foothold::detail
