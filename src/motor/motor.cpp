// The motor's public calls.
#include <foothold/motor.hpp>

#include "controller/call.hpp"
#include "motor/abilities.hpp"
#include "motor/advance.hpp"
#include "motor/config.hpp"

namespace foothold {

using namespace detail;

namespace {

MotorResult stepAt(Motor& motor, Controller2D& controller, const Site& site, const MotorInput& input,
                   float dt, const MoveOptions& options) {
  // Kept so that a refused move changes nothing.
  MotorMemory& memory = MotorAccess::memoryOf(motor);
  const MotorMemory memoryBefore = memory;
  const Controller2D controllerBefore = controller;
  setClock(memory, 1);
  Step step{motor.config(), memory, controller, site, input, dt, options};
  const Proposal proposal = propose(step);
  MotorResult result;
  const bool hasLostGround = moveAlone(controller, site, proposal.request, dt, options, result.move);
  if (result.move.status == Status::ok) {
    conclude(step, proposal, result);
    if (hasLostGround) result.wanted += proposal.request.carryIfGroundIsGone;
  } else {
    memory = memoryBefore;
    controller = controllerBefore;
  }
  return result;
}

Status checkStep(const Motor& motor, const Controller2D& controller, const MotorInput& input, float dt) {
  if (!MotorAccess::isValid(motor)) return Status::invalidConfig;
  if (controller.config().mode != Mode::platformer) return Status::notPlatformer;
  if (!isValid(input)) return Status::invalidArgument;
  return isFiniteAndNotNegative(dt) ? Status::ok : Status::invalidTimeStep;
}

MotorResult refusedStep(Status status) {
  MotorResult result;
  result.move.status = status;
  return result;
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

}  // namespace

Motor::Motor(const MotorConfig& config) : config_(config), valid_(validate(config).empty()) {
  MotorAccess::create(*this);
}

MotorResult Motor::step(Controller2D& controller, Body body, const MotorInput& input, float dt,
                        const MoveOptions& options) {
  Status status = checkStep(*this, controller, input, dt);
  if (status == Status::ok) status = ControllerCall::check(controller, body);
  return status == Status::ok
             ? stepAt(*this, controller, ControllerCall::siteOf(controller, body, dt), input, dt, options)
             : refusedStep(status);
}

MotorResult Motor::stepFrom(Controller2D& controller, Body body, b2Vec2 position, const MotorInput& input,
                            float dt, const MoveOptions& options) {
  Status status = checkStep(*this, controller, input, dt);
  if (status == Status::ok) status = ControllerCall::check(controller, body, position);
  return status == Status::ok
             ? stepAt(*this, controller, ControllerCall::siteOf(controller, body).rehearsedAt(position),
                      input, dt, options)
             : refusedStep(status);
}

Status Motor::setConfig(const MotorConfig& config) {
  if (!validate(config).empty()) return Status::invalidConfig;
  config_ = config;
  valid_ = true;
  return Status::ok;
}

b2Vec2 Motor::velocity() const {
  const MotorMemory& memory = MotorAccess::memoryOf(*this);
  const Vec drift = memory.stance == Stance::air ? memory.carried() : Vec{0, 0};
  return narrow(memory.axes.toWorld(memory.velocity + drift) + memory.added);
}

Status Motor::launch(b2Vec2 velocity, float lockTime) {
  if (!isFinite(velocity)) return Status::invalidArgument;
  if (!isFiniteAndNotNegative(lockTime)) return Status::invalidTimeStep;
  MotorMemory& memory = MotorAccess::memoryOf(*this);
  replaceVelocity(config_, memory, velocity);
  memory.steeringLock = lockTime;
  memory.regrabLock = config_.regrabTime;
  memory.slidingWall.reset();
  memory.isFlying = true;
  return Status::ok;
}

Status Motor::setVelocity(b2Vec2 velocity) {
  if (!isFinite(velocity)) return Status::invalidArgument;
  MotorMemory& memory = MotorAccess::memoryOf(*this);
  if (memory.stance == Stance::air) memory.frame.x = 0;
  memory.isFlying = false;
  replaceVelocity(config_, memory, velocity);
  return Status::ok;
}

Status Motor::addVelocity(b2Vec2 change) {
  if (!isFinite(velocity() + change)) return Status::invalidArgument;
  MotorMemory& memory = MotorAccess::memoryOf(*this);
  memory.added += widen(change);
  takeOver(config_, memory);
  return Status::ok;
}

void Motor::triggerJump() { MotorAccess::memoryOf(*this).jump.isTriggered = true; }

void Motor::refill() {
  MotorMemory& memory = MotorAccess::memoryOf(*this);
  memory.jump.airJumpsUsed = 0;
  memory.dash.isSpent = false;
  memory.dash.cooldown = 0;
}

void Motor::reset() {
  const MotorMemory& before = MotorAccess::memoryOf(*this);
  MotorMemory fresh;
  fresh.axes = before.axes;
  fresh.facing = before.facing;
  fresh.crouch = before.crouch;
  fresh.jump.wasHeld = before.jump.wasHeld;
  fresh.dash.wasHeld = before.dash.wasHeld;
  MotorAccess::memoryOf(*this) = fresh;
}

void Motor::suspendGravity() { MotorAccess::memoryOf(*this).isGravitySuspended = true; }

void Motor::resumeGravity() { MotorAccess::memoryOf(*this).isGravitySuspended = false; }

}  // namespace foothold
