// Bodies that the game moves by `SetTransform`. They have no velocity, so their motion is found by comparing
// their poses with those that the last move saw. The move then takes that motion to happen in the coming
// step.
#pragma once

#include <foothold/controller.hpp>

#include <optional>

#include "box2d/access.hpp"

namespace foothold::detail {

struct Context;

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

/// Makes a part of its body the one by which a change of geometry is told.
void notePart(SeenBody& seen, box2d::Part part);

/// The motion from one pose to another.
inline Motion motionBetween(const Pose& from, const Pose& to) {
  const bool turns = from.rotation.cosine != to.rotation.cosine || from.rotation.sine != to.rotation.sine;
  return {to.position - from.position, from.position,
          turns ? to.rotation.after(from.rotation.inverse()) : Rotation{1, 0}};
}

/// A placed body is seen to move only if the last move saw it, so a move watches this much further than it
/// goes.
inline double watchedDistance(Vec half) { return largest(half); }

/// Collects the bodies with no velocity that are near a move, for the next.
class PoseCollector {
 public:
  void watch(const Context& context, box2d::Part part, Body body) {
    if (!same(body, settled_)) note(context, part, body);
  }

  const SeenBodies& bodies() const { return bodies_; }
  /// How far the solid ones have been moved since the last move, near the box.
  double longestJump() const { return longestJump_; }

 private:
  void note(const Context& context, box2d::Part part, Body body);
  void add(const SeenBody& seen, double rank);

  SeenBodies bodies_;
  /// If there are too many bodies, those of the lowest rank are kept.
  std::array<double, SeenBodies::capacity> ranks_;
  /// The last body of which no further part can change anything. A level's parts mostly share one.
  Body settled_{};
  double longestJump_ = 0;
};

}  // namespace foothold::detail
