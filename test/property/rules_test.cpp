// The rules that every move keeps, in random worlds.
#include <gtest/gtest.h>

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

TEST(RandomWorlds, EveryRuleHoldsInAPackedCrowd) {
  WalkReport total;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    const WalkReport report = walkPackedCrowd(seed);
    EXPECT_EQ(report.failure, "");
    total += report;
  }
  EXPECT_GT(total.crushed, 0);
}

TEST(RandomWorlds, SeedsThatOnceBrokeARule) {
  for (const std::uint64_t seed :
       {2003U, 2171U, 4000799U, 30051167U, 30052103U, 30065165U, 30083957U, 30109900U})
    EXPECT_EQ(walkRandomCrowd(seed).failure, "");
  for (const std::uint64_t seed : {652U, 30065315U, 30110695U, 40037220U, 40050725U})
    EXPECT_EQ(walkPackedCrowd(seed).failure, "");
}

}  // namespace
}  // namespace foothold::test
