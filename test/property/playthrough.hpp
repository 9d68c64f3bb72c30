// A random world with a player in it, for the tests that compare one run with another.
#pragma once

#include "property/fingerprint.hpp"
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

}  // namespace foothold::test
