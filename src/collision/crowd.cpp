#include "collision/crowd.hpp"

#include "collision/reader.hpp"

namespace foothold::detail {
namespace {

// The world's own coordinates are the same for every member, to the last bit.
bool isBefore(const Member& a, const Member& b) {
  const Vec first = box2d::positionOf(a.body);
  const Vec second = box2d::positionOf(b.body);
  return std::pair{first.y, first.x} < std::pair{second.y, second.x};
}

bool isNearer(const Member& a, const Member& b) {
  const double first = largest(a.bounds.centre());
  const double second = largest(b.bounds.centre());
  return first != second ? first < second : isBefore(a, b);
}

}  // namespace

// A sink for `ObstacleReader`, which adds one member's neighbours.
class Crowd::Finder {
 public:
  Finder(Crowd& crowd, Member& member, Body caller) : crowd_(crowd), member_(member), caller_(caller) {}

  static bool wants(const ShapeInfo& info) {
    return info.mobility == Mobility::driven ||
           (info.mobility == Mobility::character && info.role == Role::solid);
  }
  Obstacle& slot() { return scratch_; }

  void take(const Obstacle& obstacle) {
    const Bounds bounds = obstacle.bounds(member_.bounds.half());
    if (obstacle.info.mobility == Mobility::driven) {
      member_.isNearMover = true;
    } else if (same(member_.body, caller_) || areNeighbours(member_.bounds, bounds)) {
      crowd_.add({obstacle.info.body, bounds, false, Forecast::none()});
    }
  }

 private:
  Crowd& crowd_;
  Member& member_;
  Body caller_;
  Obstacle scratch_;
};

void Crowd::gather(const Context& context, const Bounds& centres) {
  add({context.self, Bounds::around({0, 0}, context.half), false, Forecast::none()});
  while (searched_ < count_) {
    Member& member = members_[searched_];
    std::swap(member, *std::min_element(&member, end(), isNearer));
    const Vec centre = member.bounds.centre();
    const Bounds area = searched_++ == 0 ? centres : Bounds{centre, centre};
    const Context own = context.as(member.body, member.bounds);
    Finder finder{*this, member, context.self};
    ObstacleReader{own, area.grown(furthestJostle(own.half))}.readAll(finder);
  }
  if (!box2d::hasSolidShape(context.self)) members_[0] = members_[--count_];
  std::sort(begin(), end(), isBefore);
}

const Member* Crowd::find(Body body) const {
  for (std::size_t i = 0; i < count_; ++i) {
    if (same(members_[i].body, body)) return &members_[i];
  }
  return nullptr;
}

// A full crowd keeps the nearest, so that nothing depends on the broad phase's order.
void Crowd::add(const Member& found) {
  Member* const known =
      std::find_if(begin(), end(), [&](const Member& member) { return same(member.body, found.body); });
  Member* const waiting = begin() + searched_;
  if (known != end()) {
    if (known >= waiting) known->bounds = known->bounds.including(found.bounds);
  } else if (count_ < maxCrowd) {
    members_[count_++] = found;
  } else {
    isWhole_ = false;
    if (waiting == end()) return;
    Member& furthest = *std::max_element(waiting, end(), isNearer);
    if (isNearer(found, furthest)) furthest = found;
  }
}

}  // namespace foothold::detail
