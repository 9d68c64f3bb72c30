// A Tiled map's layers, tiles and objects.
#include <deque>
#include <unordered_map>

#include "level/readers.hpp"
#include "level/tiled_cells.hpp"
#include "level/tiled_tiles.hpp"

namespace foothold::detail::level {
namespace {

struct TiledLayer {
  Item item;
  Layer layer;
  Vec offset;
};

struct Chunk {
  Vec corner;
  std::size_t width;
  std::vector<std::uint32_t> cells;
};

// An object, with all that its tile gives it too.
struct MapObject {
  Item item;
  LevelObject listed;
  Labels labels;
  std::optional<Tile> tile;
};

bool saysSolid(const Verdict& verdict) {
  return verdict && verdict.role == LevelRole::solid && !verdict.isVague;
}

// A class such as "slope" says what a tile is like, but only a property says which tiles block.
bool marksSolid(const LevelProperties& properties, Judge& judge) {
  return saysSolid(judge.judge({tierOf(properties)}));
}

class MapReader {
 public:
  MapReader(const Document& map, Documents& documents, const LevelOptions& options)
      : document_(map),
        documents_(documents),
        map_(map.item()),
        cell_(cellOf(map_)),
        collector_(options, cell_.x) {}

  Level read(Vec placeInWorld) {
    for (const Json& tileset : map_.list("tilesets"))
      tilesets_.add(map_.inside(tileset, "tileset"), document_, documents_, cache_);
    listLayers(map_, {map_, {}, {0, 0}});
    for (const TiledLayer& each : layers_) {
      const Verdict verdict = collector_.judge.judge(each.layer.labels);
      hasSolidLayer_ = hasSolidLayer_ || (verdict && verdict.role == LevelRole::solid);
    }
    for (TiledLayer& each : layers_) {
      collector_.beginLayer(each.layer.name);
      at(each.item, [&] { each.item.text("type") == "tilelayer" ? readTiles(each) : readObjects(each); });
    }
    const Vec size{map_.number("width") * cell_.x, map_.number("height") * cell_.y};
    Level level = collector_.finish(size, placeInWorld);
    addPropertiesOf(map_, level.properties);
    return level;
  }

 private:
  static Vec cellOf(const Item& map) {
    const std::string orientation = map.text("orientation");
    if (!orientation.empty() && orientation != "orthogonal")
      map.fail(fmt::format("its orientation is {}, but only an orthogonal map is a platformer's",
                           quote(orientation)));
    constexpr std::int64_t largestTile = 100'000;
    return {static_cast<double>(map.integer("tilewidth", 1, largestTile, std::nullopt)),
            static_cast<double>(map.integer("tileheight", 1, largestTile, std::nullopt))};
  }

  // NOLINTNEXTLINE(misc-no-recursion): the nesting is limited
  void listLayers(const Item& owner, const TiledLayer& group, std::size_t depth = 0) {
    for (const Json& each : owner.list("layers")) {
      const std::string name = owner.inside(each, "a layer").text("name");
      const Item item = map_.inside(each, "layer " + quote(name));
      if (depth > limits::nesting) item.fail(fmt::format("nested more than {} levels deep", limits::nesting));
      LevelProperties properties;
      addPropertiesOf(item, properties);
      // Each layer holds a copy of its groups' labels.
      if (layers_.size() == limits::layers || properties.size() > limits::layerProperties)
        item.fail(fmt::format("a map may have {} layers, each with {} properties", limits::layers,
                              limits::layerProperties));
      TiledLayer layer{item, {name, {}}, group.offset};
      layer.offset += {item.number("offsetx"), item.number("offsety")};
      layer.layer.labels.push_back(tierOf(properties));
      layer.layer.labels.push_back(tierOf(By::layer, item.text("class")));
      layer.layer.labels.push_back(tierOf(By::layer, name));
      layer.layer.labels.insert(layer.layer.labels.end(), group.layer.labels.begin(),
                                group.layer.labels.end());
      layer.layer.hasParallax =
          group.layer.hasParallax || item.number("parallaxx", 1) != 1 || item.number("parallaxy", 1) != 1;
      const std::string type = item.text("type");
      if (type == "group") listLayers(item, layer, depth + 1);
      if (type == "tilelayer" || type == "objectgroup") layers_.push_back(std::move(layer));
    }
  }

  // Tiles.

