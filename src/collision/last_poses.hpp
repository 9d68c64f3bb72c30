// Bodies that the game moves by `SetTransform`. They have no velocity, so their motion is found by comparing
// their poses with those that the last move saw. The move then takes that motion to happen in the coming
// step.
#pragma once

#include <foothold/controller.hpp>

#include <optional>

#include "box2d/access.hpp"

namespace foothold::detail {

/// What the last move saw.
struct LastPoses {
  /// Null to see the world just as it is.
  const SeenBodies* bodies = nullptr;
  /// How far the character's own body is from where that move sent it, as after a shift of the world's
  /// origin.
  Vec ownShift{0, 0};
  /// The length of the step that the motion is spread over.
  double dt = 0;

  bool has(Body body) const {
    const auto isIt = [&](const SeenBody& seen) { return same(seen.body, body); };
    return bodies != nullptr && std::any_of(bodies->begin(), bodies->end(), isIt);
  }

  /// Where a body with no velocity was, if it has since been moved to `now` by less than a teleport. The box
  /// is at `centre`.
  std::optional<Pose> find(Body body, const Pose& now, Vec centre, Vec half) const {
    if (bodies == nullptr) return std::nullopt;
    for (const SeenBody& seen : *bodies) {
      if (same(seen.body, body)) return isAt(seen, now) ? std::nullopt : ifMoved(seen, now, centre, half);
    }
    return std::nullopt;
  }

 private:
  static bool isAt(const SeenBody& seen, const Pose& pose) {
    return isZero(widen(seen.position) - pose.position) && seen.axis.x == pose.rotation.cosine &&
           seen.axis.y == pose.rotation.sine;
  }

  std::optional<Pose> ifMoved(const SeenBody& seen, const Pose& now, Vec centre, Vec half) const;
};

/// The motion from one pose to another.
inline Motion motionBetween(const Pose& from, const Pose& to) {
  const bool turns = from.rotation.cosine != to.rotation.cosine || from.rotation.sine != to.rotation.sine;
  return {to.position - from.position, from.position,
          turns ? to.rotation.after(from.rotation.inverse()) : Rotation{1, 0}};
}

/// Collects the bodies with no velocity that a move comes across, for the next.
class PoseCollector {
 public:
  /// If there are too many, the nearest are kept.
  void note(Body body, const Pose& pose, box2d::Part part, const Outline& outline, const Bounds& reach);
  void noteJump(double length) { longestJump_ = std::max(longestJump_, length); }

  const SeenBodies& bodies() const { return bodies_; }
  /// How far the bodies that were read have been moved, near the box.
  double longestJump() const { return longestJump_; }

 private:
  SeenBodies bodies_;
  std::array<double, SeenBodies::capacity> distances_;
  double longestJump_ = 0;
};

}  // namespace foothold::detail
