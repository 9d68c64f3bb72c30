// Gravity. The step is split wherever the pull changes, so the arc is the same at any step rate.
#pragma once

#include <foothold/ability.hpp>

namespace foothold::ability {

struct Fall : Ability {
  static constexpr const char* name = "fall";
  static constexpr Kind kind = Kind::passive;

  /// The extra height that the last step added to reach the apex exactly. This step takes it off again.
  float stretch = 0;
  /// Whether the last step ended on the way up. An upward nudge that ends within one step is not stretched.
  bool wasRising = false;

  void tick(Step& step) {
    const double owed = step.isInAir() ? stretch : 0;
    stretch = 0;
    if (step.isYDecided() || step.gravity == 0) return;
    double& speed = step.state.velocity.y;
    speed = std::max(speed, step.lowestSpeed);
    const bool isRising = speed > step.apexSpeed() && (wasRising || step.events.jumped != Jump::none);
    double distance = 0;
    for (double time = step.timeLeft(); time > 0;) {
      const Band band = bandOf(step, speed);
      const bool leavesBand = band.lowest > step.lowestSpeed && speed - band.gravity * time < band.lowest;
      const double spent = leavesBand ? (speed - band.lowest) / band.gravity : time;
      distance += accelerate(speed, std::max(band.lowest, step.lowestSpeed), band.gravity, spent);
      if (leavesBand) speed = band.lowest;
      time -= spent;
    }
    if (isRising && step.isInAir()) stretch = static_cast<float>(stretchToApex(step));
    distance += stretch - owed;
    step.moveY(step.isOnGround() && speed < 0 ? std::min(distance, 0.0) : distance);
  }

  void afterMove(Step& step, const MoveResult& /*move*/) {
    wasRising = step.isInAir() && step.state.velocity.y > step.apexSpeed();
  }

  void stop(Step& /*step*/, Reason /*reason*/) { stretch = 0; }

  void fields(Fields& field) {
    field("stretch", stretch);
    field("wasRising", wasRising);
  }

 private:
  // The height to add so that the step nearest to the apex ends exactly on it. A jump then clears the same
  // height at any step rate. At 30 Hz it adds a few millimetres.
  static double stretchToApex(const Step& step) {
    const double rise = step.state.velocity.y - step.apexSpeed();
    const double gravity = bandOf(step, step.state.velocity.y).gravity;
    return std::abs(rise) <= gravity * step.timeLeft() / 2 ? rise * rise / (2 * gravity) : 0;
  }

  // A range of upward speeds, down to `lowest`, in which gravity is the same.
  struct Band {
    double gravity;
    double lowest;
  };

  static Band bandOf(const Step& step, double speed) {
    const MotorConfig& config = step.config;
    const double apex = step.apexSpeed();
    const double hang = step.state.isJumping && config.apexGravityScale < 1 ? config.apexSpeed : 0;
    const double falling = step.gravity * config.fallGravityScale;
    if (speed > apex + hang) return {step.gravity, apex + hang};
    if (speed > apex) return {step.gravity * config.apexGravityScale, apex};
    if (speed > apex - hang) return {falling * config.apexGravityScale, apex - hang};
    return {falling, -infinity};
  }
};

}  // namespace foothold::ability
