// What LDtk's files say.
#include "level/levels.hpp"
#include "level/project.hpp"

namespace foothold::test {
namespace {

using Ldtk = LevelFiles;

TEST_F(Ldtk, ValuesTagsAndEntitiesHaveTheirRoles) {
  const Level level = load(ldtkProject());
  EXPECT_EQ(textOf(level),
            "\n0 0 0: 0,-3 4,-3 4,-2 0,-2\n1 1 0: 2,0 0,0 0,-1 2,-1\n1 2 0: 0,-1 1,-1\n2 1 0: 1,-1 0,-1 0,-2 "
            "1,-2\n4 3 0.5: 3.5,-0.5");
  const LevelObject& player = level.objects.at(level.start.value());
  EXPECT_TRUE(isNear(player.low, {1, -2}, 0) && isNear(player.high, {2, -0.5f}, 0) &&
              isNear(level.size, {4, 3}, 0));
  EXPECT_TRUE(player.id == "p" && player.name == "Player" && player.type == "Player" &&
              player.layer == "Things");
  EXPECT_EQ(player.properties, (LevelProperties{{"life", "3"}, {"path.0.cx", "1"}, {"path.0.cy", "2"}}));
  EXPECT_TRUE(isNear(level.startFor({}), {1.5f, -2 + 0.7f}, noDrift));
}

TEST_F(Ldtk, ARuleGivesAValueOrATileAForm) {
  const Level level = load(ldtkProject(), "solid slope-up = value:3\nwater 0 0.5 = tile:Cave/6");
  EXPECT_TRUE(areaOf(level) == 4.5 && covers(level, {3.9f, -1.2f}));
  EXPECT_TRUE(covers(level, {2.1f, -0.7f}, LevelRole::water) &&
              covers(level, {3.9f, -0.7f}, LevelRole::water))
      << "the first is flipped";
  EXPECT_EQ(areaOf(level, LevelRole::water), 0.5);
}

TEST_F(Ldtk, ALevelOfAnyWorldMayHaveAFileOfItsOwn) {
  const std::string own =
      write("game/Two.ldtkl", R"({"identifier": "Two", "worldX": 32, "worldY": 16, )" + ldtkLayers + "}");
  const std::string project = write(
      "game.ldtk",
      ldtkProject(
          R"("levels": [], "worlds": [{"identifier": "Over", "levels": [{"identifier": "One", "externalRelPath": "gone.ldtkl"}]},
    {"identifier": "Under", "levels": [{"identifier": "One"}, {"identifier": "Two", "layerInstances": null, "externalRelPath": "game/Two.ldtkl"}]}])"));
  const Level level = loadLevel(project, {"two"});
  EXPECT_TRUE(level.name == "Under/Two" && level.names.size() == 3 && isNear(level.placeInWorld, {2, -1}, 0));
  EXPECT_EQ(textOf(level), textOf(load(ldtkProject())));
  EXPECT_EQ(textOf(loadLevel(own)), textOf(level));
  EXPECT_NE(loadLevel(project, {"One"}).error.find(R"(could be "Over/One" or "Under/One")"),
            std::string::npos);
  EXPECT_NE(loadLevel(project).error.find("gone.ldtkl: cannot be read"), std::string::npos);
}

}  // namespace
}  // namespace foothold::test
