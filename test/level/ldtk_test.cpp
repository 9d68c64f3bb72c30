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

std::string changed(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

TEST_F(Ldtk, ALayersOffsetMovesItAndParallaxMakesItScenery) {
  const Level moved = load(changed(ldtkProject(), R"("__cWid": 4, "__cHei": 3)",
                                   R"("__cWid": 4, "__cHei": 3, "__pxTotalOffsetY": 32)"));
  EXPECT_TRUE(covers(moved, {0.5f, -4.5f}) && areaOf(moved) == 4);
  const Level art =
      load(changed(ldtkProject(), R"("__type": "Tiles")", R"("__type": "Tiles", "__pxTotalOffsetX": 64)"));
  EXPECT_TRUE(covers(art, {5.5f, -0.5f}, LevelRole::oneWay));
  for (const char* parallax :
       {R"({"uid": 2, "parallaxFactorX": 0.5})", R"({"uid": 2, "parallaxFactorY": 0.5})"})
    EXPECT_TRUE(load(changed(ldtkProject(), R"({"uid": 2})", parallax)).objects.at(0).role ==
                LevelRole::nothing);
}

TEST_F(Ldtk, ATileIsAsLargeAsTheUsualGridUnlessNoLayerOfTilesHasThat) {
  const auto usual = [](const std::string& project) {
    return changed(project, R"("defaultGridSize": 16)", R"("defaultGridSize": 8)");
  };
  EXPECT_EQ(areaOf(load(usual(ldtkProject()))), 4);
  const std::string fine = R"("__gridSize": 8)";
  EXPECT_EQ(areaOf(load(usual(changed(ldtkProject(), R"("__gridSize": 16)", fine)))), 4)
      << "that of entities";
  EXPECT_EQ(areaOf(load(usual(changed(ldtkProject(), R"("__gridSize": 16, "__tilesetDefUid")",
                                      fine + R"(, "__tilesetDefUid")")))),
            16);
  EXPECT_EQ(areaOf(load(usual(
                changed(ldtkProject(), R"("__gridSize": 16, "__cWid")", R"("__gridSize": 32, "__cWid")")))),
            16)
      << "the first layer's";
}

TEST_F(Ldtk, ATileIsFlippedOverToo) {
  const Level level =
      load(changed(ldtkProject(), R"("t": 6, "f": 1)", R"("t": 6, "f": 2)"), "water lower-half = tile:6");
  EXPECT_TRUE(covers(level, {2.5f, -0.25f}, LevelRole::water) &&
              !covers(level, {2.5f, -0.75f}, LevelRole::water));
}

TEST_F(Ldtk, PaintedTilesTakeTheirLayersRoleOnlyByARuleForAnAutoLayer) {
  const std::string named = changed(ldtkProject(), R"("__identifier": "Grid")", R"("__identifier": "Walls")");
  const std::string painted = changed(named, R"("__type": "IntGrid")", R"("__type": "AutoLayer")");
  const b2Vec2 tile{3.5f, -0.5f};
  EXPECT_FALSE(covers(load(named), tile) || covers(load(named, "solid = layer:Walls"), tile) ||
               covers(load(painted), tile));
  EXPECT_TRUE(covers(load(painted, "solid = layer:Walls"), tile));
  EXPECT_TRUE(covers(load(changed(named, "autoLayerTiles", "gridTiles")), tile));
}

TEST_F(Ldtk, ALevelHasItsFieldsAndItsReportButInARowNoPlace) {
  const Level level = load(
      changed(
          ldtkProject(), R"("pxWid")",
          R"("worldX": -1, "worldY": -1, "fieldInstances": [{"__identifier": "music", "__value": "cave"}], "pxWid")"),
      "nothing = tile:Cave/5");
  EXPECT_TRUE(level.properties == (LevelProperties{{"music", "cave"}}) &&
              isNear(level.placeInWorld, {0, 0}, 0));
  EXPECT_EQ(level.report, R"(layer "Things"
       1 object as hazard, by class "deadly"
       1 object as start, by class "Player"
layer "Art"
       2 tiles as nothing, by a rule for tile "Cave/5"
       1 tile matched nothing
layer "Grid"
       1 tile "value 3" matched nothing
       1 tile as ladder, by name "Ladder"
       4 tiles as solid, by name "walls"
       1 tile matched nothing
)");
  EXPECT_NE(load(ldtkProject(), "water = value:2-3").report.find("as water, by a rule for value 3"),
            std::string::npos);
}

TEST_F(LevelFiles, AnLdtkLevelInAFileOfItsOwnListsOnlyItself) {
  write(
      "game.ldtk",
      ldtkProject(
          R"("levels": [{"identifier": "One"}, {"identifier": "Two", "externalRelPath": "game/Two.ldtkl"}])"));
  const Level level = loadLevel(write("game/Two.ldtkl", R"({"identifier": "Two", )" + ldtkLayers + "}"));
  EXPECT_EQ(level.names, std::vector<std::string>{"Two"});
}

TEST_F(LevelFiles, LdtksUsualGridSetsTheScaleIfAnyLayerHasIt) {
  std::string project = ldtkProject();
  const std::string art = R"("__type": "Tiles", "layerDefUid": 2, "__gridSize": )";
  project.replace(project.find(art) + art.size(), 2, "8");
  EXPECT_NEAR(areaOf(load(project)), 4, 1e-3);
}

}  // namespace
}  // namespace foothold::test