  std::vector<Chunk> chunksOf(const TiledLayer& layer) {
    constexpr std::int64_t furthest = 1'000'000'000;
    const auto decode = [&](const Item& chunk) {
      const auto width = static_cast<std::size_t>(chunk.integer("width", 0, furthest, std::nullopt));
      const auto count = static_cast<std::uint64_t>(width) *
                         static_cast<std::uint64_t>(chunk.integer("height", 0, furthest, std::nullopt));
      collector_.countCells(static_cast<std::size_t>(std::min<std::uint64_t>(count, limits::cells + 1)));
      return Chunk{{chunk.number("x"), chunk.number("y")},
                   width,
                   decodeCells(layer.item, chunk, static_cast<std::size_t>(count))};
    };
    std::vector<Chunk> chunks;
    for (const Json& chunk : layer.item.list("chunks"))
      chunks.push_back(decode(layer.item.inside(chunk, fmt::format("chunk {}", chunks.size() + 1))));
    // An empty layer of an infinite map has no chunks.
    if (!layer.item.has("chunks") && !map_.flag("infinite")) chunks.push_back(decode(layer.item));
    return chunks;
  }

  template <class Visit>
  static void forEachCell(const std::vector<Chunk>& chunks, Visit visit) {
    Vec place{0, 0};
    try {
      for (const Chunk& chunk : chunks) {
        for (std::size_t row = 0, index = 0; index < chunk.cells.size(); ++row) {
          for (std::size_t column = 0; column < chunk.width; ++column, ++index) {
            if (plainNumberOf(chunk.cells[index]) == 0) continue;
            place = chunk.corner + Vec{static_cast<double>(column), static_cast<double>(row)};
            visit(chunk.cells[index], place);
          }
        }
      }
    } catch (const PlacedError&) {
      throw;
    } catch (const InputError& error) {
      throw InputError{fmt::format("cell ({}, {}): {}", place.x, place.y, error.what())};
    }
  }

  // With no layer that is solid by its name, drawing a tile's collision shapes is how a game says so.
  Verdict judge(Judge::Thing thing, const Labels& labels, const Tile* tile, const Layer& layer) {
    Verdict verdict = collector_.judge.judge(thing, labels, layer);
    if (verdict || hasSolidLayer_ || tile == nullptr || !tile->hasShapes()) return verdict;
    return {LevelRole::solid, "its collision shapes"};
  }

  Stamp stampOf(std::uint32_t number, const Layer& layer) {
    const Tile tile = tilesets_.tileOf(number);
    Stamp stamp{judge(Judge::Thing::tile, tile.labels(), &tile, layer), tile.type};
    if (stamp.verdict.role == LevelRole::nothing) return stamp;
    stamp.properties = tile.properties;
    // Spikes among the ground block as the ground does. Their sensor stands out from them, so a touch finds
    // it.
    const Verdict ofLayer = collector_.judge.judge(layer.labels);
    const bool alsoBlocks = stamp.verdict.role == LevelRole::hazard && !stamp.verdict.isByRule && ofLayer &&
                            ofLayer.role == LevelRole::solid;
    for (Piece& piece : tile.inCell(cell_, stamp.verdict, collector_.judge)) {
      if (alsoBlocks && piece.role == LevelRole::hazard) {
        stamp.add({piece.figure, LevelRole::solid});
        piece.figure = piece.figure.grown(cell_.x / 64);
      }
      stamp.add(std::move(piece));
    }
    if (alsoBlocks) stamp.verdict.cause += ", and solid by their layer";
    return stamp;
  }

  void readTiles(TiledLayer& layer) {
    const std::vector<Chunk> chunks = chunksOf(layer);
    std::unordered_map<std::uint32_t, std::optional<Stamp>> stamps;
    std::uint32_t last = 0;
    forEachCell(chunks, [&](std::uint32_t number, Vec /*place*/) {
      if (std::exchange(last, number) == number || !stamps.try_emplace(number).second) return;
      collector_.countTileKind();
      if (marksSolid(tilesets_.tileOf(number).properties, collector_.judge))
        layer.layer.marksItsSolids = true;
    });
    Stamp* stamp = nullptr;
    forEachCell(chunks, [&](std::uint32_t number, Vec place) {
      if (std::exchange(last, number) != number || stamp == nullptr) {
        std::optional<Stamp>& known = stamps[number];
        stamp = known ? &*known : &known.emplace(stampOf(number, layer.layer));
      }
      collector_.addTile(*stamp, layer.offset + Vec{place.x * cell_.x, place.y * cell_.y});
    });
    for (const auto& [number, each] : stamps) collector_.report(*each);
  }

