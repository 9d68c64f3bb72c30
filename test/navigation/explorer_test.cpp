// When a search tries another button.
#include "navigation/explorer.hpp"

#include <set>

#include "navigation/scouted_scene.hpp"

namespace foothold::test {
namespace {

using detail::Action;
using detail::Verdict;

class Explorers : public ScoutedScene {
 protected:
  /// The ticks at which a jump is tried, on a run from the origin. None of the jumps is followed up.
  std::set<int> jumpTicksOn(std::int8_t run) {
    prepare();
    detail::Explorer explorer{
        scout->settle(PlaceKind::ground, {0, 0.8}, 0).value(),
        {dt,
         {Action{run}, Action{run, Action::Jumping::pressed}, Action{run, Action::Jumping::stillHeld}},
         {0, 99},
         9999,
         1U << 20U}};
    std::set<int> ticks;
    const auto referee = [&](const detail::Walker& walker, const MotorResult& step) {
      if (step.events.jumped != Jump::none) ticks.insert(walker.tick);
      return step.events.jumped != Jump::none || walker.tick > 40 ? Verdict::deadEnd : Verdict::goesOn;
    };
    EXPECT_EQ(explorer.advance(*rehearsal, referee, 9999), RouteState::exhausted);
    return ticks;
  }
};

// The first tick holds the button as the game may, and the second presses it after a release. A run covers
// 0.35 m in its first six ticks, and then 0.7 m in each six.

TEST_F(Explorers, OnOpenGroundThatIsEveryTenthOfASecond) {
  floor();
  EXPECT_EQ(jumpTicksOn(1), (std::set{1, 2, 7, 13, 19, 25, 31, 37}));
}

TEST_F(Explorers, ItIsAlsoAsSoonAsItLeavesABrink) {
  settings.coyoteTime = 0.03f;
  block({-9, -1}, {0.85f, 0});
  EXPECT_EQ(jumpTicksOn(1), (std::set{1, 2, 7, 13, 15}));
}

TEST_F(Explorers, AndAsSoonAsItMeetsAWallOnEitherSideButOnlyOnce) {
  floor();
  block({1.65f, 0}, {9, 9});
  block({-9, 0}, {-1.65f, 9});
  for (const int run : {-1, 1})
    EXPECT_EQ(jumpTicksOn(static_cast<std::int8_t>(run)), (std::set{1, 2, 7, 13, 15}));
}

}  // namespace
}  // namespace foothold::test
