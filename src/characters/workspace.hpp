// The lists that a step works in. They are kept only so that the next step need not allocate them again, and
// nothing in them changes its results.
#pragma once

#include "characters/crowd.hpp"
#include "characters/events.hpp"
#include "characters/islands.hpp"
#include "characters/patches.hpp"

namespace foothold::detail {

/// What one thread works with at a time.
struct Job {
  std::vector<GatheredPart> parts;
  Crowd crowd;
  EventLists lists;
  std::vector<Kick> kicks;
  /// Whether one of its members looked beyond its reserve.
  bool hasOutgrowths = false;
};

struct Workspace {
  /// By `CharacterId::index`.
  std::vector<Turn> turns;
  std::vector<Undo> undos;
  std::vector<Patch> patches;
  Islands islands;
  std::vector<Job> jobs;
  /// The key of each dynamic body, once for each character that acts on it.
  std::vector<std::uint64_t> bodiesMet;
};

}  // namespace foothold::detail
