#pragma once

#include <functional>

#include "scenario/data.hpp"

namespace foothold::runner {

struct SoakFailure {
  long long tick;
  std::string cause;
  /// A scenario of the last seconds, which fails in the same way.
  std::string json;
};

/// Drives random input from each spawn in turn, until the box is inside a solid or the ticks are done.
std::optional<SoakFailure> soak(const detail::ScenarioData& scenario, long long ticks, std::uint64_t seed,
                                const std::function<void(long long ticksDone)>& showProgress);

}  // namespace foothold::runner
