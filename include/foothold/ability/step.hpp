/// \file
#pragma once

#include <foothold/ability/state.hpp>
#include <foothold/config.hpp>
#include <foothold/motor_config.hpp>
#include <foothold/motor_input.hpp>
#include <foothold/motor_result.hpp>
#include <foothold/options.hpp>

namespace foothold::detail {
class Arbiter;
}

namespace foothold::ability {

/// A button of `MotorInput`.
enum class Button {
  jump = 8,  ///< `MotorInput::jump`.
  down,      ///< `MotorInput::down`.
  dash,      ///< `MotorInput::dash`.
};

/// What a cast met. It converts to true if that is anything.
struct Sighting {
  bool found = false;       ///< Whether the rest is set.
  double distance = 0;      ///< How far the box can go.
  Vec normal{0, 0};         ///< Unit length, out of the shape.
  Vec velocity{0, 0};       ///< Of the shape at that point.
  Side side = Side::below;  ///< Of the box. `below` is ground that can be stood on.
  Shape shape{};            ///< Good for this step only.
  b2Vec2 point{0, 0};       ///< In the world.

  /// The same as `found`.
  explicit operator bool() const { return found; }
};

/// The ladders or the water that the box touches, from the box's centre. It converts to true if there is any.
struct Area {
  bool found = false;  ///< Whether the rest is set.
  Vec low{0, 0};       ///< The lower left corner of their bounds.
  Vec high{0, 0};      ///< The upper right one.
  double left = 0;     ///< Where they begin at the height of the box's centre, or as near to it as they come.
  double right = 0;    ///< And where they end.
  double lean = 0;     ///< How far their middle goes to the right there, for each unit up.
  double bottom = 0;   ///< Where they begin under the box's centre, or as near to it as they come.
  double top = 0;      ///< And where they end: the water's surface.
  Vec velocity{0, 0};  ///< Of the nearest.
  Shape shape{};       ///< That one.

  /// The same as `found`.
  explicit operator bool() const { return found; }
};

/// One step of a motor, as its abilities see it. The const calls sense, and the others act. None changes the
/// world. Vectors are in the character's own axes, and times by its own clock.
class FOOTHOLD_API Step {
 public:
  Step(const Step&) = delete;
  Step& operator=(const Step&) = delete;

  const MotorConfig& config;  ///< The motor's settings.
  const Config& box;          ///< The controller's.
  const MotorInput& input;    ///< As the game gave it. For the stick and the buttons, use the calls below.
  State& state;               ///< Its velocity, what holds it, and its locks.
  const double dt;            ///< The length of the step, above 0.
  MotorEvents events{};       ///< So far in this step.

  // For this step only. An ability changes them for those that come after it.

  double runSpeed;             ///< The top speed.
  double gravity = 0;          ///< On the way up.
  double lowestSpeed = 0;      ///< The upward speed, under 0, that gravity takes it no lower than.
  std::optional<double> urge;  ///< The sideways speed that it strives for, which is what pushes a crate.

  // The stick and the buttons. A stun leaves them all at rest.

  /// `MotorInput::run` past its dead zone, from -1 to 1. It is 0 during a lock.
  double steering() const { return steeringDelay() > 0 ? 0 : run_; }
  /// The seconds until `steering` is free of locks.
  double steeringDelay() const { return std::max(state.lock, std::max(state.stun, state.steeringLock)); }
  /// How much of this step that is. A lock that would end within rounding of the step's end lasts to it.
  double lockedTime() const {
    auto free = static_cast<float>(left_);
    if (steeringDelay() > 0) countDown(free, steeringDelay());
    return free == 0 ? left_ : std::min(steeringDelay(), left_);
  }
  /// What `steering` will be then.
  double freeSteering() const { return run_; }
  /// `MotorInput::climb` past its dead zone, from -1 to 1.
  double climbing() const { return climb_; }
  /// The stick's main direction, for choices: each part is -1, 0 or 1. Both count on an exact diagonal.
  Vec aim() const { return aimWithin(1); }
  /// The nearest of eight directions, which are 45 degrees apart.
  Vec aimOfEight() const { return aimWithin(0.41421356); }
  /// Whether a button is down.
  bool isHeld(Button button) const { return isHeld(static_cast<int>(button)); }
  /// The same for one of `MotorInput::extra`.
  bool isHeld(int extra) const { return has(held_, extra); }
  /// Whether it has gone down in this step.
  bool isPressed(Button button) const { return isPressed(static_cast<int>(button)); }
  /// The same for one of `MotorInput::extra`.
  bool isPressed(int extra) const { return has(pressed_, extra); }
  /// Whether a press of jump, now or within `jumpBufferTime`, is still unanswered.
  bool wantsToJump() const { return wantsToJump_; }
  /// Answers that press without a jump.
  void ignoreJump();
  /// Whether `Motor::setGrip` has asked for this stance.
  bool isAskedFor(Stance stance) const { return askedFor_ == stance; }

