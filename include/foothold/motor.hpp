/// \file
#pragma once

#include <array>
#include <foothold/controller.hpp>

#pragma push_macro("Status")
#undef Status

namespace foothold {

/// Times are in seconds, and lengths in the world's units. Every value is 0 or more.
struct MotorConfig {
  /// The top speed.
  float runSpeed = 7;
  /// From rest to `runSpeed` on the ground. 0 is instant.
  float accelerationTime = 0.1f;
  /// From `runSpeed` to rest on the ground. 0 is instant.
  float brakingTime = 0.07f;
  /// The share of that acceleration and braking in the air, 0 to 1.
  float airControl = 0.65f;

  /// Of a held jump, above 0. With `timeToApex` it sets gravity.
  float jumpHeight = 2.4f;
  /// From take-off to the top of a held jump, above 0.
  float timeToApex = 0.38f;
  /// The share of a jump's speed that is kept when the button is let go, 0 to 1. 1 turns it off.
  float jumpCut = 0.45f;
  /// Multiplies gravity on the way down, above 0. 1 turns it off.
  float fallGravityScale = 1.5f;
  /// Multiplies gravity while a held jump rises or falls slower than `apexSpeed`. Above 0; 1 turns it off.
  /// The jump keeps its height.
  float apexGravityScale = 1;
  /// The upward or downward speed under which `apexGravityScale` applies.
  float apexSpeed = 2.5f;
  /// The fastest fall. 0 turns off this limit, as it does each time, speed and count down to
  /// `crouchHeightScale`.
  float maxFallSpeed = 22;
  /// How long after leaving the ground a jump still works.
  float coyoteTime = 0.1f;
  /// How long a press waits for a chance to jump.
  float jumpBufferTime = 0.12f;
  /// Extra jumps before the next landing.
  int airJumps = 0;
  /// False leaves the jump button only for dropping.
  bool canJump = true;
  /// Down and jump together drop through a one-way platform.
  bool canDropThrough = true;

  /// The fastest fall while pressing against a wall.
  float wallSlideSpeed = 3;
  /// The speed away from the wall in a wall jump.
  float wallJumpSpeed = 7;
  /// How long steering is ignored after a wall jump.
  float wallJumpLockTime = 0.15f;

  /// It replaces the velocity for the length of a dash.
  float dashSpeed = 18;
  /// How long a dash lasts.
  float dashTime = 0.15f;
  /// From the end of one dash to the next. In the air there is one dash until the next landing.
  float dashCooldown = 0.3f;
  /// A dash goes the way that `run` and `climb` point, in one of eight directions.
  bool canAimDash = false;

  /// The crouched box as a share of the standing height, 0 to 1.
  float crouchHeightScale = 0.55f;
  /// The share of `runSpeed` while crouched, 0 to 1.
  float crouchSpeedScale = 0.45f;

  /// A platform's velocity is added on leaving it, and its sideways part lasts until the next landing.
  bool keepPlatformVelocity = true;
  /// How long after a platform slows or stops a jump still gets the speed that it had.
  float liftMemoryTime = 0;

  /// The categories of sensor that are ladders.
  std::uint64_t ladderMask = 0;
  /// The speed on a ladder, and of pulling up onto a ledge. Above 0.
  float climbSpeed = 4;
  /// Falling past a ledge while steering at it catches it.
  bool canGrabLedges = false;
  /// Steering at a wall while holding `climb` climbs it at this speed. 0 turns it off.
  float wallClimbSpeed = 0;
  /// How long after jumping or dropping off a ladder, a ledge, a wall or water none of them takes hold again.
  float regrabTime = 0.3f;

  /// The categories of sensor that are water.
  std::uint64_t waterMask = 0;
  /// In any direction.
  float swimSpeed = 4;
  /// How fast an idle swimmer rises to the surface.
  float floatSpeed = 2;
  /// The rate at which speed in water fades towards those, per second. Above 0.
  float waterDrag = 5;

  /// The sideways acceleration that `run` gives on a rope.
  float swingAcceleration = 8;
};

/// Empty if the settings are valid, and otherwise a message that names the first bad field and its value.
FOOTHOLD_API std::string validate(const MotorConfig& config);

/// For other units, such as pixels: lengths, speeds and accelerations times `factor`.
[[nodiscard]] FOOTHOLD_API MotorConfig scaled(const MotorConfig& config, float factor);

/// Tied to the box's centre. It can go slack, and only the box collides with the level.
struct Rope {
  Vector anchor{};   ///< Where it will be after this step.
  float length = 0;  ///< Above 0. Change it to reel.
};

/// What is held down now, and what acts on the character for this step. The motor finds presses and releases.
struct MotorInput {
  float run = 0;      ///< -1 (left) to 1 (right).
  bool jump = false;  ///< Held, not pressed.
  bool down = false;  ///< Crouches, and with `jump` drops through a one-way platform.
  bool dash = false;  ///< A press dashes the way that the character faces.
  float climb = 0;    ///< -1 (down) to 1 (up): ladders, ledges, walls, swimming and aiming.

