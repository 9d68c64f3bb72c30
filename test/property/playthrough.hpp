// A random world with a player in it, for the tests that compare one run with another.
#pragma once

#include <cstring>

#include "property/random_world.hpp"

namespace foothold::test {

class Playthrough {
 public:
  /// All that a rollback must save, beside the bodies.
  struct State {
    Controller2D controller;
    RandomPlayer player;
    CollisionInfo touching;
    int tick = 0;
  };

  Playthrough(const WorldPlan& plan, std::uint64_t seed, const Placement& placement = {})
      : world(plan, placement), state{Controller2D{world.config}, RandomPlayer{seed}, {}}, plan_(plan) {
    Random random{seed};
    world.spawn(random);
  }

  b2Vec2 nextMove() { return state.player.nextMove(plan_, state.touching, options); }
  MoveResult step() { return step(nextMove()); }

  MoveResult step(b2Vec2 wanted) {
    return step([&] { return state.controller.move(world.character, wanted, plan_.dt, options); });
  }

  template <class Move>
  MoveResult step(Move move) {
    world.driveMovers(state.tick++);
    const MoveResult result = move();
    applyDisplacement(world.character, result.displacement, plan_.dt);
    world.stage.step(plan_.dt);
    state.touching = result.collisions;
    return result;
  }

  RandomWorld world;
  State state;
  MoveOptions options;

 private:
  const WorldPlan& plan_;
};

/// A hash of every bit of a result but its handles.
inline std::uint64_t fingerprint(const MoveResult& result, std::uint64_t hash = 0) {
  const auto mix = [&](std::initializer_list<float> values) {
    for (const float value : values) {
      std::uint32_t bits = 0;
      std::memcpy(&bits, &value, sizeof bits);
      hash = (hash ^ bits) * 0x100000001b3U + 1;
    }
  };
  const auto number = [](auto value) { return static_cast<float>(static_cast<int>(value)); };
  const CollisionInfo& flags = result.collisions;
  mix({result.displacement.x, result.displacement.y, result.stepRise, result.recovery.x, result.recovery.y,
       result.ground.velocity.x, result.ground.velocity.y, flags.slopeAngle, flags.slopeAngleOld,
       number(flags.above), number(flags.below), number(flags.left), number(flags.right),
       number(flags.slidingDownSlope), number(result.condition)});
  for (const Contact& contact : result.contacts) {
    mix({contact.point.x, contact.point.y, contact.normal.x, contact.normal.y, number(contact.side)});
  }
  return hash;
}

}  // namespace foothold::test
