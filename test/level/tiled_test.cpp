// What Tiled's files say.
#include <zlib.h>
#include <zstd.h>

#include "level/levels.hpp"

namespace foothold::test {
namespace {

using Tiled = LevelFiles;

std::string base64Of(const std::string& bytes) {
  std::string text;
  for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    const auto byteAt = [&](std::size_t index) {
      return index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0U;
    };
    const std::size_t pair = byteAt(bit / 8) << 8U | byteAt(bit / 8 + 1);
    text +=
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[(pair >> (10 - bit % 8)) & 63U];
  }
  return text.append((4 - text.size() % 4) % 4, '=');
}

std::string packed(std::string bytes, const std::string& compression) {
  std::string out(bytes.size() + 99, 0);
  if (compression.empty()) return bytes;
  if (compression == "zstd")
    return out.substr(0, ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), 3));
  z_stream stream{};
  deflateInit2(&stream, 6, Z_DEFLATED, compression == "gzip" ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(out.data());
  stream.avail_out = static_cast<uInt>(out.size());
  deflate(&stream, Z_FINISH);
  deflateEnd(&stream);
  return out.substr(0, stream.total_out);
}

std::string encodedLayer(const std::string& bytes, const std::string& compression) {
  return mapOf(
      fmt::format("{}<layer name=\"walls\" width=\"2\" height=\"2\"><data encoding=\"base64\" "
                  "compression=\"{}\">\r\n  {}\r\n</data></layer>",
                  usualTileset, compression, base64Of(bytes)));
}

TEST_F(Tiled, EveryEncodingGivesTheSameShapes) {
  const std::string expected = textOf(tiles({"5.", "12"}));
  EXPECT_EQ(expected, "\n0 0 0: 0,-2 1,-2 1,0 0,-1\n1 1 0: 2,-1 1,-1 1,-2 2,-2");
  const std::string bytes{"\5\0\0\0\0\0\0\0\1\0\0\0\2\0\0\0", 16};
  for (const char* compression : {"", "zlib", "gzip", "zstd"})
    EXPECT_EQ(textOf(load(encodedLayer(packed(bytes, compression), compression))), expected) << compression;
  EXPECT_EQ(
      textOf(load(mapOf(
          usualTileset +
          R"(<layer name="walls" width="2" height="2"><data><tile gid="5"/><tile/><tile gid="1"/><tile gid="2"/></data></layer>)"))),
      expected);
  write("sets/t.tsx", usualTileset);
  for (const std::string& data : {std::string{R"("data": [5, 0, 1, 2])"},
                                  fmt::format(R"("encoding": "base64", "compression": "zlib", "data": "{}")",
                                              base64Of(packed(bytes, "zlib")))}) {
    EXPECT_EQ(
        textOf(load(
            "\xEF\xBB\xBF" +
            fmt::format(
                R"({{"type": "map", "tilewidth": 16, "tileheight": 16, "tilesets": [{{"firstgid": 1, "source": "sets\\t.tsx"}}],
      "layers": [{{"type": "tilelayer", "name": "walls", "width": 2, "height": 2, {}}}]}})",
                data))),
        expected);
  }
}

TEST_F(Tiled, DamagedOrOverlongDataIsRefused) {
  for (const char* compression : {"zlib", "gzip", "zstd"}) {
    const std::string whole = packed(std::string(16, 0), compression);
    EXPECT_NE(load(encodedLayer(whole.substr(0, whole.size() - 5), compression)).error.find("cut off"),
              std::string::npos);
    const std::string error =
        load(encodedLayer(packed(std::string(1 << 24, 0), compression), compression)).error;
    EXPECT_TRUE(error.find("more tiles than the 4") != std::string::npos ||
                error.find("too long") != std::string::npos)
        << error;
  }
}

