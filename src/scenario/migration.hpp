// What a file of an earlier version needs, to play as it did.
#pragma once

#include "scenario/data.hpp"

namespace foothold::detail {

/// Brings a scenario that was read from a file of that version up to the latest.
void migrate(ScenarioData& scenario, int version);

/// What a file of that version means by the settings that it leaves out.
CharacterData defaultsOf(int version);

/// Up to version 2 a category could be too high for Box2D 2.4, and then met the shapes that meet everything.
void migrate(Config& config, int version);

}  // namespace foothold::detail
