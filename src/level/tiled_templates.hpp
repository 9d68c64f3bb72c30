#pragma once

#include "level/source.hpp"

namespace foothold::detail::level {

/// Those of a map, a layer, a tile or an object, over any that are there already.
void addPropertiesOf(const Item& owner, LevelProperties& properties);
/// Tiled has called it both "type" and "class".
std::string classOf(const Item& owner);

/// A Tiled object, with all that its template gives it.
struct WholeObject {
  /// `owner` is the file that it is in.
  WholeObject(Item itsOwn, const Document& owner, Documents& documents);

  Item item() const { return own.as(keys); }

  Item own;
  Json keys;
  std::string type;
  LevelProperties properties;
  /// The file whose tilesets its tile number belongs to, if it has one.
  const Document* tileOwner = nullptr;
};

}  // namespace foothold::detail::level
