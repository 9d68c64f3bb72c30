// Shapes are merged in whole numbers, so that edges which should meet do so exactly. y is up.
#pragma once

#include <clipper.hpp>

#include "geometry/vec.hpp"

namespace foothold::detail::level {

using GridUnit = ClipperLib::cInt;
using GridPoint = ClipperLib::IntPoint;
using GridPath = ClipperLib::Path;
using GridPaths = ClipperLib::Paths;

inline constexpr GridUnit unitsPerTile = 1 << 15;

struct GridBox {
  GridUnit left;
  GridUnit bottom;
  GridUnit right;
  GridUnit top;

  static GridBox round(const GridPath& path) {
    GridBox box{path[0].X, path[0].Y, path[0].X, path[0].Y};
    for (const GridPoint point : path) box = box.including({point.X, point.Y, point.X, point.Y});
    return box;
  }
  GridBox including(const GridBox& other) const {
    return {std::min(left, other.left), std::min(bottom, other.bottom), std::max(right, other.right),
            std::max(top, other.top)};
  }
  bool overlaps(const GridBox& other) const {
    return left < other.right && other.left < right && bottom < other.top && other.bottom < top;
  }
  /// Counter-clockwise.
  GridPath corners() const { return {{left, bottom}, {right, bottom}, {right, top}, {left, top}}; }
};

inline Vec vecOf(GridPoint point) { return {static_cast<double>(point.X), static_cast<double>(point.Y)}; }

/// Above 0 if the way from `a` through `b` to `c` turns left.
inline double turnOf(GridPoint a, GridPoint b, GridPoint c) {
  return dot(tangentOf(vecOf(c) - vecOf(b)), vecOf(b) - vecOf(a));
}

}  // namespace foothold::detail::level
