// One step of the motor, in two halves with the move between them. The arbiter gives each ability its turn,
// and is the `Step` that the abilities see.
#pragma once

#include <utility>

#include "controller/call.hpp"
#include "motor/memory.hpp"
#include "move/move.hpp"

namespace foothold::detail {

class Arbiter final : public ability::Step {
 public:
  /// The arguments must be valid already. `seconds` is by the character's own clock, and above 0.
  Arbiter(Motor& itsMotor, Controller2D& itsController, const Site& itsSite, const MotorInput& given,
          float seconds, const MoveOptions& itsOptions);

  static Arbiter& of(Step& step) { return static_cast<Arbiter&>(step); }
  static const Arbiter& of(const Step& step) { return static_cast<const Arbiter&>(step); }

  /// Decides the move and the box's size. If the move is then refused, restore the motor and the controller.
  MoveRequest propose();
  /// Updates the motor from `result.move`, and fills in the rest of `result` except `wanted`.
  void conclude(MotorResult& result);

  /// Stops those of the abilities that are running, and tells them why.
  void stop(AbilitySet abilities, Reason reason);
  void stopMode(Reason reason);

  /// Converts a velocity in the world to the character's own axes and clock.
  Vec velocityOf(b2Vec2 velocity) const {
    return velocity.x == 0 && velocity.y == 0 ? Vec{0, 0} : toOwn(velocity) / memory.timeScale;
  }
  bool steersTowards(double side) const { return goSameWay(steering(), side); }
  bool isCharacter(Body body) const;
  /// The sideways speed that steering would have given with no crate in the way.
  double effort() const { return effort_; }
  /// The sideways speed of the move that was asked for.
  double meanSpeed() const { return (travelled_.x + x_.value_or(0)) / dt; }
  Vec centreInWorld() const;

  // stance.cpp
  /// Changes what holds the character, and raises the events for that change.
  void takeStance(Stance stance, Vec frame);
  void leaveForAir() { takeStance(Stance::air, config.keepPlatformVelocity ? memory.frame : Vec{0, 0}); }
  /// The velocity of the level that carries the box, or that last did. Zero if the motor keeps none.
  Vec levelVelocity() const;
  /// As much of that as a neighbour with that shape has too, as when both have jumped from one train.
  Vec levelVelocitySharedWith(Shape shape) const;

  Motor& motor;
  MotorMemory& memory;
  Controller2D& controller;
  Site site;
  const MoveOptions& options;

 private:
  /// While it lasts, the calls of `Step` act for that ability.
  class Turn {
   public:
    Turn(Arbiter& arbiter, AbilitySet ability)
        : current_(arbiter.current_), caller_(std::exchange(current_, ability)) {}
    ~Turn() { current_ = caller_; }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;

   private:
    AbilitySet& current_;
    AbilitySet caller_;
  };

  friend class ability::Step;

  // arbiter.cpp
  template <class T>
  void runAbility(T& ability, AbilitySet bit);
  template <class T>
  bool mayStart(const T& ability, AbilitySet bit) const;
  void runGameAbilities(Ability::Rank rank);
  void callStop(AbilitySet abilities, Reason reason);
  void stopPassives(Reason reason);
  void interruptAll(Reason reason);
  void applyPendingCommands();
  void runAbilities();
  void applyVelocityOverride();
  void releaseOrphanedGrip();

  // advance.cpp
  void readButtons();
  MotorState stateAfterMove() const;
  void endStep();

  // stance.cpp
  void giveFooting(Footing footing);
  void startAfresh(Reason reason);
  std::optional<Vec> velocityOfFloor() const;
  Vec addFrameMotion(Vec displacement, bool wasOnGround);
  Vec followHold(Vec displacement) const;

  // turning.cpp
  bool hasUpChanged() const {
    const Vec up = ControllerCall::upOf(controller);
    return !isZero(widen(narrow(up) - memory.axes.up)) || dot(rightOf(box, up), widen(memory.axes.right)) < 0;
  }
  void turnWithUp();
  void keepCrouchInPlace(const Axes& before);
  void easeExtraOffset();

  // size.cpp
  void forgetCrouchIfResized();
  void standUpIfFree();
  bool resizeTo(float halfHeight);

  // take_off.cpp
  void takeTriggeredJump();
  void cutJump();

  /// What `travel` has covered.
  Vec travelled_{0, 0};
  /// `MotorResult::intendedVelocity` so far, and the part of it that is inherited from a platform.
  Vec intended_{0, 0};
  Vec carried_{0, 0};
  // As in `MoveRequest`.
  Vec press_{0, 0};
  Hold hold_{};
  const char* animation_ = "";
  /// The ability that is being called, or 0.
  AbilitySet current_ = 0;
  AbilitySet stopped_ = 0;
  /// A mode has taken this step, so no later mode or action may start.
  bool hasModeRun_ = false;
  bool holdsWall_ = false;
  bool hasTurnedSharply_ = false;
  bool isAskedLow_ = false;
};

/// A stick's axis, or 0 inside the dead zone. The rest of the range is not rescaled.
inline float pastDeadZone(float stick) {
  constexpr float deadZone = 0.1f;
  return std::abs(stick) < deadZone ? 0 : stick;
}

/// `slowedTowards`, as seen from something that moves at `frame`. For a speed or a `Vec`.
template <class Velocity>
Velocity slowedInFrame(Velocity frame, Velocity velocity, Velocity limit) {
  return frame + slowedTowards(velocity - frame, limit - frame);
}

/// Applies the move's contacts: lands, leaves the ground, and clips the velocity to each surface's.
void applyContacts(Arbiter& step, const MoveResult& move);

/// Puts the memory on a clock that runs `timeScale` times as fast as the world's, which is above 0.
void setClock(MotorMemory& memory, float timeScale);

/// The velocity in the world that a character has inherited from a platform. Zero on the ground, since the
/// controller carries the box there.
Vec inheritedVelocity(const MotorMemory& memory);

/// The velocity in the world that the stick gives outside `Mode::platformer`, with what is left of any
/// launch.
Vec topDownVelocity(Motor& motor, const Controller2D& controller, const MotorInput& input, float dt);

/// `MotorResult::animation` is not saved. After a pause or a load, this gives the name of the last of the
/// game's abilities that is running.
const char* animationOf(const Motor& motor);

}  // namespace foothold::detail
