// Dijkstra's search over links, with the walks along places between them.
#pragma once

#include <array>

#include "navigation/graph.hpp"

namespace foothold::detail {

/// The least cost of each link, to a spot or from one. It searches only as far as it is asked about.
class FOOTHOLD_API PathCosts {
 public:
  enum class Way { toSpot, fromSpot };

  struct Choice {
    LinkId link = noId;
    double cost = infinity;
  };

  /// With no spot yet.
  void clear(const Graph& graph, Way way);
  void restart(const Graph& graph, const Spot& spot, Way way);
  /// Another that counts as the spot.
  void alsoAt(const Graph& graph, const Spot& spot);

  /// `toSpot`: the link to take first from `other`. `fromSpot`: the last that leads to it. With no link, it
  /// is along the place itself, if the cost is finite. `favoured` wins a near tie.
  Choice best(const Graph& graph, const Spot& other, LinkId favoured = noId);
  /// The link that is next on the way to the spot, or before it on the way from there.
  LinkId neighbourOf(LinkId link) const { return entries_[link].neighbour; }

 private:
  struct Entry {
    double cost = infinity;
    LinkId neighbour = noId;
    bool isFinal = false;
  };

  /// In seconds.
  static constexpr double nearTie = 0.25;

  Choice bestSoFar(const Graph& graph, const Spot& other, LinkId favoured) const;
  double secondsBetween(const Graph& graph, const Spot& nearer, Vec further) const;
  void spreadFrom(const Graph& graph, const Spot& spot, double cost, LinkId neighbour);
  void settleOne(const Graph& graph);

  Way way_ = Way::toSpot;
  std::vector<Spot> spots_;
  std::vector<Entry> entries_;
  std::vector<LinkId> touched_;
  std::vector<std::pair<double, LinkId>> heap_;
};

/// The ways to the last few goals, which all the followers of a graph share.
class PathCache {
 public:
  struct Plan {
    /// The goal's own place, or else the nearest that can be reached.
    Spot end;
    LinkId link;
    bool hasWay;
  };

  struct Goal {
    Vec point{0, 0};
    Spot spot;
    /// Otherwise the spot is only the nearest.
    bool isOnGraph = false;
    std::uint64_t revision = 0;
  };

  /// For a graph that has places. Followers mostly ask about the same point in turn.
  const Goal& locateGoal(const Graph& graph, Vec point);
  Plan planFor(const Graph& graph, const Spot& from, const Spot& goal, LinkId favoured);

 private:
  struct Field {
    Spot spot;
    std::uint64_t revision = 0;
    std::uint64_t lastUse = 0;
    PathCosts costs;
    /// For each place with no way to the spot, where to go instead.
    std::unordered_map<PlaceId, Spot> substitutes;
  };

  Field& fieldFor(const Graph& graph, const Spot& goal);
  Spot nearestReachable(const Graph& graph, const Spot& from, Vec goal);

  std::array<Field, 16> fields_;
  Goal goal_;
  PathCosts scratch_;
  std::uint64_t uses_ = 0;
};

}  // namespace foothold::detail
