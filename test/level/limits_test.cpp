// Each of the limits that keep a level within memory and time, at its edge.
#include "level/limits.hpp"

#include "files/input.hpp"
#include "level/collector.hpp"
#include "level/levels.hpp"
#include "level/outlines.hpp"
#include "level/project.hpp"

namespace foothold::test {
namespace {

using detail::InputError;
using detail::level::Collector;
using detail::level::GridBox;
using detail::level::GridPaths;
using detail::level::GridUnit;
using detail::level::unitsPerTile;
namespace limits = detail::level::limits;

class Limits : public LevelFiles {
 protected:
  /// `count` copies of a pattern, each with its number, with commas between.
  static std::string numbered(const char* pattern, std::size_t count) {
    std::string list;
    for (std::size_t i = 1; i <= count; ++i)
      list += fmt::format(fmt::runtime(pattern), i) + (i < count ? "," : "");
    return list;
  }

  static std::string replaced(std::string text, const std::string& part, const std::string& with) {
    return text.replace(text.find(part), part.size(), with);
  }

  testing::AssertionResult isRefusedFor(const std::string& text, const std::string& cause) {
    const std::string error = load(text).error;
    return error.find(cause) != std::string::npos ? testing::AssertionSuccess()
                                                  : testing::AssertionFailure() << "the error is: " << error;
  }

