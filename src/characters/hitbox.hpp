#pragma once

#include "characters/store.hpp"

namespace foothold::detail {

/// `Character::overlaps`.
Overlaps overlapsOf(const Store& store, const Character& attacker, const Hitbox& hitbox);

}  // namespace foothold::detail
