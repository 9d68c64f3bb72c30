/// \file
#pragma once

#include <algorithm>
#include <array>
#include <foothold/result.hpp>
#include <string_view>

namespace foothold {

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
  custom,        ///< In a game's own ability. `MotorResult::animation` names it.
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
  custom,     ///< By a game's own ability, or off what one held.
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

  /// The names that a game's abilities raised, and then nulls. A fifth in one step is left out.
  std::array<const char*, 4> custom{};
  /// The shape that the last of those was raised with, if any.
  Shape subject{};

  /// Whether an ability raised that name.
  bool has(std::string_view name) const {
    return std::any_of(custom.begin(), custom.end(),
                       [&](const char* each) { return each != nullptr && each == name; });
  }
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
  /// What a game's ability shows while `state` is `custom`, and otherwise empty.
  const char* animation = "";
  Shape held{};  ///< The ladder, ledge or wall that it holds on to, if any.
};

}  // namespace foothold
