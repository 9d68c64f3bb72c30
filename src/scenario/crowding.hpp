#pragma once

#include "scenario/data.hpp"

namespace foothold::detail {

/// Refuses a world that Box2D would run out of memory in, as it cannot report that itself.
void checkCrowding(const ScenarioData& scenario);

}  // namespace foothold::detail
