// Levels written to a folder of their own, and questions about what they became.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <foothold/level.hpp>
#include <fstream>
#include <random>

#include "support/scene.hpp"

namespace foothold::test {

inline double areaOf(const Points& points) {
  double twice = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const b2Vec2 next = points[(i + 1) % points.size()];
    twice += double{points[i].x} * next.y - double{points[i].y} * next.x;
  }
  return twice / 2;
}

inline std::vector<LevelShape> shapesOf(const Level& level, LevelRole role) {
  std::vector<LevelShape> some;
  std::copy_if(level.shapes.begin(), level.shapes.end(), std::back_inserter(some),
               [&](const LevelShape& shape) { return shape.role == role; });
  return some;
}

/// Holes count against it.
inline double areaOf(const Level& level, LevelRole role = LevelRole::solid) {
  double area = 0;
  for (const LevelShape& shape : shapesOf(level, role))
    area += areaOf(shape.points) + detail::pi * shape.radius * shape.radius;
  return area;
}

/// By how often the outlines wind round the point.
inline bool covers(const Level& level, b2Vec2 point, LevelRole role = LevelRole::solid) {
  int winding = 0;
  for (const LevelShape& shape : shapesOf(level, role)) {
    for (std::size_t i = 0; i < shape.points.size(); ++i) {
      const b2Vec2 a = shape.points[i];
      const b2Vec2 b = shape.points[(i + 1) % shape.points.size()];
      if ((a.y <= point.y) != (b.y <= point.y) && a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y) > point.x)
        winding += b.y > a.y ? 1 : -1;
    }
  }
  return winding > 0;
}

inline std::string textOf(const Level& level) {
  std::string text = level.error;
  for (const LevelShape& shape : level.shapes) {
    text +=
        fmt::format("\n{} {} {}:", static_cast<int>(shape.role), static_cast<int>(shape.form), shape.radius);
    for (const b2Vec2 point : shape.points) text += fmt::format(" {},{}", point.x, point.y);
  }
  return text;
}

/// Rows of digits, with a dot for no tile.
inline std::string layerOf(const std::string& name, const std::vector<std::string>& rows,
                           const std::string& attributes = "") {
  std::string cells;
  for (const std::string& row : rows) {
    for (const char cell : row)
      cells += fmt::format("{}{}", cells.empty() ? "" : ",", cell == '.' ? '0' : cell);
  }
  return fmt::format(R"(<layer name="{}" width="{}" height="{}" {}><data encoding="csv">{}</data></layer>)",
                     name, rows[0].size(), rows.size(), attributes, cells);
}

/// Its tiles are 16 pixels. Tile 2 is one-way, 3 a ladder, 4 water, 5 a slope up, 6 spikes, 7 a coin and 8
/// the start.
inline const std::string usualTileset =
    R"(<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="9"><image source="t.png"/>
  <tile id="1" type="OneWay"/><tile id="2"><properties><property name="ladder" type="bool" value="true"/></properties></tile>
  <tile id="3" class="water"/><tile id="4"><objectgroup><object x="0" y="16"><polygon points="0,0 16,0 16,-16"/></object></objectgroup></tile>
  <tile id="5" class="spikes"/><tile id="6" class="coin"/><tile id="7" class="PlayerStart"/></tileset>)";

inline std::string mapOf(const std::string& content, const std::string& attributes = "") {
  return fmt::format(R"(<map width="8" height="8" tilewidth="16" tileheight="16" {}>{}</map>)", attributes,
                     content);
}

class LevelFiles : public testing::Test {
 protected:
  LevelFiles() { std::filesystem::create_directories(folder); }
  ~LevelFiles() override { std::filesystem::remove_all(folder); }

  std::string write(const std::string& name, const std::string& text) const {
    const std::filesystem::path path = folder / name;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream{path, std::ios::binary} << text;
    return path.string();
  }

  Level load(const std::string& text, const std::string& rules = "") {
    options.rules.clear();
    EXPECT_EQ(parseLevelRules(rules, options.rules), "");
    return loadLevel(write("level", text), options);
  }

  Level tiles(const std::vector<std::string>& rows, const std::string& rules = "") {
    return load(mapOf(usualTileset + layerOf("Ground", rows)), rules);
  }
  Level objects(const std::string& all, const std::string& layer = "collision") {
    return load(mapOf(fmt::format(R"({}<objectgroup name="{}">{}</objectgroup>)", usualTileset, layer, all)));
  }

  std::filesystem::path folder =
      std::filesystem::temp_directory_path() / fmt::format("foothold caf\xC3\xA9 {}", std::random_device{}());
  LevelOptions options;
};

}  // namespace foothold::test