TEST_F(Tiled, ChunksGroupsOffsetsAndHiddenLayersAddUp) {
  const Level level =
      load(mapOf(usualTileset + R"(<group name="Collision" offsetx="8"><group offsety="-16" visible="0">
    <layer name="a" offsetx="4"><data encoding="csv"><chunk x="-16" y="16" width="2" height="1">0,1</chunk></data></layer>
    <layer name="empty"><data encoding="csv"/></layer></group></group>)",
                 R"(infinite="1")"));
  EXPECT_EQ(textOf(level), "\n0 0 0: -14.25,-16 -13.25,-16 -13.25,-15 -14.25,-15");
}

TEST_F(Tiled, EachFlipAndTurnOfATileMovesItsShape) {
  const std::string corner =
      R"(<tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="1"><tile id="0"><objectgroup>
    <object x="0" y="0" width="8" height="4"/></objectgroup></tile></tileset>)";
  for (unsigned flips = 0; flips < 8; ++flips) {
    b2Vec2 point = (flips & 1U) != 0 ? b2Vec2{0.1f, 0.4f} : b2Vec2{0.4f, 0.1f};
    if ((flips & 2U) != 0) point.y = 1 - point.y;
    if ((flips & 4U) != 0) point.x = 1 - point.x;
    const Level level =
        load(mapOf(fmt::format(R"({}<layer width="1" height="1"><data encoding="csv">{}</data></layer>)",
                               corner, flips << 29U | 1U)));
    EXPECT_TRUE(covers(level, {point.x, -point.y}) && areaOf(level) == 0.125) << flips << textOf(level);
  }
}

TEST_F(Tiled, ALargeTileStandsOnItsCellsLowerLeftCorner) {
  const auto with = [&](const char* attributes, const char* offset) {
    return textOf(load(mapOf(fmt::format(
        R"(<tileset firstgid="1" tilewidth="32" tileheight="48" tilecount="1" {}>{}<tile id="0"><objectgroup>
      <object width="32" height="48"/></objectgroup></tile></tileset>{})",
        attributes, offset, layerOf("solid", {".1"})))));
  };
  EXPECT_EQ(with("", R"(<tileoffset x="8" y="16"/>)"), "\n0 0 0: 1.5,-2 3.5,-2 3.5,1 1.5,1");
  EXPECT_EQ(with(R"(tilerendersize="grid")", ""), "\n0 0 0: 1,-1 2,-1 2,0 1,0");
}

TEST_F(Tiled, ATileObjectIsScaledAlignedFlippedAndTurned) {
  EXPECT_EQ(textOf(objects(R"(<object gid="5" x="32" y="32" width="64" height="16"/>)")),
            "\n0 0 0: 2,-2 6,-2 6,-1");
  EXPECT_EQ(textOf(objects(R"(<object gid="2147483653" x="32" y="32" rotation="90"/>)")),
            "\n0 0 0: 2,-3 3,-2 2,-2");
  std::string centred = usualTileset;
  centred.insert(9, R"(objectalignment="center" )");
  EXPECT_EQ(
      textOf(load(mapOf(
          centred +
          R"(<objectgroup name="walls"><object gid="1" x="32" y="32" width="32" height="32"/></objectgroup>)"))),
      "\n0 0 0: 1,-3 3,-3 3,-1 1,-1");
}

TEST_F(Tiled, EachKindOfObjectHasItsShape) {
  EXPECT_EQ(textOf(objects(R"(<object x="16" y="16" width="32" height="16" rotation="90"/>)")),
            "\n0 0 0: 0,-3 1,-3 1,-1 0,-1");
  EXPECT_EQ(
      textOf(objects(
          R"(<object x="16" width="32" height="32"><ellipse/></object><object><point/></object><object width="9" height="9"><text/></object>)")),
      "\n0 3 1: 2,-1");
  EXPECT_EQ(textOf(objects(R"(<object x="16"><polyline points="0,0 8,0 8,0 16,0 32,16"/></object>)")),
            "\n0 2 0: 1,0 2,0\n0 2 0: 2,0 3,-1");
  EXPECT_NEAR(areaOf(objects(R"(<object width="96" height="32" rotation="30"><ellipse/></object>)")),
              3 * detail::pi, 0.06);
  EXPECT_NEAR(areaOf(objects(R"(<object width="32" height="96"><capsule/></object>)")), 8 + detail::pi, 0.03);
  EXPECT_EQ(areaOf(objects(R"(<object><polygon points="0,0 32,32 32,0 0,32"/></object>)")), 2) << "a bow tie";
}

