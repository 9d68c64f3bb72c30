#include "collision/neighbourhood.hpp"

#include "collision/reader.hpp"

namespace foothold::detail {
namespace {

// Builds each obstacle in turn in the same place, for a search to visit.
class Streamer {
 public:
  explicit Streamer(const Search& search) : search_(search) { scratch_.isKept = false; }

  bool wants(const ShapeInfo& info) const { return search_.wantsKind(info.role, info.timing); }
  Obstacle& slot() { return scratch_; }
  void take(const Obstacle& obstacle) const {
    if (search_.wantsReach(obstacle.reach)) search_.visit(obstacle);
  }

 private:
  const Search& search_;
  Obstacle scratch_;
};

}  // namespace

struct Neighbourhood::Gatherer {
  Neighbourhood& self;

  static bool wants(const ShapeInfo& /*info*/) { return true; }
  Obstacle& slot() const { return self.kept_[self.keptCount_]; }

  void take(Obstacle& obstacle) const {
    const ShapeInfo& info = obstacle.info;
    self.hasMovers_ |= info.mobility != Mobility::dynamic && !info.motion.isStill();
    self.hasSensors_ |= info.role == Role::sensor;
    self.hasOneSided_ |= obstacle.oneSided;
    obstacle.isKept = true;
    self.keptAll_ = self.keptCount_ < keptCapacity;
    if (self.keptAll_) ++self.keptCount_;
  }
};

Neighbourhood::Neighbourhood(const Context& context, const Bounds& centres)
    : context_(context), centres_(centres) {
  Gatherer gatherer{*this};
  ObstacleReader{context, centres}.readAll(gatherer);
}

void Neighbourhood::searchRest(const Bounds& centres, const Search& search) const {
  searchWorld(centres, search);
}

void Neighbourhood::searchWorld(const Bounds& centres, const Search& search) const {
  Streamer streamer{search};
  ObstacleReader{context_, centres}.readAll(streamer);
}

}  // namespace foothold::detail
