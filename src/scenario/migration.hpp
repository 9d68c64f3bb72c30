// What a file of an earlier version needs, to play as it did.
#pragma once

#include "scenario/data.hpp"

namespace foothold::detail {

/// Brings a scenario that was read from a file of that version up to the latest.
void migrate(ScenarioData& scenario, int version);

}  // namespace foothold::detail