  /// A velocity that is added to this step's move. It is never braked, and disturbs no jump or dash.
  Vector wind{};
  /// The game dictates this step's velocity, with no steering, jumping or gravity. As in `Motor::velocity`.
  std::optional<Vector> velocity{};
  /// Set it in every step in which the rope holds.
  std::optional<Rope> rope{};
  /// Multiplies gravity, 0 or more.
  float gravityScale = 1;
};

/// Empty if the input is valid, and otherwise a message that names the first bad field and its value.
FOOTHOLD_API std::string validate(const MotorInput& input);

/// What the character is doing, to choose its animation by.
enum class MotorState {
  idle,          ///< On the ground, and still.
  running,       ///< On the ground, and moving.
  crouching,     ///< On the ground, moving or not.
  rising,        ///< In the air.
  falling,       ///< In the air.
  wallSliding,   ///< Falling, and pressing against a wall.
  dashing,       ///< On the ground or in the air.
  climbing,      ///< On a ladder.
  hanging,       ///< From a ledge.
  pullingUp,     ///< Onto a ledge, or over the top of a wall.
  wallClimbing,  ///< Or clinging to the wall.
  swimming,      ///< Or floating.
  swinging,      ///< On a rope.
};

/// What a jump was made from.
enum class Jump {
  none,       ///< There was no jump.
  ground,     ///< Or just after leaving it.
  air,        ///< One of `MotorConfig::airJumps`.
  wall,       ///< Beside it, or climbing it.
  ladder,     ///< While climbing it.
  ledge,      ///< While hanging or pulling up.
  water,      ///< At its surface.
  triggered,  ///< By `Motor::triggerJump`.
};

/// What happened in one step, for sounds and effects.
struct MotorEvents {
  Jump jumped = Jump::none;     ///< From what, if it did.
  bool landed = false;          ///< From the air.
  float landingSpeed = 0;       ///< Downward, relative to the ground.
  bool hitHead = false;         ///< A ceiling ended a rise, and did not in the step before.
  bool dashed = false;          ///< A dash began.
  bool droppedThrough = false;  ///< A one-way platform.
  bool grabbed = false;         ///< A ladder, a ledge, a wall or a rope. The state says which.
  bool letGo = false;           ///< Of one of those, for any reason.
  bool climbedOver = false;     ///< The top of a ladder, a ledge or a wall, and now stands there.
  bool enteredWater = false;    ///< It began to swim.
  bool leftWater = false;       ///< It stopped swimming.
};

/// The answer of `Motor::step`.
struct MotorResult {
  MoveResult move;      ///< Check `move.status`, and apply `move.displacement`.
  b2Vec2 wanted{0, 0};  ///< What the controller was asked for.
  /// Where the buttons are taking it, whatever is in the way. Give this to `pushBodies`. Against a dynamic
  /// body it builds up as a run would.
  b2Vec2 intendedVelocity{0, 0};
  MotorState state = MotorState::idle;  ///< After this step.
  Side facing = Side::right;            ///< Left or right.
  MotorEvents events;                   ///< Of this step.
};

namespace detail {
struct MotorAccess;
}

/// Turns buttons into moves of a `Controller2D`. A copy of it and of the controller is a snapshot.
class FOOTHOLD_API Motor {
 public:
  /// With the default settings.
  Motor() : Motor(MotorConfig{}) {}
  /// With invalid settings it refuses to step; `validate(config)` says why.
  explicit Motor(const MotorConfig& config);

  /// One fixed step. It resizes the controller to crouch, and changes nothing in the world.
  [[nodiscard]] MotorResult step(Controller2D& controller, Body body, const MotorInput& input, float dt,
                                 const MoveOptions& options = {});

  /// A rehearsal: the step as if the body's origin were at `position`, in a world that stands still. Call it
  /// on copies of the motor and the controller, and add each displacement to `position` yourself.
  [[nodiscard]] MotorResult stepFrom(Controller2D& controller, Body body, b2Vec2 position,
                                     const MotorInput& input, float dt, const MoveOptions& options = {});

  /// The settings.
  const MotorConfig& config() const { return config_; }
  /// Replaces the settings between steps, unless they are invalid.
  Status setConfig(const MotorConfig& config);

  /// In the world's axes, and relative to whatever it stands on, climbs or swims in.
  b2Vec2 velocity() const;

  // These take a velocity in the same terms. Each ends a dash and a climb, and none is cut like a jump.

  /// Throws the character: knockback, a spring, a cannon. It keeps its sideways speed until it lands, hits a
  /// wall or is steered. For `lockTime` seconds it can neither be steered nor dash.
  Status launch(b2Vec2 velocity, float lockTime = 0);
  /// Replaces the velocity. Steering and braking go on as usual.
  Status setVelocity(b2Vec2 velocity);
  /// Adds to the velocity. Steering and braking go on as usual.
  Status addVelocity(b2Vec2 change);

  /// Jumps in the next step, wherever the character is, as after a stomp. It is cut unless `jump` is held.
  void triggerJump();
  /// Gives back the air jumps and the dash, as a pickup does.
  void refill();
  /// For a respawn: stops the character, forgets its ground, timers and used jumps, and resumes gravity.
  /// A crouch is kept.
  void reset();
  /// Turns gravity off, until `resumeGravity` or `reset`.
  void suspendGravity();
  /// Turns it on again.
  void resumeGravity();

 private:
  friend struct detail::MotorAccess;

  MotorConfig config_;
  bool valid_;
  alignas(double) std::array<unsigned char, 384> memory_{};
};

}  // namespace foothold

#pragma pop_macro("Status")
