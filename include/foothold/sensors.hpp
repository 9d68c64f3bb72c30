/// \file
#pragma once

#include <foothold/result.hpp>

#pragma push_macro("Status")
#undef Status

namespace foothold {

namespace detail {
struct Visits;
}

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

  /// Drops a sensor without an event. Box2D 2.4 gives a destroyed fixture's address to the next one, so
  /// call this if you destroy a sensor and may create another on the character's path in the same step.
  void forget(Shape sensor);

 private:
  friend struct detail::Visits;

  // The handle is only ever compared. The places are where to look for proof that it still exists.
  struct Visit {
    Shape sensor{};
    b2Vec2 place{0, 0};
    b2Vec2 placeFromBody{0, 0};
    bool isSensor = true;
  };

  BoundedList<Visit, SensorList::capacity> visits_;
};

}  // namespace foothold

#pragma pop_macro("Status")
