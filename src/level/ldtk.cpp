// An LDtk project's levels, layers and entities.
#include "level/collector.hpp"
#include "level/readers.hpp"

namespace foothold::detail::level {
namespace {

constexpr std::int64_t mostId = 1'000'000'000;

Vec pairOf(const Item& item, const char* key) {
  const Json& pair = item.list(key);
  if (pair.size() != 2) item.fail(fmt::format("{} must be two numbers", key));
  return {item.numberIn(pair[0], key), item.numberIn(pair[1], key)};
}

void addFieldsOf(const Item& owner, LevelProperties& properties) {
  for (const Json& each : owner.list("fieldInstances")) {
    const Item field = owner.inside(each, "a field");
    if (const Json* const value = field.find("__value"))
      addProperty(field.text("__identifier"), *value, properties);
  }
}

// What the project defines, by kind and number.
class Definitions {
 public:
  explicit Definitions(const Item& project) {
    if (!project.has("defs")) project.fail("defs is missing");
    const Item defs = project.inside(*project.find("defs"), "defs");
    for (const char* kind : {"layers", "tilesets", "entities"}) {
      for (const Json& each : defs.list(kind)) {
        const Item item = defs.inside(each, kind);
        all_.try_emplace({kind, item.integer("uid", 0, mostId)}, item);
      }
    }
  }

  const Item& of(const char* kind, const Item& user, const char* key) const {
    const std::int64_t id = user.integer(key, 0, mostId, std::nullopt);
    const auto found = all_.find({kind, id});
    if (found == all_.end())
      user.fail(fmt::format("its {} is {}, which none of the project's {} has", key, id, kind));
    return found->second;
  }

 private:
  std::map<std::pair<std::string, std::int64_t>, Item> all_;
};

class LevelReader {
 public:
  LevelReader(const Item& project, const Item& level, const LevelOptions& options)
      : definitions_(project), level_(level), collector_(options, gridOf(project, level)) {}

  Level read() {
    for (const Json& each : level_.list("layerInstances")) {
      const std::string name = level_.inside(each, "a layer").text("__identifier");
      const Item item = level_.inside(each, "layer " + quote(name));
      const Item& definition = definitions_.of("layers", item, "layerDefUid");
      const bool hasParallax =
          definition.number("parallaxFactorX") != 0 || definition.number("parallaxFactorY") != 0;
      layer_ = {name, {tierOf(By::layer, name)}, hasParallax};
      offset_ = {item.number("__pxTotalOffsetX"), item.number("__pxTotalOffsetY")};
      collector_.beginLayer(name);
      at(item, [&] {
        readValues(item, definition);
        readTiles(item, "gridTiles");
        readTiles(item, "autoLayerTiles");
        for (const Json& entity : item.list("entityInstances"))
          readEntity(
              item.inside(entity, "entity " + quote(item.inside(entity, "an entity").text("__identifier"))));
      });
    }
    // Levels that are laid out in a row have no place.
    const Vec place{level_.number("worldX"), level_.number("worldY")};
    Level level = collector_.finish({level_.number("pxWid"), level_.number("pxHei")},
                                    isZero(place + Vec{1, 1}) ? Vec{0, 0} : place);
    addFieldsOf(level_, level.properties);
    return level;
  }

