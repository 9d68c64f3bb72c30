// What the level will do to each character of a crowd in this step.
//
// Another character may or may not have made its move yet, and its velocity does not say which. But where the
// level carries and pushes it follows from the geometry alone, so every member works out the same places. No
// two of them overlap, and each member keeps out of the others'. So each can always go to its own, and the
// order of their moves does not matter.
#pragma once

#include <optional>

#include "collision/crowd.hpp"
#include "collision/obstacles.hpp"

namespace foothold::detail {

/// Finds the crowd round a box at `centres` and each member's `forecast`, or returns false if it is alone.
/// `nearby` is what was gathered there. To spare the stack it is reused, and is empty after a forecast.
bool forecast(Context& context, const Bounds& centres, Crowd& crowd, std::optional<Neighbourhood>& nearby);

/// The box's own place, if at `at` it would be in another character's. The obstacles are those after the
/// step.
std::optional<Vec> retreatFrom(const Obstacles& obstacles, Vec at);

}  // namespace foothold::detail
