// Geometry runs in doubles, so that the only rounding to allow for is that of Box2D's own floats.
#pragma once

#include <foothold/ability/vec.hpp>
#include <foothold/handles.hpp>

#include "geometry/floats.hpp"

namespace foothold::detail {

// NOLINTBEGIN(misc-unused-using-decls): they are for whatever includes this
using ability::absolute;
using ability::alongSurface;
using ability::dot;
using ability::goOppositeWays;
using ability::goSameWay;
using ability::highest;
using ability::infinity;
using ability::isZero;
using ability::largest;
using ability::lengthOf;
using ability::lowest;
using ability::signOf;
using ability::slowedTowards;
using ability::tangentOf;
using ability::unit;
using ability::Vec;
// NOLINTEND(misc-unused-using-decls)

inline constexpr double pi = 3.14159265358979323846;

inline constexpr Vec upward{0, 1};
inline constexpr Vec downward{0, -1};

inline Vec widen(b2Vec2 v) { return {v.x, v.y}; }
inline b2Vec2 narrow(Vec v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
inline bool isFinite(b2Vec2 v) { return isFinite(v.x) && isFinite(v.y); }

}  // namespace foothold::detail
