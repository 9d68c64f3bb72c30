// The vector tools, the timestep and the formatters.
#include <set>

#include "support/scene.hpp"

namespace foothold::test {
namespace {

TEST(VectorTools, WorkForANormalOfAnyLength) {
  for (const float length : {1.0f, 2.0f, 1e-30f, 1e30f}) {
    const b2Vec2 normal{-length, 0};
    EXPECT_TRUE(isNear(slide({2, 1}, normal), {0, 1}, 0));
    EXPECT_TRUE(isNear(slide({-2, 1}, normal), {-2, 1}, 0));
    EXPECT_TRUE(isNear(reflect({2, 1}, normal), {-2, 1}, 0));
    EXPECT_TRUE(isNear(project({2, 1}, normal), {2, 0}, 0));
    EXPECT_TRUE(isNear(projectOnPlane({-2, 1}, normal), {0, 1}, 0));
  }
}

TEST(VectorTools, SlideUpASlope) { EXPECT_TRUE(isNear(slide({5, 0}, {-0.6f, 0.8f}), {3.2f, 2.4f}, 1e-6f)); }

TEST(VectorTools, AZeroNormalIsNoSurface) {
  EXPECT_TRUE(isNear(project({2, 1}, {0, 0}), {0, 0}, 0));
  EXPECT_TRUE(isNear(reflect({2, 1}, {0, 0}), {2, 1}, 0));
}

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

TEST(Format, ShowsThePublicTypes) {
  Scene scene;
  scene.floor();
  scene.block({0.9f, 0}, {2, 2});
  scene.spawn({0, 0});
  scene.move({1, 0});
  EXPECT_EQ(fmt::format("{}", scene.result.collisions), "below, right");
  EXPECT_EQ(fmt::format("{}", scene.result.contacts[0]), "right at (0.9, 0.8), normal (-1, 0)");
  EXPECT_EQ(fmt::format("{}", MoveResult{}), "moved (0, 0); touching none; free");
  EXPECT_EQ(fmt::format("{:>9}|{}", Mode::topDown, Status::noRoom), "  topDown|there is no room for the box");
  EXPECT_EQ(fmt::format("{}", MotorInput{-1, true}), "run -1, jump");
  EXPECT_EQ(fmt::format("{}", Config{}).rfind("halfExtents (0.4, 0.7), offset (0, 0), skinWidth 0.015,", 0),
            0U);
}

// Release 1.0 let these be constants, which a b2Vec2 among their fields would not on Box2D 2.4.
static_assert(Surface{}.speed == 0 && MotorConfig{}.canJump && !MotorEvents{}.landed &&
              !CollisionInfo{}.below);

TEST(Statuses, EachHasWordsOfItsOwn) {
  std::set<std::string> seen{describe(static_cast<Status>(-1))};
  for (int status = 0; status <= static_cast<int>(Status::notPolygon); ++status)
    EXPECT_TRUE(seen.insert(describe(static_cast<Status>(status))).second) << status;
}

}  // namespace
}  // namespace foothold::test
