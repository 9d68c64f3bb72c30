// Walks a random world, and checks the rules at every tick.
#pragma once

#include <cstdint>
#include <string>

#include "property/fingerprint.hpp"

namespace foothold::test {

struct WalkReport {
  /// Empty if every rule held.
  std::string failure;
  long moves = 0;
  // So that a run can show that it met something.
  long grounded = 0;
  long carried = 0;
  long crushed = 0;
  /// Of every bit of every result.
  std::uint64_t hash = 0;

  void count(const MoveResult& result) {
    ++moves;
    hash = fingerprint(result, hash);
    grounded += result.collisions.below ? 1 : 0;
    carried += result.ground.velocity.x != 0 || result.ground.velocity.y != 0 ? 1 : 0;
    crushed += result.condition == Condition::crushed ? 1 : 0;
  }

  void operator+=(const WalkReport& other) {
    moves += other.moves;
    grounded += other.grounded;
    carried += other.carried;
    crushed += other.crushed;
  }
};

/// The bare controller alone, at any speed, angle and distance from the origin.
WalkReport walkRandomWorld(std::uint64_t seed);
/// Several motors among dynamic bodies.
WalkReport walkRandomCrowd(std::uint64_t seed);
/// A dozen motors among moving solids.
WalkReport walkPackedCrowd(std::uint64_t seed);
/// Several characters with the default settings among many crates, from 10 g to 10 t, with any gravity.
WalkReport walkHeap(std::uint64_t seed);
/// A row, a stack or a pile on a moving deck, with a wall that pushes it.
WalkReport walkFormation(std::uint64_t seed);
/// Several motors with no dynamic body, and no mover that turns.
WalkReport walkCrowdAmongUprightBodies(std::uint64_t seed);

}  // namespace foothold::test
