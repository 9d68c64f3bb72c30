// The two halves of a step: from the buttons to a request, and from the move's result to the motor's.
#include <utility>

#include "motor/arbiter.hpp"
#include "move/memory.hpp"

namespace foothold::detail {

using ability::Button;

Arbiter::Arbiter(Motor& itsMotor, Controller2D& itsController, const Site& itsSite, const MotorInput& given,
                 float seconds, const MoveOptions& itsOptions)
    : Step(itsMotor.config(), itsController.config(), given, MotorAccess::memoryOf(itsMotor), seconds),
      motor(itsMotor),
      memory(MotorAccess::memoryOf(itsMotor)),
      controller(itsController),
      site(itsSite),
      options(itsOptions) {
  classifiesSensors_ = static_cast<bool>(options.classifySensor);
  pushEffort_ = memory.push.effort;
  isCrouched_ = memory.isCrouched();
  memory.skin = box.skinWidth;
  if (!memory.isGravitySuspended)
    gravity = 2.0 * config.jumpHeight / config.timeToApex / config.timeToApex * input.gravityScale;
}

void Arbiter::readButtons() {
  const auto bitIf = [](bool isDown, Button button) {
    return isDown ? 1U << static_cast<unsigned>(button) : 0;
  };
  unsigned held =
      bitIf(input.jump, Button::jump) | bitIf(input.down, Button::down) | bitIf(input.dash, Button::dash);
  if (MotorAccess::hasGameAbilities(motor)) {
    for (std::size_t i = 0; i < input.extra.size(); ++i) held |= input.extra[i] ? 1U << i : 0;
  }
  const unsigned before = std::exchange(memory.heldButtons, static_cast<std::uint16_t>(held));
  run_ = std::clamp(pastDeadZone(input.run), -1.0f, 1.0f);
  askedFor_ = std::exchange(memory.askedFor, Stance::air);
  if (state.stun > 0) return;
  climb_ = std::clamp(pastDeadZone(input.climb), -1.0f, 1.0f);
  held_ = held;
  pressed_ = held & ~before;
  if (isPressed(Button::jump)) memory.jump.buffer = config.jumpBufferTime;
  wantsToJump_ = isPressed(Button::jump) || memory.jump.buffer > 0;
}

MoveRequest Arbiter::propose() {
  readButtons();
  applyPendingCommands();
  lowestSpeed = config.maxFallSpeed > 0 ? -config.maxFallSpeed : -infinity;
  if (state.isFlying) lowestSpeed = std::min(lowestSpeed, state.velocity.y);
  const bool wasOnGround = state.ground.has_value();
  runAbilities();
  move(state.velocity * left_);

  Vec wanted = addFrameMotion(travelled_ + Vec{*x_, *y_}, wasOnGround);
  carried_ = state.carried();
  intended_ = Vec{urge.value_or(state.velocity.x), state.velocity.y} + carried_;
  if (!state.isGripping() && (input.wind.x != 0 || input.wind.y != 0)) wanted += toOwn(input.wind) * dt;
  MotorAccess::forEachAbility(motor, [&](auto& ability, AbilitySet bit) {
    const Turn turn{*this, bit};
    if ((memory.roster.off & bit) == 0) ability.limitMove(*this, wanted);
  });

  MoveRequest request{toWorld(wanted), events.droppedThrough || options.dropThrough, holdsWall_};
  if (holdsWall_) request.press = toWorld(press_);
  request.velocity = toWorld((state.velocity + state.carried()) * memory.timeScale);
  if (state.isGripping()) request.hold = hold_;
  if (isOnGround() && config.keepPlatformVelocity && !isZero(state.frame))
    request.carryIfGroundIsGone = toWorld(state.frame * dt);
  // A climber's move cancels the carry of the ground under its feet.
  if (state.isGripping() && state.ground && wasOnGround)
    request.carryIfGroundIsGone = toWorld(*state.ground * dt);
  return request;
}

void Arbiter::conclude(MotorResult& result) {
  applyContacts(*this, result.move);
  // Push at the speed that steering has built up. The stick's full speed would kick a light crate ahead of a
  // character that is still accelerating.
  if (memory.push.effort != 0) intended_.x = carried_.x + slowedTowards(targetSpeed(), memory.push.effort);
  if (memory.isLifting) intended_.y = std::max(intended_.y, state.velocity.y);
  result.intendedVelocity = toWorld(intended_ * memory.timeScale);
  MotorAccess::forEachAbility(motor, [&](auto& ability, AbilitySet bit) {
    const Turn turn{*this, bit};
    if ((memory.roster.off & bit) == 0 &&
        (ability.kind != Ability::Kind::passive || ability.isAllowedBy(config)))
      ability.afterMove(*this, result.move);
  });
  endStep();
  // The controller knows only of floors, but a ladder, a wall or water carries the box too.
  if (!isInAir() && !isOnGround())
    MemoryAccess::of(controller).groundVelocity = toWorld(state.frame * memory.timeScale);
  result.state = memory.shown = shown_ ? *shown_ : stateAfterMove();
  result.facing = memory.facing();
  result.events = events;
  result.animation = animation_;
  if (state.isGripping()) result.held = hold_.shape;
}

void Arbiter::endStep() {
  if (state.lock + state.stun + state.steeringLock + state.regrabLock + memory.jump.buffer > 0) {
    for (float* timer :
         {&state.lock, &state.stun, &state.steeringLock, &state.regrabLock, &memory.jump.buffer})
      countDown(*timer, dt);
  }
  if (isInAir()) return;
  state.isFlying = false;
  state.isJumping = false;
  MotorAccess::forEachAbility(motor, [](auto& ability, AbilitySet /*bit*/) { ability.refill(); });
}

MotorState Arbiter::stateAfterMove() const {
  switch (state.stance) {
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
      if (memory.isCrouched()) return MotorState::crouching;
      if (memory.push.isCrateAccelerating) return MotorState::running;
      return state.velocity.x == 0 || memory.isStalled ? MotorState::idle : MotorState::running;
    case Stance::custom:
    case Stance::air:
      break;
  }
  return state.velocity.y > apexSpeed() ? MotorState::rising : MotorState::falling;
}

const char* animationOf(const Motor& motor) {
  const char* name = "";
  MotorAccess::forEachAbility(motor, [&](const auto& ability, AbilitySet bit) {
    if ((MotorAccess::memoryOf(motor).roster.running & bit & ~BuiltIns::all) != 0) name = ability.name;
  });
  return name;
}

// Velocity inherited from a platform must stay the same in the world, so rescale it to the new clock.
void setClock(MotorMemory& memory, float timeScale) {
  if (timeScale == memory.timeScale) return;
  const double ratio = static_cast<double>(memory.timeScale) / timeScale;
  if (memory.stance == Stance::air) {
    memory.velocity.y += memory.frame.y * (ratio - 1);
    memory.jump.base += memory.frame.y * (ratio - 1);
  }
  memory.frame = memory.frame * ratio;
  memory.jump.apexSpeed *= ratio;
  memory.jump.stompBaseSpeed *= static_cast<float>(ratio);
  if (memory.ground) memory.ground = *memory.ground * ratio;
  if (memory.earlierGround) memory.earlierGround = *memory.earlierGround * ratio;
  if (memory.wallSpeed) *memory.wallSpeed *= ratio;
  memory.timeScale = timeScale;
}

Vec inheritedVelocity(const MotorMemory& memory) {
  return memory.ground ? Vec{0, 0} : memory.axes.toWorld(memory.frame * memory.timeScale);
}

}  // namespace foothold::detail
