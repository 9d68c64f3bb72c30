// What the readers of both formats hand their tiles and objects to.
#pragma once

#include "level/roles.hpp"
#include "level/shapes.hpp"

namespace foothold::detail::level {

/// A figure that may have a role of its own, as one of a tile's collision shapes does.
struct Piece {
  Figure figure;
  LevelRole role = LevelRole::nothing;
};

/// What one kind of tile puts in a cell of one layer, from the cell's top left corner.
struct Stamp {
  Verdict verdict;
  /// The tile's class, or what else the report should call it.
  std::string type;
  std::vector<Piece> pieces{};
  /// Those that are upright boxes, which are most.
  std::vector<std::pair<LevelRole, Bounds>> boxes{};
  LevelProperties properties{};
  std::size_t uses = 0;

  void add(Piece piece);
};

/// A rule's form, in a cell of that size. Nothing if the verdict has none.
std::optional<Figure> formOf(const Verdict& verdict, Vec size);

class Collector {
 public:
  Collector(const LevelOptions& options, double pixelsPerTile)
      : judge(options.rules), shapes_(options, pixelsPerTile) {}

  void beginLayer(const std::string& name);
  /// Counts a layer's cells against the limit, before they are unpacked.
  void countCells(std::size_t count);
  /// These count against the limits too.
  void countTileKind();
  void countBytes(const LevelObject& object);
  void addTile(Stamp& stamp, Vec corner);
  /// When its layer ends.
  void report(const Stamp& stamp);
  /// The object's role, layer and place are filled in here.
  void addObject(LevelObject object, const Verdict& verdict, const Figure& outline,
                 const std::vector<Piece>& pieces);
  /// Both are in pixels. If nothing is solid, the level has an `error` that still lacks its file.
  Level finish(Vec size, Vec placeInWorld);

  Judge judge;

 private:
  void tally(const Verdict& verdict, const std::string& noun, const std::string& label, std::size_t count);
  std::string reportText() const;
  std::string nothingSolidMessage() const;

  struct LayerReport {
    std::string name;
    /// By their noun, and what is said of them.
    std::map<std::pair<std::string, std::string>, std::size_t> counts;
    std::size_t unmatched = 0;
  };

  ShapeMaker shapes_;
  Level level_;
  std::vector<LayerReport> layers_;
  std::size_t startTier_ = 0;
  std::size_t cells_ = 0;
  std::size_t tileKinds_ = 0;
  std::size_t objectBytes_ = 0;
};

}  // namespace foothold::detail::level
