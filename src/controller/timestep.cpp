#include <foothold/timestep.hpp>

#include "geometry/vec.hpp"

namespace foothold {

FixedTimestep::Due FixedTimestep::advance(float frameSeconds) {
  if (!detail::isFiniteAndNotNegative(frameSeconds) || !detail::isFinite(dt_) || dt_ <= 0) {
    return {0, Status::invalidTimeStep};
  }
  if (maxSteps_ < 1) return {0, Status::invalidArgument};
  stepsOwed_ += static_cast<double>(frameSeconds) / dt_;
  const double whole = std::floor(stepsOwed_);
  stepsOwed_ -= whole;
  return {static_cast<int>(std::min<double>(whole, maxSteps_)), Status::ok};
}

float FixedTimestep::fraction() const { return static_cast<float>(stepsOwed_); }

}  // namespace foothold
