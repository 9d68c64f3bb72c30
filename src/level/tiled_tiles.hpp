// Tiled's tilesets, and the shapes that a tile brings to a cell or to an object.
#pragma once

#include "level/collector.hpp"
#include "level/tiled_templates.hpp"

namespace foothold::detail::level {

/// From the object's own origin, before its rotation.
Figure figureOf(const Item& object);
Affine placementOf(const Item& object);

struct Tileset {
  Tileset(Item source, const Document& itsFile, Documents& allFiles);

  Item item;
  const Document& file;
  Documents& documents;
  std::string name;
  Vec tileSize;
  Vec offset{0, 0};
  /// Unset for a collection of pictures, which has only those in `tiles`.
  std::optional<std::int64_t> count;
  std::map<std::int64_t, const Json*> tiles;
};

class Tile {
 public:
  /// `number` holds the flips.
  Tile(const Tileset& tileset, std::int64_t id, std::uint32_t number);

  Labels labels() const;
  bool hasShapes() const { return !shapes_.empty(); }
  /// Its shapes in a cell of that size, from the cell's top left corner.
  std::vector<Piece> inCell(Vec cell, const Verdict& verdict, Judge& judge) const;
  /// The same in an object's rectangle.
  std::vector<Piece> inObject(Vec box, const Verdict& verdict, Judge& judge) const;
  /// From an object's position to the top left corner of that rectangle.
  Vec cornerOfObject(Vec box) const;

  std::string type;
  LevelProperties properties;
  Vec size;

 private:
  Affine flipsWithin(Vec box) const;
  std::optional<Figure> slopeByProperties() const;
  std::vector<Piece> placed(const Affine& transform, const Verdict& verdict, Judge& judge) const;

  const Tileset& tileset_;
  std::int64_t id_;
  std::uint32_t number_;
  std::vector<Item> shapes_;
};

/// The tilesets of a map or of a template, by their first tile's number.
class Tilesets {
 public:
  /// Each tileset is read once, however many refer to it.
  using Cache = std::map<const Json*, Tileset>;

  void add(const Item& reference, const Document& owner, Documents& documents, Cache& cache);
  /// It throws an `InputError` with no place if there is none.
  Tile tileOf(std::uint32_t number) const;

 private:
  std::map<std::int64_t, const Tileset*> byFirst_;
};

/// Without its flips.
inline std::uint32_t plainNumberOf(std::uint32_t number) { return number & 0x0FFF'FFFFU; }

}  // namespace foothold::detail::level
