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
       1 tile as one-way, by class "OneWay"
       2 tiles as solid, by layer "Ground"
layer "a b"
       1 object "Bat" matched nothing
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

TEST_F(Roles, AWordCountsWholeOrAsAPluralAndSomeOnlyAsTheWholeName) {
  for (const char* name : {"big_Coins", "ZAP coin2", "gemA", "3gem", "pick-up", "PickUp"})
    EXPECT_EQ(roleOf(name), LevelRole::pickup) << name;
  for (const char* name : {"coinage", "ZAPcoin", "gemz", "s", "door frame", "pick a up"})
    EXPECT_EQ(roleOf(name), LevelRole::nothing) << name;
  EXPECT_TRUE(roleOf("Doors") == LevelRole::goal && roleOf("bgs wall") == LevelRole::solid);
}

TEST_F(Roles, APropertyCountsIfItIsTrueOrNamesAKind) {
  EXPECT_EQ(roleOf("x", "", property("floating", "TRUE")), LevelRole::oneWay);
  EXPECT_EQ(
      roleOf("x", "", property("solid", "true") + property("oneWay", "true") + property("wall", "true")),
      LevelRole::oneWay);
  EXPECT_EQ(roleOf("x", "", property("collision", "true")), LevelRole::solid);
  EXPECT_EQ(roleOf("x", "", property("collision", "water")), LevelRole::water);
  EXPECT_EQ(roleOf("walls", "", property("collision", "false")), LevelRole::nothing);
  EXPECT_EQ(
      roleOf("walls", "", property("water", "false") + property("sound", "water") + property("solid", "1")),
      LevelRole::solid);
  EXPECT_EQ(roleOf("x", "", property("has water", "true") + property("is", "true")), LevelRole::nothing);
}

TEST_F(Roles, ALayersPropertyItsClassAndItsGroupCountInThatOrder) {
  const auto roleIn = [&](const std::string& attributes, const std::string& properties) {
    return load(
               mapOf(fmt::format(
                   R"(<group name="Water"><objectgroup {}><properties>{}</properties><object width="9" height="9"/>
      </objectgroup></group><objectgroup name="solid"><object width="9"/></objectgroup>)",
                   attributes, properties)))
        .objects.at(0)
        .role;
  };
  EXPECT_EQ(roleIn("", ""), LevelRole::water);
  EXPECT_EQ(roleIn(R"(name="Coins")", ""), LevelRole::pickup);
  EXPECT_EQ(roleIn(R"(name="Coins" class="Exit")", ""), LevelRole::goal);
  EXPECT_EQ(roleIn(R"(class="Exit")", property("solid", "true")), LevelRole::solid);
  EXPECT_EQ(roleIn(R"(parallaxy="2")", ""), LevelRole::nothing);
  EXPECT_EQ(areaOf(load(mapOf(usualTileset + layerOf("Ground", {"1"}) + R"(<group parallaxx="2">)" +
                              layerOf("Walls", {".1"}) + "</group>"))),
            1);
}

TEST_F(Roles, ALayersPropertyOverrulesWhatATilesNameSuggests) {
  const auto withLayer = [&](const char* name, const char* value) {
    std::string layer = layerOf("x", {"..23"});
    layer.insert(layer.find("<data"), "<properties>" + property(name, value) + "</properties>");
    return load(mapOf(usualTileset + layerOf("Ground", {"1"}) + layer));
  };
  const Level solid = withLayer("solid", "true");
  EXPECT_TRUE(areaOf(solid) == 2 && areaOf(solid, LevelRole::ladder) == 1);
  EXPECT_EQ(withLayer("solid", "false").shapes.size(), 1U);
  EXPECT_EQ(roleOf("decor", R"(type="coin")"), LevelRole::pickup) << "but an object's stands";
}

TEST_F(Roles, WhereSomeTilesOfAGroundLayerSayThatTheyAreSolidTheOthersAreNot) {
  const auto areaWith = [&](const char* name) {
    return areaOf(load(mapOf(
        fmt::format(
            R"(<tileset firstgid="1" tilewidth="16" tileheight="16"><tile id="1"><properties>{}</properties></tile></tileset>)",
            property(name, "true")) +
        layerOf("Ground", {"1121"}))));
  };
  EXPECT_EQ(areaWith("collides"), 1);
  EXPECT_EQ(areaWith("water"), 3);
}

