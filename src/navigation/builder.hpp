// Builds the graph a task at a time: it traces places, and tries manoeuvres from them to find more.
#pragma once

#include <deque>
#include <tuple>

#include "navigation/manoeuvres.hpp"
#include "navigation/paths.hpp"
#include "navigation/scout.hpp"

namespace foothold::detail {

struct BuildTask {
  enum class Job {
    seed,    // Find the place at `position`, if there is one.
    join,    // Link an end of a place to whatever it leads on to.
    launch,  // Try the manoeuvres of `launch` from `position`.
    ride,    // Try to board `platform` from there at `phase`.
  };

  Job job = Job::seed;
  Spot spot;
  Launch launch = Launch::ground;
  int direction = 0;
  std::size_t platform = 0;
  double phase = 0;
};

/// All that a `NavigationGraph` holds.
struct FOOTHOLD_API Navigator {
  Navigator(const Motor& motor, const Controller2D& controller, float dt, NavigationRules itsRules,
            MoveOptions itsOptions);

  static Navigator& of(NavigationGraph& graph) { return *graph.navigator_; }

  Status check(Body body) const;
  /// Looks for ground anywhere in a region of the world.
  void seedWithin(Body body, const Bounds& region);
  /// Runs tasks until none is left, or `steps` more have been rehearsed.
  void build(Body body, std::int64_t moreSteps, const Scout::Observer& observer = {});
  void forget(const Bounds& region);
  bool isComplete() const { return tasks.empty() && regionsToSeed.empty() && placesToPlan.empty(); }

  /// At rest, upright, and with no place.
  Walker model;
  NavigationRules rules;
  MoveOptions options;
  std::uint64_t settings;
  Graph graph;
  PathCache paths;
  /// In the world.
  std::optional<Bounds> level;
  std::vector<Bounds> regionsToSeed;
  std::deque<PlaceId> placesToPlan;
  std::deque<BuildTask> tasks;
  /// A place, a platform and a part of its cycle at which it has been boarded from there.
  std::vector<std::tuple<PlaceId, std::size_t, int>> boardings;
  std::int64_t steps = 0;
};

class Builder {
 public:
  Builder(Navigator& navigator, Rehearsal& rehearsal, const Scout::Observer& observer);

  /// The next task.
  void work();

 private:
  // builder.cpp
  Spot placeAt(PlaceKind kind, Vec position, double side);
  void addPieces(const NavPlace& whole);
  void plan(PlaceId id);
  void seed(Vec position);
  void join(const Spot& end, int direction);
  bool joinNextPiece(const Spot& end, int direction);
  void leaveByEnd(const Spot& end, int direction);
  void swimFrom(const Spot& spot);
  void crawlFrom(const Spot& spot, int direction);
  void launch(const BuildTask& task);
  Flight tryManoeuvre(const Spot& from, const Walker& start, const Manoeuvre& manoeuvre);
  /// Keeps the link that a flight has made, if it is new and a follower can repeat it.
  void keep(NavLink link, const Flight& flight, int runUp);
  bool holdsFrom(NavLink& link, double shift);
  void findJoin(NavLink& link);
  NavLink* rivalOf(const NavLink& link);

  // rides.cpp
  void planRides(PlaceId id);
  void board(const BuildTask& task);
  /// Tries each way off a platform, to a place or to another platform.
  void alight(const NavLink& link, const Walker& walker, std::vector<std::size_t>& ridden);
  void ride(const NavLink& soFar, Walker walker, std::size_t platform, std::vector<std::size_t>& ridden);

  Navigator& navigator_;
  Graph& graph_;
  const Gait& gait_;
  Scout scout_;
};

/// Of the static shapes that a graph depends on, whatever their order.
std::uint64_t hashOfLevel(const Navigator& navigator, Body body);

}  // namespace foothold::detail
