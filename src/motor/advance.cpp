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

Proposal propose(Step& step) {
  MotorMemory& memory = step.memory;
  step.events.letGo = memory.wasThrownOff;
  // After a sharp turn the box is not yet where the next move will put it, so there is no telling if it has
  // room.
  if (turnWithUp(step) == UpTurn::gentle) crouch(step);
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
  const Vec intended = Vec{isSteered ? targetSpeed(step) : memory.velocity.x, memory.velocity.y} + carried;
  if (!memory.isGripping()) wanted += step.toOwn(step.input.wind) * step.dt;

  MoveRequest request{step.toWorld(holdToRope(step, wanted)),
                      step.events.droppedThrough || step.options.dropThrough, step.holdsWall,
                      step.toWorld(step.press)};
  request.velocity = step.toWorld((memory.velocity + memory.carried()) * memory.timeScale);
  if (memory.isGripping()) request.hold = step.hold;
  if (memory.stance == Stance::ground && step.config.keepPlatformVelocity)
    request.carryIfGroundIsGone = step.toWorld(memory.frame * step.dt);
  return {request, intended, carried, isDashing};
}

void conclude(Step& step, const Proposal& proposal, MotorResult& result) {
  const MotorMemory& memory = step.memory;
  result.wanted = proposal.request.wanted;
  result.facing = memory.facing;
  feelContacts(step, result.move);
  Vec intended = proposal.intended;
  // A light crate would be kicked ahead of a character that is still speeding up.
  if (memory.push.effort != 0)
    intended.x = proposal.carried.x + slowedTowards(targetSpeed(step), memory.push.effort);
  if (memory.isLifting) intended.y = std::max(intended.y, memory.velocity.y);
  result.intendedVelocity = step.toWorld(intended * memory.timeScale);
  remember(step);
  result.state = proposal.isDashing ? MotorState::dashing : stateOf(step);
  result.events = step.events;
}

// What the level gave the character keeps its speed in the world, so by a slower clock it is faster.
void setClock(MotorMemory& memory, float timeScale) {
  if (timeScale == memory.timeScale) return;
  const double ratio = static_cast<double>(memory.timeScale) / timeScale;
  if (memory.stance == Stance::air) {
    memory.velocity.y += memory.frame.y * (ratio - 1);
    memory.jump.base += memory.frame.y * (ratio - 1);
  }
  memory.frame = memory.frame * ratio;
  memory.jump.lift = memory.jump.lift * ratio;
  memory.jump.stompBase *= static_cast<float>(ratio);
  if (memory.ground) memory.ground = *memory.ground * ratio;
  if (memory.earlierGround) memory.earlierGround = *memory.earlierGround * ratio;
  if (memory.slidingWall) *memory.slidingWall *= ratio;
  memory.timeScale = timeScale;
}

Vec inheritedVelocity(const MotorMemory& memory) {
  return memory.ground ? Vec{0, 0} : memory.axes.toWorld(memory.frame * memory.timeScale);
}

}  // namespace foothold::detail
