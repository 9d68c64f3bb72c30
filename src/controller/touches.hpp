// What the box touches without being stopped by it.
#pragma once

#include "controller/traveller.hpp"

namespace foothold::detail {

/// Whether a stretch of the path runs during the step, as moving sensors do, or after it.
enum class Timing { duringStep, afterStep };

/// Adds the sensors that the box touched on its way from `from` to where it is.
void collectSensors(Traveller& box, Vec from, Timing timing);

/// Casts the configured rays from each side that is touching something, and adds their contacts.
void castSideRays(Traveller& box);

}  // namespace foothold::detail
