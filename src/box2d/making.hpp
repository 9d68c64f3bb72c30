// Making bodies and shapes, for levels and scenarios. The core library makes none but a character's own.
//
//   makeBody   a body in a world
//   makeShape  several shapes stand in for a chain on Box2D 3.1, and for a rounded form on Box2D 2.4
#pragma once

#include "box2d/shape_def.hpp"

#ifdef b2_polygonRadius
#include "box2d/making_v2.hpp"
#else
#include "box2d/making_v3.hpp"
#endif