TEST_F(Tiled, AConcaveSensorOfManyPointsIsCutIntoConvexPieces) {
  std::string points;
  for (int i = 0; i <= 40; ++i) points += fmt::format("{},{} ", 16 * i, i % 2 == 0 ? 0 : 32);
  const Level level = objects(fmt::format(
      R"(<object width="9" height="9"/><object type="water"><polygon points="{}640,64 0,64"/></object>)",
      points));
  EXPECT_NEAR(areaOf(level, LevelRole::water), 40 * 3, 1e-3);
  EXPECT_TRUE(covers(level, {2, -0.5f}, LevelRole::water) && !covers(level, {3, -0.5f}, LevelRole::water));
  EXPECT_EQ(buildLevel(Stage{}.world(), level).status(), Status::ok);
}

TEST_F(Tiled, AnObjectInheritsFromItsTemplateAndItsTile) {
  write("t.tsx", usualTileset);
  write(
      "parts/rung.tx",
      R"(<template><tileset firstgid="10" source="../t.tsx"/><object name="rung" gid="12" width="16" height="64"><properties>
    <property name="a" value="template"/><property name="b" value="template"/></properties></object></template>)");
  const Level level = objects(
      R"(<object width="9" height="9"/><object id="7" template="parts/rung.tx" x="16" y="64" height="48"><properties><property name="b">own</property>
    <property name="c" type="class"><properties><property name="d" type="list"><item value="4"/></property></properties></property></properties></object>)");
  ASSERT_EQ(level.error, "");
  const LevelObject& rung = level.objects.at(1);
  EXPECT_EQ(rung.properties,
            (LevelProperties{{"a", "template"}, {"b", "own"}, {"c.d.0", "4"}, {"ladder", "true"}}));
  EXPECT_TRUE(rung.role == LevelRole::ladder && rung.name == "rung" && rung.id == "7" &&
              rung.layer == "collision");
  EXPECT_TRUE(isNear(rung.low, {1, -4}, 0) && isNear(rung.high, {2, -1}, 0));
  EXPECT_EQ(level.files.size(), 3U);
}

TEST_F(Tiled, ATilesShapeMayComeFromATemplateAndHaveItsOwnRole) {
  write("half.tx", R"(<template><object width="16" height="8"/></template>)");
  const Level level = load(
      mapOf(R"(<tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="1"><tile id="0"><objectgroup>
    <object template="half.tx" y="8"/><object template="half.tx" type="Spikes"/></objectgroup></tile></tileset>)" +
            layerOf("any", {"11"})));
  EXPECT_TRUE(areaOf(level) == 1 && covers(level, {1, -0.7f}) && covers(level, {1, -0.3f}, LevelRole::hazard))
      << textOf(level);
}

TEST_F(Tiled, AWorldListsItsMapsOrMatchesThem) {
  write("maps/a.tmx", mapOf(usualTileset + layerOf("solid", {"1"})));
  write("room-2-3.tmx", mapOf(usualTileset + layerOf("solid", {"11"})));
  const std::string world = R"json({"type": "world", "maps": [{"fileName": "maps/a.tmx", "x": 32, "y": 16}],
    "patterns": [{"regexp": "room-(\\d+)-(\\d+)\\.tmx", "multiplierX": 160, "multiplierY": 80, "offsetX": 16}]})json";
  Level level = load(world);
  EXPECT_EQ(level.names, (std::vector<std::string>{"maps/a.tmx", "room-2-3.tmx"}));
  EXPECT_TRUE(areaOf(level) == 1 && isNear(level.placeInWorld, {2, -1}, 0));
  options.level = "Room-2-3";
  level = load(world);
  EXPECT_TRUE(areaOf(level) == 2 && isNear(level.placeInWorld, {21, -15}, 0));
  options.level = "b";
  EXPECT_NE(load(world).error.find(R"(it has no level "b"; it has "maps/a.tmx", "room-2-3.tmx")"),
            std::string::npos);
}