  // Objects.

  MapObject withTile(const WholeObject& whole) {
    MapObject object{whole.item(), {}, {}, {}};
    LevelObject& listed = object.listed;
    listed.name = object.item.text("name");
    listed.id = whole.own.text("id");
    listed.type = whole.type;
    listed.properties = whole.properties;
    const auto number = static_cast<std::uint32_t>(object.item.integer("gid", 0, 0xFFFF'FFFF));
    if (whole.tileOwner != nullptr && plainNumberOf(number) != 0) {
      const Tile& tile = object.tile.emplace(
          (whole.tileOwner == &document_ ? tilesets_ : tilesetsOfTemplate(*whole.tileOwner)).tileOf(number));
      listed.properties.insert(tile.properties.begin(), tile.properties.end());
      if (listed.type.empty()) listed.type = tile.type;
    }
    object.labels = {tierOf(listed.properties), tierOf(By::type, listed.type), tierOf(By::name, listed.name),
                     object.tile ? object.tile->labels().front() : Tier{}};
    return object;
  }

  const Tilesets& tilesetsOfTemplate(const Document& owner) {
    const auto [entry, isNew] = templateTilesets_.try_emplace(&owner);
    if (const Json* const reference = isNew ? owner.item().find("tileset") : nullptr)
      entry->second.add(owner.item().inside(*reference, "tileset"), owner, documents_, cache_);
    return entry->second;
  }

  template <class Visit>
  void forEachObject(const TiledLayer& layer, Visit visit) {
    std::size_t count = 0;
    for (const Json& each : layer.item.list("objects")) {
      const std::string id = layer.item.inside(each, "an object").text("id");
      const Item own = layer.item.inside(
          each, fmt::format("object {}", id.empty() ? std::to_string(++count) : printable(id.substr(0, 12))));
      at(own, [&] {
        const WholeObject whole{own, document_, documents_};
        MapObject object = withTile(whole);
        visit(object);
      });
    }
  }

  void addObject(MapObject& object, const TiledLayer& layer) {
    const Item& item = object.item;
    const Tile* const tile = object.tile ? &*object.tile : nullptr;
    const Verdict verdict = item.has("text") ? Verdict{LevelRole::nothing, "being text"}
                                             : judge(Judge::Thing::object, object.labels, tile, layer.layer);
    Affine placement = Affine::shift(layer.offset).after(placementOf(item));
    Figure outline = figureOf(item);
    std::vector<Piece> pieces{{outline, verdict.role}};
    if (tile != nullptr) {
      const Vec given{item.number("width"), item.number("height")};
      const Vec size{given.x != 0 ? given.x : tile->size.x, given.y != 0 ? given.y : tile->size.y};
      placement = placement.after(Affine::shift(tile->cornerOfObject(size)));
      outline = Figure::rectangle(size);
      if (verdict.role != LevelRole::nothing) pieces = tile->inObject(size, verdict, collector_.judge);
    }
    for (Piece& piece : pieces) piece.figure = piece.figure.placed(placement);
    collector_.addObject(std::move(object.listed), verdict, outline.placed(placement), pieces);
  }

  void readObjects(TiledLayer& layer) {
    if (layer.item.list("objects").size() > limits::objects)
      layer.item.fail(fmt::format("a level may have {} objects", limits::objects));
    if (collector_.judge.judge(layer.layer.labels).isVague) {
      forEachObject(layer, [&](const MapObject& object) {
        collector_.countBytes(object.listed);
        if (marksSolid(object.listed.properties, collector_.judge)) layer.layer.marksItsSolids = true;
      });
    }
    forEachObject(layer, [&](MapObject& object) { addObject(object, layer); });
  }

  const Document& document_;
  Documents& documents_;
  Item map_;
  Vec cell_;
  Collector collector_;
  Tilesets::Cache cache_;
  Tilesets tilesets_;
  std::map<const Document*, Tilesets> templateTilesets_;
  std::deque<TiledLayer> layers_;
  bool hasSolidLayer_ = false;
};

}  // namespace

Level readTiledMap(const Document& map, Documents& documents, const LevelOptions& options, Vec placeInWorld) {
  return at(map.item(), [&] { return MapReader{map, documents, options}.read(placeInWorld); });
}

}  // namespace foothold::detail::level
