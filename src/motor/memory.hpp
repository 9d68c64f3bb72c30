// What one step of the motor leaves for the next. Vectors are in the character's own axes, x to its right and
// y up, unless they say otherwise. Timers hold the seconds that are left.
#pragma once

#include <foothold/motor.hpp>
#include <new>

#include "geometry/vec.hpp"

namespace foothold::detail {

/// The character's own axes, in the world.
struct Axes {
  Vec right{1, 0};
  Vec up{0, 1};

  Vec toOwn(Vec v) const { return {dot(v, right), dot(v, up)}; }
  Vec toWorld(Vec v) const { return right * v.x + up * v.y; }
};

/// What holds the character.
enum class Stance { air, ground, ladder, ledge, wall, pullingUp, steppingOver, water };

struct JumpMemory {
  float buffer = 0;
  float coyote = 0;
  int airJumpsUsed = 0;
  bool wasHeld = false;
  bool isTriggered = false;
  /// From take-off until the button is let go or something else takes over.
  bool isInProgress = false;
  /// The upward speed of what it jumped from, and the speed that jumping added. A cut takes only from the
  /// second.
  double base = 0;
  double gain = 0;
  /// The ground's velocity before it slowed, while that is remembered.
  Vec lift{0, 0};
  float liftTime = 0;
  /// In the air: the upward speed of the level under whatever the feet touch. A stomp's bounce starts from
  /// it.
  float stompBase = 0;
};

struct DashMemory {
  float time = 0;
  float cooldown = 0;
  Vec direction{1, 0};
  bool wasHeld = false;
  bool isSpent = false;
};

struct CrouchMemory {
  bool isCrouched = false;
  float standingHalfHeight = 0;
  float crouchedHalfHeight = 0;
};

/// Of steering into a dynamic body.
struct PushMemory {
  /// `Step::effort`, or 0 if it is not pushing.
  double effort = 0;
  /// The unit direction to the right along its ground.
  Vec way{1, 0};
  /// Since they met, the body has gained speed in every step that could show it.
  bool isGettingGoing = false;
};

struct RopeMemory {
  /// In the world.
  std::optional<Rope> last;
  bool isSwinging = false;
  /// In this step.
  bool isTaut = false;
};

struct MotorMemory {
  Axes axes;
  Stance stance = Stance::air;
  /// Relative to `frame`. In the air only x is: gravity works on the speed in the world.
  Vec velocity{0, 0};
  /// The velocity of what holds the character, or in the air of what last did.
  Vec frame{0, 0};
  /// What the game has added since the last step. It is in the world's axes, since `up` may yet change.
  Vec added{0, 0};
  /// The velocity of the ground, if the box touches any. The controller adds it to the next move.
  std::optional<Vec> ground;
  /// The same in the step before.
  std::optional<Vec> earlierGround;
  /// The upward speed of the wall that it is pressing on in the air.
  std::optional<double> slidingWall;
  double stillToStepOver = 0;
  /// The character's clock over the world's. Speeds here are by the character's, the level's included.
  float timeScale = 1;
  /// Which way a dynamic body shoved it in the last step, times the acceleration with which its feet can
  /// resist.
  float shove = 0;
  float grip = 1;
  float steeringLock = 0;
  float regrabLock = 0;
  Side facing = Side::right;
  bool wasRising = false;
  /// Rising against a dynamic body.
  bool isLifting = false;
  /// A ceiling has ended its rise, in this step too.
  bool isHeldDown = false;
  /// Held up by something that is only just moving.
  bool isStalled = false;
  /// Thrown, so that it is not braked in the air.
  bool isFlying = false;
  bool isGravitySuspended = false;
  /// Whether the game has thrown it off something that it held, which the next step reports.
  bool wasThrownOff = false;

  JumpMemory jump;
  DashMemory dash;
  CrouchMemory crouch;
  PushMemory push;
  RopeMemory rope;

  bool isGripping() const {
    return stance != Stance::air && stance != Stance::ground && stance != Stance::water;
  }
  /// What to add to `velocity` to have it in the world's terms.
  Vec carried() const { return stance == Stance::air ? Vec{frame.x, 0} : frame; }
};

/// The motor keeps its memory as bytes, so that the layout is no part of the public header.
struct MotorAccess {
  static_assert(std::is_trivially_copyable_v<MotorMemory> && sizeof(MotorMemory) <= sizeof(Motor::memory_));

  static void create(Motor& motor) { new (motor.memory_.data()) MotorMemory{}; }
  static MotorMemory& memoryOf(Motor& motor) {
    return *std::launder(reinterpret_cast<MotorMemory*>(motor.memory_.data()));
  }
  static const MotorMemory& memoryOf(const Motor& motor) {
    return *std::launder(reinterpret_cast<const MotorMemory*>(motor.memory_.data()));
  }
  static bool isValid(const Motor& motor) { return motor.valid_; }
};

inline void countDown(float& timer, float dt) { timer = std::max(0.0f, timer - dt); }

}  // namespace foothold::detail
