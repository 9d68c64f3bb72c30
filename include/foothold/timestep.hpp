/// \file
#pragma once

#include <foothold/status.hpp>

#pragma push_macro("Status")
#undef Status

namespace foothold {

/// Turns frames of any length into fixed steps.
class FOOTHOLD_API FixedTimestep {
 public:
  /// The answer of `advance`.
  struct Due {
    int steps = 0;               ///< How many to run now.
    Status status = Status::ok;  ///< Why the frame was refused, if it was.
  };

  /// `dt` is in seconds, above 0. Time beyond `maxSteps` (1 or more) in one frame is dropped, so that a slow
  /// frame cannot cause a slower one.
  explicit FixedTimestep(float dt = 1.0f / 60, int maxSteps = 5) : dt_(dt), maxSteps_(maxSteps) {}

  /// Adds a frame's seconds, and returns the steps to run now.
  [[nodiscard]] Due advance(float frameSeconds);

  /// The length of a step, in seconds.
  float dt() const { return dt_; }
  /// How far to draw from the previous step's state towards the latest, from 0 to 1.
  float fraction() const;

 private:
  float dt_;
  int maxSteps_;
  double stepsOwed_ = 0;
};

}  // namespace foothold

#pragma pop_macro("Status")
