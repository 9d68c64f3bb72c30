// A burst of speed with no gravity.
#pragma once

#include <foothold/ability.hpp>

namespace foothold::ability {

struct Dash : Ability {
  static constexpr const char* name = "dash";

  Vec direction{1, 0};
  float timeLeft = 0;
  float cooldown = 0;
  bool isSpent = false;

  static bool isAllowedBy(const MotorConfig& config) { return config.dashSpeed > 0 && config.dashTime > 0; }

  bool wantsToStart(const Step& step) const {
    return step.isPressed(Button::dash) && !isSpent && cooldown == 0 && step.state.lock == 0 &&
           step.events.jumped == Jump::none;
  }

  void start(Step& step) {
    if (step.aim().x != 0) step.face(step.aim().x);
    direction = aimOf(step);
    timeLeft = step.config.dashTime;
    isSpent = true;
    step.state.isFlying = false;
    step.events.dashed = true;
  }

  void tick(Step& step) {
    const double dt = step.dt;
    const double lasts = timeLeft;
    if (direction.x != 0) step.face(direction.x);
    step.show(MotorState::dashing);
    step.travel(direction * step.config.dashSpeed, lasts);
    countDown(timeLeft, dt);
    if (timeLeft > 0) return;
    step.finish();
    // `afterMove` will take this whole step off the cooldown, so add back the time that was spent dashing.
    if (cooldown > 0) cooldown += static_cast<float>(std::min(lasts, dt));
  }

  void afterMove(Step& step, const MoveResult& /*move*/) {
    if (cooldown > 0) countDown(cooldown, step.dt);
  }

  void stop(Step& step, Reason reason) {
    timeLeft = 0;
    cooldown = step.config.dashCooldown;
    if (reason == Reason::launched) return;
    const double run = step.config.runSpeed;
    Vec& velocity = step.state.velocity;
    velocity = {std::clamp(velocity.x, -run, run), std::clamp(velocity.y, -run, run)};
  }

  void refill() { isSpent = false; }

  void fields(Fields& field) {
    field("direction", direction);
    field("timeLeft", timeLeft);
    field("cooldown", cooldown);
    field("isSpent", isSpent);
  }

 private:
  static Vec aimOf(const Step& step) {
    const Vec aim = step.aimOfEight();
    const bool isIntoGround = aim.y < 0 && step.isOnGround();
    return step.config.canAimDash && aim.y != 0 && !isIntoGround ? unit(aim) : Vec{step.facing(), 0};
  }
};

}  // namespace foothold::ability
