#pragma once

#include "level/grid.hpp"

namespace foothold::detail::level {

/// What a polygon covers, by the even-odd rule as editors draw it, as paths that have it on their left.
GridPaths untangled(const GridPath& polygon);

/// The outlines of all that these cover, with the solid on their left. Each group is from `untangled`. Solids
/// that touch only at a corner get an outline each.
GridPaths outlinesOf(const std::vector<GridBox>& boxes, const std::vector<GridPaths>& groups);

}  // namespace foothold::detail::level
