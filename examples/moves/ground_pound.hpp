// A ground pound: press down in the air to stop for a moment, and then plunge.
#pragma once

#include <foothold/foothold.hpp>

struct GroundPound : foothold::Ability {
  static constexpr const char* name = "groundPound";
  float pauseTime = 0.2f;
  float plungeSpeed = 30;
  double age = 0;

  static bool wantsToStart(const Step& step) { return step.isInAir() && step.isPressed(Button::down); }

  void start(Step& /*step*/) { age = 0; }

  void tick(Step& step) {
    const double pause = pauseTime - age;
    age += step.dt;
    step.travel({0, 0}, pause);  // The pause may end within this step.
    step.drive({0, -plungeSpeed});
  }

  static void afterMove(Step& step, const foothold::MoveResult& move) {
    if (!step.isRunning() || !(move.collisions.below || move.collisions.slidingDownSlope)) return;
    step.raise("slam", move.ground.shape);
    step.finish();
  }

  void fields(Fields& field) { field("age", age); }
};
