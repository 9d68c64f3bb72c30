// Prints a hash of many moves, for comparing one compiler's results with another's.
#include <fmt/format.h>

#include "property/playthrough.hpp"

int main() {
  using namespace foothold::test;
  std::uint64_t hash = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random{seed};
    const WorldPlan plan = planWorld(random, Movers::some);
    Playthrough game{plan, seed};
    for (int tick = 0; tick < 500; ++tick) hash = fingerprint(game.step(), hash);
  }
  fmt::print("{:016x}\n", hash);
}
