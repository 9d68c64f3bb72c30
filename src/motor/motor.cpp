// The motor's public calls.
#include <foothold/motor.hpp>

#include "controller/call.hpp"
#include "motor/abilities.hpp"
#include "motor/advance.hpp"
#include "motor/config.hpp"

namespace foothold {

using namespace detail;

namespace {

Status checkStep(const Controller2D& controller, Body body, const MotorInput& input, float dt) {
  SettingsCheck check;
  checkInput(input, check);
  if (controller.config().mode != Mode::platformer) return Status::notPlatformer;
  if (!check.passed()) return Status::invalidArgument;
  if (!isFiniteAndNotNegative(dt)) return Status::invalidTimeStep;
  return ControllerCall::check(controller, body);
}

// The game is about to change the velocity, which ends whatever was deciding it.
void takeOver(const MotorConfig& config, MotorMemory& memory) {
  interruptDash(config, memory.dash);
  memory.jump.isInProgress = false;
  memory.push = {};
  if (!memory.isGripping()) return;
  changeStance(memory, Stance::air, memory.frame);
  memory.regrabLock = config.regrabTime;
  memory.wasThrownOff = true;
}

void replaceVelocity(const MotorConfig& config, MotorMemory& memory, b2Vec2 velocity) {
  memory.velocity = {memory.stance == Stance::air ? -memory.frame.x : 0, 0};
  memory.added = widen(velocity);
  takeOver(config, memory);
}

template <class Change>
void changeMemory(Motor& motor, Change change) {
  MotorMemory memory = MotorAccess::recall(motor);
  change(memory);
  MotorAccess::remember(motor, memory);
}

}  // namespace

Motor::Motor(const MotorConfig& config) : config_(config), valid_(validate(config).empty()) {
  MotorAccess::remember(*this, {});
}

MotorResult Motor::step(Controller2D& controller, Body body, const MotorInput& input, float dt,
                        const MoveOptions& options) {
  Status status = valid_ ? checkStep(controller, body, input, dt) : Status::invalidConfig;
  if (status == Status::ok) {
    // On copies, so that a refused move changes nothing.
    MotorMemory memory = MotorAccess::recall(*this);
    Controller2D next = controller;
    Step step{config_, memory, next, body, input, dt, options};
    const MotorResult result = advance(step);
    status = result.move.status;
    if (status == Status::ok) {
      MotorAccess::remember(*this, memory);
      controller = next;
      return result;
    }
  }
  MotorResult refused;
  refused.move.status = status;
  return refused;
}

MotorResult Motor::stepFrom(Controller2D& controller, Body body, b2Vec2 position, const MotorInput& input,
                            float dt, const MoveOptions& options) {
  Controller2D rehearser = controller;
  ControllerCall::rehearseAt(rehearser, position);
  const MotorResult result = step(rehearser, body, input, dt, options);
  ControllerCall::rehearseAt(rehearser, std::nullopt);
  controller = rehearser;
  return result;
}

Status Motor::setConfig(const MotorConfig& config) {
  if (!validate(config).empty()) return Status::invalidConfig;
  config_ = config;
  valid_ = true;
  return Status::ok;
}

b2Vec2 Motor::velocity() const {
  const MotorMemory memory = MotorAccess::recall(*this);
  const Vec drift = memory.stance == Stance::air ? memory.carried() : Vec{0, 0};
  return narrow(memory.axes.toWorld(memory.velocity + drift) + memory.added);
}

Status Motor::launch(b2Vec2 velocity, float lockTime) {
  if (!isFinite(velocity)) return Status::invalidArgument;
  if (!isFiniteAndNotNegative(lockTime)) return Status::invalidTimeStep;
  changeMemory(*this, [&](MotorMemory& memory) {
    replaceVelocity(config_, memory, velocity);
    memory.steeringLock = lockTime;
    memory.regrabLock = config_.regrabTime;
    memory.slidingWall.reset();
    memory.isFlying = true;
  });
  return Status::ok;
}

Status Motor::setVelocity(b2Vec2 velocity) {
  if (!isFinite(velocity)) return Status::invalidArgument;
  changeMemory(*this, [&](MotorMemory& memory) {
    if (memory.stance == Stance::air) memory.frame.x = 0;
    memory.isFlying = false;
    replaceVelocity(config_, memory, velocity);
  });
  return Status::ok;
}

Status Motor::addVelocity(b2Vec2 change) {
  if (!isFinite(velocity() + change)) return Status::invalidArgument;
  changeMemory(*this, [&](MotorMemory& memory) {
    memory.added += widen(change);
    takeOver(config_, memory);
  });
  return Status::ok;
}

void Motor::triggerJump() {
  changeMemory(*this, [](MotorMemory& memory) { memory.jump.isTriggered = true; });
}

void Motor::refill() {
  changeMemory(*this, [](MotorMemory& memory) {
    memory.jump.airJumpsUsed = 0;
    memory.dash.isSpent = false;
    memory.dash.cooldown = 0;
  });
}

void Motor::reset() {
  const MotorMemory before = MotorAccess::recall(*this);
  MotorMemory fresh;
  fresh.axes = before.axes;
  fresh.facing = before.facing;
  fresh.crouch = before.crouch;
  fresh.jump.wasHeld = before.jump.wasHeld;
  fresh.dash.wasHeld = before.dash.wasHeld;
  MotorAccess::remember(*this, fresh);
}

void Motor::suspendGravity() {
  changeMemory(*this, [](MotorMemory& memory) { memory.isGravitySuspended = true; });
}

void Motor::resumeGravity() {
  changeMemory(*this, [](MotorMemory& memory) { memory.isGravitySuspended = false; });
}

}  // namespace foothold
