// The rules of a scenario's own small game: winds, springs and ropes to catch.
#pragma once

#include "scenario/game.hpp"

namespace foothold::detail {

/// Applies the sensors that the last tick touched, and returns the motor's input for this one.
MotorInput applySensors(Game& game, const Input& input, float dt);

}  // namespace foothold::detail
