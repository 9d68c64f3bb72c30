/// \file
/// The handles in a result are good until the game destroys what they name.
#pragma once

#include <array>
#include <cstddef>
#include <foothold/handles.hpp>
#include <foothold/status.hpp>
#include <foothold/vector.hpp>
#include <new>

#pragma push_macro("Status")
#undef Status

namespace foothold {

/// A list that never allocates, and that says when it could not hold everything.
template <class T, std::size_t Capacity>
class BoundedList {
 public:
  /// The most items that it holds.
  static constexpr std::size_t capacity = Capacity;

  /// The first item.
  const T* begin() const { return storage_.items.data(); }
  /// Just past the last.
  const T* end() const { return begin() + size_; }
  /// The item at an index under `size()`.
  const T& operator[](std::size_t index) const { return storage_.items[index]; }
  /// The same.
  T& operator[](std::size_t index) { return storage_.items[index]; }
  /// How many items it holds.
  std::size_t size() const { return size_; }
  /// Whether it holds none.
  bool empty() const { return size_ == 0; }
  /// Whether later items were left out.
  bool truncated() const { return truncated_; }

  /// Empties it.
  void clear() {
    size_ = 0;
    truncated_ = false;
  }

  /// Appends an item, or notes that there was no room for it.
  void add(const T& item) {
    truncated_ = size_ == Capacity;
    if (!truncated_) new (&storage_.items[size_++]) T(item);
  }

 private:
  union Storage {
    Storage() {}  // NOLINT(modernize-use-equals-default): clearing the unused items would slow every move
    std::array<T, Capacity> items;
  };

  Storage storage_;
  std::size_t size_ = 0;
  bool truncated_ = false;
};

/// A side of the box.
enum class Side {
  below,  ///< Against `up`.
  above,  ///< Along `up`.
  left,   ///< Against `Controller2D::right`.
  right,  ///< Along it.
};

/// Where the box met a shape.
struct Contact {
  Shape shape{};            ///< What it met.
  b2Vec2 point{0, 0};       ///< On the shape, in the world.
  b2Vec2 normal{0, 0};      ///< Unit length, out of the shape.
  b2Vec2 velocity{0, 0};    ///< Of the shape's body at that point.
  Side side = Side::below;  ///< Of the box.
};

/// Which sides of the box were stopped, turned or pushed, or are still pressed to a surface within the skin;
/// and what it did on a slope.
struct CollisionInfo {
  bool above = false;             ///< By a ceiling.
  bool below = false;             ///< Standing on something that holds it. False on a too-steep face.
  bool left = false;              ///< By a wall or a too-steep face.
  bool right = false;             ///< The same.
  bool climbingSlope = false;     ///< It ended the move walking uphill.
  bool descendingSlope = false;   ///< Or downhill.
  bool slidingDownSlope = false;  ///< Or falling along a too-steep face.
  float slopeAngle = 0;           ///< Radians, of the ground or of the face that it slides down.
  float slopeAngleOld = 0;        ///< The same, from the move before.
};

/// What the box stands on. All zero in the air. For a top-down floor, the normal is zero.
struct Ground {
  Body body{};            ///< The shape's.
  Shape shape{};          ///< What holds the box up.
  b2Vec2 point{0, 0};     ///< Where they touch, in the world.
  b2Vec2 normal{0, 0};    ///< `up` when the box is wedged between steep faces.
  b2Vec2 velocity{0, 0};  ///< At the feet, a conveyor's speed included.
};

/// Whether the box can move.
enum class Condition {
  free,     ///< As usual.
  stuck,    ///< Inside solids with no way out within `Config::maxRecovery`. It stays put.
  crushed,  ///< Pinned by a moving solid against another. It cannot move itself.
};

/// The two shapes that a box is crushed between.
struct Crush {
  Shape pusher{};    ///< The one that moved.
  Shape obstacle{};  ///< The one that it is pinned against.
};

/// How the character bears on dynamic bodies. It is for `pushBodies`; a game need not read it.
struct Load {
  Shape shape{};       ///< The dynamic shape that it stands on, hangs from or climbs, if any.
  b2Vec2 point{0, 0};  ///< Where its weight acts on that, in the world.
  float share = 0;     ///< How much of its weight has come on, 0 to 1.
  /// The velocity of its own mass, relative to that point. Legs and arms give, so it follows a little late.
  b2Vec2 lag{0, 0};
  /// `Config::mass` if it has just run into a dynamic body, and otherwise 0.
  float impactMass = 0;
  b2Vec2 impactVelocity{0, 0};  ///< At which it did.
  /// Earth's gravity at the character's scale, against its `up`. It stands in where the world's is weaker.
  b2Vec2 usualGravity{0, 0};
};

/// The answer of `Controller2D::move`.
struct MoveResult {
  /// What to move the body by, rides, pushes and recovery included.
  b2Vec2 displacement{0, 0};
  /// Anything but `ok` leaves the rest at zero.
  Status status = Status::ok;
  /// The flags, for a game that needs no more.
  CollisionInfo collisions;
  /// Where the move ended.
  Ground ground;
  /// What stopped or pushed the box, in the order met; then the ground; then what any extra rays found.
  BoundedList<Contact, 16> contacts;
  /// The sensors that the box touched anywhere on its path, in the order met.
  BoundedList<Shape, 32> sensors;
  /// The height gained on steps (negative when going down), for a camera to smooth.
  float stepRise = 0;
  /// The part of `displacement` that got the box out of solids. It is not speed.
  b2Vec2 recovery{0, 0};
  Condition condition = Condition::free;  ///< Check it to hurt or respawn the character.
  Crush crush;  ///< Set when crushed. When stuck, `pusher` is what it is deepest in.
  /// What a dynamic body that hit it has done to its velocity. This move allows for it; add it to yours.
  b2Vec2 velocityChange{0, 0};
  Load load;  ///< For `pushBodies`.
};

/// The answer to a query. It converts to true if something was found.
struct Probe {
  Status status = Status::ok;  ///< Why the query was refused, if it was.
  bool found = false;          ///< Whether the next two are set.
  float distance = 0;          ///< How far away it is, or how deep for an overlap.
  Contact contact;             ///< What was found.

  /// The same as `found`.
  explicit operator bool() const { return found; }
};

/// The bounds of some shapes in the box's own terms: from its centre, with x to its right and y along `up`.
/// It converts to true if there were any.
struct Extent {
  Status status = Status::ok;  ///< Why the query was refused, if it was.
  bool found = false;          ///< Whether the rest is set.
  b2Vec2 low{0, 0};            ///< The lower left corner.
  b2Vec2 high{0, 0};           ///< The upper right corner.
  /// In the world's axes: how the nearest of them would move the box's centre.
  b2Vec2 velocity{0, 0};
  Shape nearest{};  ///< That one.

  /// The same as `found`.
  explicit operator bool() const { return found; }
};

}  // namespace foothold

#pragma pop_macro("Status")
