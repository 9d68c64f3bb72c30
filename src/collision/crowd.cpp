#include "collision/crowd.hpp"

#include "collision/own_shape.hpp"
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

// With the rounding of its shape's corners. A fast push can make centimetres of that, and all must agree.
Bounds boxAsOthersSeeIt(const Context& context) {
  const Pose pose = box2d::poseOf(context.self);
  Bounds bounds{{0, 0}, {0, 0}};
  for (const b2Vec2 corner : cornersOfBox(context.self, context.frame.position - pose.position,
                                          context.frame.rotation(upward), context.half))
    bounds = bounds.including(context.frame.toLocal(pose(widen(corner))));
  return bounds;
}

}  // namespace

// A sink for `ObstacleReader`, which adds one member's neighbours.
class Crowd::Finder {
 public:
  Finder(Crowd& crowd, Member& member, const Context& caller)
      : crowd_(crowd), member_(member), caller_(caller) {}

  static bool wants(const ShapeInfo& info) {
    return info.mobility == Mobility::driven ||
           (info.mobility == Mobility::character && info.role == Role::solid);
  }
  Obstacle& slot() { return scratch_; }

  void take(const Obstacle& obstacle) {
    const Bounds bounds = obstacle.bounds(member_.bounds.half());
    if (obstacle.info.mobility == Mobility::driven) {
      member_.isNearMover = true;
    } else if (same(member_.body, caller_.self) ||
               areNeighbours(member_.bounds, bounds, caller_.longestThrow)) {
      crowd_.add({obstacle.info.body, bounds, false, Forecast::none()});
    }
  }

 private:
  Crowd& crowd_;
  Member& member_;
  const Context& caller_;
  Obstacle scratch_;
};

double longestThrowNear(const Context& context, const Bounds& centres, box2d::Glimpse glimpse) {
  if (!glimpse.hasCharacters) return 0;
  const double sight = longestRowInMetres * box2d::unitsPerMetre();
  if (glimpse.distance < sight) {
    const Bounds area =
        Bounds::around(context.frame(centres.centre()), {0, 0}).grown(largest(centres.half() + context.half));
    glimpse = box2d::forEachPart(context.world, context.self, area, {context.worldStep, false, sight},
                                 [](box2d::Part /*part*/, Body /*body*/) {});
  }
  return std::min(glimpse.longestThrow, sight);
}

void Crowd::gather(const Context& context, const Bounds& centres) {
  count_ = searched_ = 0;
  isWhole_ = true;
  add({context.self, boxAsOthersSeeIt(context), false, Forecast::none()});
  while (searched_ < count_) {
    Member& member = members_[searched_];
    std::swap(member, *std::min_element(&member, end(), isNearer));
    const Vec centre = member.bounds.centre();
    const Bounds area = searched_++ == 0 ? centres : Bounds{centre, centre};
    const Context own = context.as(member.body, member.bounds);
    Finder finder{*this, member, context};
    ObstacleReader{own, area.grown(furthestJostle(own.half, context.longestThrow))}.readAll(finder);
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
