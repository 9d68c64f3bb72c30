// Climbing on to a ledge or the top of a wall, with no input needed: up, and then forward.
#pragma once

#include <foothold/ability.hpp>

namespace foothold::ability {

struct PullUp : Ability {
  static constexpr const char* name = "pullUp";
  static constexpr bool keepsGrip = true;

  double steppedOver = 0;

  static bool wantsToStart(const Step& step) {
    return step.state.stance == Stance::pullingUp || step.state.stance == Stance::steppingOver;
  }

  void start(Step& /*step*/) { steppedOver = 0; }

  void tick(Step& step) {
    if (step.state.stance == Stance::steppingOver) return stepOver(step);
    const double wanted = step.config.climbSpeed * step.dt;
    if (const auto wall = wallToGrab(step, step.facing())) {
      const WallRise way = riseAlong(step, *wall, wanted);
      if (way.reachesTop || way.rise == wanted)
        return moveOnWall(step, way.reachesTop ? Stance::steppingOver : Stance::pullingUp, *wall, way.rise,
                          wanted);
      step.pushOff();  // Something has come into the way.
    }
    leave(step);
  }

  void fields(Fields& field) { field("steppedOver", steppedOver); }

 private:
  static void leave(Step& step) {
    step.letGo();
    step.finish();
  }

  void stepOver(Step& step) {
    State& state = step.state;
    const double left = step.half().x - steppedOver;
    if (left <= 0) {
      step.events.climbedOver = state.ground.has_value();
      return leave(step);
    }
    // The box must overlap the top by more than a skin, or corner correction would slip it off.
    const double firstFooting = 2 * step.skin();
    if (!state.ground) {
      const double reach = 4 * firstFooting;
      if (!step.cast({step.facing() * reach, reach}, {0, -2 * reach}))
        return leave(step);  // The top has gone.
      // After the first stride the box is on the top. Set the ground here, since the controller finds none in
      // a rising move.
      if (steppedOver > 0) state.ground = state.frame;
    }
    const double stride = std::max(step.config.climbSpeed * step.dt, state.ground ? 0 : firstFooting);
    steppedOver = stride < left ? steppedOver + stride : step.half().x;
    step.hold(Stance::steppingOver, state.ground.value_or(state.frame));
    state.velocity = {step.facing() * step.config.climbSpeed, 0};
    step.move({step.facing() * std::min(stride, left), 0});
  }
};

}  // namespace foothold::ability
