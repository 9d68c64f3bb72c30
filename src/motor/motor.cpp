#include <foothold/motor.hpp>

#include "geometry/tolerances.hpp"

namespace foothold {

using detail::isFinite;
using detail::narrow;
using detail::Vec;
using detail::widen;

namespace {

// A face that leans more than this (about 6 degrees) is a slope, which wall jumps must not climb.
constexpr double wallLeanSine = 0.1;
// In skin widths, so that letting go of a wall just before jumping off it still counts.
constexpr float wallJumpReach = 8;

double approach(double value, double target, double change) {
  return std::clamp(target, value - change, value + change);
}

double directionOf(Side side) { return side == Side::left ? -1 : 1; }

void countDown(float& timer, float dt) { timer = std::max(0.0f, timer - dt); }

}  // namespace

// One step, with velocities in the box's axes: x to its right and y up.
class Motor::Step {
 public:
  Step(Motor& motor, Controller2D& controller, Body body, const MotorInput& input, float dt,
       const MoveOptions& options)
      : motor_(motor),
        config_(motor.config_),
        timers_(motor.timers_),
        controller_(controller),
        body_(body),
        input_(input),
        dt_(dt),
        options_(options),
        right_(widen(controller.right())),
        up_(widen(controller.up())),
        velocity_(toBox(motor.velocity_)),
        drift_(toBox(motor.drift_).x) {}

  MotorResult run() {
    crouch();
    jumpOrDrop();
    startDash();
    const bool dashing = timers_.dash > 0;
    const Vec wanted = dashing ? dash() : Vec{steer(), applyGravity()};
    result_.intendedVelocity = toWorld({dashing ? velocity_.x : targetSpeed(), velocity_.y});
    move(wanted + Vec{drift_ * dt_, 0});
    feelContacts();
    result_.state = dashing ? MotorState::dashing : state();
    result_.facing = motor_.facing_;
    remember();
    return result_;
  }

 private:
  Vec toBox(b2Vec2 v) const { return withoutNoise(Vec{dot(widen(v), right_), dot(widen(v), up_)}); }
  b2Vec2 toWorld(Vec v) const { return narrow(right_ * v.x + up_ * v.y); }
  double jumpSpeed() const { return 2.0 * config_.jumpHeight / config_.timeToApex; }
  double steering() const { return timers_.steeringLock > 0 ? 0 : std::clamp(input_.run, -1.0f, 1.0f); }
  bool isWall(const Contact& contact) const { return std::abs(toBox(contact.normal).y) <= wallLeanSine; }

  void crouch() {
    const b2Vec2 half = controller_.config().halfExtents;
    std::optional<float>& standing = motor_.standingHalfHeight_;
    const bool wantsTo = input_.down && config_.crouchHeightScale > 0;
    if (wantsTo && !standing && motor_.grounded_) {
      const b2Vec2 crouched{half.x, half.y * config_.crouchHeightScale};
      if (controller_.resize(body_, crouched, options_) == Status::ok) standing = half.y;
    } else if (!wantsTo && standing) {
      if (controller_.resize(body_, {half.x, *standing}, options_) == Status::ok) standing.reset();
    }
  }

  void jumpOrDrop() {
    const bool pressed = input_.jump && !motor_.held_.jump;
    if (pressed) timers_.jumpBuffer = config_.jumpBufferTime;
    if (pressed && input_.down && canDrop()) {
      result_.events.droppedThrough = true;
      timers_.jumpBuffer = 0;
    } else if (config_.canJump && (pressed || timers_.jumpBuffer > 0)) {
      jump(pressed);
    }
    if (motor_.jumpRising_ && !input_.jump && result_.events.jumped == Jump::none) {
      // The platform's share of the speed is not the jump's to give back.
      const double lift = std::max(0.0, toBox(motor_.groundVelocity_).y);
      if (velocity_.y > lift) velocity_.y = lift + (velocity_.y - lift) * config_.jumpCut;
      motor_.jumpRising_ = false;
    }
  }

  MoveOptions dropping() const {
    MoveOptions options = options_;
    options.dropThrough = true;
    return options;
  }

  bool canDrop() const {
    if (!config_.canDropThrough || !motor_.grounded_) return false;
    Controller2D trial = controller_;
    return !trial.move(body_, {0, 0}, 0, dropping()).collisions.below;
  }

  std::optional<Side> wallInReach() const {
    if (config_.wallJumpSpeed == 0) return std::nullopt;
    const double reach = wallJumpReach * controller_.config().skinWidth * directionOf(motor_.facing_);
    for (const double distance : {reach, -reach}) {
      const Probe wall = controller_.cast(body_, toWorld({distance, 0}), options_);
      if (wall && isWall(wall.contact)) return wall.contact.side;
    }
    return std::nullopt;
  }