  // The character.

  /// Half the box's width and height.
  Vec half() const { return {box.halfExtents.x, box.halfExtents.y}; }
  /// `Config::skinWidth`.
  double skin() const { return box.skinWidth; }
  /// The least overlap that stops the box.
  double graze() const;
  /// The least distance that is worth moving.
  double leastMotion() const;
  /// Half its height when it is not crouched.
  double standingHalfHeight() const;
  /// Whether it is shorter than that.
  bool isCrouched() const { return isCrouched_; }
  /// Whether it stands.
  bool isOnGround() const { return state.stance == Stance::ground; }
  /// Whether nothing holds it.
  bool isInAir() const { return state.stance == Stance::air; }
  /// -1 for left and 1 for right.
  double facing() const { return state.facesLeft ? -1 : 1; }
  /// Turns it to the side of that sign.
  void face(double direction) { state.facesLeft = direction < 0; }
  /// The speed that the stick asks for.
  double targetSpeed() const { return steering() * runSpeed; }
  /// The speed of a jump's take-off.
  double jumpSpeed() const;
  /// The upward speed at the top of its arc: 0, or that of the descending lift that it left.
  double apexSpeed() const;
  /// Whether a ladder, a ledge or a wall may be caught now.
  bool hasFreeHands() const {
    return !state.isGripping() && state.regrabLock == 0 && steeringDelay() == 0 && !hasTravelled_;
  }
  /// `Character::timeScale`.
  double timeScale() const;

  // The world.

  /// What the box would meet along `translation`, starting `from` away from where it is.
  Sighting cast(Vec from, Vec translation) const;
  /// The same for a box of another size, such as a hand. Each part of `half` is more than the skin.
  Sighting castBox(Vec half, Vec from, Vec translation) const;
  /// Whether such a box would be clear of solids there.
  bool fits(Vec half, Vec at) const;
  /// What a shape is to this character.
  Surface surfaceOf(Shape shape) const;
  /// The mass of a shape's body if that is dynamic, and otherwise 0.
  static double massOf(Shape shape);
  /// Whether there can be any ladder, or any water. It costs nothing.
  bool mayFind(Zone zone) const {
    return (zone == Zone::ladder ? config.ladderMask : config.waterMask) != 0 || classifiesSensors_;
  }
  /// The ladders or the water that the box touches, down to `reachBelow` under its feet.
  Area find(Zone zone, double reachBelow = 0) const;
  /// Whether it would be in the air after dropping through its floor, by `depth` at least.
  bool canDropThrough(double depth = 0) const;
  /// The box's centre, in the world.
  b2Vec2 centre() const;
  /// From there to a point in the world.
  Vec offsetTo(b2Vec2 point) const;
  /// A direction in the world, in the character's axes.
  Vec toOwn(b2Vec2 direction) const;
  /// And back.
  b2Vec2 toWorld(Vec direction) const;

  // Moving. The first ability to decide an axis has it for this step, and later calls do nothing. Running
  // decides x last, and falling y. Speeds are as in `State::velocity`.