TEST_F(Roles, ARuleForATileMayNameItsTilesetAndARange) {
  EXPECT_EQ(areaOf(tiles({"1239"}, "water = tile:T/1-2"), LevelRole::water), 2);
  EXPECT_EQ(areaOf(tiles({"1239"}, "water = tile:u/1-2\nwater = 8\nwater = value:8"), LevelRole::water), 0);
}

TEST_F(Roles, TheReportNamesEachKindOfCause) {
  const Level level = load(mapOf(
      usualTileset + layerOf("Art", {"53"}) + layerOf("Far", {"1"}, R"(parallaxx="2")") +
      R"(<objectgroup name="None"/><objectgroup name="x"><object name="Bat"/><object/><object><text/></object>
    <object><properties><property name="kind" value="lava"/></properties></object></objectgroup>)"));
  EXPECT_EQ(level.report, R"(layer "Art"
       1 tile as ladder, by property "ladder"
       1 tile as solid, by its collision shapes
layer "Far"
       1 tile as nothing, by its parallax
layer "None" is empty
layer "x"
       1 object "Bat" matched nothing
       1 object as hazard, by property "kind=lava"
       1 object as nothing, by being text
       1 object matched nothing
)");
  const Level spiked = tiles({"16677"});
  EXPECT_NE(spiked.report.find(R"(2 tiles as hazard, by class "spikes", and solid by their layer)"),
            std::string::npos);
  EXPECT_EQ(spiked.layers.at(0).counts,
            (std::map<LevelRole, std::size_t>{
                {LevelRole::solid, 1}, {LevelRole::hazard, 2}, {LevelRole::pickup, 2}}));
}

TEST(LevelRules, EachFormCoversItsPartOfTheCell) {
  std::vector<LevelRule> rules;
  ASSERT_EQ(
      parseLevelRules(
          "solid 0.25 1 = a\nsolid 0 0.5=a\nsolid 1 0 = a\nsolid Roof-Up = a\nsolid upper-half = a", rules),
      "");
  std::vector<double> areas;
  areas.reserve(rules.size());
  for (const LevelRule& rule : rules) areas.push_back(areaOf(rule.form));
  EXPECT_EQ(areas, (std::vector{0.625, 0.25, 0.5, 0.5, 0.5}));
  EXPECT_TRUE(isNear(rules[0].form.at(2), {1, 1}, 0));
  for (const char* bad :
       {"solid 0 0 = a", "solid -1 1 = a", "solid 1 = a", "solid 0 1 1 = a", "solid = value:5-4",
        "solid = value:4x", "solid = value:4-", "solid = tile:set/", "solid = \"\""})
    EXPECT_NE(parseLevelRules(bad, rules), "") << bad;
  EXPECT_EQ(parseLevelRules(std::string{"s\0o\0", 4}, rules),
            "line 1: the text has zero bytes in it; save it as UTF-8");
  EXPECT_NE(parseLevelRules("x=a", rules)
                .find("must be one of solid, one-way, ladder, water, hazard, start, goal, pickup, nothing"),
            std::string::npos);
}

TEST(LevelRules, ANameKeepsWhatOnlyLooksLikeAPlaceAQuoteOrAComment) {
  for (const auto& [typed, name] : {std::pair{"a:b", "a:b"},
                                    {"layer", "layer"},
                                    {"\"", "\""},
                                    {"\"a", "\"a"},
                                    {"a\"", "a\""},
                                    {"a#b #c", "a#b #c"},
                                    {"a\t# b # c", "a"},
                                    {"\"a # b\" # c", "a # b"},
                                    {"a # \"b\" # c", "a"},
                                    {"name:a = b", "a = b"}}) {
    std::vector<LevelRule> rules;
    ASSERT_EQ(parseLevelRules(fmt::format("solid = {}", typed), rules), "");
    EXPECT_EQ(rules.at(0).text, name);
  }
}

TEST_F(Roles, ATilesetsNameIsNoRoleForItsTiles) {
  const Level level = load(mapOf(
      R"(<tileset firstgid="1" name="water" tilewidth="16" tileheight="16" tilecount="9"><image source="t.png"/></tileset>)" +
      layerOf("Ground", {"11"})));
  EXPECT_NEAR(areaOf(level), 2, 1e-3);
}

}  // namespace
}  // namespace foothold::test
