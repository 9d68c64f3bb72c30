// How a level check's graph looks.
#pragma once

#include "scenario/reach.hpp"
#include "tools/drawing/figure.hpp"

namespace foothold::drawing {

/// Open figures: `airborne` for links, then `reachable` and `trap` for places.
std::vector<Figure> figuresOf(const detail::Survey& survey);

}  // namespace foothold::drawing
