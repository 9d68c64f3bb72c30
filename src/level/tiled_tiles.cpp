#include "level/tiled_tiles.hpp"

#include <sstream>

namespace foothold::detail::level {
namespace {

constexpr std::uint32_t flipsAcross = 0x8000'0000U;
constexpr std::uint32_t flipsOver = 0x4000'0000U;
constexpr std::uint32_t swapsAxes = 0x2000'0000U;
constexpr std::int64_t mostTiles = 0x0FFF'FFFF;

std::vector<Vec> pointsOf(const Item& object, const char* key) {
  std::vector<Vec> points;
  if (object.find(key)->is_string()) {
    std::istringstream pairs{object.text(key)};
    for (std::string pair; points.size() <= limits::pointsInShape && pairs >> pair;) {
      const std::size_t comma = std::min(pair.find(','), pair.size());
      points.push_back({object.numberIn(pair.substr(0, comma), "a point's x"),
                        object.numberIn(pair.substr(std::min(comma + 1, pair.size())), "a point's y")});
    }
  } else {
    for (const Json& each : object.list(key)) {
      const Item point = object.inside(each, "a point");
      points.push_back({point.number("x"), point.number("y")});
    }
  }
  if (points.size() > limits::pointsInShape)
    object.fail(fmt::format("it has more than {} points", limits::pointsInShape));
  if (points.empty()) points.push_back({0, 0});
  return points;
}

}  // namespace

Figure figureOf(const Item& object) {
  const Vec size{object.number("width"), object.number("height")};
  if (object.has("polygon")) return {Figure::Kind::polygon, pointsOf(object, "polygon")};
  if (object.has("polyline")) return {Figure::Kind::line, pointsOf(object, "polyline")};
  if (object.flag("point")) return Figure::rectangle({0, 0});
  if (object.flag("ellipse")) return Figure::ellipse(size);
  return object.flag("capsule") ? Figure::capsule(size) : Figure::rectangle(size);
}

Affine placementOf(const Item& object) {
  return Affine::shift({object.number("x"), object.number("y")})
      .after(Affine::turn(object.number("rotation")));
}

Tileset::Tileset(Item source, const Document& itsFile, Documents& allFiles)
    : item(std::move(source)),
      file(itsFile),
      documents(allFiles),
      name(item.text("name")),
      tileSize{item.number("tilewidth"), item.number("tileheight")} {
  if (const Json* const shift = item.find("tileoffset")) {
    const Item offsetItem = item.inside(*shift, "tileoffset");
    offset = {offsetItem.number("x"), offsetItem.number("y")};
  }
  // Before Tiled 1.2, tiles were listed by their numbers.
  if (const Json* const listed = item.find("tiles"); listed != nullptr && listed->is_object()) {
    for (const auto& [id, tile] : listed->items())
      tiles[static_cast<std::int64_t>(item.numberIn(id, "a tile's number"))] = &tile;
  } else {
    for (const Json& tile : item.list("tiles"))
      tiles[item.inside(tile, "a tile").integer("id", 0, mostTiles, std::nullopt)] = &tile;
  }
  const bool isCollection =
      !item.has("image") && std::any_of(tiles.begin(), tiles.end(),
                                        [](const auto& tile) { return tile.second->contains("image"); });
  if (!isCollection) count = item.integer("tilecount", 0, mostTiles, 0);
  // Tiled writes 0 if it cannot find the picture.
  if (count == 0) count = mostTiles;
}

Tile::Tile(const Tileset& tileset, std::int64_t id, std::uint32_t number)
    : size(tileset.tileSize), tileset_(tileset), id_(id), number_(number) {
  if (const auto found = tileset.tiles.find(id); found != tileset.tiles.end()) {
    const Item tile = tileset.item.inside(*found->second, fmt::format("tile {}", id));
    type = classOf(tile);
    addPropertiesOf(tile, properties);
    size = {tile.number("width", tile.number("imagewidth", size.x)),
            tile.number("height", tile.number("imageheight", size.y))};
    if (const Json* const group = tile.find("objectgroup")) {
      for (const Json& shape : tile.inside(*group, "its shapes").list("objects"))
        shapes_.push_back(tile.inside(shape, "a collision shape"));
    }
  }
  if (!(size.x > 0 && size.y > 0)) tileset.item.fail(fmt::format("tile {} has no size", id));
}

Labels Tile::labels() const {
  return {{{By::tile, tileset_.name, std::to_string(id_)}}, tierOf(properties), tierOf(By::type, type)};
}

// Within a box that is the tile as it is drawn.
Affine Tile::flipsWithin(Vec box) const {
  Affine flips = Affine::scale({1 / size.x, 1 / size.y});
  if ((number_ & swapsAxes) != 0) flips = Affine{{0, 1}, {1, 0}}.after(flips);
  if ((number_ & flipsAcross) != 0) flips = Affine{{-1, 0}, {0, 1}, {1, 0}}.after(flips);
  if ((number_ & flipsOver) != 0) flips = Affine{{1, 0}, {0, -1}, {0, 1}}.after(flips);
  return Affine::scale(box).after(flips);
}

// The heights of a slope's two sides, in pixels.
std::optional<Figure> Tile::slopeByProperties() const {
  std::optional<double> left;
  std::optional<double> right;
  for (const auto& [name, value] : properties) {
    if (lowerCase(name) == "lefttop") left = tileset_.item.numberIn(value, "a tile's LeftTop");
    if (lowerCase(name) == "righttop") right = tileset_.item.numberIn(value, "a tile's RightTop");
  }
  if (!left || !right) return std::nullopt;
  return Figure{Figure::Kind::polygon, {{0, size.y}, size, {size.x, size.y - *right}, {0, size.y - *left}}};
}

std::vector<Piece> Tile::placed(const Affine& transform, const Verdict& verdict, Judge& judge) const {
  if (const auto slope = hasShapes() ? std::nullopt : slopeByProperties())
    return {{slope->placed(transform), verdict.role}};
  std::vector<Piece> pieces;
  for (const Item& each : shapes_) {
    const WholeObject whole{each, tileset_.file, tileset_.documents};
    const Item shape = whole.item();
    // As the spikes on a block do, a shape may say for itself what it is.
    const std::string name = shape.text("name");
    const Verdict its =
        judge.judge({tierOf(whole.properties), tierOf(By::type, whole.type), tierOf(By::name, name)});
    const bool hasOwnRole = its && (its.isByRule || its.role != LevelRole::solid);
    Figure figure = figureOf(shape).placed(transform.after(placementOf(shape)));
    pieces.push_back({std::move(figure), hasOwnRole ? its.role : verdict.role});
  }
  return pieces;
}

// A tile stands on its cell's lower left corner, however large it is.
std::vector<Piece> Tile::inCell(Vec cell, const Verdict& verdict, Judge& judge) const {
  if (const auto form = formOf(verdict, size)) return {{form->placed(flipsWithin(cell)), verdict.role}};
  Vec box = (number_ & swapsAxes) != 0 ? Vec{size.y, size.x} : size;
  Vec corner = tileset_.offset + Vec{0, cell.y - box.y};
  if (tileset_.item.text("tilerendersize") == "grid") {
    Vec scale{cell.x / box.x, cell.y / box.y};
    if (tileset_.item.text("fillmode") == "preserve-aspect-fit")
      scale.x = scale.y = std::min(scale.x, scale.y);
    box = {box.x * scale.x, box.y * scale.y};
    corner = (cell - box) / 2 + Affine::scale(scale)(tileset_.offset);
  }
  std::vector<Piece> pieces = placed(Affine::shift(corner).after(flipsWithin(box)), verdict, judge);
  if (pieces.empty()) pieces.push_back({Figure::rectangle(cell), verdict.role});
  return pieces;
}

std::vector<Piece> Tile::inObject(Vec box, const Verdict& verdict, Judge& judge) const {
  if (const auto form = formOf(verdict, size)) return {{form->placed(flipsWithin(box)), verdict.role}};
  std::vector<Piece> pieces = placed(flipsWithin(box), verdict, judge);
  if (pieces.empty()) pieces.push_back({Figure::rectangle(box), verdict.role});
  return pieces;
}

Vec Tile::cornerOfObject(Vec box) const {
  std::string alignment = tileset_.item.text("objectalignment");
  if (alignment.empty() || alignment == "unspecified") alignment = "bottomleft";
  const auto shareOf = [&](const char* start, const char* end) {
    if (alignment.find(start) != std::string::npos) return 0.0;
    return alignment.find(end) != std::string::npos ? 1.0 : 0.5;
  };
  return {box.x * (tileset_.offset.x / size.x - shareOf("left", "right")),
          box.y * (tileset_.offset.y / size.y - shareOf("top", "bottom"))};
}

void Tilesets::add(const Item& reference, const Document& owner, Documents& documents, Cache& cache) {
  Item source = reference;
  const Document* file = &owner;
  if (reference.has("source")) {
    const Item named = reference.inside(reference.json(), quote(reference.text("source")));
    file = &documents.open(owner.beside(reference.text("source")), &named);
    source = file->item();
    if (source.has("source") || source.has("tilesets") || source.has("layers") || !source.has("tilewidth"))
      source.fail("it is no tileset");
  }
  const Tileset& tileset = cache.try_emplace(&source.json(), source, *file, documents).first->second;
  byFirst_[reference.integer("firstgid", 1, mostTiles, std::nullopt)] = &tileset;
}

Tile Tilesets::tileOf(std::uint32_t number) const {
  const std::int64_t plain = plainNumberOf(number);
  const auto after = byFirst_.upper_bound(plain);
  if (after == byFirst_.begin()) throw InputError{fmt::format("tile number {} is in no tileset", plain)};
  const auto [first, tileset] = *std::prev(after);
  const std::int64_t id = plain - first;
  if (tileset->tiles.count(id) == 0 && id >= tileset->count.value_or(0))
    throw InputError{fmt::format("tile number {} is out of range: the tileset {} has no tile {}", plain,
                                 quote(tileset->name), id)};
  return {*tileset, id, number};
}

}  // namespace foothold::detail::level
