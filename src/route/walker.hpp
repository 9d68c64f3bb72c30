// A rehearsed character, and the world that it is rehearsed in.
#pragma once

#include <foothold/motor.hpp>

#include "geometry/bounds.hpp"

namespace foothold::detail {

struct Walker {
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
};

/// What a step of a rehearsal has come to.
enum class Verdict { goesOn, arrived, deadEnd };

class Playfield {
 public:
  /// Steps the motor. The walker has yet to follow the move.
  virtual MotorResult step(Walker& walker, const MotorInput& buttons) = 0;
  /// Judges the walker after that.
  virtual Verdict judge(const Walker& walker, const MoveResult& move) = 0;
  /// Tells apart the times at which the level round the walker differs.
  virtual std::uint64_t phaseAt(const Walker& walker) const = 0;

 protected:
  ~Playfield() = default;
};

/// The bounds of the shapes within `region`, and of `including`.
Bounds levelBounds(Body character, const Bounds& region, Bounds including);

/// Whether the walker has fallen off a level with those bounds. It comes back down from above one.
bool hasLeft(const Bounds& level, const Walker& walker);

}  // namespace foothold::detail
