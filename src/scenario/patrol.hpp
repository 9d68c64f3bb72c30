// Characters that walk to and fro by themselves.
#pragma once

#include <foothold/characters.hpp>

#include "scenario/data.hpp"

namespace foothold::detail {

/// A patrol has the size of its body's shape, and otherwise the settings of the scenario's own character.
/// They may be invalid.
Config patrolConfig(const BodyData& data, const Config& characters);

/// Turns it round at a wall or a brink.
void steerPatrol(Character& patrol);

}  // namespace foothold::detail
