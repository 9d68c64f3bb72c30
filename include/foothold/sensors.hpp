/// \file
#pragma once

#include <cstdint>
#include <foothold/character_id.hpp>
#include <foothold/result.hpp>

#pragma push_macro("Status")
#undef Status

namespace foothold {

namespace detail {
struct Visits;

/// A shape that a move touched. Its handles are only ever compared. The rest tells it from a new shape that
/// Box2D 2.4 has put at the same address.
struct Visit {
  Shape shape{};
  Body body{};
  CharacterId character{};
  b2Vec2 place{0, 0};
  b2Vec2 placeFromCharacter{0, 0};
  float size = 0;
  /// How far it may go by the next move, and how far the character does.
  float travel = 0;
  float characterTravel = 0;
  bool isSensor = true;
  /// Whether the box was in it, and not just beside it.
  bool isEntered = false;
  /// The side of the box that met it.
  Side side = Side::below;
};
}  // namespace detail

/// Up to 32 shapes.
using SensorList = decltype(MoveResult::sensors);

/// What changed from one move to the next.
struct SensorEvents {
  /// That of the move, or `missingBody`.
  Status status = Status::ok;
  /// Those that this move touched, and the one before did not.
  SensorList entered;
  /// Never one that was entered in the same update, and never one that has been destroyed.
  SensorList exited;
};

/// Turns the sensors that each move touched into enter and leave events. A copy is a snapshot.
class FOOTHOLD_API SensorTracker {
 public:
  /// Call it once after each move, before destroying anything that the move touched.
  SensorEvents update(Body body, const MoveResult& result);

  /// Drops a sensor without an event. Box2D 2.4 gives a destroyed fixture's address to the next one, so call
  /// this if you replace a sensor that the character touches with a twin in the same place.
  void forget(Shape sensor);

 private:
  friend struct detail::Visits;

  BoundedList<detail::Visit, SensorList::capacity> visits_;
  std::uintptr_t world_ = 0;
};

}  // namespace foothold

#pragma pop_macro("Status")
