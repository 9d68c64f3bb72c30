#include <filesystem>
#include <foothold/scenario.hpp>

#include "scenario/data.hpp"
#include "support/scene.hpp"

namespace foothold::test {
namespace {

std::string withShape(const std::string& shape) {
  return R"({"spawns": [[0, 2]], "shapes": [)" + shape + "]}";
}
std::string withKeys(const std::string& keys) { return R"({"spawns": [[0, 2]], )" + keys + "}"; }

constexpr const char* floorShape = R"({"type": "polygon", "points": [[-9, -1], [9, -1], [9, 0], [-9, 0]]})";

TEST(Loader, ABadFileIsExplainedWithItsPlaceAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "line 1, column 1: not valid JSON"},
      {"{\n  \"name\": oops}", "line 2, column 11: not valid JSON"},
      {"\xFF\xFE{", "line 1: the file is UTF-16"},
      {"[]", "top level: expected an object"},
      {"{}", "top level: the character has no start"},
      {R"({"version": 4, "novelty": 1})",
       "version: the file is version 4, but this Foothold reads up to version 3"},
      {withKeys(R"("shapse": [])"), R"(top level: unknown key "shapse"; did you mean "shapes"?)"},
      {withKeys(R"("dt": 0.1, "dt": 0.2)"), "dt: the key is given twice"},
      {withKeys(R"("dt": 0)"), "dt: expected a number from 0.0001 to 1, but found 0"},
      {withKeys(R"("name": )" + std::string(100000, '[')),
       "name[0][0][0][0][0][0][0][0][0][0][0][0][0][0][0]: nested more than 16"},
      {std::string(detail::limits::fileBytes + 1, ' '), "larger than the limit of 64 MiB"},
      {withKeys(R"("character": {"config": {"stepHeight": -1}})"),
       "character.config: Config::stepHeight is -1"},
      {withKeys(R"("character": {"motor": {"runSped": 1}})"), R"(character.motor: unknown key "runSped")"},
      {withKeys(R"("inputs": [{"ticks": 1000000}, {"ticks": 1}])"), "inputs[1]: the inputs last more than"},
      {withKeys(R"("inputs": [{"ticks": 1.5}])"), "inputs[0].ticks: expected a whole number"},
      {withKeys(R"("expect": [{"tick": 61, "below": true}])"),
       "expect[0]: it is about tick 61, but the inputs end at tick 60"},
      {withKeys(R"("expect": [{"name": "x"}])"), "expect[0]: it expects nothing"},
      {withKeys(R"("expect": [{"sensor": "x"}])"), "expect[0].sensor: no sensor has that name"},
      {withKeys(R"("bodies": [{"velocity": [1, 0], "shapes": []}])"),
       "bodies[0]: a static body has no velocity"},
      {withShape(R"({"type": "polygn"})"),
       R"(shapes[0].type: unknown value "polygn"; did you mean "polygon"?)"},
      {withShape(R"({"type": "polygon", "points": [[0, 0], [2, 0], [1, 0.5], [1, 2]]})"),
       "shapes[0].points: the polygon is concave"},
      {withShape(R"({"type": "polygon", "points": [[0, 0], [1, 1], [2, 2]]})"),
       "shapes[0].points: degenerate"},
      {withShape(R"({"type": "polygon", "points": [[0, 0], [1, 0], [1, 0], [0, 1]]})"),
       "shapes[0].points: degenerate"},
      {withShape(R"({"type": "chain", "points": [[0, 0], [0.001, 0]]})"), "shapes[0].points: degenerate"},
      {withShape(R"({"type": "edge", "points": [[0, 0], [1e9, 0]]})"),
       "shapes[0].points[1][0]: expected a number from"},
      {withShape(R"({"type": "circle", "center": [0, 0], "radius": 0})"), "shapes[0].radius: degenerate"},
      {withShape(R"({"type": "circle", "center": [0, 0]})"), R"(shapes[0]: "radius" is missing)"}};
  for (const auto& [json, expected] : cases) {
    const Scenario scenario = Scenario::parse(json, "bad.json");
    EXPECT_EQ(scenario.error().substr(0, expected.size() + 10), "bad.json: " + expected);
    EXPECT_EQ(scenario.play().failures, std::vector<std::string>{scenario.error()});
  }
  EXPECT_EQ(Scenario::load("no/such.json").error(),
            "no/such.json: cannot be read: No such file or directory");
}

TEST(Loader, AcceptsAByteOrderMarkCrlfCommentsAndEitherWinding) {
  const Playback playback =
      Scenario::parse(
          "\xEF\xBB\xBF// A level.\r\n{\"spawns\": [[0, 2]], /* clockwise */\r\n"
          R"("source": "x", "licence": "y", "shapes": [{"type": "polygon", "oneWay": true,)"
          R"("points": [[-9, 0], [9, 0], [9, -1], [-9, -1]]}]})"
          "\r\n")
          .play();
  ASSERT_TRUE(playback.passed()) << playback.failures[0];
  EXPECT_TRUE(isNear(playback.path.back(), {0, 0.7f}, noDrift));
}

