// A game's own settings for Box2D 2.4: larger polygons, and larger user data.
#pragma once

#include <cstdlib>

#ifdef ONLY_UNITS_DIFFER
#define b2_lengthUnitsPerMeter 32.0f
#define b2_maxPolygonVertices 8
constexpr int ownerCount = 1;
#else
#define b2_lengthUnitsPerMeter 1.0f
#define b2_maxPolygonVertices 12
constexpr int ownerCount = 3;
#endif

struct b2BodyUserData {
  void* owners[ownerCount] = {};
};
using b2FixtureUserData = b2BodyUserData;
using b2JointUserData = b2BodyUserData;

inline void* b2Alloc(int32 size) { return std::malloc(static_cast<std::size_t>(size)); }
inline void b2Free(void* memory) { std::free(memory); }
inline void b2Log(const char*, ...) {}
