#include "collision/last_poses.hpp"

#include <tuple>

#include "collision/context.hpp"

namespace foothold::detail {
namespace {

// One number that changes with the geometry.
float checksumOf(const Outline& outline) {
  float sum = outline.radius;
  for (std::size_t i = 0; i < outline.count; ++i)
    sum = sum * 0.7f + outline.vertices[i].x + 0.43f * outline.vertices[i].y;
  return sum;
}

// No chain has more segments than `SeenBody::child` holds.
constexpr unsigned childBits = (1U << 30U) - 1;

// A body that has been rebuilt round a new origin has not moved. On Box2D 2.4 it may also be another body.
bool hasSameGeometry(const SeenBody& seen) {
  const box2d::Part part{seen.shape, static_cast<int>(seen.child)};
  if (!box2d::hasPart(seen.body, part)) return false;
  bool isSame = false;
  box2d::withOutline(part, [&](const Outline& outline) { isSame = checksumOf(outline) == seen.checksum; });
  return isSame;
}

}  // namespace

void notePart(SeenBody& seen, box2d::Part part) {
  seen.shape = part.shape;
  seen.child = static_cast<unsigned>(part.child) & childBits;
  box2d::withOutline(part, [&](const Outline& outline) { seen.checksum = checksumOf(outline); });
}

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

void PoseCollector::note(const Context& context, box2d::Part part, Body body) {
  const box2d::BodyType type = box2d::typeOf(body);
  const bool isFixed = type == box2d::BodyType::fixed;
  if (!isFixed && (type == box2d::BodyType::dynamic || box2d::isCharacter(body) ||
                   !box2d::motionOf(body, context.worldStep, context.config.subSteps).isStill())) {
    settled_ = body;
    return;
  }
  const Pose pose = box2d::poseOf(body);
  box2d::withOutline(part, [&](const Outline& outline) {
    Convex placed;
    placed.place(
        outline,
        {context.frame.toLocal(pose.position), context.frame.rotation.inverse().after(pose.rotation)},
        context.half, 0);
    // What the box touches comes first, and then kinematic bodies, which are the likelier to be moved.
    const double distance = largest(placed.reach.nearestTo({0, 0}));
    const bool isTouched = distance <= context.tolerances.skin;
    const bool isSolid = !box2d::isSensor(part.shape);
    const auto last = context.lastPoses.find(body, pose, context.frame.position, context.half);
    if (isSolid && last)
      longestJump_ = std::max(longestJump_, largest(motionBetween(*last, pose).of(context.frame.position)));
    if (isSolid && isTouched) settled_ = body;
    const double rank = isTouched ? 0 : distance + (isFixed || !isSolid ? furthestCoordinate : 0);
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
      if (!same(bodies_[i].body, body)) continue;
      ranks_[i] = std::min(ranks_[i], rank);
      return;
    }
    const SeenBody::Kind kindIfStatic = last ? SeenBody::Kind::placed : SeenBody::Kind::still;
    add(SeenBody{body, part.shape, static_cast<unsigned>(part.child) & childBits,
                 isFixed ? kindIfStatic : SeenBody::Kind::kinematic, checksumOf(outline),
                 narrow(pose.position), narrow({pose.rotation.cosine, pose.rotation.sine})},
        rank);
  });
}

void PoseCollector::add(const SeenBody& seen, double rank) {
  if (bodies_.size() < SeenBodies::capacity) {
    ranks_[bodies_.size()] = rank;
    return bodies_.add(seen);
  }
  // Ties go by place, so that nothing depends on the broad phase's order.
  const auto orderOf = [](double first, const SeenBody& each) {
    return std::tuple{first, each.position.x, each.position.y};
  };
  std::size_t last = 0;
  for (std::size_t i = 1; i < bodies_.size(); ++i) {
    if (orderOf(ranks_[i], bodies_[i]) > orderOf(ranks_[last], bodies_[last])) last = i;
  }
  if (orderOf(rank, seen) > orderOf(ranks_[last], bodies_[last])) return;
  bodies_[last] = seen;
  ranks_[last] = rank;
}

}  // namespace foothold::detail
