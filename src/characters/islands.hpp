// Which characters may meet in a step. An island is a group that meets no other, and so can be stepped alone.
#pragma once

#include "characters/member_step.hpp"

namespace foothold::detail {

class Islands {
 public:
  /// A member in the sweep, which goes along x through each horizontal strip of each world.
  struct Entry {
    std::uintptr_t world;
    double strip;
    Bounds fatBounds;
    Index index;
    /// The member's filter group if that is negative (its members never collide), and otherwise 0.
    int group;
    /// The next entry of another group, so that the sweep skips a run of one group at once.
    Index pastGroup;
    bool isPresent;
  };

  /// Rebuilds the entries from each `Member::predictedBounds`, after members were added or removed.
  void relist(const Store& store);
  /// Finds the neighbours and the islands from each `MemberStep::fatBounds`. A member that has gained a
  /// neighbour since it was stepped gets `MemberStep::needsStep` again.
  void form(const Store& store, std::vector<MemberStep>& memberSteps);

  /// Members that are near each other in the world are mostly near in this list.
  const std::vector<Entry>& order() const { return entries_; }
  Index placeOf(Index member) const { return places_[member]; }
  Span<const Index> neighboursOf(Index member) const { return neighbourRanges_[member].in(neighbours_); }
  /// Each is a range of `members`.
  const std::vector<Range>& all() const { return islands_; }
  const std::vector<Index>& members() const { return members_; }

 private:
  void sortEntries();
  void findPairs(const Store& store, const std::vector<MemberStep>& memberSteps);
  void listNeighbours(std::vector<MemberStep>& memberSteps);
  void listIslands();

  std::vector<Entry> entries_;
  double stripHeight_ = 1;
  std::vector<std::array<Index, 2>> pairs_;
  // By member.
  std::vector<Index> places_;
  std::vector<Range> neighbourRanges_;
  std::vector<Index> counts_;
  std::vector<Index> neighbours_;
  std::vector<Range> islands_;
  std::vector<Index> members_;
};

}  // namespace foothold::detail