  /// `dt`, less what `travel` has used. The calls below decide that much.
  double timeLeft() const { return left_; }
  /// Decides x by a speed.
  void driveX(double speed) {
    propel([&](double& own) { return (own = speed) * left_; });
  }
  /// Decides x by changing the speed towards `target`, exactly.
  void driveX(double target, double rate) {
    propel([&](double& own) { return accelerate(own, target, rate, left_); });
  }
  /// Decides y by a speed.
  void driveY(double speed) {
    if (!y_) y_ = (state.velocity.y = speed) * left_;
  }
  /// Decides y by changing the speed towards `target`, exactly.
  void driveY(double target, double rate) {
    if (!y_) y_ = accelerate(state.velocity.y, target, rate, left_);
  }
  /// Decides both by a velocity.
  void drive(Vec velocity) {
    driveX(velocity.x);
    driveY(velocity.y);
  }
  /// Goes at a velocity for `seconds`. If the step is longer, it leaves the rest to the next ability.
  void travel(Vec velocity, double seconds);
  /// The same straight to a point in the world, at a speed in the world. True in the step in which it would
  /// arrive.
  bool travelTo(b2Vec2 point, double speed);
  /// Decides x by `advance(double& speed)`, which changes the speed over `timeLeft` and returns the distance.
  /// Against a crate it is called twice, once for the speed that the crate has held back.
  template <class Advance>
  void propel(Advance advance) {
    if (x_) return;
    const bool isPushing = pushEffort_ != 0 && isPushingOn();
    const double catchUp = isPushing ? keepUpWithCrate() : 0;
    x_ = advance(state.velocity.x) + catchUp;
    effort_ = isPushing ? pushEffort_ : state.velocity.x;
    if (isPushing) advance(effort_);
  }
  /// Decides y by a distance, and leaves the velocity alone.
  void moveY(double distance) {
    if (!y_) y_ = distance;
  }
  /// Decides both in that way.
  void move(Vec distance) {
    if (!x_) x_ = distance.x;
    moveY(distance.y);
  }
  /// Whether y has been decided.
  bool isYDecided() const { return y_.has_value(); }
  /// Takes off, and stops the running mode. The jump is cut when the button is let go. `base` is the upward
  /// speed of what it jumps from, as in `State::velocity`.
  void jump(Jump kind = Jump::custom, double base = 0);
  /// Lets this step's move go through the one-way platform underfoot.
  void dropThrough() { events.droppedThrough = true; }
  /// Makes the box a share of its standing height, with its feet in place. Once no ability asks, it stands up
  /// as soon as there is room.
  void crouchTo(float share);
  /// Turns `up` to a direction in the present axes. The velocity turns with it.
  void turnUp(Vec direction);

  // Holding on.

  /// Takes or keeps hold of something whose velocity is `frame`. A mode calls it in each tick. The
  /// character's weight acts on `shape`, if that is dynamic, at `point`.
  void hold(Stance stance, Vec frame, Shape shape = {}, b2Vec2 point = {0, 0});
  /// Makes arriving at a wall no collision, and presses the box towards `sides` though it goes no further.
  void leanOnWall(Vec sides = {0, 0});
  /// Ends a climb or a swim: on the ground if the box touches any, and otherwise in the air.
  void letGo();
  /// Leaves for the air, and is not caught again for `regrabTime`.
  void pushOff();

  // The ability that is being called.

  /// Whether it is running.
  bool isRunning() const;
  /// Whether another is.
  bool isRunning(std::string_view name) const;
  /// Whether another is turned on.
  bool isEnabled(std::string_view name) const;
  /// Stops it, with `Reason::finished`.
  void finish();
  /// Sets `MotorResult::state`, unless an earlier ability has. A game's mode shows its name by itself.
  void show(MotorState shown) {
    if (!shown_) shown_ = shown;
  }
  /// Sets it to `custom`, and `MotorResult::animation` to a string literal.
  void show(const char* animation);
  /// Adds a string literal to `MotorEvents::custom`.
  void raise(const char* event, Shape subject = {});

 private:
  friend class detail::Arbiter;

  Step(const MotorConfig& motorConfig, const Config& boxConfig, const MotorInput& given, State& shared,
       double seconds)
      : config(motorConfig),
        box(boxConfig),
        input(given),
        state(shared),
        dt(seconds),
        runSpeed(motorConfig.runSpeed),
        left_(seconds) {}

  static bool has(unsigned buttons, int button) {
    return button >= 0 && button < 16 && ((buttons >> button) & 1U) != 0;
  }
  // A part of the stick counts if it is at least `share` of the other.
  Vec aimWithin(double share) const {
    const double run = steering();
    return {run != 0 && std::abs(run) >= share * std::abs(climb_) ? signOf(run) : 0,
            climb_ != 0 && std::abs(climb_) >= share * std::abs(run) ? signOf(climb_) : 0};
  }
  bool isPushingOn() const;
  double keepUpWithCrate();

  double left_;
  double run_ = 0;
  double climb_ = 0;
  double pushEffort_ = 0;
  double effort_ = 0;
  std::optional<double> x_;
  std::optional<double> y_;
  std::optional<MotorState> shown_;
  unsigned held_ = 0;
  unsigned pressed_ = 0;
  Stance askedFor_ = Stance::air;
  bool wantsToJump_ = false;
  bool isCrouched_ = false;
  bool hasTravelled_ = false;
  bool classifiesSensors_ = false;
};

}  // namespace foothold::ability
