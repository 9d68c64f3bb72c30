// Files that are broken, foreign or hostile.
#include <foothold/scenario.hpp>

#include "level/levels.hpp"
#include "level/project.hpp"
#include "scenario/random.hpp"

namespace foothold::test {
namespace {

class BadFiles : public LevelFiles {
 protected:
  void expectError(const std::string& text, const std::string& cause) {
    const Level level = load(text);
    EXPECT_TRUE(level.error.rfind(folder.string(), 0) == 0 && level.error.find(cause) != std::string::npos)
        << level.error << "\nlacks: " << cause;
    EXPECT_TRUE(level.shapes.empty() && level.objects.empty());
  }

  static std::string repeated(const std::string& part, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) all += part;
    return all;
  }
};

TEST_F(BadFiles, EachNamesTheFileThePlaceAndTheCause) {
  const std::string ground = layerOf("Ground", {"1"});
  expectError(mapOf(R"(<tileset firstgid="1" source="gone.tsx"/>)" + ground),
              "gone.tsx: cannot be read: No such file");
  expectError(mapOf(usualTileset + ground).substr(0, 200), "line 2: not valid XML, or cut off");
  expectError(ldtkProject().substr(0, 300), "line 3, column");
  expectError(mapOf(usualTileset +
                    R"(<layer name="Art" width="2" height="1"><data encoding="csv">0,10</data></layer>)"),
              R"(layer "Art": cell (1, 0): tile number 10 is out of range)");
  expectError(mapOf(R"(<layer name="Art" width="2" height="2"><data encoding="csv">0,0,0</data></layer>)"),
              "it has 3 tiles, but its size needs 4");
  expectError(mapOf(R"(<objectgroup name="a"><object id="5" x="1,5"/></objectgroup>)"),
              R"(layer "a": object 5: x must be a number)");
  expectError(mapOf("", R"(orientation="isometric")"), R"(its orientation is "isometric")");
  expectError(mapOf("", R"(orientation="hexagonal")"), R"(its orientation is "hexagonal")");
  expectError(usualTileset, "it is a Tiled tileset");
  expectError(R"({"spawns": []})", "it is no Tiled map or world, and no LDtk project");
  expectError(
      mapOf(usualTileset + layerOf("Sky", {"1."}) + layerOf("Main", {"11"})),
      R"(nothing in it is solid; its layers are "Sky", "Main". Say which is with a rule, such as --as solid="Main")");
  EXPECT_NE(loadLevel(folder.string()).error.find("no ordinary file"), std::string::npos);
}

TEST_F(BadFiles, WhatIncludesItselfIsAnError) {
  write("a.tx", R"(<template><object template="b.tx"/></template>)");
  write("b.tx", R"(<template><object template="./a.tx"/></template>)");
  expectError(mapOf(R"(<objectgroup><object template="a.tx"/></objectgroup>)"),
              "the template includes itself");
  expectError(mapOf(R"(<tileset firstgid="1" source="level"/>)"), "it is no tileset");
  expectError(R"({"maps": [{"fileName": "level"}]})", "it is no Tiled map");
}

TEST_F(BadFiles, WhatIsPastALimitIsRefused) {
  expectError(mapOf(repeated("<group>", 100'000) + repeated("</group>", 100'000)),
              "nested more than 32 levels deep");
  expectError(repeated(R"({"layers": [)", 100'000), "levels deep");
  expectError(
      mapOf(R"(<layer width="100000" height="100000"><data encoding="base64" compression="zlib"/></layer>)"),
      "more than 67108864 cells");
  expectError(mapOf(R"(<objectgroup name="solid"><object x="1e9" width="9" height="9"/></objectgroup>)"),
              "more than 20000 tiles from");
  expectError(mapOf(R"(<objectgroup name="solid"><object><polygon points=")" +
                    repeated("0,0 99,90 7,0 0,90 ", 5000) + R"("/></object></objectgroup>)"),
              "too many edges");
  expectError(R"({"patterns": [{"regexp": "(a*)*(a*)*b"}]})", "its regexp may have");
}

TEST_F(BadFiles, AScenarioNamesTheFormatThatItRefuses) {
  EXPECT_NE(Scenario::parse(mapOf("")).error().find("Tiled"), std::string::npos);
  EXPECT_NE(Scenario::parse(ldtkProject()).error().find("LDtk"), std::string::npos);
}

// Numbers are swapped for awkward ones, and stretches are cut out or repeated. Whatever then loads must
// build.
TEST_F(BadFiles, MutantsLoadOrAreRefused) {
  write("t.tsx", usualTileset);
  write(
      "a.tx",
      R"(<template><tileset firstgid="1" source="t.tsx"/><object gid="5" width="20" height="30"/></template>)");
  const std::array seeds{ldtkProject(),
                         mapOf(usualTileset + layerOf("Ground", {"12345678", "15151515"}, R"(offsetx="3")") +
                               R"(<objectgroup name="walls">
      <object template="a.tx" x="5" rotation="10"/><object type="water" x="3" y="4"><polygon points="0,0 40,1 20,9 30,50 1,20"/></object>
      <object type="ladder" width="16" height="70" rotation="5"><capsule/></object><object type="oneway" width="50" height="20"><ellipse/></object>
      <object><polyline points="0,0 5,5 9,1"/></object></objectgroup>)")};
  detail::Random random{1};
  int loaded = 0;
  for (int round = 0; round < 1500; ++round) {
    std::string text = seeds[static_cast<std::size_t>(round % 2)];
    const auto somewhere = [&] {
      return static_cast<std::size_t>(random.wholeBetween(0, static_cast<int>(text.size()) - 1));
    };
    for (int changes = random.wholeBetween(1, 3); changes > 0; --changes) {
      const std::size_t digit = text.find_first_of("0123456789", somewhere());
      if (digit != std::string::npos && random.chance(0.8f)) {
        text.replace(digit, 1,
                     random.oneOf({"0", "7", "-1", "0.001", "1e9", "4294967295", "99999", "1e-300", "null",
                                   "[]", "\"\""}));
      } else {
        text.replace(somewhere(), random.oneOf({0U, 1U, 30U}),
                     text.substr(somewhere(), random.oneOf({0U, 40U})));
      }
    }
    const Level level = load(text);
    ASSERT_EQ(level.error.find("cannot be loaded"), std::string::npos) << level.error << '\n' << text;
    if (!level.error.empty()) continue;
    ++loaded;
    ASSERT_EQ(buildLevel(Stage{}.world(), level).status(), Status::ok) << text;
    ASSERT_TRUE(detail::isFinite(level.startFor({}))) << text;
  }
  EXPECT_GT(loaded, 150) << "or few of them get as far as the shapes";
}

TEST_F(BadFiles, AnErrorComesWithWhatHelpsToMendIt) {
  const Level lacking =
      load(mapOf(R"(<tileset firstgid="1" source="sets/gone.tsx"/>)" + layerOf("Ground", {"1"})));
  EXPECT_EQ(lacking.missingFile, (folder / "sets/gone.tsx").generic_string());
  const Level unnamed = load(mapOf(usualTileset + layerOf("Main", {"11"})));
  EXPECT_NE(unnamed.error, "");
  ASSERT_EQ(unnamed.layers.size(), 1U);
  EXPECT_EQ(unnamed.layers[0].name, "Main");
  EXPECT_EQ(unnamed.layers[0].counts, (std::map<LevelRole, std::size_t>{{LevelRole::nothing, 2}}));
}

TEST_F(BadFiles, AValueOfTheWrongKindIsNamed) {
  const auto jsonMap = [](const std::string& layer) {
    return fmt::format(R"({{"tilewidth": 16, "tileheight": 16, "layers": [{}]}})", layer);
  };
  const auto tileLayer = [&](const char* rest) {
    return jsonMap(fmt::format(R"({{"type": "tilelayer", "width": 2, "height": 1, {}}})", rest));
  };
  expectError(jsonMap("3"), "a layer: expected an object, but found number");
  expectError(jsonMap(R"({"name": []})"), "name must be text");
  expectError(jsonMap(R"({"type": "objectgroup", "objects": 3})"), "objects must be a list");
  expectError(jsonMap(R"({"type": "objectgroup", "objects": [{}, {"x": -2e12}]})"),
              "object 2: x must be a number within 1e+12 of 0, but is -2");
  expectError(jsonMap(R"({"offsetx": {}})"), "but is object");
  expectError(R"({"type": "map", "tileheight": 16})", "tilewidth is missing");
  for (const char* width : {"0", "1.5", "100001"}) {
    expectError(fmt::format(R"({{"type": "map", "tilewidth": {}}})", width),
                fmt::format("tilewidth must be a whole number from 1 to 100000, but is {}", width));
  }
  expectError(tileLayer(R"("data": [0, -1])"), "tile 2 is no tile number");
  expectError(tileLayer(R"("data": [4294967296, 0])"), "tile 1 is no tile number");
  expectError(tileLayer(R"("data": "0, x1")"), R"(tile 2 is no tile number: "x1")");
  expectError(tileLayer(R"("data": [0, 0, 0])"), "it has more tiles than the 2 that its size needs");
  expectError(tileLayer(R"("data": "0,0,0")"), "it has more tiles than the 2 that its size needs");
  expectError(tileLayer(R"("data": [0, 3])"), "cell (1, 0): tile number 3 is in no tileset");
  expectError(tileLayer(R"("encoding": "hex")"), R"(its encoding is "hex")");
  expectError(tileLayer(R"("encoding": "base64", "data": "AA!A")"), "its data is not base64");
  expectError(tileLayer(R"("encoding": "base64", "compression": "lz4", "data": "")"),
              R"(its compression is "lz4")");
  expectError(tileLayer(R"("chunks": [{"width": 1, "height": 1, "data": [0]}, {"width": 1, "height": 1}])"),
              "chunk 2: it has 0 tiles");
}

TEST_F(BadFiles, AFileOfTheWrongKindIsNamedWhereverItIsUsed) {
  for (const char* other : {R"({"tilewidth": 16, "source": "a"})", R"({"tilewidth": 16, "tilesets": []})",
                            R"({"tilewidth": 16, "layers": []})", "{}"}) {
    write("other", other);
    expectError(mapOf(R"(<tileset firstgid="1" source="other"/>)"), "other: it is no tileset");
  }
  expectError(mapOf(R"(<objectgroup><object template="other"/></objectgroup>)"), "other: it is no template");
  expectError("<template/>", "it is a Tiled template");
  expectError(R"({"type": "world"})", "it has no levels");
  expectError(R"json({"patterns": [{"regexp": "("}]})json", "its regexp is not valid");
  for (const char* size : {R"(tilewidth="16")", R"(tileheight="16")"})
    expectError(mapOf(fmt::format(R"(<tileset firstgid="1" {}/>)", size) + layerOf("a", {"1"})),
                "tile 0 has no size");
  expectError(mapOf(R"(<tileset firstgid="1" name="few" tilewidth="16" tileheight="16" tilecount="9">
    <tile id="4"><image source="a.png"/></tile></tileset>)" +
                    layerOf("a", {"52"})),
              R"(cell (1, 0): tile number 2 is out of range: the tileset "few" has no tile 1)");
}

TEST_F(BadFiles, AnLdtkProjectNamesWhatItLacks) {
  const auto with = [](const std::string& from, const std::string& to) {
    std::string text = ldtkProject();
    return text.replace(text.find(from), from.size(), to);
  };
  expectError(with(R"("layerDefUid": 1)", R"("layerDefUid": 9)"),
              R"(layer "Grid": its layerDefUid is 9, which none of the project's layers has)");
  expectError(with("[0, 0, 0, 0, 2", "[0, 0, 0, 2"), "it has 11 values, but its size needs 12");
  expectError(with("2, 0, 0, 3,", "2, 0, 8, 3,"), "cell (2, 1): the layer defines no value 8");
  expectError(with("2, 0, 0, 3,", "2, 0, null, 3,"), "the layer defines no value null");
  expectError(with(R"("t": 6)", R"("t": 16)"),
              R"(tile number 16 is out of range: the tileset "Cave" has 16)");
  expectError(with("[8, 32]", "[8]"), R"(entity "Player": px must be two numbers)");
  expectError(with("[32, 0], \"__pivot\"", "[1e9, 0], \"__pivot\""),
              R"(entity "Saw": it is more than 20000 tiles)");
  write("x.ldtk", R"({"levels": [{}]})");
  EXPECT_NE(
      loadLevel(write("x/One.ldtkl", R"({"layerInstances": []})")).error.find("x.ldtk: defs is missing"),
      std::string::npos);
}

TEST_F(BadFiles, EachLimitAllowsItsOwnNumberAndNoMore) {
  const std::string solid = R"(<objectgroup name="solid"><object width="9" height="9"/></objectgroup>)";
  const auto expectLimit = [&](int most, const std::function<std::string(int)>& textFor, const char* cause) {
    EXPECT_EQ(load(textFor(most)).error, "") << cause;
    expectError(textFor(most + 1), cause);
  };
  const auto properties = [](int count, int length) {
    std::string all;
    for (int i = 0; i < count; ++i) all += fmt::format(R"(<property name="{:0>{}}" value="1"/>)", i, length);
    return "<objectgroup><properties>" + all + "</properties></objectgroup>";
  };
  expectLimit(
      2000, [&](int count) { return mapOf(solid + repeated("<objectgroup/>", count - 1)); }, "2000 layers");
  expectLimit(
      64, [&](int count) { return mapOf(solid + properties(count, 2)); }, "64 properties");
  expectLimit(
      256, [&](int length) { return mapOf(solid + properties(1, length)); }, "a name may have 256 bytes");
  expectLimit(
      32, [&](int depth) { return mapOf(repeated("<group>", depth) + solid + repeated("</group>", depth)); },
      "nested more than 32");
  expectLimit(
      32,
      [&](int depth) {
        return R"({"tilewidth": 16, "tileheight": 16, "layers": [)" +
               repeated(R"({"type": "group", "layers": [)", depth) +
               R"({"type": "objectgroup", "name": "solid", "objects": [{"width": 9}]})" +
               repeated("]}", depth + 1);
      },
      "nested more than 32");
  expectLimit(
      5000,
      [](int radius) {
        return mapOf(fmt::format(
            R"(<objectgroup name="solid"><object width="{0}" height="{0}"><ellipse/></object></objectgroup>)",
            32 * radius));
      },
      "its radius is more than 5000 tiles");
  expectError(mapOf(R"(<objectgroup><object><polyline points=")" + repeated("0,0 ", 100'001) +
                    R"("/></object></objectgroup>)"),
              "more than 100000 points");
  expectError(mapOf("<objectgroup>" + repeated("<object/>", 200'001) + "</objectgroup>"),
              "may have 200000 objects");
  expectError(mapOf(repeated("=", 8'000'000)), "may have 8000000 elements and attributes");
  expectError(R"({"patterns": [)" + repeated("{}, ", 100) + "{}]}", "a world may have 100 patterns");
  for (const std::string& slow :
       {repeated("a", 201), repeated("a?b*c+d{1}", 2) + "e?", std::string{"a{100}"}})
    expectError(fmt::format(R"({{"patterns": [{{"regexp": "{}"}}]}})", slow), "its regexp may have");
}

TEST_F(BadFiles, BadOptionsAreRefused) {
  const std::string file = write("a.tmx", mapOf(usualTileset + layerOf("Ground", {"1"})));
  for (const float size : {0.04f, 1001.0f, NAN})
    EXPECT_NE(loadLevel(file, {"", {}, size}).error.find("the tile size is"), std::string::npos);
  for (const float size : {0.05f, 1000.0f}) EXPECT_EQ(loadLevel(file, {"", {}, size}).error, "");
  for (const LevelRule& rule :
       {LevelRule{static_cast<LevelRole>(-1), "a"}, LevelRule{static_cast<LevelRole>(9), "a"},
        LevelRule{LevelRole::solid, "a", {}, {{NAN, 0}}}})
    EXPECT_NE(loadLevel(file, {"", {rule}}).error.find(R"(the rule for "a" has no valid role)"),
              std::string::npos);
  EXPECT_NE(loadLevel(file, {"b"}).error.find(R"(it has no level "b"; it has "a.tmx")"), std::string::npos);
  const Level level = loadLevel(file, {"A"});
  EXPECT_TRUE(level.name == "a.tmx" && level.names == std::vector{level.name} && level.files.size() == 1);
}

TEST_F(BadFiles, NothingSolidIsToldWithTheLevelTheUnusedRulesAndAtMostFortyLayers) {
  expectError(
      mapOf(""),
      "nothing in it is solid; its layers are none. Say which is with a rule, such as --as solid=NAME");
  EXPECT_NE(load(mapOf(usualTileset + layerOf("Pond", {"4"})), "solid = a")
                .error.find(R"(solid; the rule solid for "a" matched nothing; its layers are "Pond".)"),
            std::string::npos);
  EXPECT_EQ(load(mapOf(usualTileset + layerOf("a", {"2"}))).error, "") << "a one-way will do";
  expectError(mapOf(repeated(R"(<objectgroup name="a"/>)", 40) + R"(<objectgroup name="b"/>)"),
              R"("a", "a". Say)");

  std::string levels = R"("levels": [{"identifier": "Void"})";
  expectError(ldtkProject(levels + "]"), "level: nothing in it is solid");
  levels += repeated(R"(, {"identifier": "a"})", 40) + "]";
  expectError(ldtkProject(levels), R"(level: level "Void": nothing in it is solid)");
  EXPECT_EQ(load(ldtkProject(levels)).names.size(), 41U);
  options.level = "b";
  expectError(ldtkProject(levels), R"(it has "Void")" + repeated(R"(, "a")", 39) + " and more");
}

TEST_F(BadFiles, ALongNameIsCutBetweenItsLetters) {
  expectError(mapOf(fmt::format(R"(<objectgroup name="{}"/>)", "a" + repeated("\xC3\xA9", 40))),
              "\"a" + repeated("\xC3\xA9", 29) + "...\". Say");
}

}  // namespace
}  // namespace foothold::test
