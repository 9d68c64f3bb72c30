/// \file
#pragma once

#include <array>
#include <foothold/vector.hpp>
#include <optional>
#include <string>

namespace foothold {

/// Tied to the box's centre. It can go slack, and only the box collides with the level.
struct Rope {
  Vector anchor{};   ///< Where it will be after this step.
  float length = 0;  ///< Above 0. Change it to reel.
};

/// What is held down now, and what acts on the character for this step. The motor finds presses and releases.
/// `run` and `climb` may come straight from a stick: under 0.1 counts as 0.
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
  /// The game's own buttons, for its own abilities. Held, not pressed.
  std::array<bool, 8> extra{};
};

/// Empty if the input is valid, and otherwise a message that names the first bad field and its value.
FOOTHOLD_API std::string validate(const MotorInput& input);

}  // namespace foothold
