#include "scenario/stepwise_motion.hpp"

namespace foothold::detail {

using namespace ability;

void StepwiseMotion::tick(Step& step) {
  State& state = step.state;
  if (step.steeringDelay() > lock_ + step.dt / 2) lock_ = static_cast<float>(step.steeringDelay());
  if (step.events.jumped != Jump::none && !step.isHeld(Button::jump) && !state.isJumping) {
    // A jump was not cut before its second step.
    state.velocity.y += (1 - step.config.jumpCut) * step.jumpSpeed();
    state.isJumping = true;
  }
  // The step in which a dash ended was finished at a steady speed.
  if (step.events.dashed) dash_ = step.config.dashTime;
  if (step.events.jumped != Jump::none || (dash_ > step.dt * 1.5 && !step.isRunning("dash"))) dash_ = 0;
  if (dash_ > 0) return step.move(state.velocity * step.timeLeft());
  step.propel([&](double& speed) { return steer(step, speed); });
  if (!step.isYDecided() && step.gravity > 0) step.moveY(fall(step));
}

double StepwiseMotion::steer(Step& step, double& speed) const {
  const MotorConfig& config = step.config;
  State& state = step.state;
  const double target = lock_ > 0 ? 0 : step.targetSpeed();
  const double control = step.isOnGround() ? state.grip : config.airControl;
  const bool turnsRound = goOppositeWays(speed, target);
  const bool speedsUp = !turnsRound && std::abs(target) > std::abs(speed);
  step.urge = target;
  if (lock_ > 0 || control == 0 || (state.isFlying && !speedsUp && !turnsRound)) return speed * step.dt;
  const double time = speedsUp ? config.accelerationTime : config.brakingTime;
  accelerate(speed, target, time > 0 ? control * config.runSpeed / time : infinity, step.dt);
  if (std::abs(speed) <= config.runSpeed) state.isFlying = false;
  return speed * step.dt;
}

// A rise ended its last step on the apex.
double StepwiseMotion::fall(Step& step) const {
  const MotorConfig& config = step.config;
  State& state = step.state;
  const bool slides = state.wallSpeed && config.wallSlideSpeed > 0;
  const double lowest = slides ? *state.wallSpeed - config.wallSlideSpeed : step.lowestSpeed;
  const double hang = state.isJumping && config.apexGravityScale < 1 ? config.apexSpeed : 0;
  const bool stopsAtApex = wasRising_ || step.events.jumped != Jump::none;
  double& speed = state.velocity.y;
  speed = std::max(speed, lowest);
  double distance = 0;
  double time = step.dt;
  for (const double bandEnd : {hang, 0.0, -hang, -infinity}) {
    if (speed <= bandEnd || time == 0) continue;
    const double before = speed;
    const double gravity = step.gravity * (before > 0 ? 1 : config.fallGravityScale) *
                           (before > hang || before <= -hang ? 1 : config.apexGravityScale);
    const bool leavesBand = before - gravity * time < bandEnd && bandEnd > lowest;
    const double spent = leavesBand ? (before - bandEnd) / gravity : time;
    speed = leavesBand ? bandEnd : std::max(before - gravity * time, lowest);
    distance += (before + speed) / 2 * spent;
    time = speed == 0 && stopsAtApex ? 0 : time - spent;
  }
  return step.isOnGround() && speed < 0 ? std::min(distance, 0.0) : distance;
}

void StepwiseMotion::afterMove(Step& step, const MoveResult& /*move*/) {
  const auto wholeStep = static_cast<float>(step.dt);
  lock_ = std::max(0.0f, lock_ - wholeStep);
  dash_ = std::max(0.0f, dash_ - wholeStep);
  wasRising_ = step.state.velocity.y > 0;
}

void StepwiseMotion::fields(Fields& field) {
  field("lock", lock_);
  field("dash", dash_);
  field("wasRising", wasRising_);
}

}  // namespace foothold::detail
