// The rules of a scenario's own small game: winds, springs and ropes to catch.
#pragma once

#include "scenario/game.hpp"

namespace foothold::detail {

/// Lets the springs among them launch the motor, and returns their wind.
b2Vec2 feelSensors(const Game& game, const SensorList& touched, Motor& motor);

/// Applies the sensors that the last tick touched, and returns the motor's input for this one.
MotorInput applySensors(Game& game, const Input& input, float dt);

}  // namespace foothold::detail
