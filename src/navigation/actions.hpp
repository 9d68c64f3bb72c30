// The buttons that a search tries. Each action holds some for a moment; what they do is the motor's business.
#pragma once

#include <foothold/motor.hpp>
#include <vector>

namespace foothold::detail {

struct Action {
  enum class Jumping : std::uint8_t { no, stillHeld, pressed };

  std::int8_t run = 0;
  Jumping jump = Jumping::no;
  std::int8_t climb = 0;
  bool down = false;
  bool dash = false;
  /// One of `MotorInput::extra`, or -1.
  std::int8_t extra = -1;

  /// Whether that is pressed anew, rather than held on.
  bool pressesExtra = false;

  /// A press needs the button to have been up, so it may have to begin by letting go for one tick.
  int delayAfter(const Action& before) const {
    const bool repeats = (jump == Jumping::pressed && before.jump != Jumping::no) || (dash && before.dash) ||
                         (pressesExtra && extra == before.extra);
    return repeats ? 1 : 0;
  }

  /// A button can be held on only if it was down.
  bool mayFollow(const Action& before) const {
    return (jump != Jumping::stillHeld || before.jump != Jumping::no) &&
           (extra < 0 || pressesExtra || extra == before.extra);
  }

  /// Whether it jumps or dashes the way that it was going, or goes on as it was.
  bool carriesOn(const Action& before) const {
    return run == before.run &&
           (dash || extra >= 0 || jump != Jumping::no || (run != 0 && before.jump == Jumping::no));
  }

  MotorInput buttonsAt(int tick, const Action& before) const;
  /// Whether the first step with all its buttons down shows that they matter. If not, a plainer action is the
  /// same.
  bool tookEffect(const MotorResult& first, const Motor& motor) const;
};

/// Those that the settings and the game's abilities give a meaning to.
FOOTHOLD_API std::vector<Action> actionsFor(const Motor& motor, const MoveOptions& options);

}  // namespace foothold::detail
