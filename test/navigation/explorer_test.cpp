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

TEST_F(Explorers, ItHeadsForTheBeaconAndReusesTheMemoryOfStatesThatAreDone) {
  floor();
  prepare();
  for (const double goal : {-20.0, 20.0}) {
    // Room for the 60 states on the way and beside it, but only for the walkers of those that wait.
    const std::size_t memory = (32U << 10U) + 70 * 192 + 36 * (sizeof(detail::Walker) + 64);
    detail::Explorer explorer{scout->settle(PlaceKind::ground, {0, 0.8}, 0).value(),
                              {dt, {Action{-1}, Action{1}}, {goal, 0.8}, 9999, memory}};
    const auto referee = [&](const detail::Walker& walker, const MotorResult& /*step*/) {
      return std::abs(walker.position.x - goal) < 0.4 ? Verdict::arrived : Verdict::goesOn;
    };
    ASSERT_EQ(explorer.advance(*rehearsal, referee, 9999), RouteState::found);
    // 171 ticks lead there, and from each state it tries the other way too.
    EXPECT_EQ(explorer.route().size(), 171U);
    EXPECT_LE(explorer.steps(), 3 * 171);
  }
}

TEST_F(Explorers, AButtonIsNotHeldOnThatWasNeverPressed) {
  floor();
  prepare();
  detail::Explorer explorer{
      scout->settle(PlaceKind::ground, {0, 0.8}, 0).value(),
      {dt, {Action{1}, Action{1, Action::Jumping::stillHeld}}, {9, 0}, 9999, 1U << 20U}};
  const auto referee = [&](const detail::Walker& walker, const MotorResult& step) {
    return step.events.jumped != Jump::none || walker.tick == 30 ? Verdict::deadEnd : Verdict::goesOn;
  };
  EXPECT_EQ(explorer.advance(*rehearsal, referee, 9999), RouteState::exhausted);
  EXPECT_EQ(explorer.steps(), 30 + 1) << "the run, and the button that the game may be holding";
}

TEST_F(Explorers, AnotherButtonIsTriedAtTheTopOfAJumpButNotWhenItStartsToRun) {
  floor();
  prepare();
  detail::Walker start = scout->walkerAt({0, 3});
  start.motor.setVelocity({7, 3.5f * riseGravity * dt});
  detail::Explorer explorer{start, {dt, {Action{1}, Action{-1}}, {9, 0}, 9999, 1U << 20U}};
  std::set<int> turns;
  const auto referee = [&](const detail::Walker& walker, const MotorResult& step) {
    if (step.facing == Side::left) turns.insert(walker.tick);
    return step.facing == Side::left || walker.tick > 11 ? Verdict::deadEnd : Verdict::goesOn;
  };
  explorer.advance(*rehearsal, referee, 9999);
  EXPECT_EQ(turns, (std::set{1, 5, 11}));
}

TEST_F(Explorers, ItWaitsOnTheSpotOnlyWhereAPlatformMayCome) {
  floor();
  const auto stepsOfWaiting = [&] {
    prepare();
    detail::Explorer explorer{scout->settle(PlaceKind::ground, {0, 0.8}, 0).value(),
                              {dt, {Action{}}, {9, 0}, 9999, 1U << 20U}};
    explorer.advance(
        *rehearsal,
        [](const detail::Walker& /*walker*/, const MotorResult& /*step*/) { return Verdict::goesOn; }, 9999);
    return explorer.steps();
  };
  EXPECT_LE(stepsOfWaiting(), 2 * 6) << "an action from the start, and one from where that leaves it";
  addShuttle({0, 3}, {1, 0});
  EXPECT_GE(stepsOfWaiting(), 120) << "a whole cycle";
}

TEST_F(Explorers, OnAWallThatIsEveryTenthOfASecondToo) {
  block({0.4f, -99}, {9, 9});
  settings.wallSlideSpeed = 5;
  prepare();
  detail::Explorer explorer{scout->settle(PlaceKind::wall, {0, 5}, 1).value(),
                            {dt, {Action{1}, Action{-1}}, {0, -9}, 9999, 1U << 20U}};
  std::set<int> turns;
  const auto referee = [&](const detail::Walker& walker, const MotorResult& step) {
    if (step.state != MotorState::wallSliding) turns.insert(walker.tick);
    return step.state != MotorState::wallSliding || walker.tick > 15 ? Verdict::deadEnd : Verdict::goesOn;
  };
  explorer.advance(*rehearsal, referee, 9999);
  EXPECT_EQ(turns, (std::set{1, 7, 13}));
}

TEST_F(Explorers, ItKeepsAStateOnlyIfItsMemoryHoldsOneMoreNodeAndWalker) {
  prepare();
  const std::size_t needed = (32U << 10U) + 192 + sizeof(detail::Walker) + 64;
  for (const std::size_t memory : {needed - 1, needed}) {
    detail::Explorer explorer{scout->walkerAt({0, 0}), {dt, {Action{}}, {0, 0}, 9999, memory}};
    const auto referee = [](const detail::Walker& /*walker*/, const MotorResult& /*step*/) {
      return Verdict::deadEnd;
    };
    EXPECT_EQ(explorer.advance(*rehearsal, referee, 9),
              memory < needed ? RouteState::outOfBudget : RouteState::exhausted);
  }
}

TEST_F(Explorers, AStopOnTheGroundIsNoMomentForAJump) {
  floor();
  prepare();
  detail::Explorer explorer{
      scout->settle(PlaceKind::ground, {0, 0.8}, 0).value(),
      {dt, {Action{1}, Action{}, Action{0, Action::Jumping::pressed}}, {0, 99}, 9999, 1U << 20U}};
  std::set<int> ticks;
  const auto referee = [&](const detail::Walker& walker, const MotorResult& step) {
    if (step.events.jumped != Jump::none && walker.tick > 2) ticks.insert((walker.tick - 1) % 6);
    return step.events.jumped != Jump::none || walker.tick > 40 ? Verdict::deadEnd : Verdict::goesOn;
  };
  explorer.advance(*rehearsal, referee, 9999);
  EXPECT_EQ(ticks, std::set{0});
}

}  // namespace
}  // namespace foothold::test
