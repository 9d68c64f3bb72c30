// The public types in words.
#include <set>

#include "support/scene.hpp"

namespace foothold::test {
namespace {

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

// These must stay usable in constant expressions, so they cannot hold Box2D 2.4's b2Vec2.
static_assert(Surface{}.speed == 0 && MotorConfig{}.canJump && !MotorEvents{}.landed &&
              !CollisionInfo{}.below);

TEST(Statuses, EachHasWordsOfItsOwn) {
  std::set<std::string> seen{describe(static_cast<Status>(-1))};
  for (int status = 0; status <= static_cast<int>(Status::missingCharacter); ++status)
    EXPECT_TRUE(seen.insert(describe(static_cast<Status>(status))).second) << status;
}

}  // namespace
}  // namespace foothold::test
