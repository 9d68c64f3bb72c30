// Generated levels for the navigation benchmark.
#pragma once

#include "scenario/data.hpp"

namespace foothold::bench {

/// Floating blocks and one-way platforms over a floor with gaps in it. Each section is 96 m wide and has 80.
detail::ScenarioData generatedLevel(std::uint64_t seed, int sections = 1);

}  // namespace foothold::bench
