/// \file
/// Everything that touched the character, whichever of the two moved.
#pragma once

#include <foothold/character_id.hpp>
#include <foothold/controller.hpp>
#include <foothold/sensors.hpp>

#pragma push_macro("Status")
#undef Status

namespace foothold {

/// A shape that came within the skin of the box.
struct Touch {
  Shape shape{};            ///< What it was.
  Side side = Side::below;  ///< Of the box.
  b2Vec2 point{0, 0};       ///< On the shape, in the world.
  b2Vec2 normal{0, 0};      ///< Unit length, out of the shape.
  /// How fast the two were coming together along the normal, before the move stopped either. 0 or more.
  float closingSpeed = 0;
  /// False if the move before touched it too.
  bool began = false;
  /// In `Characters`: the other character, if the shape is one's.
  CharacterId character{};
};

/// The answer of `TouchTracker::update`.
struct Touches {
  /// That of the move, or why the update was refused.
  Status status = Status::ok;
  /// One for each shape: first those of the move's contacts and sensors, and then the rest in the order met.
  BoundedList<Touch, SensorList::capacity> all;
  /// Those that the move before touched and this one did not. Never one that has been destroyed.
  SensorList ended;
};

/// Finds the touches of each move: ground, walls, sensors, triggers, other characters, bodies that come at
/// the box however fast, and whatever it was pushed out of. It makes a query of its own. A copy is a
/// snapshot.
class FOOTHOLD_API TouchTracker {
 public:
  /// Call it after each move, with that move's arguments and result, before applying it. Afterwards any of
  /// the shapes may be destroyed.
  Touches update(const Controller2D& controller, Body body, b2Vec2 wanted, float dt, const MoveResult& result,
                 const MoveOptions& options = {});

  /// As `SensorTracker::forget`.
  void forget(Shape shape) { shapes_.forget(shape); }

 private:
  SensorTracker shapes_;
  b2Vec2 groundVelocity_{0, 0};
};

}  // namespace foothold

#pragma pop_macro("Status")
