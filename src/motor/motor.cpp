// The motor's steps and settings.
#include <foothold/motor.hpp>

#include "controller/call.hpp"
#include "controller/recognise.hpp"
#include "motor/arbiter.hpp"
#include "motor/config.hpp"

namespace foothold {

using namespace detail;

namespace {

// A zero move on a copy of the controller reports what the box touches, and changes nothing.
MotorResult pauseAt(const Motor& motor, const Controller2D& controller, const Site& site,
                    const MoveOptions& options) {
  MotorResult result;
  Controller2D copy = controller;
  moveAlone(copy, site, {}, 0, options, result.move);
  if (result.move.status != Status::ok) return result;
  result.state = MotorAccess::memoryOf(motor).shown;
  result.facing = motor.facing();
  if (result.state == MotorState::custom) result.animation = animationOf(motor);
  return result;
}

MotorResult advanceAt(Motor& motor, Controller2D& controller, const Site& site, const MotorInput& input,
                      float dt, const MoveOptions& options) {
  recogniseAfterLoad(controller, site, options);
  // Kept so that a refused move changes nothing.
  const MotorMemory memoryBefore = MotorAccess::backUp(motor);
  const Controller2D controllerBefore = controller;
  setClock(MotorAccess::memoryOf(motor), 1);
  Arbiter arbiter{motor, controller, site, input, dt, options};
  const MoveRequest request = arbiter.propose();
  MotorResult result;
  moveAlone(controller, site, request, dt, options, result.move);
  if (result.move.status == Status::ok) {
    arbiter.conclude(result);
    result.wanted = request.wanted;
  } else {
    MotorAccess::restore(motor, memoryBefore);
    controller = controllerBefore;
  }
  return result;
}

MotorResult stepAt(Motor& motor, Controller2D& controller, const Site& site, const MotorInput& input,
                   float dt, const MoveOptions& options) {
  return dt > 0 ? advanceAt(motor, controller, site, input, dt, options)
                : pauseAt(motor, controller, site, options);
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

}  // namespace foothold
