// What one step of the motor leaves for the next. Vectors are in the character's own axes, x to its right and
// y up, unless they say otherwise. text/motor_fields.cpp lists every field for saves.
#pragma once

#include <foothold/motor.hpp>
#include <new>

#include "geometry/vec.hpp"
#include "motor/game_abilities.hpp"
#include "move/memory.hpp"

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
  /// The upward speed of what the character jumped from, and the speed that the jump added. Releasing the
  /// button cuts only `gain`.
  double base = 0;
  double gain = 0;
  /// As in `Step::apexSpeed`.
  double apexSpeed = 0;
  /// The upward speed of the level under the character that the feet touch. A stomp's bounce starts from it.
  float stompBaseSpeed = 0;
  float buffer = 0;
};

struct SizeMemory {
  /// Both are 0 unless the character is crouched.
  float standingHalfHeight = 0;
  float crouchedHalfHeight = 0;
  /// How far the box is from its usual place on the body, after a sharp turn of `up` in a crouch.
  b2Vec2 extraOffset{0, 0};
};

/// The state of a push: the character is steering into a dynamic body.
struct PushMemory {
  /// The sideways speed that steering would give with no body in the way. 0 if the character is not pushing.
  double effort = 0;
  /// The body has kept accelerating since the push began, so even a slow character shows as running.
  bool isCrateAccelerating = false;
};

struct Roster {
  AbilitySet off = 0;
  AbilitySet running = 0;
  /// The abilities that were stopped between steps for `reason`, and whose `stop` has yet to be called.
  AbilitySet stopping = 0;
  Reason reason = Reason::finished;
  /// The reason to pass to each passive ability's `stop` in the next step. `finished` means none.
  Reason passiveStopReason = Reason::finished;
};

struct MotorMemory : ability::State {
  Axes axes;
  /// The velocity that the game has added since the last step, in the world's axes since `up` may yet change.
  Vec added{0, 0};
  /// `ground` in the step before.
  std::optional<Vec> earlierGround;
  JumpMemory jump;
  SizeMemory size;
  PushMemory push;
  Roster roster;
  BuiltIns builtIns;
  /// The `Character::timeScale` in use. All speeds here, even a platform's, are by the character's clock.
  float timeScale = 1;
  /// `Config::skinWidth`, as of the last step.
  float skin = Config{}.skinWidth;
  MotorState shown = MotorState::idle;
  /// A bit for each `ability::Button`.
  std::uint16_t heldButtons = 0;
  /// The stance that `Motor::setGrip` has asked for. `air` means none.
  Stance askedFor = Stance::air;
  /// The motor has not stepped since it was made or reset, so it has yet to look for ground.
  bool isNew = true;
  bool isJumpTriggered = false;
  /// An ability whose turn is after `standUpIfFree` asked for a lower box in the last step.
  bool wasCrouchAskedLate = false;
  /// The character is rising against a dynamic body.
  bool isLifting = false;
  /// A ceiling cut the character's rise in the last move. `hitHead` is raised when this turns true.
  bool isBlockedByCeiling = false;
  /// A wall or a crate has cut the sideways speed to nearly 0, so the character shows as idle.
  bool isStalled = false;
  bool isGravitySuspended = false;
  /// A call between steps has broken the character's grip. The next step reports that as `letGo`.
  bool wasThrownOff = false;
  /// Whether a game's ability acted in the last step. For route searches and the recorder; it is not saved.
  bool hasGameAbilityActed = false;
  /// The footing that the last step gave the controller before its move. For the recorder; it is not saved.
  std::optional<Footing> givenFooting;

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

/// The bit of the mode that is running, or 0.
AbilitySet runningMode(const Motor& motor);

}  // namespace foothold::detail