TEST_F(Tiled, JsonHasPointsListsAndTilesInItsOwnFormsOldAndNew) {
  const Level level =
      load(R"({"tilewidth": 16, "tileheight": 32, "width": 3, "height": 2, "properties": {"music": "cave"},
    "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 32, "tiles": {"1": {"type": "water"}}}],
    "layers": [{"type": "tilelayer", "width": 1, "height": 2, "data": [0, 2]}, {"type": "imagelayer", "name": "walls"},
      {"type": "objectgroup", "name": "walls", "offsety": 16, "objects": [
        {"polygon": [{"x": 16, "y": 0}, {"x": 48, "y": 0}, {"x": 48, "y": 16}], "properties": [
          {"name": "path", "type": "list", "value": [{"type": "int", "value": 4}, 5]}, {"name": "unset"}]},
        {"polyline": []}, {"point": true, "x": 16, "width": 9}]}]})");
  EXPECT_TRUE(areaOf(level) == 1 && covers(level, {2.9f, -1.5f}) && level.layers.size() == 2)
      << textOf(level);
  EXPECT_TRUE(areaOf(level, LevelRole::water) == 2 && covers(level, {0.5f, -3.9f}, LevelRole::water));
  EXPECT_TRUE(isNear(level.size, {3, 4}, 0) && level.properties == (LevelProperties{{"music", "cave"}}));
  EXPECT_EQ(level.objects.at(0).properties, (LevelProperties{{"path.0", "4"}, {"path.1", "5"}}));
  EXPECT_TRUE(level.objects.at(1).points.size() == 1 && isNear(level.objects.at(2).high, {1, -1}, 0));
}

std::string tilesetWith(const char* attributes, const char* tile, const char* others = "") {
  return fmt::format(
      R"(<tileset firstgid="1" tilewidth="16" tileheight="16" {}>{}<tile id="0">{}</tile></tileset>)",
      attributes, others, tile);
}

TEST_F(Tiled, ASlopeMayBeGivenByTheHeightsOfItsSides) {
  const auto with = [&](const char* tile) {
    return textOf(load(mapOf(tilesetWith("", tile) + layerOf("walls", {"1"}))));
  };
  EXPECT_EQ(
      with(
          R"(<properties><property name="LeftTop" value="4"/><property name="righttop" value="12"/></properties>)"),
      "\n0 0 0: 0,-1 1,-1 1,-0.25 0,-0.75");
  EXPECT_EQ(with(R"(<properties><property name="LeftTop" value="4"/></properties>)"), with(""));
}

TEST_F(Tiled, APictureOfItsOwnGivesATileItsSizeWhichMayBeFittedToTheCell) {
  const auto with = [&](const char* attributes, const char* number, const char* others = "") {
    return textOf(load(mapOf(
        tilesetWith(
            attributes,
            R"(<image source="a.png" width="64" height="32"/><objectgroup><object width="64" height="32"/></objectgroup>)",
            others) +
        fmt::format(R"(<layer name="walls" width="1" height="1"><data encoding="csv">{}</data></layer>)",
                    number))));
  };
  EXPECT_EQ(with("", "1"), "\n0 0 0: 0,-1 4,-1 4,1 0,1");
  EXPECT_EQ(with("", "536870913"), "\n0 0 0: 0,-1 2,-1 2,3 0,3") << "with its axes swapped";
  EXPECT_EQ(
      with(R"(tilerendersize="grid" fillmode="preserve-aspect-fit")", "1", R"(<tileoffset x="64" y="0"/>)"),
      "\n0 0 0: 1,-0.75 2,-0.75 2,-0.25 1,-0.25");
}

