// The property test, for as long as asked: foothold_soak MOVES [FIRST_SEED]
#include <fmt/format.h>

#include <cstdlib>

#include "property/invariants.hpp"

int main(int argc, char** argv) {
  char* end = nullptr;
  const double wantedMoves = argc > 1 ? std::strtod(argv[1], &end) : 0;
  bool isUnderstood = argc <= 3 && wantedMoves >= 1 && *end == '\0';
  const std::uint64_t firstSeed = argc > 2 ? std::strtoull(argv[2], &end, 10) : 0;
  isUnderstood = isUnderstood && *end == '\0';
  if (!isUnderstood) {
    fmt::print(stderr, "usage: soak MOVES [FIRST_SEED], for example: soak 1e6\n");
    return 2;
  }

  foothold::test::WalkReport total;
  int failures = 0;
  std::uint64_t seed = firstSeed;
  for (; static_cast<double>(total.moves) < wantedMoves; ++seed) {
    const foothold::test::WalkReport report = foothold::test::walkRandomWorld(seed);
    total += report;
    if (report.failure.empty()) continue;
    ++failures;
    fmt::print("{}\n", report.failure);
  }
  fmt::print("{} moves in worlds {} to {} ({} grounded, {} carried, {} crushed): {} worlds failed\n",
             total.moves, firstSeed, seed - 1, total.grounded, total.carried, total.crushed, failures);
  return failures == 0 ? 0 : 1;
}
