// A .world file: maps, listed or matched by a pattern, and their places.
#include <regex>

#include "level/readers.hpp"

namespace foothold::detail::level {
namespace {

struct WorldMap {
  std::string file;
  Vec place;
};

std::regex expressionOf(const Item& pattern) {
  constexpr std::size_t longest = 200;
  const std::string text = pattern.text("regexp");
  // With one repeat inside another, or a large count, matching could take for ever.
  if (text.size() > longest ||
      std::count_if(text.begin(), text.end(),
                    [](char each) { return each == '*' || each == '+' || each == '?' || each == '{'; }) > 8 ||
      std::regex_search(text, std::regex{R"(\)[*+{]|\{\d{3})"}))
    pattern.fail(
        fmt::format("its regexp may have {} characters and eight repeats, none of them of a group", longest));
  try {
    return std::regex{text};
  } catch (const std::regex_error& error) {
    pattern.fail(fmt::format("its regexp is not valid: {}", error.what()));
  }
}

void addMatches(const Document& world, const Item& pattern, std::vector<WorldMap>& maps) {
  const std::regex expression = expressionOf(pattern);
  std::vector<std::string> files;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator{world.beside("."), ignored})
    files.push_back(utf8Of(entry.path().filename()));
  std::sort(files.begin(), files.end());
  for (const std::string& file : files) {
    std::smatch match;
    if (!std::regex_search(file, match, expression) || match.size() < 3) continue;
    const auto along = [&](std::size_t group, const char* multiplier, const char* offset) {
      return static_cast<double>(std::strtoll(match.str(group).c_str(), nullptr, 10)) *
                 pattern.number(multiplier, 1) +
             pattern.number(offset);
    };
    maps.push_back({file, {along(1, "multiplierX", "offsetX"), along(2, "multiplierY", "offsetY")}});
  }
}

}  // namespace

Level readTiledWorld(const Document& world, Documents& documents, const LevelOptions& options) {
  const Item root = world.item();
  std::vector<WorldMap> maps;
  for (const Json& each : root.list("maps")) {
    const Item map = root.inside(each, fmt::format("map {}", maps.size() + 1));
    const Vec place{map.number("x"), map.number("y")};
    maps.push_back({map.text("fileName"), place});
  }
  constexpr std::size_t mostPatterns = 100;
  if (root.list("patterns").size() > mostPatterns)
    root.fail(fmt::format("a world may have {} patterns", mostPatterns));
  for (const Json& pattern : root.list("patterns"))
    addMatches(world, root.inside(pattern, "a pattern"), maps);
  std::vector<std::string> names;
  names.reserve(maps.size());
  for (const WorldMap& map : maps) names.push_back(map.file);
  const WorldMap& picked = maps[pickLevel(root, names, options.level)];
  const Document& map = documents.open(world.beside(picked.file), &root);
  if (!map.item().has("tilewidth")) map.item().fail("it is no Tiled map");
  Level level = readTiledMap(map, documents, options, picked.place);
  level.name = picked.file;
  level.names = std::move(names);
  return level;
}

}  // namespace foothold::detail::level
