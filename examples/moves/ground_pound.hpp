// A ground pound: press down in the air to stop for a moment, and then plunge.
#pragma once

#include <foothold/foothold.hpp>

struct GroundPound {
  float pauseTime = 0.2f;
  float plungeSpeed = 30;
  std::optional<float> age;

  /// Call it before `motor.step`, with the step before. Returns true when the plunge has hit the ground.
  bool apply(const foothold::Controller2D& controller, const foothold::MotorResult& last,
             foothold::MotorInput& input, float dt) {
    const bool hasHit = age && last.move.collisions.below;
    if (last.move.collisions.below) {
      age.reset();
    } else if (age || input.down) {
      input.velocity = (age.value_or(0) < pauseTime ? 0 : -plungeSpeed) * controller.up();
      age = age.value_or(0) + dt;
    }
    return hasHit;
  }
};
