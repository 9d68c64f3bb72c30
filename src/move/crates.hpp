// How far a dynamic body's velocity can be trusted.
#pragma once

#include "collision/hit.hpp"
#include "collision/obstacles.hpp"

namespace foothold::detail {

/// Whether the dynamic body underfoot will go much as its velocity says. If the box went along with one that
/// is about to be stopped, the box's shape would drive it through whatever stopped it.
bool isSafeToRide(const Obstacles& obstacles, const Hit& crate, Vec centre);

}  // namespace foothold::detail
