#include "characters/islands.hpp"

#include <tuple>
#include <utility>

#include "collision/filter.hpp"

namespace foothold::detail {
namespace {

using Entry = Islands::Entry;

bool comesFirst(const Entry& a, const Entry& b) {
  return std::tie(a.world, a.strip, a.reserve.low.x) < std::tie(b.world, b.strip, b.reserve.low.x);
}

}  // namespace

void Islands::relist(const Store& store) {
  entries_.clear();
  for (const CharacterId id : store.ids) {
    const Member& member = store.members[id.index];
    entries_.push_back({box2d::keyOf(member.attachment.world), 0, member.expected, id.index, 0, 0, false});
  }
  places_.resize(store.members.size());
  neighbourRanges_.resize(store.members.size());
  sortEntries();
}

// A strip is at least as high as any reserve, so a member's neighbours start in its own strip or the next.
// Its height is a power of two, so that it seldom changes and the last step's order is still nearly right.
void Islands::sortEntries() {
  double highest = 0;
  for (const Entry& entry : entries_) highest = std::max(highest, entry.reserve.high.y - entry.reserve.low.y);
  int exponent = 0;
  std::frexp(highest, &exponent);
  stripHeight_ = std::ldexp(1.0, exponent);
  for (Entry& entry : entries_) entry.strip = std::floor(entry.reserve.low.y / stripHeight_);
  if (!std::is_sorted(entries_.begin(), entries_.end(), comesFirst))
    std::sort(entries_.begin(), entries_.end(), comesFirst);
  for (auto place = static_cast<Index>(entries_.size()); place-- > 0;) {
    Entry& entry = entries_[place];
    const bool groupGoesOn = place + 1 < entries_.size() && entries_[place + 1].group == entry.group;
    entry.pastGroup = groupGoesOn ? entries_[place + 1].pastGroup : place + 1;
    places_[entry.index] = place;
  }
}

void Islands::findPairs(const Store& store, const std::vector<Turn>& turns) {
  pairs_.clear();
  double widest = 0;
  for (const Entry& entry : entries_) widest = std::max(widest, entry.reserve.high.x - entry.reserve.low.x);
  const auto sweep = [&](const Entry& entry, std::size_t place, double strip) {
    while (place < entries_.size()) {
      const Entry& other = entries_[place];
      if (other.reserve.low.x > entry.reserve.high.x || other.strip != strip || other.world != entry.world)
        return;
      const bool passes = entry.group < 0 && other.group == entry.group;
      place = passes ? other.pastGroup : place + 1;
      if (!passes && other.isPresent && other.reserve.overlaps(entry.reserve) &&
          filtersMeet(turns[entry.index].filter, turns[other.index].filter) &&
          (store.members[entry.index].isSolid || store.members[other.index].isSolid))
        pairs_.push_back({entry.index, other.index});
    }
  };
  std::size_t above = 0;
  for (std::size_t place = 0; place < entries_.size(); ++place) {
    const Entry& entry = entries_[place];
    if (!entry.isPresent) continue;
    sweep(entry, place + 1, entry.strip);
    if (entry.reserve.high.y < (entry.strip + 1) * stripHeight_) continue;
    Entry leftmost = entry;
    leftmost.strip += 1;
    leftmost.reserve.low.x -= widest;
    while (above < entries_.size() && comesFirst(entries_[above], leftmost)) ++above;
    sweep(entry, above, leftmost.strip);
  }
}

void Islands::listNeighbours(std::vector<Turn>& turns) {
  counts_.assign(places_.size(), 0);
  for (const auto& pair : pairs_) {
    for (const Index member : pair) ++counts_[member];
  }
  Index total = 0;
  for (Index member = 0; member < counts_.size(); ++member) {
    // Reserves only grow within a step, so the same count means the same neighbours.
    if (counts_[member] != neighbourRanges_[member].count) turns[member].isDue = true;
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

// A flood fill, whose queue is the island's own list.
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

void Islands::form(const Store& store, std::vector<Turn>& turns) {
  for (Entry& entry : entries_) {
    const Turn& turn = turns[entry.index];
    entry.reserve = turn.reserve;
    entry.group = std::min(turn.filter.group, 0);
    entry.isPresent = turn.presence == Presence::present;
  }
  sortEntries();
  findPairs(store, turns);
  listNeighbours(turns);
  listIslands();
}

}  // namespace foothold::detail
