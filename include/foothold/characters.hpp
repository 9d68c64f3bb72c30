/// \file
/// Any number of characters, stepped by one call.
#pragma once

#include <foothold/motor.hpp>
#include <foothold/span.hpp>
#include <foothold/touches.hpp>
#include <memory>
#include <vector>

#pragma push_macro("Status")
#undef Status

namespace foothold {

namespace detail {
class Store;
}

/// What decides a character's move.
enum class Drive {
  /// `Character::input`. In `Mode::platformer` it goes through the motor. In the other modes `run` and
  /// `climb` move the box at `runSpeed`, unless `velocity` is set.
  buttons,
  displacements,  ///< `Character::move` alone, with no gravity.
};

/// A character's settings. The defaults are a player's.
struct CharacterDef {
  Config config;                 ///< Its box, and what that meets.
  MotorConfig motor;             ///< How its buttons feel.
  MoveOptions options;           ///< Its own `classify`, and the rest.
  Drive drive = Drive::buttons;  ///< What decides its move.
  /// The greatest force on a dynamic body that it walks into, 0 or more. Unset, it is enough to lift its own
  /// mass.
  std::optional<float> strength{};
  /// The force on a dynamic body that it stands on, hangs from or climbs, 0 or more. Unset, it is its mass
  /// times the world's gravity.
  std::optional<float> weight{};
  /// False gives it no solid shape: it meets characters and Box2D's bodies, but they do not meet it.
  bool isSolid = true;
};

/// Empty if the settings are valid, and otherwise a message that names the first bad field and its value.
FOOTHOLD_API std::string validate(const CharacterDef& def);

/// For other units, such as pixels: all its settings, as `scaled` does a `Config`.
[[nodiscard]] FOOTHOLD_API CharacterDef scaled(const CharacterDef& def, float factor);

/// What can happen to a character.
enum class EventKind {
  landed,   ///< On `shape`, from the air.
  touched,  ///< It began to touch `shape`, whichever of the two moved.
  entered,  ///< A sensor, a trigger, or a character that it passes through.
  left,     ///< One of those. There is no event for a shape that was destroyed.
  crushed,  ///< `shape` began to crush it.
  stuck,    ///< It is inside `shape`, with no way out.
};

/// Something that happened in a step. Its handle is good until the game destroys the shape.
struct Event {
  EventKind kind = EventKind::touched;  ///< What happened.
  CharacterId character;                ///< To whom.
  Shape shape{};                        ///< With what.
  CharacterId other;                    ///< The character that the shape belongs to, if there is one.
  Side side = Side::below;              ///< Of the box. This and the rest are not set for `left`.
  b2Vec2 point{0, 0};                   ///< On the shape, in the world.
  b2Vec2 normal{0, 0};                  ///< Unit length, out of the shape.
  float speed = 0;                      ///< How fast the two were coming together, by the world's clock.
};

/// The reach of an attack: a box beside the character.
struct Hitbox {
  /// From the centre of the character's box: x is the way that it faces, and y is along `up`.
  b2Vec2 offset{0, 0};
  b2Vec2 halfExtents{0.5f, 0.5f};          ///< Each above 0.
  std::uint64_t mask = ~std::uint64_t{0};  ///< The categories that it finds, sensors included.
};

/// Something in a `Hitbox`.
struct Overlap {
  Shape shape{};          ///< What it is.
  CharacterId character;  ///< The character that the shape belongs to, if there is one.
  b2Vec2 point{0, 0};     ///< In both the hitbox and the shape's bounds, as near to the attacker as can be.
};

/// The answer of `Character::overlaps`.
struct Overlaps {
  Status status = Status::ok;  ///< Why the query was refused, if it was.
  std::vector<Overlap> all;    ///< Nearest first. A character is listed once, however many shapes it has.
};

/// One of a `Characters`. A pointer to it is good until it is removed, or the whole set is assigned to.
class FOOTHOLD_API Character {
 public:
  MotorInput input;  ///< Held until it is changed.
  /// How fast its own clock runs, 0 or more: 0 freezes it. Platforms, and speed inherited from them, keep the
  /// world's clock.
  float timeScale = 1;
  /// While this is false its body stands still, and the other characters neither meet nor touch it.
  bool enabled = true;
  MoveOptions options;            ///< As in `CharacterDef`.
  Drive drive;                    ///< The same.
  std::optional<float> strength;  ///< The same.
  std::optional<float> weight;    ///< The same.

