#pragma once

#include <foothold/sensors.hpp>

#include "box2d/access.hpp"
#include "collision/obstacle.hpp"
#include "geometry/maybe.hpp"

namespace foothold::detail {

/// Keeps the earliest offers in order, one for each shape. It holds one more than a game's list, which then
/// knows that it is truncated.
template <class Value>
class Earliest {
 public:
  void offer(double when, const Obstacle& obstacle, const Value& value) {
    const Entry entry{when, ObstacleOrder{obstacle}, value};
    if (count_ == entries_.size() && !(entry < *entries_.back())) return;
    std::size_t place = placeOf(entry.order.shape);
    if (place < count_ && !(entry < *entries_[place])) return;
    if (place == count_) count_ = std::min(count_ + 1, entries_.size());
    for (place = std::min(place, count_ - 1); place > 0 && entry < *entries_[place - 1]; --place)
      entries_[place] = entries_[place - 1];
    entries_[place] = entry;
  }

  template <class List>
  void addTo(List& list) const {
    for (std::size_t i = 0; i < count_; ++i) list.add(entries_[i]->value);
  }

 private:
  struct Entry {
    double when;
    ObstacleOrder order;
    Value value;

    bool operator<(const Entry& other) const {
      return when != other.when ? when < other.when : order < other.order;
    }
  };

  std::size_t placeOf(Shape shape) const {
    std::size_t place = 0;
    while (place < count_ && !same(entries_[place]->order.shape, shape)) ++place;
    return place;
  }

  std::array<Maybe<Entry>, SensorList::capacity + 1> entries_;
  std::size_t count_ = 0;
};

}  // namespace foothold::detail
