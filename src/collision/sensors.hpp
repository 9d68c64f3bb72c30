// The sensors that the box touches on its way.
#pragma once

#include <foothold/sensors.hpp>

#include "collision/obstacles.hpp"

namespace foothold::detail {

/// A straight stretch of the box's path.
struct Stretch {
  /// A ride runs during the step, as moving sensors do. The box's own move is placed after it.
  enum class When { afterStep, duringStep };

  Vec from;
  Vec to;
  When when = When::afterStep;
};

/// How far along the stretch the box first touches a sensor, if it does.
std::optional<double> firstTouch(const Obstacle& sensor, const Stretch& stretch, const Context& context);

/// Adds the sensors that are touched on a stretch and are not listed yet, in the order met.
void addSensors(const Obstacles& obstacles, const Stretch& stretch, SensorList& sensors);

}  // namespace foothold::detail
