#pragma once

#include "move/state.hpp"

namespace foothold::detail {

/// Casts the rays of each side that is touching something and has more than two, and adds their contacts.
void addSideContacts(const Obstacles& obstacles, MoveState& box);

}  // namespace foothold::detail