 private:
  static double cellOf(const Item& layer) {
    return static_cast<double>(layer.integer("__gridSize", 1, 100'000, std::nullopt));
  }

  // The project's usual grid, unless no layer of tiles has it.
  static double gridOf(const Item& project, const Item& level) {
    const auto usual = static_cast<double>(project.integer("defaultGridSize", 1, 100'000, 16));
    std::optional<double> first;
    for (const Json& each : level.list("layerInstances")) {
      const Item layer = level.inside(each, "a layer");
      if (layer.text("__type") == "Entities") continue;
      if (cellOf(layer) == usual) return usual;
      if (!first) first = cellOf(layer);
    }
    return first.value_or(usual);
  }

  static Stamp stampOf(const Verdict& verdict, std::string type, Vec size, const Affine& flips = {}) {
    Stamp stamp{verdict, std::move(type)};
    stamp.add({formOf(verdict, size).value_or(Figure::rectangle(size)).placed(flips), verdict.role});
    return stamp;
  }

  std::map<std::int64_t, Stamp> stampsOfValues(const Item& definition, double cell) {
    std::map<std::int64_t, std::string> groups;
    for (const Json& each : definition.list("intGridValuesGroups")) {
      const Item group = definition.inside(each, "a group of values");
      groups[group.integer("uid", 0, mostId)] = group.text("identifier");
    }
    std::map<std::int64_t, Stamp> stamps;
    for (const Json& each : definition.list("intGridValues")) {
      const Item value = definition.inside(each, "a value");
      const std::int64_t number = value.integer("value", 1, mostId, std::nullopt);
      const std::string name = value.text("identifier");
      const std::string& group = groups[value.integer("groupUid", 0, mostId)];
      const Labels labels{
          {{By::value, "", std::to_string(number)}}, tierOf(By::name, name), tierOf(By::name, group)};
      collector_.countTileKind();
      stamps.emplace(number, stampOf(collector_.judge.judge(Judge::Thing::tile, labels, layer_),
                                     name.empty() ? fmt::format("value {}", number) : name, {cell, cell}));
    }
    return stamps;
  }

  void readValues(const Item& layer, const Item& definition) {
    if (layer.text("__type") != "IntGrid") return;
    const Json& values = layer.list("intGridCsv");
    const std::int64_t width = layer.integer("__cWid", 0, mostId, std::nullopt);
    const std::int64_t count = width * layer.integer("__cHei", 0, mostId, std::nullopt);
    if (static_cast<std::int64_t>(values.size()) != count)
      layer.fail(fmt::format("it has {} values, but its size needs {}", values.size(), count));
    collector_.countCells(values.size());
    const double cell = cellOf(layer);
    std::map<std::int64_t, Stamp> stamps = stampsOfValues(definition, cell);
    for (std::int64_t i = 0; i < count; ++i) {
      const Json& value = values[static_cast<std::size_t>(i)];
      const std::int64_t number = value.is_number_integer() ? value.get<std::int64_t>() : -1;
      if (number == 0) continue;
      const std::int64_t row = i / width;
      const auto stamp = stamps.find(number);
      if (stamp == stamps.end())
        layer.fail(fmt::format("cell ({}, {}): the layer defines no value {}", i % width, row,
                               value.is_number() ? value.dump() : value.type_name()));
      collector_.addTile(stamp->second,
                         offset_ + Vec{static_cast<double>(i % width), static_cast<double>(row)} * cell);
    }
    for (const auto& [number, stamp] : stamps) collector_.report(stamp);
  }

  const std::map<std::int64_t, Tier>& tagsOf(const Item& tileset) {
    const auto [entry, isNew] = tags_.try_emplace(&tileset);
    if (!isNew) return entry->second;
    for (const Json& each : tileset.list("enumTags")) {
      const Item tag = tileset.inside(each, "a tag");
      for (const Json& id : tag.list("tileIds")) {
        collector_.countTileKind();
        entry->second[static_cast<std::int64_t>(tag.numberIn(id, "a tile's number"))].push_back(
            tierOf(By::type, tag.text("enumValueId")).front());
      }
    }
    return entry->second;
  }

  Stamp stampOfTile(const Item& tileset, std::int64_t id, std::int64_t flips, const Layer& layer) {
    const auto count = tileset.integer("__cWid", 0, 1'000'000) * tileset.integer("__cHei", 0, 1'000'000);
    if (count > 0 && id >= count)
      throw InputError{fmt::format("tile number {} is out of range: the tileset {} has {}", id,
                                   quote(tileset.text("identifier")), count)};
    collector_.countTileKind();
    const auto found = tagsOf(tileset).find(id);
    const Tier tags = found != tagsOf(tileset).end() ? found->second : Tier{};
    const double size = tileset.number("tileGridSize", std::nullopt);
    const std::string name = tileset.text("identifier");
    const bool across = (flips & 1) != 0;
    const bool over = (flips & 2) != 0;
    return stampOf(
        collector_.judge.judge(Judge::Thing::tile, {{{By::tile, name, std::to_string(id)}}, tags}, layer),
        tags.empty() ? "" : tags.front().text, {size, size},
        {{across ? -1.0 : 1.0, 0}, {0, over ? -1.0 : 1.0}, {across ? size : 0, over ? size : 0}});
  }

  void readTiles(const Item& item, const char* key) {
    if (item.list(key).empty()) return;
    const Item& tileset = definitions_.of("tilesets", item, "__tilesetDefUid");
    // The tiles that rules paint are the picture of some values, so a layer's name does not make them
    // anything.
    Layer layer = layer_;
    const Verdict ofLayer = collector_.judge.judge(layer.labels);
    const bool isPainted = std::string_view{key} == "autoLayerTiles";
    if (isPainted && ofLayer.role != LevelRole::nothing &&
        !(ofLayer.isByRule && item.text("__type") == "AutoLayer"))
      layer.labels.clear();
    std::map<std::pair<std::int64_t, std::int64_t>, Stamp> stamps;
    for (const Json& each : item.list(key)) {
      const Item tile = item.inside(each, "a tile");
      const std::pair kind{tile.integer("t", 0, mostId, std::nullopt), tile.integer("f", 0, 3)};
      auto stamp = stamps.find(kind);
      if (stamp == stamps.end())
        stamp = stamps.emplace(kind, stampOfTile(tileset, kind.first, kind.second, layer)).first;
      collector_.addTile(stamp->second, offset_ + pairOf(tile, "px"));
    }
    for (const auto& [kind, stamp] : stamps) collector_.report(stamp);
  }

  void readEntity(const Item& entity) {
    LevelObject object;
    object.name = object.type = entity.text("__identifier");
    object.id = entity.text("iid");
    addFieldsOf(entity, object.properties);
    Labels labels{tierOf(object.properties), {{By::type, object.type}, {By::name, object.name}}, {}};
    for (const Json& tag : entity.list("__tags")) {
      if (tag.is_string()) labels.back().push_back({By::type, tag.get<std::string>()});
    }
    const Verdict verdict = collector_.judge.judge(Judge::Thing::object, labels, layer_);
    const Vec size{entity.number("width"), entity.number("height")};
    const bool isRound =
        entity.has("defUid") && definitions_.of("entities", entity, "defUid").text("renderMode") == "Ellipse";
    const Affine placement =
        Affine::shift(offset_ + pairOf(entity, "px") - Affine::scale(size)(pairOf(entity, "__pivot")));
    const Figure outline = formOf(verdict, size)
                               .value_or(isRound ? Figure::ellipse(size) : Figure::rectangle(size))
                               .placed(placement);
    at(entity, [&] { collector_.addObject(std::move(object), verdict, outline, {{outline, verdict.role}}); });
  }

  Definitions definitions_;
  Item level_;
  Collector collector_;
  std::map<const Item*, std::map<std::int64_t, Tier>> tags_;
  // The layer that is being read.
  Layer layer_;
  Vec offset_{0, 0};
};

}  // namespace

Level readLdtkProject(const Document& project, Documents& documents, const LevelOptions& options) {
  const Item root = project.item();
  std::vector<const Json*> levels;
  std::vector<std::string> names;
  const auto addLevels = [&](const Item& owner, const std::string& prefix) {
    for (const Json& each : owner.list("levels")) {
      names.push_back(prefix + owner.inside(each, "a level").text("identifier"));
      levels.push_back(&each);
    }
  };
  addLevels(root, "");
  for (const Json& each : root.list("worlds")) {
    const Item world = root.inside(each, "a world");
    addLevels(world, world.text("identifier").substr(0, 100) + "/");
  }
  const std::size_t index = pickLevel(root, names, options.level);
  Item item = root.inside(*levels[index], "level " + quote(names[index]));
  if (!item.has("layerInstances") && item.has("externalRelPath"))
    item = documents.open(project.beside(item.text("externalRelPath")), &item).item();
  Level level = at(item, [&] { return LevelReader{root, item, options}.read(); });
  level.name = names[index];
  level.names = std::move(names);
  return level;
}

}  // namespace foothold::detail::level
