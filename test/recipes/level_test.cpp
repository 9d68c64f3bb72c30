// The recipe of "Levels from Tiled and LDtk".
#include <foothold/level.hpp>

#include "recipes/recipe.hpp"

namespace foothold::test {
namespace {

TEST_F(Recipe, ALevelIsWalkedToItsExit) {
  const std::string file = CAVE_FILE;
  const auto world = stage.world();
  const auto report = [](const std::string& cause) { ADD_FAILURE() << cause; };
  int wins = 0;
  const auto win = [&] { ++wins; };
  spawn({0, 0});
#include "level.inc"
  EXPECT_TRUE(isNear(positionOf(body), {2.5f, -10 + 0.7f}, noDrift));
  player.teleport({26, -9});
  player.input.run = 1;
  repeat(1, [&] {
    characters.step(dt);
#include "level-step.inc"
  });
  EXPECT_EQ(wins, 1);
}

}  // namespace
}  // namespace foothold::test
