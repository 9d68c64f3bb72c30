// The last part of a step: what the characters do to dynamic bodies.
#pragma once

#include "characters/store.hpp"

namespace foothold::detail {

/// Applies each character's weight, push and kicks, once all have been moved.
void applyForces(const Store& store, Workspace& work, float dt);

}  // namespace foothold::detail
