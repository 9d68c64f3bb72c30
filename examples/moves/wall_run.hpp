// A wall run: hold a button and steer into a wall to run up it, for as long as the stamina lasts.
#pragma once

#include <foothold/foothold.hpp>

struct WallRun : foothold::Ability {
  static constexpr const char* name = "wallRun";
  int button = 0;
  float speed = 8;
  float staminaTime = 0.6f;
  double secondsUsed = 0;

  bool wantsToStart(const Step& step) const {
    return step.isHeld(button) && secondsUsed < staminaTime && step.aim().x != 0 &&
           wallBeside(step, step.aim().x);
  }

  void tick(Step& step) {
    if (!wantsToStart(step)) return step.finish();
    step.driveY(wallBeside(step, step.aim().x)->velocity.y - step.state.carried().y + speed);
    secondsUsed += step.dt;
    if (secondsUsed >= staminaTime) step.raise("exhausted");
  }

  void refill() { secondsUsed = 0; }

  void fields(Fields& field) { field("secondsUsed", secondsUsed); }
};
