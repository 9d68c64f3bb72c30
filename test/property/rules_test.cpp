// The rules that every move keeps, in random worlds.
#include <gtest/gtest.h>

#include "property/formation.hpp"
#include "property/invariants.hpp"

namespace foothold::test {
namespace {

TEST(RandomWorlds, EveryRuleHoldsAtEveryTick) {
  WalkReport total;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const WalkReport report = walkRandomWorld(seed);
    EXPECT_EQ(report.failure, "");
    total += report;
  }
  EXPECT_GT(total.grounded, total.moves / 4);
  EXPECT_GT(total.carried, 0);
  EXPECT_GT(total.crushed, 0);
}

TEST(RandomWorlds, EveryRuleHoldsInACrowdAmongCrates) {
  WalkReport total;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const WalkReport report = walkRandomCrowd(seed);
    EXPECT_EQ(report.failure, "");
    total += report;
  }
  EXPECT_GT(total.grounded, total.moves / 4);
  EXPECT_GT(total.carried, total.moves / 100);
  EXPECT_GT(total.crushed, 0);
}

TEST(RandomWorlds, EveryRuleHoldsInAHeapOfAnyMassWithAnyGravity) {
  WalkReport total;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const WalkReport report = walkHeap(seed);
    EXPECT_EQ(report.failure, "");
    total += report;
  }
  EXPECT_GT(total.carried, total.moves / 50);
}

TEST(RandomWorlds, EveryRuleHoldsInAPackedCrowd) {
  WalkReport total;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    const WalkReport report = walkPackedCrowd(seed);
    EXPECT_EQ(report.failure, "");
    total += report;
  }
  EXPECT_GT(total.crushed, 0);
}

TEST(RandomWorlds, EveryRuleHoldsInRowsStacksAndPiles) {
  WalkReport total;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const WalkReport report = walkFormation(seed);
    EXPECT_EQ(report.failure, "");
    total += report;
  }
  EXPECT_GT(total.carried, total.moves / 3);
}

TEST(RandomWorlds, AFormationThatOnceEndedInsideAWallKeepsOutOfIt) {
  EXPECT_EQ(walkFormation(51870).failure, "");
}

TEST(RandomWorlds, TheOrderOfAddingChangesNoBit) {
  for (std::uint64_t seed = 0; seed < 15; ++seed) {
    Formation planned{seed};
    Formation reversed{seed, AddingOrder::reversed};
    for (int tick = 0; tick < 150; ++tick) {
      for (Formation* each : {&planned, &reversed}) {
        each->prepare();
        each->characters.step(each->dt);
        each->finish();
      }
      ASSERT_EQ(planned.hash(), reversed.hash()) << "seed " << seed << ", tick " << tick;
    }
  }
}

}  // namespace
}  // namespace foothold::test
