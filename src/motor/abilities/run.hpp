// Steering and braking, on the ground and in the air.
#pragma once

#include <foothold/ability.hpp>

namespace foothold::ability {

struct Run : Ability {
  static constexpr const char* name = "run";
  static constexpr Kind kind = Kind::passive;

  static void tick(Step& step) {
    // A lock may end within the step.
    const double locked = step.lockedTime();
    step.propel([&](double& speed) {
      step.urge = step.targetSpeed();
      const double drift = locked > 0 ? whileLocked(step, speed, locked) : 0;
      return drift + steer(step, speed, step.freeSteering() * step.runSpeed, step.timeLeft() - locked);
    });
  }

 private:
  // Also true in the step of a take-off, when the stance is still `ground`.
  static bool isAirborne(const Step& step) { return !step.isOnGround() || step.state.velocity.y > 0; }

  static double whileLocked(Step& step, double& speed, double seconds) {
    const bool coasts = isAirborne(step) && (step.state.lock > 0 || step.state.steeringLock > 0);
    return coasts ? speed * seconds : steer(step, speed, 0, seconds);
  }

  static double steer(Step& step, double& speed, double target, double seconds) {
    State& state = step.state;
    const double control = isAirborne(step) ? step.config.airControl : state.grip;
    const bool turnsRound = goOppositeWays(speed, target);
    const bool speedsUp = !turnsRound && std::abs(target) > std::abs(speed);
    // A thrown character is slowed only by steering against its flight.
    const bool coasts = state.isFlying && isAirborne(step) && !speedsUp && !turnsRound;
    if (speed == target || seconds == 0 || control == 0 || coasts) return speed * seconds;

    const auto rateOver = [&](float time) {
      const double rate = time > 0 ? control * step.config.runSpeed / time : infinity;
      // While a dynamic body shoves the character, limit resistance to the feet's traction. The usual braking
      // would stop a boulder.
      return goOppositeWays(target - speed, state.shove) ? std::min<double>(rate, std::abs(state.shove))
                                                         : rate;
    };
    const double braking = rateOver(step.config.brakingTime);
    const double gaining = rateOver(step.config.accelerationTime);
    double distance = 0;
    if (turnsRound && std::abs(speed) < braking * seconds) {
      const double stopping = std::abs(speed) / braking;
      distance = speed * stopping / 2;
      speed = 0;
      distance += accelerate(speed, target, gaining, seconds - stopping);
    } else {
      distance = accelerate(speed, target, speedsUp ? gaining : braking, seconds);
    }
    if (std::abs(speed) <= step.config.runSpeed) state.isFlying = false;
    return distance;
  }
};

}  // namespace foothold::ability
