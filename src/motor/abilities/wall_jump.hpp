// A jump away from a wall that is beside the box, or that it climbs.
#pragma once

#include <foothold/ability.hpp>

namespace foothold::ability {

struct WallJump : Ability {
  static constexpr const char* name = "wallJump";
  static constexpr Kind kind = Kind::passive;

  static bool isAllowedBy(const MotorConfig& config) {
    return config.canJump && (config.wallJumpSpeed > 0 || config.wallClimbSpeed > 0);
  }

  static void tick(Step& step) {
    if (!step.wantsToJump()) return;
    if (step.state.stance != Stance::wall && !(step.isInAir() && step.config.wallJumpSpeed > 0)) return;
    for (const double side : {step.facing(), -step.facing()}) {
      const auto wall = wallBeside(step, side);
      if (wall && wall->surface.canWallJump) return jumpOff(step, *wall);
    }
  }

 private:
  static void jumpOff(Step& step, const Wall& wall) {
    State& state = step.state;
    if (state.isGripping()) step.pushOff();
    const Vec frame = step.config.keepPlatformVelocity ? wall.velocity : Vec{0, 0};
    step.jump(Jump::wall, frame.y);
    step.face(-wall.side);
    state.frame = frame;
    state.velocity.x = -wall.side * step.config.wallJumpSpeed;
    state.steeringLock = step.config.wallJumpLockTime;
    state.isFlying = false;
  }
};

}  // namespace foothold::ability
