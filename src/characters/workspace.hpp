// The lists that a step works in. They are kept only so that the next step need not allocate them again, and
// nothing in them changes its results.
#pragma once

#include "characters/clusters.hpp"
#include "characters/crowd.hpp"
#include "characters/events.hpp"
#include "characters/islands.hpp"

namespace foothold::detail {

/// What one thread works with at a time.
struct Job {
  std::vector<GatheredPart> parts;
  Crowd crowd;
  EventLists lists;
  std::vector<Kick> kicks;
  /// Whether a member of this job queried beyond its fat bounds, so that the islands must be formed again.
  bool hasLeftFatBounds = false;
};

struct Workspace {
  /// By `CharacterId::index`.
  std::vector<MemberStep> memberSteps;
  std::vector<Undo> undos;
  std::vector<QueryCluster> clusters;
  Islands islands;
  std::vector<Job> jobs;
  /// The key of each dynamic body, once for each character that acts on it.
  std::vector<std::uint64_t> bodiesMet;
};

}  // namespace foothold::detail
