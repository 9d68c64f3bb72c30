// Following a surface. Every phase moves the box in straight legs, and turns each leg along the face last
// hit. A leg along a face stops just past the face's end, where the box can look for the next surface.
#pragma once

#include "collision/cast.hpp"

namespace foothold::detail {

struct Leg {
  /// What stopped the leg.
  Maybe<Hit> hit;
  double travelled;
  Vec end;
  /// How far along the leg the face ended.
  double runout;

  bool leftFace() const { return travelled > runout; }
};

/// Goes along `path` until the box hits something or is just past the end of `face`, which may be null.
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

/// Limits a phase's legs, so that the phase ends even in a corner that deflects the box to and fro.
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
