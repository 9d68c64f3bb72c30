// A slide: hold down on a slope to let gravity take the character, and keep the speed on the flat.
#pragma once

#include <algorithm>
#include <foothold/foothold.hpp>

struct SlopeSlide {
  float gravity = 30;
  float friction = 0.1f;

  /// Call it before `motor.step`, with the step before.
  void apply(const foothold::Motor& motor, const foothold::Controller2D& controller,
             const foothold::MotorResult& last, foothold::MotorInput& input, float dt) const {
    if (!input.down || input.jump || !last.move.collisions.below) return;
    // The controller turns a sideways speed along the ground, so this is the speed along the slope.
    const b2Vec2 normal = last.move.ground.normal;
    const float speed =
        b2Dot(motor.velocity(), controller.right()) + gravity * b2Dot(normal, controller.right()) * dt;
    const float rubbedOff = friction * gravity * b2Dot(normal, controller.up()) * dt;
    input.velocity = (speed - std::clamp(speed, -rubbedOff, rubbedOff)) * controller.right();
  }
};
