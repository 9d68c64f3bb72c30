// A rehearsed character.
#pragma once

#include <foothold/motor.hpp>

#include "geometry/bounds.hpp"

namespace foothold::detail {

struct FOOTHOLD_API Walker {
  Motor motor;
  Controller2D controller;
  b2Vec2 position;
  int tick = 0;
  /// What the level will add to its next step.
  b2Vec2 wind{0, 0};

  void follow(const MoveResult& move) {
    position = narrow(widen(position) + widen(move.displacement));
    ++tick;
  }

  Vec centre() const;
  /// From the box. 0 if it covers the point.
  double distanceTo(Vec point) const;
  /// Whether it has fallen off a level with those bounds. It comes back down from above one.
  bool hasLeft(const Bounds& level) const;
};

}  // namespace foothold::detail
