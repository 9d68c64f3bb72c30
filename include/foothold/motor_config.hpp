/// \file
#pragma once

#include <cstdint>
#include <foothold/export.hpp>
#include <string>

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

}  // namespace foothold
