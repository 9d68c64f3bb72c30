#pragma once

#include "move/state.hpp"

namespace foothold::detail {

/// Adds a contact for each ray that hits, on each side that is touching something and has more than two rays.
void addSideContacts(const Obstacles& obstacles, MoveState& box);

}  // namespace foothold::detail
