#pragma once

#include <foothold/controller.hpp>

namespace foothold {

/// Times are in seconds, and lengths in the world's units. Every value is 0 or more.
struct MotorConfig {
  float runSpeed = 7;
  /// From rest to `runSpeed` on the ground, and back. 0 is instant.
  float accelerationTime = 0.1f;
  float brakingTime = 0.07f;
  /// The share of that acceleration and braking in the air, 0 to 1.
  float airControl = 0.65f;

  /// Together these set gravity, so both are above 0.
  float jumpHeight = 2.4f;
  float timeToApex = 0.38f;
  /// The share of a jump's speed that is kept when the button is let go, 0 to 1. 1 turns it off.
  float jumpCut = 0.45f;
  /// Multiplies gravity on the way down, above 0. 1 turns it off.
  float fallGravityScale = 1.5f;
  /// 0 turns off each of the settings from here on.
  float maxFallSpeed = 22;
  /// How long after leaving the ground a jump still works.
  float coyoteTime = 0.1f;
  /// How long a press waits for a chance to jump.
  float jumpBufferTime = 0.12f;
  int airJumps = 0;

  /// The fastest fall while pressing against a wall.
  float wallSlideSpeed = 3;
  /// The speed away from the wall in a wall jump.
  float wallJumpSpeed = 7;
  /// How long steering is ignored after a wall jump.
  float wallJumpLockTime = 0.15f;

  float dashSpeed = 18;
  float dashTime = 0.15f;
  /// From the end of one dash to the next. In the air there is one dash until the next landing.
  float dashCooldown = 0.3f;

  /// The crouched box as a share of the standing height, and its share of `runSpeed`. Each is 0 to 1.
  float crouchHeightScale = 0.55f;
  float crouchSpeedScale = 0.45f;

  bool canJump = true;
  /// Down and jump together drop through a one-way platform.
  bool canDropThrough = true;
  /// A platform's velocity is added on leaving it, and its sideways part lasts until the next landing.
  bool keepPlatformVelocity = true;
};

/// Empty if the settings are valid, and otherwise a message that names the first bad field and its value.
std::string validate(const MotorConfig& config);

/// What is held down now. The motor finds the presses and releases.
struct MotorInput {
  float run = 0;  ///< -1 (left) to 1 (right).
  bool jump = false;
  bool down = false;
  bool dash = false;
};

enum class MotorState { idle, running, crouching, rising, falling, wallSliding, dashing };

enum class Jump { none, ground, air, wall };

struct MotorEvents {
  Jump jumped = Jump::none;
  bool landed = false;
  float landingSpeed = 0;  ///< Downward, relative to the ground.
  bool hitHead = false;
  bool dashed = false;
  bool droppedThrough = false;
};

struct MotorResult {
  MoveResult move;      ///< Check `move.status`, and apply `move.displacement`.
  b2Vec2 wanted{0, 0};  ///< What the controller was asked for.
  /// Where the buttons are taking it, whatever is in the way. Give this to `pushBodies`.
  b2Vec2 intendedVelocity{0, 0};
  MotorState state = MotorState::idle;
  Side facing = Side::right;
  MotorEvents events;
};

/// Turns buttons into moves of a `Controller2D`. A copy of it and of the controller is a snapshot.
class Motor {
 public:
  Motor() : Motor(MotorConfig{}) {}
  /// With invalid settings it refuses to step; `validate(config)` says why.
  explicit Motor(const MotorConfig& config);

  /// One fixed step. It resizes the controller to crouch, and changes nothing in the world.
  [[nodiscard]] MotorResult step(Controller2D& controller, Body body, const MotorInput& input, float dt,
                                 const MoveOptions& options = {});

  const MotorConfig& config() const { return config_; }
  Status setConfig(const MotorConfig& config);

  /// In world axes, and relative to the ground while standing.
  b2Vec2 velocity() const { return velocity_ + drift_; }
  /// For knockback, springs, ladders and swimming. Either ends a dash, and neither is cut like a jump.
  Status setVelocity(b2Vec2 velocity);
  Status addVelocity(b2Vec2 change);
  /// For a respawn: stops the character, and forgets its ground, timers and used jumps. A crouch is kept.
  void reset();
  void suspendGravity() { gravitySuspended_ = true; }
  void resumeGravity() { gravitySuspended_ = false; }

 private:
  class Step;

  // Seconds left.
  struct Timers {
    float coyote = 0;
    float jumpBuffer = 0;
    float steeringLock = 0;
    float dash = 0;
    float dashCooldown = 0;
  };

  MotorConfig config_;
  MotorInput held_;
  Timers timers_;
  b2Vec2 velocity_{0, 0};
  b2Vec2 drift_{0, 0};
  b2Vec2 groundVelocity_{0, 0};
  std::optional<float> standingHalfHeight_;  // Set while crouched.
  std::optional<Side> wall_;
  Side facing_ = Side::right;
  int airJumpsUsed_ = 0;
  bool valid_;
  bool grounded_ = false;
  bool jumpRising_ = false;
  bool dashSpent_ = false;
  bool gravitySuspended_ = false;
};

}  // namespace foothold
