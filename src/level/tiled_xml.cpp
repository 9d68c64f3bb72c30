// Tiled's XML, as the JSON that Tiled would write for it. What only concerns the picture is left out.
#include <pugixml.hpp>

#include "level/source.hpp"

namespace foothold::detail::level {
namespace {

using Xml = pugi::xml_node;

// NOLINTBEGIN(misc-no-recursion): `checkDepth` limits it

void checkDepth(Xml node, std::size_t depth) {
  if (depth > limits::nesting)
    throw InputError{fmt::format("{} {}: nested more than {} levels deep", node.name(),
                                 quote(node.attribute("name").value()), limits::nesting)};
}

Json propertiesOf(Xml owner, std::size_t depth);

Json valueOf(Xml property, std::size_t depth) {
  checkDepth(property, depth);
  const std::string_view type = property.attribute("type").value();
  if (type == "class") return propertiesOf(property, depth + 1);
  if (type != "list") return property.attribute("value").as_string(property.child_value());
  Json items = Json::array();
  for (const Xml item : property.children("item")) items.push_back(valueOf(item, depth + 1));
  return items;
}

Json propertiesOf(Xml owner, std::size_t depth) {
  Json all = Json::object();
  for (const Xml property : owner.child("properties").children("property"))
    all[property.attribute("name").value()] = valueOf(property, depth);
  return all;
}

Json attributesOf(Xml node) {
  Json all = Json::object();
  for (const pugi::xml_attribute attribute : node.attributes()) all[attribute.name()] = attribute.value();
  // An attribute must not stand where a list or an object is about to.
  for (const char* key : {"layers", "tilesets", "tiles", "objects", "chunks"}) all.erase(key);
  if (!node.child("properties").empty()) all["properties"] = propertiesOf(node, 0);
  return all;
}

Json objectOf(Xml node) {
  Json object = attributesOf(node);
  for (const char* form : {"ellipse", "capsule", "point", "text"}) {
    if (!node.child(form).empty()) object[form] = true;
  }
  for (const char* form : {"polygon", "polyline"}) {
    if (!node.child(form).empty()) object[form] = node.child(form).attribute("points").value();
  }
  return object;
}

// Tiles that are elements become CSV.
std::string cellsOf(Xml data) {
  if (data.child("tile").empty()) return data.child_value();
  std::string cells;
  for (const Xml tile : data.children("tile"))
    cells.append(tile.attribute("gid").as_string("0")).push_back(',');
  return cells;
}

void addData(Xml data, Json& layer) {
  layer["encoding"] = data.attribute("encoding").value();
  layer["compression"] = data.attribute("compression").value();
  for (const Xml chunk : data.children("chunk"))
    layer["chunks"].emplace_back(attributesOf(chunk))["data"] = cellsOf(chunk);
  if (!layer.contains("chunks")) layer["data"] = cellsOf(data);
}

void addLayers(Xml parent, Json& owner, std::size_t depth);

Json layerOf(Xml node, std::size_t depth) {
  checkDepth(node, depth);
  Json layer = attributesOf(node);
  const bool isOfTiles = std::string_view{node.name()} == "layer";
  layer["type"] = isOfTiles ? "tilelayer" : node.name();
  if (isOfTiles) addData(node.child("data"), layer);
  for (const Xml object : node.children("object")) layer["objects"].push_back(objectOf(object));
  addLayers(node, layer, depth + 1);
  return layer;
}

void addLayers(Xml parent, Json& owner, std::size_t depth) {
  for (const Xml child : parent.children()) {
    const std::string_view tag = child.name();
    if (tag == "layer" || tag == "objectgroup" || tag == "group" || tag == "imagelayer")
      owner["layers"].push_back(layerOf(child, depth));
  }
}

// NOLINTEND(misc-no-recursion)

Json withImage(Xml node) {
  Json all = attributesOf(node);
  if (const Xml image = node.child("image")) {
    all["image"] = image.attribute("source").value();
    if (!image.attribute("width").empty()) all["imagewidth"] = image.attribute("width").value();
    if (!image.attribute("height").empty()) all["imageheight"] = image.attribute("height").value();
  }
  return all;
}

Json tilesetOf(Xml node) {
  Json tileset = withImage(node);
  tileset["type"] = "tileset";
  if (const Xml offset = node.child("tileoffset")) tileset["tileoffset"] = attributesOf(offset);
  for (const Xml each : node.children("tile")) {
    Json& tile = tileset["tiles"].emplace_back(withImage(each));
    if (const Xml shapes = each.child("objectgroup")) tile["objectgroup"] = layerOf(shapes, 0);
  }
  return tileset;
}

}  // namespace

Json jsonOfTiledXml(const std::string& text) {
  pugi::xml_document document;
  if (const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size()); !result) {
    const std::string_view before = std::string_view{text}.substr(0, static_cast<std::size_t>(result.offset));
    throw InputError{fmt::format("line {}: not valid XML, or cut off: {}",
                                 std::count(before.begin(), before.end(), '\n') + 1, result.description())};
  }
  const Xml root = document.document_element();
  const std::string kind = root.name();
  if (kind == "tileset") return tilesetOf(root);
  Json json = attributesOf(root);
  json["type"] = kind;
  if (kind == "template") {
    if (const Xml tileset = root.child("tileset")) json["tileset"] = tilesetOf(tileset);
    if (const Xml object = root.child("object")) json["object"] = objectOf(object);
  } else {
    for (const Xml tileset : root.children("tileset")) json["tilesets"].push_back(tilesetOf(tileset));
    addLayers(root, json, 0);
  }
  return json;
}

}  // namespace foothold::detail::level
