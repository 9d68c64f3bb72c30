// One step of the motor, as its abilities see it. They reach the world only through the controller's
// queries, as a game's own move would.
#pragma once

#include "controller/call.hpp"
#include "motor/memory.hpp"
#include "move/move.hpp"

namespace foothold::detail {

struct Step {
  const MotorConfig& config;
  MotorMemory& memory;
  Controller2D& controller;
  Site site;
  const MotorInput& input;
  /// By the character's own clock.
  float dt;
  const MoveOptions& options;
  MotorEvents events{};
  /// The sideways speed that steering gives, had no crate held it back.
  double effort = 0;
  /// As in `MoveRequest`.
  bool holdsWall = false;
  Vec press{0, 0};
  Hold hold{};

  Vec toOwn(b2Vec2 v) const { return withoutNoise(memory.axes.toOwn(widen(v))); }
  /// A velocity in the world, in the character's own axes and by its clock.
  Vec velocityOf(b2Vec2 velocity) const { return toOwn(velocity) / memory.timeScale; }
  b2Vec2 toWorld(Vec v) const { return narrow(memory.axes.toWorld(v)); }
  Vec half() const { return widen(controller.config().halfExtents); }
  double skin() const { return controller.config().skinWidth; }
  double steering() const { return memory.steeringLock > 0 ? 0 : std::clamp(input.run, -1.0f, 1.0f); }
  bool steersTowards(double side) const { return goSameWay(steering(), side); }
  double climbing() const { return std::clamp(input.climb, -1.0f, 1.0f); }
  double facing() const { return memory.facing == Side::left ? -1 : 1; }
  void face(double direction) const { memory.facing = direction < 0 ? Side::left : Side::right; }

  /// The box's centre, in the world.
  Vec centre() const;
  /// What the box would meet along `translation`, starting `from` away from where it is.
  Probe cast(Vec from, Vec translation) const;
  bool isCharacter(Body body) const;
  Surface surfaceOf(Shape shape) const;
  /// Whether it would be in the air after dropping through its floor, by `depth` at least.
  bool canDropThrough(double depth = 0) const;
  /// The ladders or the water that the box touches, down to `reachBelow` under its feet.
  Extent find(Zone zone, double reachBelow) const;

  /// Whether a ladder, a ledge or a wall may be caught now.
  bool hasFreeHands() const {
    return !memory.isGripping() && memory.regrabLock == 0 && memory.steeringLock == 0;
  }
  /// Changes what holds the character, and reports it. The velocity in the world stays as it is.
  void takeStance(Stance stance, Vec frame);
  void letGo() { takeStance(Stance::air, config.keepPlatformVelocity ? memory.frame : Vec{0, 0}); }
  /// Lets go, and is not caught again at once.
  void pushOff();
  /// Ends a climb or a swim: on the ground if the box touches any, and otherwise in the air.
  void endHold();
  /// The move that goes `displacement` relative to whatever the character holds, which goes at `frame`.
  Vec moveWith(Vec frame, Vec displacement);
};

/// `MotorMemory` alone is enough for this part of `Step::takeStance`.
void changeStance(MotorMemory& memory, Stance stance, Vec frame);

}  // namespace foothold::detail
