// A reader for each format. Each throws an `InputError`.
#pragma once

#include "geometry/vec.hpp"
#include "level/source.hpp"

namespace foothold::detail::level {

/// `placeInWorld` is in pixels.
Level readTiledMap(const Document& map, Documents& documents, const LevelOptions& options,
                   Vec placeInWorld = {0, 0});
Level readTiledWorld(const Document& world, Documents& documents, const LevelOptions& options);
Level readLdtkProject(const Document& project, Documents& documents, const LevelOptions& options);

/// The index of the name that `wanted` picks. "Cave" picks "maps/cave.tmx" and "Underworld/Cave" too.
std::size_t pickLevel(const Item& file, const std::vector<std::string>& names, const std::string& wanted);

/// Runs `read`, and gives the item's place to an error that has none, as one from the collector does.
template <class Read>
auto at(const Item& item, Read read) {
  try {
    return read();
  } catch (const PlacedError&) {
    throw;
  } catch (const InputError& error) {
    item.fail(error.what());
  }
}

}  // namespace foothold::detail::level
