// Turns figures with roles into shapes that Box2D can take.
#pragma once

#include <array>
#include <foothold/level.hpp>

#include "level/figure.hpp"
#include "level/grid.hpp"

namespace foothold::detail::level {

class ShapeMaker {
 public:
  using Owner = std::optional<std::size_t>;

  ShapeMaker(const LevelOptions& options, double pixelsPerTile);

  /// A tile's box merges with its neighbours.
  void addTileBox(LevelRole role, const Bounds& box);
  void add(LevelRole role, const Figure& figure, Owner object);
  std::vector<LevelShape> finish();

  b2Vec2 toWorld(Vec pixels) const;
  /// How near a polygon keeps to a curve, in pixels.
  double tolerance() const { return 0.004 * pixelsPerTile_; }

 private:
  GridPoint toGrid(Vec pixels) const;
  b2Vec2 toWorld(GridPoint point) const;
  GridPath toGrid(const Figure& figure);
  void countPoints(std::size_t count);
  void addCircle(LevelRole role, Vec centre, double radius, Owner object);
  void addArea(LevelRole role, const GridPath& polygon, Owner object);
  void addLines(LevelRole role, const GridPath& path, Owner object);
  void addTops(const GridPaths& paths, Owner object);
  void addClosed(LevelRole role, LevelShape::Form form, const GridPath& path, Owner object);
  void addLadderTops();
  void keep(LevelShape shape);
  std::vector<b2Vec2> spacedPointsOf(const GridPath& path) const;

  double pixelsPerTile_;
  double tileSize_;
  bool isYDown_;
  /// By role.
  std::array<std::vector<GridBox>, static_cast<std::size_t>(LevelRole::nothing)> boxes_;
  std::vector<GridPaths> solidGroups_;
  /// Each ladder's top edge, and its bottom edge, as boxes with no height.
  std::vector<GridBox> ladderTops_;
  std::vector<GridBox> ladderFeet_;
  std::vector<LevelShape> shapes_;
  std::size_t points_ = 0;
  std::size_t parts_ = 0;
};

/// Box2D asserts on a segment that is no longer than its linear slop.
double shortestEdge();
/// Above 0 if they run counter-clockwise.
double areaOf(const std::vector<b2Vec2>& points);
/// Whether Box2D can take it.
bool isBuildable(const LevelShape& shape);

}  // namespace foothold::detail::level