  static std::string errorOfMerging(const std::vector<GridPaths>& groups) {
    try {
      detail::level::outlinesOf({}, groups);
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  }

  Collector collector{options, 16};
};

TEST_F(Limits, CellsAddUpOverTheLayers) {
  collector.countCells(limits::cells);
  EXPECT_THROW(collector.countCells(1), InputError);
}

TEST_F(Limits, AnObjectCountsWithItsTextsItsPointsAndItsProperties) {
  constexpr std::size_t part = limits::objectBytes / 1024;
  LevelObject object;
  object.name = object.type = std::string(part / 8, 'a');
  object.points.resize(part / 4 / sizeof(b2Vec2));
  object.properties[std::string(part / 8, 'a')] = std::string(part / 4 - 112, 'b');
  object.layer = std::string(part / 8, 'a');
  for (int i = 0; i < 1024; ++i) collector.countBytes(object);
  collector.beginLayer("a");
  EXPECT_THROW(collector.addObject(object, {}, detail::level::Figure::ellipse({1, 1}), {}), InputError);
}

TEST_F(Limits, KindsOfTileAreCountedInATiledLayer) {
  const std::size_t count = limits::tileKinds + 1;
  EXPECT_TRUE(isRefusedFor(
      mapOf(fmt::format(R"(<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="300000">
        <image source="t.png"/></tileset><layer name="a" width="{}" height="1"><data encoding="csv">{}</data></layer>)",
                        count, numbered("{}", count))),
      "kinds of tile"));
}

TEST_F(Limits, AndAsLdtksTagsValuesAndTiles) {
  const auto withTags = [](std::size_t count) {
    return replaced(ldtkProject(), R"("tileIds": [5])", R"("tileIds": [)" + numbered("{}", count) + "]");
  };
  // It has three values besides, and four tiles if each flip counts.
  EXPECT_EQ(load(withTags(limits::tileKinds - 7)).error, "");
  EXPECT_TRUE(isRefusedFor(withTags(limits::tileKinds - 6), "kinds of tile"));
}

TEST_F(Limits, ATileThatComesAgainIsCountedOnce) {
  const std::string row = numbered("1,2", limits::tileKinds / 2 + 1);
  EXPECT_FALSE(isRefusedFor(
      mapOf(fmt::format(R"({}<layer name="a" width="2" height="{}"><data encoding="csv">{}</data></layer>)",
                        usualTileset, limits::tileKinds / 2 + 1, row)),
      "kinds of tile"));
}

TEST_F(Limits, FilesAreCounted) {
  std::string all;
  for (std::size_t i = 0; i < limits::files; ++i) {
    write(fmt::format("{}.tx", i), "<template><object/></template>");
    all += fmt::format(R"(<object template="{}.tx"/>)", i);
  }
  EXPECT_NE(objects(all).error.find("10000 files"), std::string::npos);
}

TEST_F(Limits, PointsAreCountedBeforeTheyAreMerged) {
  detail::level::ShapeMaker maker{options, 16};
  for (std::size_t i = 0; i < limits::points / 4 - 1; ++i)
    maker.addTileBox(LevelRole::solid, {{0, 0}, {16, 16}});
  detail::level::Figure line{detail::level::Figure::Kind::line, {{0, 0}, {16, 0}, {16, 16}}};
  maker.add(LevelRole::oneWay, line, std::nullopt);
  maker.addTileBox(LevelRole::solid, {{0, 0}, {16, 0}});
  maker.addTileBox(LevelRole::solid, {{0, 0}, {0, 16}});
  EXPECT_THROW(maker.add(LevelRole::oneWay, line, std::nullopt), InputError);
}

TEST_F(Limits, AFileThatIsNamedAgainIsReadOnce) {
  write("t.tx",
        R"(<template><object width="16" height="16"/><!--)" + std::string(1U << 20U, 'a') + "--></template>");
  std::string copies;
  for (int i = 0; i < 200; ++i) copies += R"(<object template="t.tx" x="0" y="0"/>)";
  EXPECT_EQ(objects(copies).error, "");
}

TEST_F(Limits, TemplatesMayIncludeEachOtherOnlySoDeep) {
  for (int i = 0; i < 40; ++i) {
    write(fmt::format("{}.tx", i), fmt::format(R"(<template><object {}/></template>)",
                                               i < 39 ? fmt::format(R"(template="{}.tx")", i + 1) : ""));
  }
  EXPECT_NE(objects(R"(<object template="0.tx" width="16" height="16"/>)").error.find("includes itself"),
            std::string::npos);
}

TEST_F(Limits, AHeapOfEdgesInOnePlaceIsRefusedByItsTile) {
  std::vector<GridPaths> heap;
  for (GridUnit i = 0; i < 2000; ++i) {
    const GridUnit left = 7 * unitsPerTile + i;
    heap.push_back({GridBox{left, -4 * unitsPerTile, left + 4000, -3 * unitsPerTile}.corners()});
  }
  EXPECT_NE(errorOfMerging(heap).find("near tile (7, 3)"), std::string::npos);
}

TEST_F(Limits, ButNotAFewTallSolidsBesideASpeckFarFromTheCorner) {
  const GridUnit far = -15'000 * unitsPerTile;
  std::vector<GridPaths> few{{GridBox{0, far, 9, far + 9}.corners()}};
  for (GridUnit i = 1; i < 40; ++i)
    few.push_back({GridBox{10 * i, far, 10 * i + 9, far + unitsPerTile}.corners()});
  EXPECT_EQ(errorOfMerging(few), "");
}

TEST_F(Limits, NorThousandsOfPostsInARowAnywhere) {
  for (const GridUnit first : {-6000, -3000, 0}) {
    std::vector<GridBox> posts;
    for (GridUnit x = first; x < first + 6000; x += 2)
      posts.push_back({x * unitsPerTile, 0, (x + 1) * unitsPerTile, unitsPerTile});
    EXPECT_EQ(detail::level::outlinesOf(posts, {}).size(), posts.size()) << first;
  }
}

TEST(GridBoxes, OverlapOnlyIfTheyDoOnBothAxes) {
  const GridBox unit{0, 0, 2, 2};
  EXPECT_TRUE(unit.overlaps({1, 1, 3, 3}));
  EXPECT_FALSE(unit.overlaps({1, 2, 3, 3}) || unit.overlaps({2, 1, 3, 3}));
}

}  // namespace
}  // namespace foothold::test
