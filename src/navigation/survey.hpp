// What a level check asks of a graph.
#pragma once

#include "navigation/builder.hpp"

namespace foothold::detail {

/// The trials of a graph's building that touched a target: the quickest from each spot, as a link that leads
/// nowhere.
class FOOTHOLD_API Sightings {
 public:
  explicit Sightings(std::size_t targets) : byTarget_(targets) {}

  /// For every step of a trial, before `note`.
  void follow(const Scout::Sight& sight);
  void note(std::size_t target, const Scout::Sight& sight, double dt);
  const std::vector<NavLink>& of(std::size_t target) const { return byTarget_[target]; }

 private:
  std::vector<std::vector<NavLink>> byTarget_;
  std::vector<Stroke> trial_;
};

/// The quickest ways from one spot to all others.
class FOOTHOLD_API Ways {
 public:
  Ways(const Graph& graph, const Spot& start);

  /// After the graph has changed.
  void restart();
  /// Infinity if there is no way.
  double costTo(const Spot& spot) { return costs_.best(graph_, spot).cost; }
  std::vector<LinkId> linksTo(const Spot& spot);
  /// The nearest point of each stretch that can be reached, within one jump of a point, and the nearest
  /// first.
  std::vector<Spot> withinAJumpOf(Vec point);
  Spot nearestTo(Vec point);
  /// The places, but for walls, that can be reached.
  std::vector<PlaceId> places();
  /// Those of them from which none of these spots can.
  std::vector<PlaceId> trapsFor(const std::vector<Spot>& exits);

 private:
  const Graph& graph_;
  Spot start_;
  PathCosts costs_;
};

/// The seconds between the earliest and the latest press with which a running jump lands. Nothing for other
/// links.
FOOTHOLD_API std::optional<double> timingWindowOf(const NavLink& link, const Graph& graph, Scout& scout);

}  // namespace foothold::detail