TEST(Loader, EachKindOfExpectationCanPassAndFail) {
  const auto failuresOf = [](const std::string& expectation) {
    return Scenario::parse(fmt::format(R"({{"character": {{"position": [0, 0.7]}}, "shapes": [{},
          {{"type": "circle", "center": [0, 1], "radius": 0.1, "sensor": true, "name": "coin"}}],
          "inputs": [{{"ticks": 2}}, {{"ticks": 2, "move": [1, 0]}}, {{"position": [0, -0.5], "move": [0, 0],
                      "config": {{"maxRecovery": 0}}}}], "expect": [{}]}})",
                                       floorShape, expectation))
        .play()
        .failures;
  };
  const std::vector<std::pair<std::string, std::string>> pairs{
      {R"({"tick": 4, "position": [2, 0.7]})", R"({"tick": 4, "position": [2.1, 0.7]})"},
      {R"({"tick": 4, "position": [2.1, 0.7], "tolerance": 0.2})", R"({"position": [2, 0.7]})"},
      {R"({"ticks": [1, 4], "x": [0, 2]})", R"({"ticks": [1, 4], "x": [0, 1]})"},
      {R"({"tick": 1, "y": [0.69, 0.71]})", R"({"tick": 1, "y": [1, 2]})"},
      {R"({"path": [[0, 0.7], [0, 0.7], [1, 0.7]]})", R"({"path": [[0, 0.7], [1, 0.7]]})"},
      {R"({"tick": 3, "below": true, "left": false})", R"({"tick": 3, "above": true})"},
      {R"({"condition": "stuck"})", R"({"condition": "free"})"},
      {R"({"tick": 2, "state": "idle"})", R"({"tick": 2, "state": "rising"})"},
      {R"({"tick": 3, "sensor": "coin"})", R"({"tick": 4, "sensor": "coin"})"},
      {R"({"ticks": [1, 4], "clear": true})", R"({"clear": true})"}};
  for (const auto& [met, unmet] : pairs) {
    EXPECT_EQ(failuresOf(met), std::vector<std::string>{}) << met;
    const std::vector<std::string> failures = failuresOf(unmet);
    ASSERT_EQ(failures.size(), 1U) << unmet;
    EXPECT_EQ(failures[0].rfind("tick ", 0), 0U) << failures[0];
  }
}

// Saved files must open in every later release, so nothing in this folder is ever edited or removed.
TEST(Loader, EverySavedFileStillPasses) {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator{FOOTHOLD_TEST_FILES "/saved"}) {
    EXPECT_EQ(Scenario::load(entry.path().string()).play().failures, std::vector<std::string>{})
        << entry.path();
    ++count;
  }
  EXPECT_GE(count, 2);
}

TEST(Loader, RefusesTheMotorsKeysWhereTheyMakeNoSense) {
  const auto errorOf = [](const std::string& keys) {
    return Scenario::parse(R"({"spawns": [[0, 0]], )" + keys + "}", "f").error();
  };
  EXPECT_EQ(errorOf(R"("inputs": [{"lockTime": 1}])"), R"(f: inputs[0].lockTime: it needs a "launch")");
  EXPECT_EQ(errorOf(R"("inputs": [{"up": [0, 0]}])"), "f: inputs[0].up: expected a direction");
  EXPECT_EQ(errorOf(R"("inputs": [{"rope": {"anchor": [0, 0]}}])"),
            R"(f: inputs[0].rope: "length" is missing)");
  EXPECT_EQ(errorOf(R"("inputs": [{"move": [0, 0], "launch": [1, 1]}])"),
            R"(f: inputs[0]: give "move" or buttons, not both)");
  const std::string circle = R"("shapes": [{"type": "circle", "center": [0, 0], "radius": 1, )";
  EXPECT_EQ(errorOf(circle + R"("zone": "water"}])"), R"(f: shapes[0].zone: it needs "sensor": true)");
  EXPECT_EQ(errorOf(circle + R"("grip": -1}])"),
            "f: shapes[0]: Surface::grip is -1, but must be finite and 0 or more");
}

std::string listOf(const std::string& item, int count) {
  std::string list = "[" + item;
  for (int i = 1; i < count; ++i) list += "," + item;
  return list + "]";
}

TEST(Limits, WhatWouldExhaustTheMemoryIsRefusedByName) {
  const auto errorOf = [](const char* key, const std::string& list) {
    return Scenario::parse(std::string{R"({"spawns": [[0, 0]], ")"} + key + "\": " + list + "}").error();
  };
  EXPECT_EQ(errorOf("inputs", listOf("0", 1'000'001)),
            "scenario: inputs[1000000]: more than 1000000 items in one list");
  const std::string crate =
      R"({"type": "dynamic", "shapes": [{"type": "circle", "center": [0, 0], "radius": 1}]})";
  EXPECT_EQ(errorOf("bodies", listOf(crate, 1500)),
            "scenario: more than 30000000 pairs of shapes lie on each other");
}

TEST(Loader, TakesAFileAsItIsTyped) {
  const Scenario typed = Scenario::parse(R"({"name": "a,] \\", "spawns": [[0, 2],], // a, }
      "shapes": [{"type": " POLYGON ", "points": [[-9, -1], [9, -1], [9, 0], [-9, 0], /* last */ ],},],
      "expect": [{"state": "Idle", "position": [0, 0.7], "name": ",}"}],})");
  EXPECT_EQ(typed.error(), "");
  EXPECT_TRUE(typed.play().passed());
  for (const char* spawns : {"[,]", "[[0, 2],,]"})
    EXPECT_NE(Scenario::parse(fmt::format(R"({{"spawns": {}}})", spawns)).error().find("not valid JSON"),
              std::string::npos);
}

}  // namespace
}  // namespace foothold::test
