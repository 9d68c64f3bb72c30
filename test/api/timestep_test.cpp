// The fixed timestep.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

TEST(Timestep, AccumulatesAndGivesTheFractionToDrawAt) {
  FixedTimestep clock{0.25f};
  EXPECT_EQ(clock.advance(0.125f).steps, 0);
  EXPECT_EQ(clock.fraction(), 0.5f);
  EXPECT_EQ(clock.advance(0.4375f).steps, 2);
  EXPECT_EQ(clock.fraction(), 0.25f);
}

TEST(Timestep, AFrameOfOneStepIsAlwaysOneStep) {
  FixedTimestep clock;
  for (int i = 0; i < 100000; ++i) ASSERT_EQ(clock.advance(1.0f / 60).steps, 1);
}

TEST(Timestep, DropsWhatItCannotCatchUp) {
  FixedTimestep clock{0.25f, 3};
  EXPECT_EQ(clock.advance(1e30f).steps, 3);
  EXPECT_EQ(clock.advance(0).steps, 0);
}

TEST(Timestep, RefusesBadTimesAndIsUnchanged) {
  FixedTimestep clock{0.25f};
  EXPECT_EQ(clock.advance(0.125f).status, Status::ok);
  for (const float bad : {-1.0f, NAN, INFINITY})
    EXPECT_EQ(clock.advance(bad).status, Status::invalidTimeStep);
  EXPECT_EQ(clock.fraction(), 0.5f);
  EXPECT_EQ(FixedTimestep{0}.advance(1).status, Status::invalidTimeStep);
  EXPECT_EQ((FixedTimestep{1, 0}.advance(1).status), Status::invalidArgument);
}

}  // namespace
}  // namespace foothold::test
