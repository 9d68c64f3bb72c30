#pragma once

#include <cstddef>

namespace foothold::bench {

/// The most stack that one move uses on any of the courses, Box2D's own share included.
std::size_t mostStackUsed();

}  // namespace foothold::bench
