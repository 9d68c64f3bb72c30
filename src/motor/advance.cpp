// The order in which the abilities have their say.
#include "motor/advance.hpp"

#include "motor/abilities.hpp"

namespace foothold::detail {
namespace {

Vec obeyGame(Step& step) {
  MotorMemory& memory = step.memory;
  if (memory.isGripping() || memory.stance == Stance::water) step.endHold();
  interruptDash(step.config, memory.dash);
  memory.jump.isInProgress = false;
  memory.velocity = step.toOwn(*step.input.velocity);
  if (memory.stance == Stance::air) memory.velocity.x -= memory.frame.x;
  return memory.velocity * step.dt;
}

// The controller carries a box that is on the ground. Anything else that holds it is the motor's to add.
Vec withFrame(Step& step, Vec displacement) {
  const MotorMemory& memory = step.memory;
  if (memory.stance == Stance::ground) return displacement;
  if (memory.stance == Stance::water) return step.moveWith(memory.frame, displacement);
  return displacement +
         Vec{memory.frame.x - (memory.ground && step.config.keepPlatformVelocity ? memory.ground->x : 0), 0} *
             step.dt;
}

Vec chooseMove(Step& step) {
  if (step.input.velocity) return withFrame(step, obeyGame(step));
  if (step.memory.dash.time > 0) return withFrame(step, dash(step));
  for (const auto ability : {climbLadder, climbWall, hangFromLedge, swim, swing}) {
    if (const auto displacement = ability(step)) return *displacement;
  }
  const double across = steer(step);
  return withFrame(step, {across, applyGravity(step)});
}

MoveResult makeMove(const Step& step, b2Vec2 wanted) {
  if (!step.events.droppedThrough) return step.controller.move(step.body, wanted, step.dt, step.options);
  return step.controller.move(step.body, wanted, step.dt, step.dropping());
}

// Whether a box that does nothing is left in the air, and where it was.
bool hasNoGround(const Step& step, Controller2D trial) {
  MoveOptions quiet;
  if (step.options.classify) quiet.classify = std::cref(step.options.classify);
  const MoveResult idle = trial.move(step.body, {0, 0}, step.dt, quiet);
  return !idle.collisions.below && largest(widen(idle.displacement)) < grazeInSkins * step.skin();
}

// Ground that the game has destroyed carries nothing, and a rider would stop dead for a step.
MotorResult moveKeepingPace(const Step& step, b2Vec2 wanted) {
  const MotorMemory& memory = step.memory;
  const Controller2D before = step.controller;
  MotorResult result{makeMove(step, wanted), wanted, {0, 0}, MotorState::dashing, memory.facing, {}};
  const bool leavesMover = memory.stance == Stance::ground && !isZero(memory.frame) &&
                           result.move.status == Status::ok && !result.move.collisions.below;
  if (leavesMover && step.config.keepPlatformVelocity && hasNoGround(step, before)) {
    step.controller = before;
    result.wanted = wanted + step.toWorld(memory.frame * step.dt);
    result.move = makeMove(step, result.wanted);
  }
  return result;
}

MotorState stateOf(const Step& step) {
  const MotorMemory& memory = step.memory;
  switch (memory.stance) {
    case Stance::ladder:
      return MotorState::climbing;
    case Stance::ledge:
      return MotorState::hanging;
    case Stance::wall:
      return MotorState::wallClimbing;
    case Stance::pullingUp:
    case Stance::steppingOver:
      return MotorState::pullingUp;
    case Stance::water:
      return MotorState::swimming;
    case Stance::ground:
      if (memory.crouch.isCrouched) return MotorState::crouching;
      if (memory.push.isGettingGoing) return MotorState::running;
      return memory.velocity.x == 0 || memory.isStalled ? MotorState::idle : MotorState::running;
    case Stance::air:
      break;
  }
  if (memory.rope.isSwinging) return MotorState::swinging;
  if (memory.slidingWall && step.config.wallSlideSpeed > 0 && memory.velocity.y <= *memory.slidingWall)
    return MotorState::wallSliding;
  return memory.velocity.y > 0 ? MotorState::rising : MotorState::falling;
}

void remember(Step& step) {
  MotorMemory& memory = step.memory;
  rememberJump(step);
  rememberRope(step);
  for (float* timer : {&memory.steeringLock, &memory.regrabLock, &memory.dash.cooldown})
    countDown(*timer, step.dt);
  memory.dash.wasHeld = step.input.dash;
  memory.wasRising = memory.velocity.y > 0;
  memory.wasThrownOff = false;
  if (memory.stance == Stance::air) return;
  memory.dash.isSpent = false;
  memory.isFlying = false;
}

}  // namespace

MotorResult advance(Step& step) {
  MotorMemory& memory = step.memory;
  step.events.letGo = memory.wasThrownOff;
  // After a sharp turn the box is not yet where the next move will put it, so there is no telling if it has
  // room.
  if (turnWithUp(step) == Turn::gentle) crouch(step);
  jumpOrDrop(step);
  const bool isOnWall = memory.isGripping() && memory.stance != Stance::ladder;
  if (step.steering() != 0 && memory.dash.time == 0 && !isOnWall) step.face(step.steering());
  startDash(step);

  const bool isDashing = memory.dash.time > 0 && !step.input.velocity;
  const bool wasOnGround = memory.ground.has_value();
  Vec wanted = chooseMove(step);
  // A climb has ended on ground that the controller has yet to find, so this move is not relative to it.
  if (memory.ground && !wasOnGround) wanted.x += memory.ground->x * step.dt;
  const bool isSteered =
      !isDashing && !step.input.velocity && !memory.isGripping() && memory.stance != Stance::water;
  const Vec carried = memory.carried();
  Vec intended = Vec{isSteered ? targetSpeed(step) : memory.velocity.x, memory.velocity.y} + carried;
  if (!memory.isGripping()) wanted += step.toOwn(step.input.wind) * step.dt;

  MotorResult result = moveKeepingPace(step, step.toWorld(holdToRope(step, wanted)));
  if (result.move.status != Status::ok) return result;
  feelContacts(step, result.move);
  // A light crate would be kicked ahead of a character that is still speeding up.
  if (memory.push.effort != 0) intended.x = carried.x + slowedTowards(targetSpeed(step), memory.push.effort);
  if (memory.isLifting) intended.y = std::max(intended.y, memory.velocity.y);
  result.intendedVelocity = step.toWorld(intended);
  remember(step);
  if (!isDashing) result.state = stateOf(step);
  result.events = step.events;
  return result;
}

}  // namespace foothold::detail