  void jump(bool pressed) {
    Jump& kind = result_.events.jumped;
    if (motor_.grounded_ || timers_.coyote > 0) {
      kind = Jump::ground;
    } else if (const auto wall = wallInReach()) {
      kind = Jump::wall;
      motor_.facing_ = *wall == Side::left ? Side::right : Side::left;
      velocity_.x = directionOf(motor_.facing_) * config_.wallJumpSpeed;
      timers_.steeringLock = config_.wallJumpLockTime;
    } else if (pressed && motor_.airJumpsUsed_ < config_.airJumps) {
      kind = Jump::air;
      ++motor_.airJumpsUsed_;
    } else {
      return;
    }
    if (timers_.dash > 0) endDash();
    velocity_.y = jumpSpeed();
    timers_.jumpBuffer = 0;
    timers_.coyote = 0;
    motor_.jumpRising_ = true;
  }

  void startDash() {
    if (steering() != 0 && timers_.dash == 0) motor_.facing_ = steering() < 0 ? Side::left : Side::right;
    const bool isReady = config_.dashSpeed > 0 && config_.dashTime > 0 && !motor_.dashSpent_ &&
                         timers_.dash == 0 && timers_.dashCooldown == 0;
    if (!isReady || !input_.dash || motor_.held_.dash || result_.events.jumped != Jump::none) return;
    timers_.dash = config_.dashTime;
    motor_.dashSpent_ = true;
    motor_.jumpRising_ = false;
    result_.events.dashed = true;
  }

  // The last step of a dash is split, so that its length does not depend on the step rate.
  Vec dash() {
    const double dashing = std::min(timers_.dash, dt_);
    velocity_ = {directionOf(motor_.facing_) * config_.dashSpeed, 0};
    const double distance = velocity_.x * dashing;
    countDown(timers_.dash, dt_);
    if (timers_.dash == 0) endDash();
    return {distance + velocity_.x * (dt_ - dashing), 0};
  }

  void endDash() {
    timers_.dash = 0;
    timers_.dashCooldown = config_.dashCooldown;
    velocity_.x = std::clamp<double>(velocity_.x, -config_.runSpeed, config_.runSpeed);
  }

  double targetSpeed() const {
    return steering() * config_.runSpeed * (motor_.standingHalfHeight_ ? config_.crouchSpeedScale : 1);
  }

  double steer() {
    const double control = motor_.grounded_ ? 1 : config_.airControl;
    if (timers_.steeringLock > 0 || control == 0) return velocity_.x * dt_;
    const double target = targetSpeed();
    const bool speedsUp = velocity_.x * target >= 0 && std::abs(target) > std::abs(velocity_.x);
    const double time = speedsUp ? config_.accelerationTime : config_.brakingTime;
    velocity_.x = time > 0 ? approach(velocity_.x, target, control * config_.runSpeed * dt_ / time) : target;
    return velocity_.x * dt_;
  }

  double fallLimit() const {
    if (motor_.wall_ && config_.wallSlideSpeed > 0) return config_.wallSlideSpeed;
    return config_.maxFallSpeed > 0 ? config_.maxFallSpeed : detail::infinity;
  }

  // Exact for constant gravity, and the step that holds the apex ends on it: any rate gives the same height.
  double applyGravity() {
    if (motor_.gravitySuspended_) return velocity_.y * dt_;
    const double gravity = jumpSpeed() / config_.timeToApex;
    const double before = velocity_.y;
    if (before > 0) {
      const double rising = std::min<double>(dt_, before / gravity);
      velocity_.y = std::max(0.0, before - gravity * dt_);
      return (before + velocity_.y) / 2 * rising;
    }
    velocity_.y = std::max(before - gravity * config_.fallGravityScale * dt_, -fallLimit());
    return (std::max(before, -fallLimit()) + velocity_.y) / 2 * dt_;
  }

  void move(Vec wanted) {
    result_.wanted = toWorld(wanted);
    result_.move = result_.events.droppedThrough ? controller_.move(body_, result_.wanted, dt_, dropping())
                                                 : controller_.move(body_, result_.wanted, dt_, options_);
  }

  void feelContacts() {
    const MoveResult& move = result_.move;
    const bool wasGrounded = motor_.grounded_;
    const Vec ground = toBox(move.ground.velocity);
    const double keeps = config_.keepPlatformVelocity ? 1 : 0;
    motor_.grounded_ = move.collisions.below && velocity_.y <= std::max(0.0, wasGrounded ? 0 : ground.y);
    result_.events.hitHead = move.collisions.above && velocity_.y > 0;
    if (motor_.grounded_ && !wasGrounded) {
      result_.events.landed = true;
      result_.events.landingSpeed = static_cast<float>(std::max(0.0, ground.y - velocity_.y));
      velocity_ = {velocity_.x + drift_ - keeps * ground.x, 0};
      drift_ = 0;
    }
    clipVelocity();
    if (wasGrounded && !motor_.grounded_) {
      const Vec left = toBox(motor_.groundVelocity_);
      drift_ = left.x;
      velocity_.y += left.y;
    }
    if (motor_.grounded_) motor_.groundVelocity_ = toWorld(ground * keeps);
  }

