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

}  // namespace
}  // namespace foothold::test
