// What is taken for what.
#include "level/levels.hpp"

namespace foothold::test {
namespace {

class Roles : public LevelFiles {
 protected:
  LevelRole roleOf(const std::string& layer, const std::string& attributes = "",
                   const std::string& properties = "", const std::string& rules = "") {
    const Level level = load(
        mapOf(fmt::format(
            R"(<objectgroup name="{}"><object width="16" height="16" {}><properties>{}</properties></object></objectgroup>
      <objectgroup name="solid"><object width="9" height="9"/></objectgroup>)",
            layer, attributes, properties)),
        rules);
    return level.objects.at(0).role;
  }

  static std::string property(const char* name, const char* value) {
    return fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
  }
};

TEST_F(Roles, CommonNamesAreKnownInAnyCase) {
  for (const auto& [name, role] :
       std::vector<std::pair<const char*, LevelRole>>{{"level", LevelRole::solid},
                                                      {"COLLISIONS", LevelRole::solid},
                                                      {"wAlLs", LevelRole::solid},
                                                      {"Platforms", LevelRole::solid},
                                                      {"Platform", LevelRole::oneWay},
                                                      {"level_solid_onesided", LevelRole::oneWay},
                                                      {"OneWayTopPlatform", LevelRole::oneWay},
                                                      {"BasicLadder", LevelRole::ladder},
                                                      {"climbable", LevelRole::ladder},
                                                      {"Water 2", LevelRole::water},
                                                      {"KillZone", LevelRole::hazard},
                                                      {"playerSpawnLocation", LevelRole::start},
                                                      {"Portal", LevelRole::goal},
                                                      {"Coins", LevelRole::pickup},
                                                      {"Ground Decoration", LevelRole::nothing},
                                                      {"Wall_shadows", LevelRole::nothing},
                                                      {"EnemySpawn", LevelRole::nothing},
                                                      {"MovingPlatform", LevelRole::nothing},
                                                      {"background", LevelRole::nothing},
                                                      {"wallpaper", LevelRole::nothing}}) {
    EXPECT_EQ(roleOf(name), role) << name;
    EXPECT_EQ(roleOf("things", fmt::format(R"(class="{}")", name)), role) << name;
  }
}

TEST_F(Roles, WhatIsNearerToTheThingWins) {
  EXPECT_EQ(roleOf("Ground", R"(name="exit")"), LevelRole::goal);
  EXPECT_EQ(roleOf("Ground", R"(type="wall")", property("isOneWay", "true")), LevelRole::oneWay);
  EXPECT_EQ(roleOf("Ground", "", property("solid", "false")), LevelRole::nothing);
  EXPECT_EQ(roleOf("things", "", property("bodyType", "static") + property("floating", "false")),
            LevelRole::solid);
  EXPECT_EQ(roleOf("things", "", property("canWallJump", "true")), LevelRole::nothing);
}

TEST_F(Roles, ARuleComesBeforeCommonNames) {
  EXPECT_EQ(roleOf("Ground", R"(name="exit")", "", "nothing = ground"), LevelRole::nothing);
  EXPECT_EQ(roleOf("decor", R"(name="exit")", "", "solid = decor"), LevelRole::goal)
      << "a solid layer keeps what it has in it";
  EXPECT_EQ(roleOf("x", R"(name="x")", "", "water = name:x\nladder = layer:x"), LevelRole::water);
  EXPECT_EQ(roleOf("x", "", "", "water = x\nladder = x"), LevelRole::ladder);
  EXPECT_EQ(roleOf("x", R"(type="y")", "", "water = name:y"), LevelRole::nothing);
  EXPECT_EQ(roleOf("x", "", property("Wet", "true"), "water=wet"), LevelRole::water);
  EXPECT_EQ(roleOf("x", "", property("Wet", "false"), "water=wet"), LevelRole::nothing);
  EXPECT_EQ(roleOf("x", "", property("stuff", "Acid"), "hazard = property: stuff = acid"), LevelRole::hazard);
}

TEST_F(Roles, WhereSomeThingsOfAGroundLayerSayThatTheyAreSolidTheOthersAreNot) {
  const std::string both = fmt::format(
      R"(<object width="16" height="16"><properties>{}</properties></object><object x="32" width="16" height="16"/>)",
      property("bodyType", "static"));
  EXPECT_EQ(areaOf(objects(both, "ground")), 1);
  EXPECT_EQ(areaOf(objects(both, "collision")), 2);
}

TEST_F(Roles, SceneryIsNothingUnlessATilesPropertySaysOtherwise) {
  const Level level =
      load(mapOf(usualTileset + layerOf("Ground", {"1"}) + layerOf("Background", {"..523"}) +
                 layerOf("Walls", {".....13"}, R"(parallaxx="0.5")") + layerOf("Front", {"..5"})));
  EXPECT_TRUE(areaOf(level) == 1 && areaOf(level, LevelRole::oneWay) == 0 &&
              areaOf(level, LevelRole::ladder) == 1)
      << level.report;
}

TEST_F(Roles, SpikesAmongTheGroundBlockToo) {
  const Level level = tiles({"161"});
  EXPECT_TRUE(areaOf(level) == 3 && covers(level, {1.5f, 0.01f}, LevelRole::hazard));
  EXPECT_EQ(areaOf(tiles({"161"}, "hazard = spikes")), 2);
}

TEST_F(Roles, TheReportSaysWhatWasTakenAndWhatMatchedNothing) {
  const Level level = load(mapOf(usualTileset + layerOf("Ground", {"112"}) +
                                 R"(<objectgroup name="a&#27;b"><object type="Bat"/></objectgroup>)"),
                           "water = Pond");
  EXPECT_EQ(level.report, R"(layer "Ground"
       1 tiles as one-way, by class "OneWay"
       2 tiles as solid, by layer "Ground"
layer "a b"
       1 objects "Bat" matched nothing
the rule water for "Pond" matched nothing
)");
}

TEST(LevelRules, AFileAsPeopleTypeItIsRead) {
  std::vector<LevelRule> rules;
  ASSERT_EQ(parseLevelRules("\xEF\xBB\xBF"
                            "foothold rules 1\r\n# ours\r\n\r\n OneWay\t=  Layer : \"Rope #2\"  # "
                            "bridges\r\nsolid lower_half=tile:4-9",
                            rules),
            "");
  ASSERT_EQ(rules.size(), 2U);
  EXPECT_TRUE(rules[0].role == LevelRole::oneWay && rules[0].by == LevelRule::By::layer &&
              rules[0].text == "Rope #2");
  EXPECT_EQ(areaOf(rules[1].form), 0.5);
}

TEST(LevelRules, ABadOneNamesItsLineAndAddsNone) {
  for (const auto& [line, cause] : {std::pair{"sold=a", "the role is \"sold\""},
                                    {"solid", "must be a role"},
                                    {"solid =", "there is no name"},
                                    {"solid wavy = a", "the form is \"wavy\""},
                                    {"solid 0 2 = a", "the form is"},
                                    {"solid = tile:x", "must be a number"},
                                    {"foothold rules 2", "version \"2\""}}) {
    std::vector<LevelRule> rules;
    const std::string error = parseLevelRules(fmt::format("solid=a\n{}", line), rules);
    EXPECT_TRUE(rules.empty() && error.rfind("line 2: ", 0) == 0 && error.find(cause) != std::string::npos)
        << error;
  }
}

}  // namespace
}  // namespace foothold::test
