// The names that the manual's recipes take for granted. The box is 0.8 by 1.6.
#pragma once

#include "support/scene.hpp"

namespace foothold::test {

class Recipe : public testing::Test, public Scene {
 protected:
  /// Runs a recipe's part of each step, and then steps the world.
  void repeat(float seconds, const std::function<void()>& recipe) {
    for (long i = 0; i < std::lround(seconds / dt); ++i) {
      recipe();
      stage.step(dt);
    }
  }

  /// The same for a recipe that leaves its move in `result`, with gravity on `velocity`.
  void repeatMove(float seconds, const std::function<void()>& recipe) {
    repeat(seconds, [&] {
      velocity.y -= gravity * dt;
      wanted = dt * velocity;
      recipe();
      applyDisplacement(body, result.displacement, dt);
      velocity = controller.clipVelocity(velocity, result);
    });
  }

  void drive(float seconds, const MotorInput& buttons, const MoveOptions& with = {}) {
    repeat(seconds, [&] {
      last = motor.step(controller, body, buttons, dt, with);
      applyDisplacement(body, last.move.displacement, dt);
    });
  }

  static auto is(Shape wanted) {
    return [wanted](Shape shape) { return same(shape, wanted); };
  }

  Body addCrate(b2Vec2 low, float mass) {
    ShapeDef box = boxShape(low, low + b2Vec2{1, 1});
    box.density = mass;
    return addBlockBody(BodyType::dynamic, box);
  }

  /// Makes a character of `body`.
  Character& join() {
    CharacterDef def;
    def.config = config;
    return *characters.get(characters.add(body, def));
  }

  Characters characters;
  Motor motor;
  MotorResult last;
  SensorTracker tracker;
  TouchTracker touchTracker;
  b2Vec2 velocity{0, 0};
  b2Vec2 wanted{0, 0};
};

}  // namespace foothold::test
