#include "motor/abilities.hpp"
#include "motor/walls.hpp"

namespace foothold::detail {
namespace {

// `base` is the upward speed of what it jumps from, in the same terms as the velocity.
bool wouldGain(const Step& step, double base) {
  return step.memory.velocity.y < base + jumpSpeedOf(step.config);
}

void takeOff(Step& step, Jump kind, double base) {
  MotorMemory& memory = step.memory;
  JumpMemory& jump = memory.jump;
  if (memory.dash.time > 0) endDash(step);
  const double speed = std::max(memory.velocity.y, base + jumpSpeedOf(step.config));
  jump.base = base + (step.config.keepPlatformVelocity ? memory.carried().y : 0);
  jump.gain = speed - memory.velocity.y + (jump.isInProgress ? jump.gain : 0);
  jump.buffer = 0;
  jump.coyote = 0;
  jump.isInProgress = true;
  memory.velocity.y = speed;
  step.events.jumped = kind;
  // The controller itself carries the box for the step in which it leaves the ground.
  if (memory.stance != Stance::ground && memory.stance != Stance::air) step.pushOff();
}

void jumpFromGround(Step& step) {
  MotorMemory& memory = step.memory;
  const JumpMemory& jump = memory.jump;
  const bool remembersLift = jump.liftTime > 0 && step.config.keepPlatformVelocity;
  const double groundSpeed = std::max(memory.frame.y, remembersLift ? jump.lift.y : -infinity);
  const double base = groundSpeed - memory.carried().y;
  if (!wouldGain(step, base)) {
    memory.jump.buffer = 0;
    return;
  }
  if (remembersLift && jump.lift.x != memory.frame.x) {
    memory.velocity.x += jump.lift.x - memory.frame.x;
    memory.isFlying = true;
  }
  takeOff(step, Jump::ground, base);
}

std::optional<Wall> wallToJumpOff(const Step& step) {
  if (step.config.wallJumpSpeed == 0 && step.memory.stance != Stance::wall) return std::nullopt;
  for (const double side : {step.facing(), -step.facing()}) {
    const auto wall = wallOf(step, lookBeside(step, side));
    if (wall && wall->surface.canWallJump) return wall;
  }
  return std::nullopt;
}

void jumpOffWall(Step& step, const Wall& wall) {
  MotorMemory& memory = step.memory;
  if (memory.stance == Stance::wall) step.pushOff();
  const Vec frame = step.config.keepPlatformVelocity ? wall.velocity : Vec{0, 0};
  takeOff(step, Jump::wall, frame.y);
  step.face(-wall.side);
  memory.frame = frame;
  memory.velocity.x = -wall.side * step.config.wallJumpSpeed;
  memory.steeringLock = step.config.wallJumpLockTime;
  memory.isFlying = false;
}

// There is no run-up on a ladder or a ledge, so a jump from one starts at the speed that is steered for.
void jumpFromGrip(Step& step, Jump kind) {
  step.memory.velocity.x = targetSpeed(step);
  takeOff(step, kind, 0);
}

bool isAtSurface(const Step& step) {
  const Extent water = step.find(Zone::water, 0);
  return !water || water.high.y < step.half().y;
}

void jumpIfAble(Step& step, bool isPressed) {
  MotorMemory& memory = step.memory;
  const Stance stance = memory.stance;
  if (stance == Stance::ladder) return jumpFromGrip(step, Jump::ladder);
  if (stance == Stance::ledge || stance == Stance::pullingUp || stance == Stance::steppingOver)
    return jumpFromGrip(step, Jump::ledge);
  if (stance == Stance::water) {
    if (isAtSurface(step)) takeOff(step, Jump::water, 0);
  } else if (stance == Stance::ground || memory.jump.coyote > 0) {
    jumpFromGround(step);
  } else if (const auto wall = wallToJumpOff(step)) {
    jumpOffWall(step, *wall);
  } else if (stance == Stance::air && isPressed && memory.jump.airJumpsUsed < step.config.airJumps &&
             wouldGain(step, 0)) {
    ++memory.jump.airJumpsUsed;
    takeOff(step, Jump::air, 0);
  }
}

void cutJump(Step& step) {
  JumpMemory& jump = step.memory.jump;
  double& speed = step.memory.velocity.y;
  if (speed > jump.base)
    speed = std::max(jump.base + (speed - jump.base) * step.config.jumpCut, speed - jump.gain);
  jump.isInProgress = false;
}

// A platform that slows is remembered at the speed that it had.
void rememberLift(Step& step) {
  JumpMemory& jump = step.memory.jump;
  const Vec ground = step.memory.frame;
  countDown(jump.liftTime, step.dt);
  if (step.memory.stance != Stance::ground || (jump.liftTime > 0 && lengthOf(ground) < lengthOf(jump.lift)))
    return;
  jump.lift = ground;
  jump.liftTime = step.config.liftMemoryTime;
}

}  // namespace

void jumpOrDrop(Step& step) {
  JumpMemory& jump = step.memory.jump;
  const MotorInput& input = step.input;
  const bool isPressed = input.jump && !jump.wasHeld;
  if (isPressed) jump.buffer = step.config.jumpBufferTime;
  if (input.velocity) return;

  const bool wantsToDrop = isPressed && input.down && step.config.canDropThrough;
  if (jump.isTriggered) {
    takeOff(step, Jump::triggered, step.memory.stance == Stance::air ? jump.stompBase : 0);
  } else if (wantsToDrop && step.memory.stance == Stance::ground && step.canDropThrough()) {
    step.events.droppedThrough = true;
    jump.buffer = 0;
  } else if (wantsToDrop && step.memory.stance == Stance::ladder) {
    step.pushOff();
    jump.buffer = 0;
  } else if (step.config.canJump && (isPressed || jump.buffer > 0)) {
    jumpIfAble(step, isPressed);
  }
  if (jump.isInProgress && !input.jump && step.events.jumped == Jump::none) cutJump(step);
}

void rememberJump(Step& step) {
  MotorMemory& memory = step.memory;
  JumpMemory& jump = memory.jump;
  countDown(jump.buffer, step.dt);
  countDown(jump.coyote, step.dt);
  rememberLift(step);
  jump.wasHeld = step.input.jump;
  jump.isTriggered = false;
  if (memory.stance != Stance::air) {
    jump.coyote = memory.stance == Stance::ground ? step.config.coyoteTime : 0;
    jump.airJumpsUsed = 0;
    jump.isInProgress = false;
  } else if (step.events.droppedThrough || memory.velocity.y > memory.frame.y) {
    jump.coyote = 0;  // It left on purpose, or was thrown.
  }
}

}  // namespace foothold::detail
