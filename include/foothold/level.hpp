/// \file
/// Levels from Tiled and LDtk. Link foothold::level. docs/levels.md is the guide.
#pragma once

#include <foothold/config.hpp>
#include <foothold/options.hpp>
#include <foothold/status.hpp>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#pragma push_macro("Status")
#undef Status

namespace foothold {

/// What a part of a level is to a character.
enum class LevelRole {
  solid,    ///< Blocks from every side.
  oneWay,   ///< Blocks from above.
  ladder,   ///< A sensor that is climbed. Its top gets a one-way line.
  water,    ///< A sensor that is swum in.
  hazard,   ///< A sensor.
  start,    ///< Where the player begins. It has no shape.
  goal,     ///< A sensor.
  pickup,   ///< A sensor.
  nothing,  ///< It has no shape.
};

/// Gives a role to whatever matches, before any common name does.
struct LevelRule {
  /// What `text` is compared with, in any letter case.
  enum class By {
    anything,  ///< Any of the next four.
    layer,     ///< The name or class of a layer, or of a group round it.
    type,      ///< The class of an object or a tile, or LDtk's tag.
    name,      ///< The name of an object, an entity, an IntGrid value or a group of values.
    property,  ///< A property that is true, or with "name=value", that has that value.
    value,     ///< An IntGrid value's number, or a range such as "2-5".
    tile,      ///< A tile's number in its tileset, or a range. "terrain/12" names the tileset too.
  };

  LevelRole role = LevelRole::solid;  ///< What it is taken for.
  std::string text{};                 ///< What to match.
  By by = By::anything;               ///< Where to look for that.
  /// A polygon in place of a tile's own shape, from (0, 0) at its cell's lower left to (1, 1). Empty for
  /// none.
  std::vector<b2Vec2> form{};
};

/// Appends a rule for each line, such as "one-way = layer:Bridges". Returns an empty string, or else the line
/// and the cause, and then appends none.
[[nodiscard]] std::string parseLevelRules(std::string_view text, std::vector<LevelRule>& rules);

/// How to read a file.
struct LevelOptions {
  std::string level{};             ///< The name of one of several. Empty for the first.
  std::vector<LevelRule> rules{};  ///< Of two that match equally closely, the later wins.
  float tileSize = 1;              ///< A tile's width in the world's units, from 0.05 to 1,000.
  bool yDown = false;              ///< For a game whose y axis points down.
};

/// By name, as text. Those inside a class or a list are named "outer.inner" or "list.0".
using LevelProperties = std::map<std::string, std::string>;

/// An object or an entity, whatever its role; or a tile that is a start or a pickup.
struct LevelObject {
  LevelRole role = LevelRole::nothing;  ///< What it was taken for.
  std::string name;                     ///< May be empty.
  std::string type;                     ///< Its class. An entity's is its name.
  std::string layer;                    ///< The name of its layer.
  std::string id;                       ///< As the properties of other objects refer to it.
  b2Vec2 low{0, 0};                     ///< A corner of its bounds.
  b2Vec2 high{0, 0};                    ///< The other. For a point, the same.
  std::vector<b2Vec2> points;           ///< Its outline or line, such as a patrol's path. A point has one.
  LevelProperties properties;           ///< With those of its tile and its template.
};

/// One piece of geometry, ready for Box2D.
struct LevelShape {
  /// What its points are.
  enum class Form {
    loop,     ///< An outline of merged solids, which are on its left.
    polygon,  ///< Convex and counter-clockwise, with up to eight points.
    line,     ///< Two points.
    circle,   ///< A centre.
  };

  LevelRole role = LevelRole::solid;  ///< Never `start` or `nothing`.
  Form form = Form::polygon;          ///< What its points are.
  std::vector<b2Vec2> points{};       ///< From the level's top left corner.
  float radius = 0;                   ///< Of a circle.
  /// Its index in `Level::objects`, unless it was merged with others.
  std::optional<std::size_t> object{};
};

/// A layer of tiles or objects, and what they were taken for.
struct LevelLayer {
  std::string name;                         ///< As in the editor.
  std::map<LevelRole, std::size_t> counts;  ///< How many of its tiles and objects have each role.
};

/// A level as plain data. With an `error` it is empty, but for what helps to mend that: `missingFile`, or the
/// `layers` and `names` of a level in which nothing is solid.
struct Level {
  std::string error;                 ///< Empty if it loaded, and otherwise the file, the place and the cause.
  std::string missingFile;           ///< The file that could not be found, if that is the error.
  std::vector<LevelLayer> layers;    ///< In the file's order.
  std::string name;                  ///< Of this level.
  std::vector<std::string> names;    ///< Of all the levels in the file.
  std::vector<std::string> files;    ///< All that were read, to watch for changes.
  b2Vec2 size{0, 0};                 ///< Its width and height.
  b2Vec2 placeInWorld{0, 0};         ///< Of its top left corner, among the file's other levels.
  LevelProperties properties;        ///< The level's own.
  std::vector<LevelShape> shapes;    ///< Solids first.
  std::vector<LevelObject> objects;  ///< In the file's order.
  std::optional<std::size_t> start;  ///< The object that most clearly is one.
  std::string report;                ///< What was taken for what, and what matched nothing, to print.

  /// Where to put a character's body: with its feet on the start, clear of the ground. With no start, on the
  /// leftmost floor that has room.
  b2Vec2 startFor(const Config& config) const;
};

/// Reads a map, a world or a project, whose name is in UTF-8. It never throws for a bad one, and needs no
/// pictures.
Level loadLevel(const std::string& file, const LevelOptions& options = {});

/// Where and how a level is built.
struct LevelBuild {
  b2Vec2 origin{0, 0};         ///< Of its top left corner.
  std::uint64_t category = 1;  ///< Of all its shapes.
  float friction = 0.6f;       ///< For dynamic bodies, 0 or more.
};

namespace detail {
struct LevelIndex;
#ifdef b2_polygonRadius
using WorldHandle = b2World*;
#else
using WorldHandle = b2WorldId;
#endif
}  // namespace detail

/// A level's static bodies in a world. Copies are cheap, and none destroys the bodies.
class BuiltLevel {
 public:
  /// With nothing in it.
  BuiltLevel() = default;

  /// Why nothing was built, if nothing was.
  Status status() const { return status_; }
  /// One for each role that the level has. Destroy them to remove it, and then stop using `options`.
  std::vector<Body> bodies() const;

  /// For `CharacterDef::options`: says what is one-way, a ladder or water. Any callbacks in `others`, such as
  /// another level's, have the last word.
  MoveOptions options(const MoveOptions& others = {}) const;
  /// `nothing` for a shape that is not the level's. The shape must exist.
  LevelRole roleOf(Shape shape) const;
  /// The index in `Level::objects` of what a shape was made from. The shape must exist.
  std::optional<std::size_t> objectOf(Shape shape) const;

 private:
  friend BuiltLevel buildLevel(detail::WorldHandle world, const Level& level, const LevelBuild& build);

  Status status_ = Status::ok;
  std::shared_ptr<const detail::LevelIndex> index_;
};

/// Builds it in a `b2World*` or a `b2WorldId`. A level with an error, or a shape that Box2D cannot take, is
/// refused with `invalidArgument`.
BuiltLevel buildLevel(detail::WorldHandle world, const Level& level, const LevelBuild& build = {});

}  // namespace foothold

#pragma pop_macro("Status")
