// Sensors and one-way platforms are not outlines, but convex pieces.
#pragma once

#include "level/grid.hpp"

namespace foothold::detail::level {

/// Joins the boxes that have the same top and bottom, and touch.
void mergeAlongRows(std::vector<GridBox>& boxes);
/// The same for those that have the same sides.
void mergeAlongColumns(std::vector<GridBox>& boxes);

/// Whether a counter-clockwise path is a polygon that Box2D can take.
bool isSimple(const GridPath& path);

/// Level strips that cover some paths from `untangled`.
GridPaths stripsOf(const GridPaths& paths);

}  // namespace foothold::detail::level
