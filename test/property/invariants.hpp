// Walks a random world and checks every tick against an overlap test that shares no code with the controller.
#pragma once

#include <cstdint>
#include <string>

namespace foothold::test {

struct WalkReport {
  /// Empty if every rule held.
  std::string failure;
  long moves = 0;
  // So that a run can show that it met something.
  long grounded = 0;
  long carried = 0;
  long crushed = 0;

  void operator+=(const WalkReport& other) {
    moves += other.moves;
    grounded += other.grounded;
    carried += other.carried;
    crushed += other.crushed;
  }
};

WalkReport walkRandomWorld(std::uint64_t seed);

}  // namespace foothold::test
