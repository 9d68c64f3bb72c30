#include "characters/islands.hpp"

#include <tuple>
#include <utility>

#include "collision/filter.hpp"

namespace foothold::detail {
namespace {

using Entry = Islands::Entry;

bool comesFirst(const Entry& a, const Entry& b) {
  return std::tie(a.world, a.strip, a.fatBounds.low.x) < std::tie(b.world, b.strip, b.fatBounds.low.x);
}

}  // namespace

void Islands::relist(const Store& store) {
  entries_.clear();
  for (const CharacterId id : store.ids) {
    const Member& member = store.members[id.index];
    entries_.push_back(
        {box2d::keyOf(member.attachment.world), 0, member.predictedBounds, id.index, 0, 0, false});
  }
  places_.resize(store.members.size());
  neighbourRanges_.resize(store.members.size());
  sortEntries();
}

// A strip is at least as high as any fat bounds, so two that overlap start in the same or adjacent strips.
// The height is a power of two, so that it seldom changes and the last step's order stays nearly sorted.
void Islands::sortEntries() {
  double highest = 0;
  for (const Entry& entry : entries_)
    highest = std::max(highest, entry.fatBounds.high.y - entry.fatBounds.low.y);
  int exponent = 0;
  std::frexp(highest, &exponent);
  stripHeight_ = std::ldexp(1.0, exponent);
  for (Entry& entry : entries_) entry.strip = std::floor(entry.fatBounds.low.y / stripHeight_);
  if (!std::is_sorted(entries_.begin(), entries_.end(), comesFirst))
    std::sort(entries_.begin(), entries_.end(), comesFirst);
  for (auto place = static_cast<Index>(entries_.size()); place-- > 0;) {
    Entry& entry = entries_[place];
    const bool groupGoesOn = place + 1 < entries_.size() && entries_[place + 1].group == entry.group;
    entry.pastGroup = groupGoesOn ? entries_[place + 1].pastGroup : place + 1;
    places_[entry.index] = place;
  }
}

void Islands::findPairs(const Store& store, const std::vector<MemberStep>& memberSteps) {
  pairs_.clear();
  double widest = 0;
  for (const Entry& entry : entries_)
    widest = std::max(widest, entry.fatBounds.high.x - entry.fatBounds.low.x);
  const auto sweep = [&](const Entry& entry, std::size_t place, double strip) {
    while (place < entries_.size()) {
      const Entry& other = entries_[place];
      if (other.fatBounds.low.x > entry.fatBounds.high.x || other.strip != strip ||
          other.world != entry.world)
        return;
      const bool passes = entry.group < 0 && other.group == entry.group;
      place = passes ? other.pastGroup : place + 1;
      if (!passes && other.isPresent && other.fatBounds.overlaps(entry.fatBounds) &&
          filtersMeet(memberSteps[entry.index].filter, memberSteps[other.index].filter) &&
          (store.members[entry.index].isSolid || store.members[other.index].isSolid))
        pairs_.push_back({entry.index, other.index});
    }
  };
  std::size_t above = 0;
  for (std::size_t place = 0; place < entries_.size(); ++place) {
    const Entry& entry = entries_[place];
    if (!entry.isPresent) continue;
    sweep(entry, place + 1, entry.strip);
    if (entry.fatBounds.high.y < (entry.strip + 1) * stripHeight_) continue;
    Entry leftmost = entry;
    leftmost.strip += 1;
    leftmost.fatBounds.low.x -= widest;
    while (above < entries_.size() && comesFirst(entries_[above], leftmost)) ++above;
    sweep(entry, above, leftmost.strip);
  }
}

void Islands::listNeighbours(std::vector<MemberStep>& memberSteps) {
  counts_.assign(places_.size(), 0);
  for (const auto& pair : pairs_) {
    for (const Index member : pair) ++counts_[member];
  }
  Index total = 0;
  for (Index member = 0; member < counts_.size(); ++member) {
    // Fat bounds only grow within a step, so the same count means the same neighbours.
    if (counts_[member] != neighbourRanges_[member].count) memberSteps[member].needsStep = true;
    neighbourRanges_[member] = {total, 0};
    total += counts_[member];
  }
  neighbours_.resize(total);
  const auto link = [&](Index member, Index neighbour) {
    Range& range = neighbourRanges_[member];
    neighbours_[range.first + range.count++] = neighbour;
  };
  for (const auto& [a, b] : pairs_) {
    link(a, b);
    link(b, a);
  }
}

// A flood fill, which uses `members_` as its queue.
void Islands::listIslands() {
  islands_.clear();
  members_.clear();
  std::vector<Index>& isListed = counts_;
  std::fill(isListed.begin(), isListed.end(), 0);
  const auto list = [&](Index member) {
    if (std::exchange(isListed[member], 1) == 0) members_.push_back(member);
  };
  for (const Entry& entry : entries_) {
    const auto first = static_cast<Index>(members_.size());
    list(entry.index);
    for (std::size_t next = first; next < members_.size(); ++next) {
      for (const Index neighbour : neighboursOf(members_[next])) list(neighbour);
    }
    if (members_.size() > first) islands_.push_back({first, static_cast<Index>(members_.size()) - first});
  }
}

void Islands::form(const Store& store, std::vector<MemberStep>& memberSteps) {
  for (Entry& entry : entries_) {
    const MemberStep& memberStep = memberSteps[entry.index];
    entry.fatBounds = memberStep.fatBounds;
    entry.group = std::min(memberStep.filter.group, 0);
    entry.isPresent = memberStep.presence == Presence::present;
  }
  sortEntries();
  findPairs(store, memberSteps);
  listNeighbours(memberSteps);
  listIslands();
}

}  // namespace foothold::detail
