// The only public types that differ between Box2D 2.4 and 3.1.
#pragma once

#include <box2d/box2d.h>

#if defined(FOOTHOLD_BOX2D_MAJOR) && (FOOTHOLD_BOX2D_MAJOR == 2) != defined(b2_polygonRadius)
#error "Foothold was built for another major version of Box2D than the one being included"
#endif

namespace foothold {

#ifdef b2_polygonRadius
using Body = b2Body*;
using Shape = b2Fixture*;

/// Whether two handles name the same thing. `Body{}` and `Shape{}` name nothing.
inline bool same(Body a, Body b) { return a == b; }
inline bool same(Shape a, Shape b) { return a == b; }
#else
using Body = b2BodyId;
using Shape = b2ShapeId;

/// Whether two handles name the same thing. `Body{}` and `Shape{}` name nothing.
inline bool same(Body a, Body b) { return B2_ID_EQUALS(a, b); }
inline bool same(Shape a, Shape b) { return B2_ID_EQUALS(a, b); }
#endif

}  // namespace foothold
