/// \file
/// The only public types that differ between the versions of Box2D.
#pragma once

#include <box2d/box2d.h>

#include <cstddef>
#include <foothold/export.hpp>

#if defined(FOOTHOLD_BOX2D_MAJOR) && (FOOTHOLD_BOX2D_MAJOR == 2) != defined(b2_polygonRadius)
#error "Foothold was built for another major version of Box2D than the one being included"
#endif
#ifdef BOX2D_DOUBLE_PRECISION
#error "Foothold needs Box2D in single precision. Build Box2D without BOX2D_DOUBLE_PRECISION."
#endif

namespace foothold {

#ifdef b2_polygonRadius
using Body = b2Body*;      ///< A `b2BodyId` on Box2D 3.
using Shape = b2Fixture*;  ///< A `b2ShapeId` on Box2D 3.

/// Whether two handles name the same body. `Body{}` names none.
inline bool same(Body a, Body b) { return a == b; }
/// Whether two handles name the same shape. `Shape{}` names none.
inline bool same(Shape a, Shape b) { return a == b; }
#else
using Body = b2BodyId;
using Shape = b2ShapeId;

inline bool same(Body a, Body b) { return B2_ID_EQUALS(a, b); }
inline bool same(Shape a, Shape b) { return B2_ID_EQUALS(a, b); }
#endif

namespace detail {

// These sizes and settings become part of the name of the controller's constructor. A game that sees other
// Box2D headers than the library did fails to link, where it would otherwise crash.
template <std::size_t... Sizes>
struct FOOTHOLD_API BuildFootholdWithTheGamesBox2DHeadersAndSettings {};

#ifdef b2_polygonRadius
inline constexpr std::size_t maxVertices = b2_maxPolygonVertices;
using Box2DLayout = BuildFootholdWithTheGamesBox2DHeadersAndSettings<
    maxVertices, static_cast<std::size_t>(4096 * (b2_lengthUnitsPerMeter)), sizeof(b2World), sizeof(b2Body),
    sizeof(b2Fixture), sizeof(b2FixtureDef), sizeof(b2PolygonShape), sizeof(b2ChainShape),
    sizeof(b2EdgeShape)>;
#else
inline constexpr std::size_t maxVertices = B2_MAX_POLYGON_VERTICES;
using Box2DLayout =
    BuildFootholdWithTheGamesBox2DHeadersAndSettings<maxVertices, sizeof(b2WorldDef), sizeof(b2BodyDef),
                                                     sizeof(b2ShapeDef), sizeof(b2Polygon), sizeof(b2Filter)>;
#endif

}  // namespace detail
}  // namespace foothold
