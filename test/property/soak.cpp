// The property test, for as long as asked: foothold_soak MOVES [FIRST_SEED]
// The count is of moves through `Characters`. Those of lone controllers come on top.
#include <fmt/format.h>

#include <cstdlib>

#include "property/invariants.hpp"

int main(int argc, char** argv) {
  char* movesEnd = nullptr;
  char* seedEnd = nullptr;
  const double wantedMoves = std::strtod(argc > 1 ? argv[1] : "", &movesEnd);
  const std::uint64_t firstSeed = std::strtoull(argc > 2 ? argv[2] : "0", &seedEnd, 10);
  if (argc > 3 || !(wantedMoves >= 1) || *movesEnd != '\0' || *seedEnd != '\0') {
    fmt::print(stderr, "usage: soak MOVES [FIRST_SEED], for example: soak 1e6\n");
    return 2;
  }

  foothold::test::WalkReport total;
  long loneMoves = 0;
  int failures = 0;
  std::uint64_t seed = firstSeed;
  for (; static_cast<double>(total.moves - loneMoves) < wantedMoves; ++seed) {
    using namespace foothold::test;
    for (const auto walk : {walkRandomWorld, walkRandomCrowd, walkHeap, walkPackedCrowd, walkFormation}) {
      // These make the most moves, so only every fifth seed has them.
      if ((walk == walkPackedCrowd || walk == walkFormation) && seed % 5 != 0) continue;
      const WalkReport report = walk(seed);
      total += report;
      if (walk == walkRandomWorld) loneMoves += report.moves;
      if (report.failure.empty()) continue;
      ++failures;
      fmt::print("{}\n", report.failure);
      static_cast<void>(std::fflush(stdout));
    }
  }
  fmt::print(
      "{} moves of Characters and {} lone in worlds {} to {} ({} grounded, {} carried, {} crushed): {} "
      "worlds failed\n",
      total.moves - loneMoves, loneMoves, firstSeed, seed - 1, total.grounded, total.carried, total.crushed,
      failures);
  return failures == 0 ? 0 : 1;
}