  void clipVelocity() {
    const Vec total = velocity_ + Vec{drift_, 0};
    const Vec clipped = toBox(controller_.clipVelocity(toWorld(total), result_.move));
    const CollisionInfo& touching = result_.move.collisions;
    const bool isHeld = result_.move.condition != Condition::free;
    if (isHeld || touching.above || touching.below) velocity_.y = motor_.grounded_ ? 0 : clipped.y;
    if (isHeld || (total.x > 0 ? touching.right : touching.left)) {
      velocity_.x = 0;
      drift_ = 0;
    }
    motor_.wall_.reset();
    for (const Contact& contact : result_.move.contacts) {
      const bool pressesOn = isWall(contact) && steering() * directionOf(contact.side) > 0;
      if (pressesOn && !motor_.grounded_) motor_.wall_ = contact.side;
    }
  }

  MotorState state() const {
    if (motor_.standingHalfHeight_ && motor_.grounded_) return MotorState::crouching;
    if (motor_.grounded_) return velocity_.x == 0 ? MotorState::idle : MotorState::running;
    if (velocity_.y > 0) return MotorState::rising;
    return motor_.wall_ && config_.wallSlideSpeed > 0 ? MotorState::wallSliding : MotorState::falling;
  }

  void remember() {
    for (float* timer :
         {&timers_.coyote, &timers_.jumpBuffer, &timers_.steeringLock, &timers_.dashCooldown}) {
      countDown(*timer, dt_);
    }
    if (motor_.grounded_) {
      timers_.coyote = config_.coyoteTime;
      motor_.airJumpsUsed_ = 0;
      motor_.dashSpent_ = false;
    } else if (result_.events.droppedThrough || velocity_.y > toBox(motor_.groundVelocity_).y) {
      timers_.coyote = 0;  // It left on purpose, or was thrown.
    }
    motor_.jumpRising_ = motor_.jumpRising_ && velocity_.y > 0;
    motor_.held_ = input_;
    motor_.velocity_ = toWorld(velocity_);
    motor_.drift_ = toWorld({drift_, 0});
  }

  Motor& motor_;
  const MotorConfig& config_;
  Timers& timers_;
  Controller2D& controller_;
  Body body_;
  const MotorInput& input_;
  float dt_;
  const MoveOptions& options_;
  Vec right_;
  Vec up_;
  Vec velocity_;
  double drift_;
  MotorResult result_;
};

Motor::Motor(const MotorConfig& config) : config_(config), valid_(validate(config).empty()) {}

MotorResult Motor::step(Controller2D& controller, Body body, const MotorInput& input, float dt,
                        const MoveOptions& options) {
  MotorResult refused;
  Status& status = refused.move.status;
  if (!detail::isFiniteAndNotNegative(dt)) status = Status::invalidTimeStep;
  if (!std::isfinite(input.run)) status = Status::invalidArgument;
  if (controller.config().mode != Mode::platformer) status = Status::notPlatformer;
  if (!valid_) status = Status::invalidConfig;
  if (status != Status::ok) return refused;

  // On copies, so that a refused move changes nothing.
  Motor nextMotor = *this;
  Controller2D nextController = controller;
  const MotorResult result = Step{nextMotor, nextController, body, input, dt, options}.run();
  status = result.move.status;
  if (status != Status::ok) return refused;
  *this = nextMotor;
  controller = nextController;
  return result;
}

Status Motor::setConfig(const MotorConfig& config) {
  if (!validate(config).empty()) return Status::invalidConfig;
  config_ = config;
  valid_ = true;
  return Status::ok;
}

void Motor::reset() {
  Motor fresh{config_};
  fresh.held_ = held_;
  fresh.standingHalfHeight_ = standingHalfHeight_;
  fresh.facing_ = facing_;
  *this = fresh;
}

Status Motor::setVelocity(b2Vec2 velocity) {
  if (!isFinite(velocity)) return Status::invalidArgument;
  velocity_ = velocity;
  drift_ = {0, 0};
  timers_.dash = 0;
  jumpRising_ = false;
  return Status::ok;
}

Status Motor::addVelocity(b2Vec2 change) {
  const b2Vec2 drift = drift_;
  const Status status = setVelocity(velocity_ + change);
  drift_ = drift;
  return status;
}

}  // namespace foothold
