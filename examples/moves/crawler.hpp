// A crawler that follows floors, walls and ceilings. Give it a square box, and a `Config::rightSide` that
// turns.
#pragma once

#include <foothold/foothold.hpp>

struct Crawler {
  float speed = 4;
  bool wasOnSurface = false;

  /// The input for `motor.step`, given the step before.
  foothold::MotorInput next(foothold::Controller2D& controller, const foothold::MotorResult& last) {
    const bool isOnSurface = last.move.collisions.below;
    if (last.move.collisions.right) {
      controller.setUp(-controller.right());  // An inside corner: the wall ahead becomes the floor.
    } else if (wasOnSurface && !isOnSurface) {
      controller.setUp(controller.right());  // An outside corner: so does the side that it has just passed.
    }
    wasOnSurface = isOnSurface;
    foothold::MotorInput input;
    input.velocity = speed * (controller.right() - controller.up());  // Forward, and into the surface.
    return input;
  }
};
