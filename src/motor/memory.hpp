// What one step of the motor leaves for the next. Vectors are in the character's own axes, x to its right and
// y up, unless they say otherwise. text/motor_fields.cpp lists every field for saves.
#pragma once

#include <foothold/motor.hpp>
#include <new>

#include "geometry/vec.hpp"
#include "motor/game_abilities.hpp"

namespace foothold::detail {

using ability::countDown;
using ability::Stance;
using Reason = Ability::Reason;

/// The character's own axes, in the world.
struct Axes {
  b2Vec2 right{1, 0};
  b2Vec2 up{0, 1};

  Vec toOwn(Vec v) const { return {dot(v, widen(right)), dot(v, widen(up))}; }
  Vec toWorld(Vec v) const { return widen(right) * v.x + widen(up) * v.y; }
};

struct JumpMemory {
  /// The upward speed of what it jumped from, and the speed that jumping added. A cut takes only from the
  /// second.
  double base = 0;
  double gain = 0;
  /// As in `Step::apexSpeed`.
  double apexSpeed = 0;
  /// In the air: the upward speed of the level under whatever the feet touch. A stomp's bounce starts from
  /// it.
  float stompBase = 0;
  float buffer = 0;
};

struct SizeMemory {
  /// Both are 0 unless it is crouched.
  float standingHalfHeight = 0;
  float crouchedHalfHeight = 0;
  /// How far the box is from its usual place on the body, after a sharp turn of `up` in a crouch.
  b2Vec2 stray{0, 0};
};

/// Of steering into a dynamic body.
struct PushMemory {
  /// The sideways speed that steering gives, had the body not held it back. 0 if it is not pushing.
  double effort = 0;
  /// Since they met, the body has gained speed in every step that could show it.
  bool isGettingGoing = false;
};

struct Roster {
  AbilitySet off = 0;
  AbilitySet running = 0;
  /// Stopped between steps for `reason`, and yet to be told.
  AbilitySet stopping = 0;
  Reason reason = Reason::finished;
  /// What the passive abilities are yet to be told, unless it is `finished`.
  Reason news = Reason::finished;
};

struct MotorMemory : ability::State {
  Axes axes;
  /// What the game has added since the last step. It is in the world's axes, since `up` may yet change.
  Vec added{0, 0};
  /// `ground` in the step before.
  std::optional<Vec> earlierGround;
  JumpMemory jump;
  SizeMemory size;
  PushMemory push;
  Roster roster;
  BuiltIns builtIns;
  /// The character's clock over the world's. Speeds here are by the character's, the level's included.
  float timeScale = 1;
  /// The controller's, as of the last step.
  float skin = Config{}.skinWidth;
  MotorState shown = MotorState::idle;
  /// A bit for each `ability::Button`.
  std::uint16_t heldButtons = 0;
  /// By `Motor::setGrip`, unless it is `air`.
  Stance askedFor = Stance::air;
  /// It has yet to look for ground where it was put.
  bool isNew = true;
  bool isJumpTriggered = false;
  /// An ability that comes after the crouch has asked for a lower box.
  bool isKeptLow = false;
  /// Rising against a dynamic body.
  bool isLifting = false;
  /// A ceiling has ended its rise, in this step too.
  bool isHeldDown = false;
  /// Held up by something that is only just moving.
  bool isStalled = false;
  bool isGravitySuspended = false;
  /// Whether the game has thrown it off something that it held, which the next step reports.
  bool wasThrownOff = false;
  /// In the last step. Searches and recordings read it; no step does, so it is not saved.
  bool hasGameAbilityActed = false;

  bool isCrouched() const { return size.standingHalfHeight > 0; }
  Side facing() const { return facesLeft ? Side::left : Side::right; }
};

/// Changes what holds the character. The velocity in the world stays as it is.
void changeStance(MotorMemory& memory, Stance stance, Vec frame);

/// The motor keeps its memory as bytes, so that the layout is no part of the public header.
struct MotorAccess {
  static_assert(std::is_trivially_copyable_v<MotorMemory> && sizeof(MotorMemory) <= sizeof(Motor::memory_));

  static void create(Motor& motor) { new (motor.memory_.data()) MotorMemory{}; }
  static MotorMemory& memoryOf(Motor& motor) {
    return *std::launder(reinterpret_cast<MotorMemory*>(motor.memory_.data()));
  }
  static const MotorMemory& memoryOf(const Motor& motor) {
    return *std::launder(reinterpret_cast<const MotorMemory*>(motor.memory_.data()));
  }
  static GameAbilities gameAbilitiesOf(Motor& motor) { return GameAbilities{motor.gameAbilities_}; }
  static bool hasGameAbilities(const Motor& motor) { return !motor.gameAbilities_.empty(); }
  static std::size_t heapBytesOf(const Motor& motor) { return motor.gameAbilities_.size(); }
  static bool isValid(const Motor& motor) { return motor.valid_; }

  /// Visits each ability and its bit: the built-in ones, and then the game's.
  template <class Visit>
  static void forEachAbility(Motor& motor, Visit&& visit) {
    memoryOf(motor).builtIns.forEach(visit);
    if (hasGameAbilities(motor)) gameAbilitiesOf(motor).forEach(visit);
  }

  /// The same, for a visitor that changes nothing.
  template <class Visit>
  static void forEachAbility(const Motor& motor, Visit&& visit) {
    forEachAbility(const_cast<Motor&>(motor), visit);
  }

  /// Before a step that may have to be undone. Keep a copy of what it returns, for `restore`.
  [[nodiscard]] static const MotorMemory& backUp(Motor& motor) {
    if (hasGameAbilities(motor)) gameAbilitiesOf(motor).backUp();
    return memoryOf(motor);
  }

  static void restore(Motor& motor, const MotorMemory& backup) {
    memoryOf(motor) = backup;
    if (hasGameAbilities(motor)) gameAbilitiesOf(motor).restore();
  }
};

/// The bit of the ability with that name, or 0.
AbilitySet abilityNamed(const Motor& motor, std::string_view name);

/// The one that is running, or 0.
AbilitySet runningMode(const Motor& motor);

}  // namespace foothold::detail
