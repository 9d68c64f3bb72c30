// What one step knows of a member.
#pragma once

#include "characters/store.hpp"
#include "motor/memory.hpp"

namespace foothold::detail {

enum class Presence : std::uint8_t {
  unchecked,  // The body has yet to be found.
  missing,    // There is no body that may be read or written.
  disabled,   // The character or its body is disabled, or the body is not kinematic.
  present,
};

struct MemberStep {
  Presence presence = Presence::unchecked;
  /// Whether the member has run in this step already, so that a rerun must first restore its `Undo`.
  bool hasRun = false;
  /// Whether the member has yet to be stepped with all of its neighbours.
  bool needsStep = true;
  bool hasMoved = false;
  /// `dt` is 0 and the character's state stays as it is.
  bool isPaused = false;
  /// Whether only the buttons moved the character. The recorder reads it.
  bool isByMotorAlone = false;
  // What is left for the commit to do.
  bool needsFilter = false;
  bool needsShape = false;
  bool pushesBodies = false;
  bool isNearCrates = false;
  Index cluster = 0;
  /// `Actor::rank`.
  Index rank = 0;
  /// The job whose lists hold the member's touches, visits, events and kicks.
  Index job = 0;
  Range touches;
  Range visits;
  Range events;
  Range kicks;
  box2d::Filter filter{};
  /// The body's origin at the start of the step.
  Vec position{0, 0};
  /// The bounds that the member may query. Two members can be neighbours only if their fat bounds overlap.
  Bounds fatBounds{};
  b2Vec2 displacement{0, 0};
  /// The same as in `Member`, for the next step.
  Vec pushVelocity{0, 0};
  Bounds predictedBounds{};
  double reach = 0;
};

/// What `other` is to `own` before `classify` is asked, given that their filters let them collide.
inline SurfaceKind usualKindOf(const MemberStep& other, const Config& otherConfig, const MemberStep& own,
                               const Config& ownConfig) {
  if (((other.filter.category & ownConfig.passThroughMask) |
       (own.filter.category & otherConfig.passThroughMask)) != 0)
    return SurfaceKind::trigger;
  return (other.filter.category & ownConfig.oneWayMask) != 0 ? SurfaceKind::oneWay : SurfaceKind::character;
}

/// The part of the last step's result that this one starts from.
struct LastResult {
  b2Vec2 groundVelocity;
  b2Vec2 groundNormal;
  Condition condition;
  MotorState state;
  Side facing;
  bool wasOnGround;
  const char* animation = "";
};

/// A character's state from before the step, restored when its island is rerun or its move is refused.
struct Undo {
  Controller2D controller;
  MotorMemory motor;
  LastResult last;
};

}  // namespace foothold::detail
