// A slower fall while steering into a wall.
#pragma once

#include <foothold/ability.hpp>

namespace foothold::ability {

struct WallSlide : Ability {
  static constexpr const char* name = "wallSlide";
  static constexpr Kind kind = Kind::passive;

  static bool isAllowedBy(const MotorConfig& config) { return config.wallSlideSpeed > 0; }

  static void tick(Step& step) {
    if (step.state.wallSpeed) step.lowestSpeed = *step.state.wallSpeed - step.config.wallSlideSpeed;
  }

  static void afterMove(Step& step, const MoveResult& /*move*/) {
    const State& state = step.state;
    if (state.wallSpeed && state.velocity.y <= *state.wallSpeed) step.show(MotorState::wallSliding);
  }
};

}  // namespace foothold::ability
