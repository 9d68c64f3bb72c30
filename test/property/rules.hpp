// What must hold of one character after every move, by an overlap test that shares no code with the
// controller.
#pragma once

#include "property/random_world.hpp"

namespace foothold::test {

struct Tick {
  Config config;
  b2Vec2 start;
  b2Vec2 end;
  b2Vec2 wanted;
  MoveResult result;

  detail::overlap::Convex box() const { return detail::overlap::characterBox(config, end); }
};

/// With company, the box may also stand on, be held up by or be crushed by what these rules do not know of.
enum class Company { none, some };

class Rules {
 public:
  Rules(const WorldPlan& plan, const Placement& placement, const RandomWorld& world, Company company);

  /// Null if all of them hold.
  const char* firstBroken(const Tick& tick);
  /// The documented limit on an overlap, which grows far from the origin.
  double skin() const { return skin_; }
  double fastestMover() const;
  /// As long as the box's own path can be: what was asked for, and the lips, steps and corners on the way.
  double longestPath(const Tick& tick) const;

 private:
  detail::Vec toPlan(b2Vec2 direction) const;
  bool wentThroughASolid(const Tick& tick, const detail::overlap::Convex& box) const;
  double depthInAnything(const detail::overlap::Convex& box) const;
  const char* firstBrokenAmongStillThings(const Tick& tick, const detail::overlap::Convex& box,
                                          double inLevel) const;

  const WorldPlan& plan_;
  const Placement& placement_;
  const RandomWorld& world_;
  Company company_;
  double floatStep_;
  double graze_;
  double skin_;
  double depth_ = 0;
  bool mayBeBehindChain_ = false;
};

}  // namespace foothold::test
