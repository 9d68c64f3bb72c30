// The world as the box meets it at one instant: before the coming step, or after it.
#pragma once

#include <optional>

#include "collision/neighbourhood.hpp"
#include "collision/surroundings.hpp"
#include "geometry/impact.hpp"

namespace foothold::detail {

/// A one-way level that the box is dropping through. It is known by its plane, since no handle is kept, and
/// it stays open until the box is past it: a downhill run or a falling lift can bring the box back above it.
struct DropLevel {
  /// After the coming step.
  Plane plane;
  /// Along the normal.
  double speed;
};

/// A dynamic body cannot be foreseen well, so it is taken to stay where it is, but for these.
struct Foresight {
  Body carrier{};
  /// The box goes along with a moving level, and the crates on it would seem to slide backwards.
  bool allDynamic = false;
};

/// A light, read-only view of a `Neighbourhood`. Its searches may visit an obstacle twice, and in any order.
class Obstacles {
 public:
  /// The world as it is now.
  explicit Obstacles(const Neighbourhood& nearby) : nearby_(nearby) {
    if (context().surroundings != nullptr && !context().seesLevelOnly())
      neighbours_ = context().surroundings->neighbours;
  }

  /// The world with its kinematic bodies, and some dynamic ones, where the coming step puts them.
  Obstacles afterStep(const Foresight& foresight) const {
    Obstacles later = *this;
    later.isAfterStep_ = true;
    later.foresight_ = foresight;
    return later;
  }

  /// The same instant with a level left open, or none. The level must outlive the view.
  Obstacles withOpen(const DropLevel* level) const {
    Obstacles open = *this;
    open.dropLevel_ = level;
    return open;
  }

  /// The same for a box that starts from `centre`. A character that seems to be heading into it there has a
  /// stale velocity, since it would have kept clear, so that guess is left out.
  Obstacles seenFrom(Vec centre) const {
    Obstacles seen = *this;
    seen.start_ = centre;
    return seen;
  }

  Obstacles withoutNeighbours() const {
    Obstacles alone = *this;
    alone.neighbours_ = {};
    return alone;
  }

  bool hasNeighbours() const { return !neighbours_.empty(); }
  const Context& context() const { return nearby_.context(); }
  const Neighbourhood& nearby() const { return nearby_; }
  const DropLevel* dropLevel() const { return dropLevel_; }

  /// Visits the solid and one-way obstacles for centres in `centres` whose `reach` passes a test.
  template <class Test, class Visit>
  void forEachBlocker(const Bounds& centres, Test&& test, Visit&& visit) const {
    search(Wanted::blockers, centres, test, visit);
  }

  /// Visits all of those, and those that pass by during the step.
  template <class Visit>
  void forEachBlocker(const Bounds& centres, Visit&& visit) const {
    search(Wanted::blockers, centres, anywhere, visit);
  }

  /// The same among the kept ones alone, which is all of them unless the level is very dense.
  template <class Test, class Visit>
  void forEachKeptBlocker(Test&& test, Visit&& visit) const {
    searchKept(Wanted::blockers, test, visit);
  }

  template <class Visit>
  void forEachSensor(const Bounds& centres, Visit&& visit) const {
    search(Wanted::sensors, centres, anywhere, visit);
  }

 private:
  enum class Wanted { blockers, sensors };

  template <class Test, class Visit>
  class Adapter;

  static bool anywhere(const Bounds& /*reach*/) { return true; }
  static bool isWanted(Wanted wanted, Role role) {
    return (role == Role::sensor) == (wanted == Wanted::sensors);
  }

  bool shows(const Obstacle& obstacle) const {
    const ShapeInfo& info = obstacle.info;
    if (info.mobility == Mobility::characterAhead)
      return !overlapDeeperThan(context().tolerances.slop + context().tolerances.pastVertex(), obstacle,
                                start_, context().half);
    if (info.timing == Timing::always) return true;
    const bool hasMoved = isAfterStep_ && (info.mobility != Mobility::dynamic || foresight_.allDynamic ||
                                           same(info.body, foresight_.carrier));
    return hasMoved == (info.timing == Timing::afterStep);
  }

  template <class Test, class Visit>
  void search(Wanted wanted, const Bounds& centres, Test& test, Visit& visit) const {
    if (wanted == Wanted::blockers && hasNeighbours()) searchNeighbours(centres, test, visit);
    if (!nearby_.covers(centres))
      return nearby_.searchWorld(centres, Adapter<Test, Visit>{*this, wanted, test, visit});
    searchKept(wanted, test, visit);
    if (!nearby_.keptAll()) nearby_.searchRest(centres, Adapter<Test, Visit>{*this, wanted, test, visit});
  }

  // Neighbours move while the step is worked out, so each search reads where they are now.
  template <class Test, class Visit>
  void searchNeighbours(const Bounds& centres, Test& test, Visit& visit) const {
    const Bounds area = centres.grown(context().tolerances.skin);
    for (const Neighbour& neighbour : neighbours_) {
      if (neighbour.isHidden || neighbour.role == Role::sensor) continue;
      const Bounds reach = neighbour.reachFor(context());
      if (!reach.overlaps(area) || !test(reach)) continue;
      Obstacle obstacle;
      neighbour.build(context(), obstacle);
      visit(obstacle);
    }
  }

  template <class Test, class Visit>
  void searchKept(Wanted wanted, Test& test, Visit& visit) const {
    for (const Obstacle& obstacle : nearby_) {
      if (test(obstacle.reach) && isWanted(wanted, obstacle.info.role) && shows(obstacle)) visit(obstacle);
    }
  }

  const Neighbourhood& nearby_;
  const DropLevel* dropLevel_ = nullptr;
  Span<Neighbour> neighbours_;
  Foresight foresight_;
  Vec start_{infinity, infinity};
  bool isAfterStep_ = false;
};

template <class Test, class Visit>
class Obstacles::Adapter final : public Search {
 public:
  Adapter(const Obstacles& view, Wanted wanted, Test& test, Visit& visit)
      : view_(view), wanted_(wanted), test_(test), visit_(visit) {}

  bool wantsKind(Role role, Mobility mobility, Timing timing) const override {
    return isWanted(wanted_, role) && (timing == Timing::always || mobility == Mobility::dynamic ||
                                       view_.isAfterStep_ == (timing == Timing::afterStep));
  }
  bool wantsReach(const Bounds& reach) const override { return test_(reach); }
  void visit(const Obstacle& obstacle) const override {
    if (view_.shows(obstacle)) visit_(obstacle);
  }

 private:
  const Obstacles& view_;
  Wanted wanted_;
  Test& test_;
  Visit& visit_;
};

}  // namespace foothold::detail
