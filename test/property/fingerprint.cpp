// Prints hashes of many moves, for comparing one compiler's or platform's results with another's.
#include <fmt/format.h>

#include "property/invariants.hpp"
#include "property/playthrough.hpp"

int main() {
  using namespace foothold::test;
  for (const bool turns : {false, true}) {
    std::uint64_t moves = 0;
    std::uint64_t steps = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      Random random{seed};
      WorldPlan plan = planWorld(random, Movers::some);
      if (!turns) stopTurning(plan);
      Playthrough game{plan, seed};
      for (int tick = 0; tick < 250; ++tick) moves = fingerprint(game.step(), moves);
      if (seed < 20) steps ^= (turns ? walkRandomCrowd(seed) : walkCrowdAmongUprightBodies(seed)).hash;
    }
    fmt::print("{}: controller {:016x}, characters {:016x}\n", turns ? "turning" : "upright", moves, steps);
  }
}