TEST_F(Tiled, ATileObjectHasItsTilesetsAlignmentAndOffsetAndARulesForm) {
  const auto with = [&](const char* attributes, const char* others, const char* rules = "") {
    return textOf(load(
        mapOf(
            tilesetWith(attributes, "", others) +
            R"(<objectgroup name="walls"><object gid="1" x="64" y="64" width="32" height="48"/></objectgroup>)"),
        rules));
  };
  EXPECT_EQ(with(R"(objectalignment="unspecified")", R"(<tileoffset x="8" y="16"/>)"),
            "\n0 0 0: 5,-7 7,-7 7,-4 5,-4");
  EXPECT_EQ(with(R"(objectalignment="topright")", ""), "\n0 0 0: 2,-7 4,-7 4,-4 2,-4");
  EXPECT_EQ(with("", "", "solid slope-up = tile:0"), "\n0 0 0: 4,-4 6,-4 6,-1");
}

TEST_F(Tiled, ATileObjectHasItsTilesClassUnlessItHasItsOwnAndAPickupTileIsAnObject) {
  const Level level =
      load(mapOf(usualTileset + layerOf("Ground", {"1.7"}) +
                 R"(<objectgroup><object gid="7"/><object gid="7" type="exit"/></objectgroup>)"));
  ASSERT_EQ(level.objects.size(), 3U);
  EXPECT_TRUE(level.objects[0].layer == "Ground" && isNear(level.objects[0].low, {2, -1}, 0));
  EXPECT_TRUE(level.objects[1].type == "coin" && level.objects[2].role == LevelRole::goal);
  EXPECT_EQ(tiles({"13"}, "pickup = ladder").objects.at(0).properties, (LevelProperties{{"ladder", "true"}}));
}

TEST_F(Tiled, AnObjectsOwnFormClassAndTileReplaceItsTemplates) {
  write("t.tsx", usualTileset);
  write(
      "round.tx",
      R"(<template><object type="water" width="16" height="16"><polygon points="0,0 16,0 0,16"/></object></template>)");
  write("tile.tx", R"(<template><tileset firstgid="5" source="t.tsx"/><object gid="7"/></template>)");
  const Level level = objects(
      R"(<object width="9"/><object template="round.tx"/><object template="round.tx" type="lava"><ellipse/></object>
    <object template="tile.tx"/><object template="tile.tx" gid="7"/>)");
  EXPECT_TRUE(areaOf(level, LevelRole::water) == 0.5 &&
              shapesOf(level, LevelRole::hazard).at(0).radius == 0.5f);
  EXPECT_TRUE(level.objects.at(3).role == LevelRole::ladder && level.objects.at(4).role == LevelRole::pickup);
}

TEST_F(Tiled, ATilesShapeThatIsCalledSolidHasItsTilesRoleUnlessARuleSaysSo) {
  const std::string map =
      mapOf(tilesetWith("", R"(<objectgroup><object name="collider" width="16" height="8"/></objectgroup>)") +
            layerOf("OneWay", {"1"}));
  EXPECT_EQ(areaOf(load(map), LevelRole::oneWay), 0.5);
  EXPECT_EQ(areaOf(load(map, "solid = name:collider")), 0.5);
}

TEST_F(Tiled, AWorldsMapIsPickedByAnyEndingOfItsNameAndPatternsGoInOrder) {
  for (const char* name : {"maps/a.tmx", "r1_2.tmx", "r0_9.tmx"})
    write(name, mapOf(usualTileset + layerOf("solid", {"1"})));
  const std::string world = R"json({"maps": [{"fileName": "maps\\a.tmx"}],
    "patterns": [{"regexp": "r(\\d)"}, {"regexp": "r(\\d)_(\\d)", "offsetY": 30}]})json";
  for (const char* name : {"maps\\a.tmx", "maps\\a", "a.tmx", "a"}) {
    options.level = name;
    EXPECT_EQ(load(world).name, "maps\\a.tmx") << name;
  }
  options.level = "r1_2";
  const Level level = load(world);
  EXPECT_EQ(level.names, (std::vector<std::string>{"maps\\a.tmx", "r0_9.tmx", "r1_2.tmx"}));
  EXPECT_TRUE(isNear(level.placeInWorld, {1 / 16.0f, -2}, 0));
}

}  // namespace
}  // namespace foothold::test
