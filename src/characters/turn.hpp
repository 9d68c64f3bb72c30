// What one step knows of a member.
#pragma once

#include "characters/store.hpp"
#include "motor/memory.hpp"

namespace foothold::detail {

enum class Presence : std::uint8_t {
  unchecked,  // Its body has yet to be found.
  missing,    // It has no body that may be touched.
  absent,     // The game has disabled it.
  present,
};

struct Turn {
  Presence presence = Presence::unchecked;
  /// Whether it has been stepped already, before its island turned out to be larger.
  bool hasRun = false;
  /// Whether it has yet to be stepped with all of its neighbours.
  bool isDue = true;
  bool hasMoved = false;
  /// The step is of no time, and changes nothing of it.
  bool isPaused = false;
  /// Whether the buttons were all that moved it, for a recording.
  bool isByMotorAlone = false;
  // What is left for the commit to do.
  bool needsFilter = false;
  bool needsShape = false;
  bool pushesBodies = false;
  bool isNearCrates = false;
  Index patch = 0;
  /// `Actor::rank`.
  Index rank = 0;
  /// Whose lists hold its touches, visits, events and kicks.
  Index job = 0;
  Range touches;
  Range visits;
  Range events;
  Range kicks;
  box2d::Filter filter{};
  /// Of its body's origin.
  Vec position{0, 0};
  /// All that it may look at. Two whose reserves overlap are neighbours.
  Bounds reserve{};
  b2Vec2 displacement{0, 0};
  /// The same as in `Member`, for the next step.
  Vec pushVelocity{0, 0};
  Bounds expected{};
  double reach = 0;
};

/// What another member is to a member, before `classify` has its say, given that their filters meet.
inline SurfaceKind usualKindOf(const Turn& other, const Config& otherConfig, const Turn& own,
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

/// A character as the step found it, for running its island again or refusing its move.
struct Undo {
  Controller2D controller;
  MotorMemory motor;
  LastResult last;
};

}  // namespace foothold::detail
