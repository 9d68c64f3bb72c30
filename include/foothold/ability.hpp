/// \file
/// A move of the motor's. The built-in ones are written against this header too. docs/abilities.md teaches
/// it.
#pragma once

#include <cstddef>
#include <foothold/ability/fields.hpp>
#include <foothold/ability/ladders.hpp>
#include <foothold/ability/step.hpp>
#include <foothold/ability/walls.hpp>

namespace foothold {

/// Derive from it, give the type a `static constexpr const char* name`, and hide what you need of the rest.
/// The type holds its settings and its state, and must be trivially copyable. Its calls may be repeated,
/// rehearsed or made on any thread, so they change nothing but it and the `Step`.
struct Ability {
  using Area = ability::Area;          ///< For short.
  using Button = ability::Button;      ///< For short.
  using Fields = ability::Fields;      ///< For short.
  using Sighting = ability::Sighting;  ///< For short.
  using Stance = ability::Stance;      ///< For short.
  using Step = ability::Step;          ///< For short.
  using Vec = ability::Vec;            ///< For short.

  /// How it shares the character with the others.
  enum class Kind {
    mode,     ///< One runs at a time. It replaces one of a later rank, and keeps later ones from starting.
    action,   ///< It runs beside a mode, but does not start during one of an earlier rank.
    passive,  ///< It ticks in every step. `stop` only tells it of a launch, a stun, a teleport or a turn.
  };

  /// Its turn among the built-in abilities. Those of one rank go in the order added.
  enum class Rank {
    first,      ///< Before jumps and the dash, which then cannot end it.
    overHolds,  ///< After those, and before ladders, ledges, walls, water and ropes.
    last,       ///< After those too. Only sliding down a wall, running and falling come later.
  };

  /// Why it has stopped.
  enum class Reason {
    finished,    ///< By its own `Step::finish`.
    replaced,    ///< By another mode, a jump, `MotorInput::velocity` or `Motor::setGrip`.
    launched,    ///< By `Motor::launch`. A mode also by `setVelocity`, `addVelocity` or a heavy knock.
    stunned,     ///< By `Motor::stun`.
    teleported,  ///< By a teleport or `Motor::reset`.
    turned,      ///< By a turn of `up` of over 45 degrees.
    turnedOff,   ///< By `Motor::setEnabled`.
  };

  static constexpr Kind kind = Kind::mode;  ///< How it shares the character.
  static constexpr Rank rank = Rank::last;  ///< When its turn is.
  /// Whether it starts from the grip that another mode has left, rather than letting go.
  static constexpr bool keepsGrip = false;
  /// Whether a jump that is under way when the mode starts can still be cut by releasing the button.
  static constexpr bool keepsJump = false;

  // NOLINTBEGIN(readability-convert-member-functions-to-static): they are to be hidden by members

  /// Whether the motor's settings allow it at all.
  bool isAllowedBy(const MotorConfig& /*config*/) const { return true; }
  /// Asked in each step in which it may start. A game's ability may not during a lock or a stun, or in the
  /// step of its own stop. In the step of a jump, its mode starts only on a press of an `extra` button.
  bool wantsToStart(const Step& /*step*/) const { return false; }
  /// Before its first tick.
  void start(Step& /*step*/) {}
  /// In each step in which it runs, before the move.
  void tick(Step& /*step*/) {}
  /// In every step, running or not: the last word on the move, which is relative to any ground.
  void limitMove(Step& /*step*/, Vec& /*move*/) {}
  /// In every step, running or not, after the move. `Step::state` has its outcome; casts still start from
  /// before it.
  void afterMove(Step& /*step*/, const MoveResult& /*move*/) {}
  /// Once for each start. If a call between steps stopped it, this comes at the start of the next step.
  void stop(Step& /*step*/, Reason /*reason*/) {}
  /// Gives back what it has used up: in each step that does not end in the air, and on `Motor::refill` and
  /// `reset`.
  void refill() {}
  /// Lists the state, but not the settings.
  void fields(Fields& /*field*/) {}

  // NOLINTEND(readability-convert-member-functions-to-static)
};

namespace detail {

// A game's ability, with its type erased.
struct AbilityType {
  using Step = ability::Step;

  const char* name;
  std::size_t size;
  Ability::Kind kind;
  Ability::Rank rank;
  bool keepsGrip;
  bool keepsJump;
  bool (*isAllowedBy)(const void*, const MotorConfig&);
  bool (*wantsToStart)(const void*, const Step&);
  void (*start)(void*, Step&);
  void (*tick)(void*, Step&);
  void (*limitMove)(void*, Step&, ability::Vec&);
  void (*afterMove)(void*, Step&, const MoveResult&);
  void (*stop)(void*, Step&, Ability::Reason);
  void (*refill)(void*);
  void (*fields)(void*, ability::Fields&);
};

template <class T>
constexpr AbilityType describeAbility() {
  static_assert(std::is_base_of_v<Ability, T>, "An ability derives from foothold::Ability");
  static_assert(
      std::is_trivially_copyable_v<T> && alignof(T) <= alignof(std::uint64_t),
      "An ability is copied as bytes, so it holds plain values: no string, vector or std::function");
  static_assert(T::kind == Ability::Kind::passive ||
                    !std::is_same_v<decltype(&T::wantsToStart), decltype(&Ability::wantsToStart)>,
                "A mode or an action needs `bool wantsToStart(const Step&) const`, or it would never run");
  using Step = ability::Step;
  return {
      T::name,
      sizeof(T),
      T::kind,
      T::rank,
      T::keepsGrip,
      T::keepsJump,
      [](const void* self, const MotorConfig& config) {
        return static_cast<const T*>(self)->isAllowedBy(config);
      },
      [](const void* self, const Step& step) -> bool {
        return static_cast<const T*>(self)->wantsToStart(step);
      },
      [](void* self, Step& step) { static_cast<T*>(self)->start(step); },
      [](void* self, Step& step) { static_cast<T*>(self)->tick(step); },
      [](void* self, Step& step, ability::Vec& move) { static_cast<T*>(self)->limitMove(step, move); },
      [](void* self, Step& step, const MoveResult& move) { static_cast<T*>(self)->afterMove(step, move); },
      [](void* self, Step& step, Ability::Reason reason) { static_cast<T*>(self)->stop(step, reason); },
      [](void* self) { static_cast<T*>(self)->refill(); },
      [](void* self, ability::Fields& field) { static_cast<T*>(self)->fields(field); }};
}

template <class T>
inline constexpr AbilityType abilityType = describeAbility<T>();

}  // namespace detail
}  // namespace foothold
