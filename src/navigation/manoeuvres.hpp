// The buttons that are tried from a place. What they do is the motor's business.
#pragma once

#include "navigation/graph.hpp"

namespace foothold::detail {

/// Times are in ticks from the end of the run-up.
struct Manoeuvre {
  static constexpr int never = 1 << 20;

  int direction = 0;
  int runUp = 0;
  /// How long jump is held.
  int jumpFor = 0;
  /// It steers its own way between these, and then `afterwards` times that.
  int steerFrom = 0;
  int steerUntil = never;
  int afterwards = 0;
  int dashAt = never;
  /// Jump is pressed anew this often, `airJumps` times.
  int airJumpEvery = never;
  int airJumps = 0;
  int climb = 0;
  int climbFrom = 0;
  int downFrom = never;
  /// One of `MotorInput::extra`, which is held from then on.
  int extra = 0;
  int extraFrom = never;

  MotorInput at(int tick) const;
};

/// Where on a place a trial starts.
enum class Launch { ground, brink, wallFoot, ladder, wall, ledge, water };

/// The plainest come first. `side` is that of a wall or a ledge.
std::vector<Manoeuvre> manoeuvresFor(Launch launch, int direction, int runUp, double side, const Gait& gait,
                                     const Motor& motor);

}  // namespace foothold::detail
