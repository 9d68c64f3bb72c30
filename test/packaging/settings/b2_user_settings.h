// A game's own settings for Box2D 2.4: larger polygons, and larger user data.
#pragma once

#include <cstdlib>

#define b2_lengthUnitsPerMeter 1.0f
#define b2_maxPolygonVertices 12

struct b2BodyUserData {
  void* owners[3] = {};
};
using b2FixtureUserData = b2BodyUserData;
using b2JointUserData = b2BodyUserData;

inline void* b2Alloc(int32 size) { return std::malloc(static_cast<std::size_t>(size)); }
inline void b2Free(void* memory) { std::free(memory); }
inline void b2Log(const char*, ...) {}
