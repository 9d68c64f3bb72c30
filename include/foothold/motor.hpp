/// \file
#pragma once

#include <array>
#include <cstddef>
#include <foothold/ability.hpp>
#include <foothold/controller.hpp>
#include <string_view>
#include <utility>
#include <vector>

#pragma push_macro("Status")
#undef Status

namespace foothold {

/// What a character holds on to.
enum class Grip {
  none,    ///< Nothing.
  ladder,  ///< It climbs one.
  ledge,   ///< It hangs from one, or pulls itself up.
  wall,    ///< It climbs one.
  rope,    ///< It swings on `MotorInput::rope`.
  custom,  ///< Something that a game's own ability holds.
};

namespace detail {
struct MotorAccess;
}

/// Turns buttons into moves of a `Controller2D`. A copy of it and of the controller is a snapshot.
class FOOTHOLD_API Motor {
 public:
  /// With the default settings.
  Motor() : Motor(MotorConfig{}) {}
  /// With invalid settings it refuses to step; `validate(config)` says why.
  explicit Motor(const MotorConfig& config);

  /// One fixed step. It resizes the controller to crouch, and changes nothing in the world. A `dt` of 0 is a
  /// pause.
  [[nodiscard]] MotorResult step(Controller2D& controller, Body body, const MotorInput& input, float dt,
                                 const MoveOptions& options = {});

  /// A rehearsal: the step as if the body's origin were at `position`, in a world that stands still. Call it
  /// on copies of the motor and the controller, and add each displacement to `position` yourself.
  [[nodiscard]] MotorResult stepFrom(Controller2D& controller, Body body, b2Vec2 position,
                                     const MotorInput& input, float dt, const MoveOptions& options = {});

  /// The settings.
  const MotorConfig& config() const { return config_; }
  /// Replaces the settings between steps, unless they are invalid.
  Status setConfig(const MotorConfig& config);

  /// In the world's axes, and relative to whatever it stands on, climbs or swims in.
  b2Vec2 velocity() const;

  // These take a velocity in the same terms. Each ends a dash, a climb and any other mode, and none is cut
  // like a jump. A speed of over a million skin widths a second is refused.

  /// Throws the character: knockback, a spring, a cannon. It keeps its sideways speed until it lands, hits a
  /// wall or is steered. For `lockTime` seconds it cannot steer, dash, grab or start a game's ability.
  Status launch(b2Vec2 velocity, float lockTime = 0);
  /// Replaces the velocity. Steering and braking go on as usual.
  Status setVelocity(b2Vec2 velocity);
  /// Adds to the velocity. Steering and braking go on as usual.
  Status addVelocity(b2Vec2 change);

  /// For that long it cannot run, jump, dash, grab or start a game's ability. It lets go, falls and brakes.
  /// It replaces any earlier stun, so 0 ends one.
  Status stun(float seconds);
  /// Jumps in the next step, wherever the character is, as after a stomp. It is cut unless `jump` is held.
  void triggerJump();
  /// Gives back the air jumps, the dash and what a game's abilities have used up, as a pickup does.
  void refill();
  /// For a respawn: stops the character, forgets its ground, timers and used jumps, and resumes gravity.
  /// A crouch is kept.
  void reset();
  /// Turns gravity off, until `resumeGravity` or `reset`.
  void suspendGravity();
  /// Turns it on again.
  void resumeGravity();

  // Its state.

  /// Those of `MotorConfig::airJumps` that it has not used.
  int airJumpsLeft() const;
  /// 0 or more, until the next landing. Standing or holding on gives back those of the settings.
  Status setAirJumpsLeft(int count);
  /// Whether its one dash in the air is unused. A cooldown may still hold it back.
  bool hasDashLeft() const;
  /// Gives or takes that dash. Standing or holding on gives it back.
  void setDashLeft(bool isLeft);
  /// The seconds until it can steer again after a launch or a wall jump.
  float lockTime() const;
  /// Locks it as `launch` does, with no change of velocity. 0 frees it.
  Status setLockTime(float seconds);
  /// The seconds that are left of a stun.
  float stunTime() const;
  /// Left or right.
  Side facing() const;
  /// Left or right. A climber faces its wall, so this lets go of a wall or a ledge that it turns from.
  Status setFacing(Side side);
  /// What it holds on to. `MotorResult::held` is the shape.
  Grip grip() const;
  /// `none` lets go. `ladder`, `ledge` and `wall` take hold in the next step with no button, if one is in
  /// reach on the side that it faces. The others are refused.
  Status setGrip(Grip grip);

  // Abilities. The built-in ones are named in docs/abilities.md.

  /// Adds a copy of a game's own `Ability`, turned on. It refuses a name that is taken or is not one word,
  /// and a 49th ability. It moves the others in memory.
  template <class T>
  Status add(const T& ability) {
    return add(detail::abilityType<T>, &ability);
  }
  /// The ability of that type, for its settings and its state. Null if it was not added.
  template <class T>
  T* get() {
    return const_cast<T*>(std::as_const(*this).get<T>());
  }
  /// The same.
  template <class T>
  const T* get() const {
    return static_cast<const T*>(find(T::name, sizeof(T)));
  }
  /// Turns any ability on or off, from the next step. `invalidConfig` if it is to be on but the settings
  /// leave it off, as `canGrabLedges` does.
  Status setEnabled(std::string_view name, bool isOn);
  /// False too for a name that no ability has.
  bool isEnabled(std::string_view name) const;
  /// Whether it has started and not stopped.
  bool isRunning(std::string_view name) const;

  // Saves. See docs/saving.md.

  /// Its state and that of its abilities, as text with a version. The settings are not in it.
  std::string save() const;
  /// Into a motor with the same settings and abilities.
  Status load(std::string_view text);
  /// Of that state, the same on any platform. Compare it each step to find a desync.
  std::uint64_t hash() const;

 private:
  friend struct detail::MotorAccess;

  Status add(const detail::AbilityType& type, const void* ability);
  const void* find(std::string_view name, std::size_t size) const;

  MotorConfig config_;
  bool valid_;
  alignas(double) std::array<unsigned char, 400> memory_{};
  std::vector<std::byte> gameAbilities_;
};

}  // namespace foothold

#pragma pop_macro("Status")
