// A glide: hold jump on the way down to sink slowly.
#pragma once

#include <foothold/foothold.hpp>

struct Glide {
  float sinkSpeed = 2;

  /// Call it before `motor.step`, with the step before.
  void apply(foothold::Motor& motor, const foothold::Controller2D& controller,
             const foothold::MotorResult& last, foothold::MotorInput& input) const {
    const b2Vec2 up = controller.up();
    const float rise = b2Dot(motor.velocity(), up);
    if (!input.jump || last.state != foothold::MotorState::falling || rise > -0.99f * sinkSpeed) return;
    motor.addVelocity((-sinkSpeed - rise) * up);
    input.gravityScale = 0;
  }
};
