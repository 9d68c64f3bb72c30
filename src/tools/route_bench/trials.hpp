// Whether a level's graph is complete, and whether it is sound.
#pragma once

#include "scenario/data.hpp"

namespace foothold::bench {

struct Share {
  int passed = 0;
  int tried = 0;

  void add(bool hasPassed) {
    passed += hasPassed ? 1 : 0;
    ++tried;
  }
};

struct Tally {
  /// Of places where random buttons left the character standing.
  Share onGraph;
  Share reached;
  /// Of trips that the graph offers.
  Share finished;
  Share finishedAfterKnock;
};

/// Adds about `count` of each, and prints those that fail.
void tryLevel(const detail::ScenarioData& level, int count, Tally& tally);

}  // namespace foothold::bench
