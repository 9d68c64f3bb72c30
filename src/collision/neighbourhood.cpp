#include "collision/neighbourhood.hpp"

#include "collision/reader.hpp"

namespace foothold::detail {
namespace {

// Builds each obstacle in turn in the same place, for a search to visit.
class Streamer {
 public:
  explicit Streamer(const Search& search) : search_(search) { scratch_.isKept = false; }

  bool wants(const ShapeInfo& info) const {
    return only.value_or(info.timing) == info.timing &&
           search_.wantsKind(info.role, info.mobility, info.timing);
  }
  Obstacle& slot() { return scratch_; }
  void take(const Obstacle& obstacle) const {
    if (search_.wantsReach(obstacle.reach)) search_.visit(obstacle);
  }

  std::optional<Timing> only;

 private:
  const Search& search_;
  Obstacle scratch_;
};

}  // namespace

struct Neighbourhood::Gatherer {
  Neighbourhood& self;

  static bool wants(const ShapeInfo& /*info*/) { return true; }
  Obstacle& slot() const { return self.room_.kept[self.keptCount_]; }

  void take(Obstacle& obstacle) const {
    const ShapeInfo& info = obstacle.info;
    self.hasMovers_ |= info.mobility != Mobility::dynamic && info.moves;
    self.hasCrates_ |= info.mobility == Mobility::dynamic;
    self.hasSensors_ |= info.role == Role::sensor;
    self.hasOneSided_ |= obstacle.oneSided;
    obstacle.isKept = true;
    if (self.keptCount_ + 1 < self.room_.kept.size()) {
      ++self.keptCount_;
    } else {
      note(obstacle);
    }
  }

  void note(const Obstacle& obstacle) const {
    const ShapeInfo& info = obstacle.info;
    const Bounds reach = obstacle.reach.grown(self.context_.tolerances.rounding);  // It is kept in floats.
    self.keptAll_ = false;
    if (info.role == Role::sensor) {
      self.keptAllSensors_ = false;  // They are searched only once or twice in a move.
    } else if (self.listedCount_ < self.room_.listed.size()) {
      self.room_.listed[self.listedCount_++] = {box2d::toAabb(reach), info.part.shape, info.part.child,
                                                info.mobility, info.timing};
    } else {
      const Timing timing = info.mobility == Mobility::dynamic ? Timing::always : info.timing;
      Maybe<Bounds>& all = self.unlistedReach_[static_cast<std::size_t>(timing)];
      const double travel = furthestTravel(obstacle, info.motion);
      self.unlistedArea_ = self.unlistedArea_.including(obstacle.bounds(self.context_.half).grown(travel));
      self.unlistedTravel_ = std::max(self.unlistedTravel_, travel);
      all = all ? all->including(reach) : reach;
    }
  }
};

Neighbourhood::Neighbourhood(const Context& context, const Bounds& centres, ObstacleSpace room)
    : context_(context), centres_(centres), room_(room) {
  Gatherer gatherer{*this};
  ObstacleReader reader{context, centres};
  reader.readAll(gatherer, context.poses);
  hasInvalidSurface_ = reader.metInvalidSurface();
}

bool Neighbourhood::wantsUnlisted(const Search& search) const {
  const auto wants = [&](Timing timing) {
    const Maybe<Bounds>& reach = unlistedReach_[static_cast<std::size_t>(timing)];
    return reach && search.wantsKind(Role::solid, Mobility::driven, timing) && search.wantsReach(*reach);
  };
  return wants(Timing::always) || wants(Timing::beforeStep) || wants(Timing::afterStep);
}

void Neighbourhood::searchRest(const Bounds& centres, const Search& search) const {
  if (search.wantsKind(Role::sensor, Mobility::fixed, Timing::always)) {
    if (!keptAllSensors_) searchWorld(centres, search);
    return;
  }
  Streamer streamer{search};
  // As widely as those that were kept, since which are which depends on the room and the broad phase's order.
  ObstacleReader reader{context_, centres_};
  if (wantsUnlisted(search)) reader.readWithin(unlistedArea_, unlistedTravel_, streamer);
  for (std::size_t i = 0; i < listedCount_; ++i) {
    const ListedPart& listed = room_.listed[i];
    if (!search.wantsReach(box2d::toBounds(listed.reach)) ||
        !search.wantsKind(Role::solid, listed.mobility, listed.timing))
      continue;
    streamer.only = listed.timing;
    reader.read({listed.shape, listed.child}, box2d::bodyOf(listed.shape), streamer);
  }
}

void Neighbourhood::searchWorld(const Bounds& centres, const Search& search) const {
  Streamer streamer{search};
  ObstacleReader{context_, centres}.readAll(streamer);
}

}  // namespace foothold::detail
