// What a character touched in its move, and the events that follow from that.
#pragma once

#include "characters/actor.hpp"

namespace foothold::detail {

/// One job's share of the step's lists. Each call appends a member's part, and notes where in its `Turn`.
class EventLists {
 public:
  void clear();
  /// For one that has moved, or was refused.
  void add(const Store& store, Actor& actor);
  /// For one that is not present. It leaves whatever it was in, if its world can still be asked.
  void addAbsent(const Store& store, Index member, Turn& turn);

  std::vector<Touch> touches;
  std::vector<Visit> visits;
  std::vector<Event> events;

 private:
  struct Found {
    Touch touch;
    double when;
    bool isEntered;
    /// Set if the shape is a neighbour's.
    const Actor* neighbour;
  };

  void begin(Turn& turn) const;
  void end(Turn& turn) const;
  void findInLevel(Actor& actor);
  void findAmongNeighbours(Actor& actor);
  void keepFirstOfEachShape();
  Span<const Visit> recallVisits(Actor& actor);
  void addTouchEvents(const Store& store, const Actor& actor, Span<const Visit> earlierVisits);
  void addLeaving(const Store& store, const Member& member, const Turn& turn,
                  Span<const Visit> earlierVisits);

  std::vector<Found> found_;
  std::vector<Visit> entered_;
  std::vector<Visit> recalled_;
};

}  // namespace foothold::detail
