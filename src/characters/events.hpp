// What a character touched in its move, and the events that follow from that.
#pragma once

#include "characters/actor.hpp"

namespace foothold::detail {

/// One job's share of the step's lists. Each call appends a member's entries, and records their ranges in the
/// member's `MemberStep`.
class EventLists {
 public:
  void clear();
  /// For a member that is present, whether it moved or was refused or paused.
  void add(const Store& store, Actor& actor);
  /// For a member that is not present. One that is `Presence::disabled` gets a `left` event for each sensor
  /// that it was in.
  void addLeftOut(const Store& store, Index member, MemberStep& memberStep);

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

  void begin(MemberStep& memberStep) const;
  void end(MemberStep& memberStep) const;
  void findInLevel(Actor& actor);
  void findAmongNeighbours(Actor& actor);
  void keepFirstOfEachShape();
  Span<const Visit> lastVisitsOf(const Store& store, const Member& member, const MemberStep& memberStep);
  void addTouchEvents(const Store& store, const Actor& actor, Span<const Visit> earlierVisits);
  void addLeftEvents(const Store& store, const Member& member, const MemberStep& memberStep,
                     Span<const Visit> earlierVisits);

  std::vector<Found> found_;
  std::vector<Visit> entered_;
  std::vector<Visit> recalled_;
};

}  // namespace foothold::detail