  /// Asks for a displacement in the next step, on top of any buttons. Those of one step add up, and are
  /// multiplied by `timeScale`. While the box stands on something, they are relative to that.
  Status move(b2Vec2 displacement);
  /// Puts its body's origin at `position` at once, stops it, and resets its motor.
  Status teleport(b2Vec2 position);
  /// Moves it to another kinematic body, in any world, with its settings and its velocity. A former body in
  /// the same world is stopped. One in another world is not touched, so that world may be gone already.
  Status setBody(Body body);

  /// Its state and its body's place, as text with a version. Empty if its body is gone. See docs/saving.md.
  std::string save() const;
  /// Into a character with the same settings and abilities, in any world.
  Status load(std::string_view text);
  /// Of all that `save` holds, the same on any platform. Compare it each step to find a desync.
  std::uint64_t hash() const;

  /// What the last step did. `move.status` says why, if the character was left out of it.
  const MotorResult& result() const { return result_; }
  /// Everything that it touched in the last step, one for each shape. Good until the next step.
  Span<const Touch> touches() const;
  /// Its own part of `Characters::events`.
  Span<const Event> events() const;
  /// The characters and shapes that a hitbox overlaps now, whatever their group.
  [[nodiscard]] Overlaps overlaps(const Hitbox& hitbox) const;

  /// Its name in the set.
  CharacterId id() const { return id_; }
  /// The game's body that it moves. Null once a step has found that it was destroyed.
  Body body() const;
  /// For its settings and its queries. Leave the moving to `Characters::step`.
  Controller2D& controller() { return controller_; }
  /// The same.
  const Controller2D& controller() const { return controller_; }
  /// For its settings, its velocity, and calls such as `launch`.
  Motor& motor() { return motor_; }
  /// The same.
  const Motor& motor() const { return motor_; }

 private:
  friend class detail::Store;

  Character(const CharacterDef& def, CharacterId id, detail::Store& store);
  Character(const Character&) = default;
  Character& operator=(const Character&) = default;

  detail::Store* store_;
  CharacterId id_;
  Controller2D controller_;
  Motor motor_;
  MotorResult result_;
};

/// The game's own way to run `job(0)` to `job(count - 1)`, on any threads and in any order. It returns when
/// all are done.
using ParallelFor = std::function<void(int count, const std::function<void(int index)>& job)>;

/// Characters that know of each other, in one world or several. A copy is a snapshot, with the same ids.
/// Remove a world's characters, or stop calling `step`, before destroying that world.
class FOOTHOLD_API Characters {
 public:
  /// Leave `layout` out.
  explicit Characters(detail::Box2DLayout layout);
  /// With none in it.
  Characters() : Characters(detail::Box2DLayout{}) {}
  ~Characters();
  /// A snapshot.
  Characters(const Characters& other);
  /// A rollback. Restore the bodies too.
  Characters& operator=(const Characters& other);

  /// Makes a character of a kinematic body, which gets a shape as from `fitShape`. The game keeps the body,
  /// and must leave that shape on it. If it is refused, the id's `status` says why.
  CharacterId add(Body body, const CharacterDef& def = {});
  /// Stops its body, if that still exists, and forgets it. The body keeps its shape.
  Status remove(CharacterId id);

  /// Null once it has been removed.
  Character* get(CharacterId id);
  /// The same.
  const Character* get(CharacterId id) const;
  /// The character of a body that exists. It converts to false if there is none.
  CharacterId find(Body body) const;
  /// All of them, in the order added.
  Span<const CharacterId> ids() const;

  /// One fixed step of all of them. Set the platforms' velocities first, and step the world by `dt`
  /// afterwards. A character that cannot be moved stands still, with the cause in its result, and the others
  /// go on. With `parallelFor`, the callbacks in each character's `options` may be called on several threads
  /// at once.
  Status step(float dt, const ParallelFor& parallelFor = {});

  /// What happened in the last step, by character in the order added. It is good until the next step, so
  /// characters may be added and removed while reading it.
  Span<const Event> events() const;

 private:
  friend class detail::Store;

  std::unique_ptr<detail::Store> store_;
};

}  // namespace foothold

#pragma pop_macro("Status")
