// A jump from the ground, from just after leaving it, from a grip, or from the water's surface.
#pragma once

#include <foothold/ability.hpp>

namespace foothold::ability {

struct PlainJump : Ability {
  static constexpr const char* name = "jump";
  static constexpr Kind kind = Kind::passive;

  /// The ground's velocity before it slowed, by the world's clock. Jumps inherit it while `liftTime` lasts.
  Vec lift{0, 0};
  float liftTime = 0;
  float coyote = 0;

  static bool isAllowedBy(const MotorConfig& config) { return config.canJump; }

  void tick(Step& step) const {
    if (!step.wantsToJump()) return;
    switch (step.state.stance) {
      case Stance::ladder:
        return jumpFromGrip(step, Jump::ladder);
      case Stance::ledge:
      case Stance::pullingUp:
      case Stance::steppingOver:
        return jumpFromGrip(step, Jump::ledge);
      case Stance::custom:
        return jumpFromGrip(step, Jump::custom);
      case Stance::water:
        if (isAtSurface(step)) step.jump(Jump::water);
        return;
      case Stance::ground:
      case Stance::air:
        if (step.isOnGround() || coyote > 0) jumpFromGround(step);
        return;
      case Stance::wall:
        return;
    }
  }

  void afterMove(Step& step, const MoveResult& /*move*/) {
    const State& state = step.state;
    rememberLift(step);
    const bool leftOnPurpose = step.events.droppedThrough || step.events.jumped != Jump::none;
    if (step.isOnGround()) {
      coyote = step.config.coyoteTime;
    } else if (!step.isInAir() || leftOnPurpose || state.velocity.y > state.frame.y) {
      coyote = 0;
    } else {
      countDown(coyote, step.dt);
    }
  }

  void stop(Step& /*step*/, Reason reason) {
    if (reason != Reason::launched && reason != Reason::stunned) *this = {};
  }

  void fields(Fields& field) {
    field("lift", lift);
    field("liftTime", liftTime);
    field("coyote", coyote);
  }

 private:
  // There is no run-up on a ladder or a ledge, so a jump from one starts at the speed that is steered for.
  static void jumpFromGrip(Step& step, Jump from) {
    step.state.velocity.x = step.targetSpeed();
    step.jump(from);
  }

  static bool isAtSurface(const Step& step) {
    const Area water = step.find(Zone::water);
    return !water || water.top < step.half().y;
  }

  void jumpFromGround(Step& step) const {
    State& state = step.state;
    const bool remembersLift = liftTime > 0 && step.config.keepPlatformVelocity;
    const Vec ground = remembersLift ? lift / step.timeScale() : state.frame;
    const double base = std::max(state.frame.y, ground.y) - state.carried().y;
    if (state.velocity.y >= base + step.jumpSpeed()) return step.ignoreJump();
    if (remembersLift && lift.x != state.frame.x * step.timeScale()) {
      state.velocity.x += ground.x - state.frame.x;
      state.isFlying = true;
    }
    step.jump(Jump::ground, base);
  }

  // When a platform slows, keep its earlier velocity for `liftMemoryTime`.
  void rememberLift(const Step& step) {
    if (step.config.liftMemoryTime == 0 && liftTime == 0) return;
    const Vec ground = step.state.frame * step.timeScale();
    countDown(liftTime, step.dt);
    if (!step.isOnGround() || (liftTime > 0 && lengthOf(ground) < lengthOf(lift))) return;
    lift = ground;
    liftTime = step.config.liftMemoryTime;
  }
};

}  // namespace foothold::ability
