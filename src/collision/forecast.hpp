// What the level will do to another character in this step.
//
// That character may or may not have made its move yet, and its velocity does not say which. But where the
// level carries or pushes it follows from the geometry alone. Each character keeps out of that place, so each
// can always go there, and the order of their moves does not matter.
#pragma once

#include "collision/context.hpp"
#include "collision/obstacle.hpp"

namespace foothold::detail {

/// For the character of that body, whose shape has those bounds.
Forecast forecastOf(const Context& context, Body character, const Bounds& bounds);

}  // namespace foothold::detail
