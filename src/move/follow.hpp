// Following a surface. Every phase moves the box in straight legs, and turns it along the face that it hits.
// A face ends, so a leg along one stops just past its end, where the box can look for the next.
#pragma once

#include "collision/cast.hpp"

namespace foothold::detail {

struct Leg {
  /// What stopped it.
  Maybe<Hit> hit;
  double travelled;
  Vec end;
  /// How far along the leg the face ended.
  double runout;

  bool leftFace() const { return travelled > runout; }
};

/// Goes along `path` until it hits something or is just past the end of `face`. With no face, it is a cast.
inline Leg follow(const Obstacles& obstacles, const Face* face, Path path, const CastRules& rules = {}) {
  double runout = infinity;
  if (face != nullptr) {
    runout = face->runout(path.from, path.direction);
    path.length = std::min(path.length, runout + obstacles.context().tolerances.pastVertex(face->radius));
  }
  Leg leg{cast(obstacles, path, rules), path.length, path.from, runout};
  if (leg.hit) leg.travelled = leg.hit->distance;
  leg.end = path.at(leg.travelled);
  return leg;
}

/// Counts a phase's legs, so that it ends even in a corner that turns the box to and fro.
class LegBudget {
 public:
  bool hasMore() const { return legs_ < maxLegs && idleLegs_ < maxIdleLegs; }
  void spend(double travelled) {
    ++legs_;
    idleLegs_ = travelled > 0 ? 0 : idleLegs_ + 1;
  }

 private:
  int legs_ = 0;
  int idleLegs_ = 0;
};

}  // namespace foothold::detail
