// Whether a dynamic body has room to give way.
#pragma once

#include "collision/obstacles.hpp"
#include "geometry/path.hpp"

namespace foothold::detail {

/// How a crate is to move, which decides what is in its way.
enum class Going {
  sliding,  // It turns along a ramp, and pushes other dynamic bodies ahead of it.
  falling,  // It ends on whatever is below.
  flying,   // It must touch nothing on the way.
};

/// Whether the crate can go by `travel` in the coming step, and be no more than a skin into what is in its
/// way.
bool hasRoomToMove(const Context& context, const Obstacle& crate, Vec travel, Going going);

/// Whether a crate that touches a box at `centre` has no room to go as its velocity says.
bool isAboutToBeStopped(const Obstacles& obstacles, const ShapeInfo& crate, Vec centre);

/// Whether the level lets a box on that path shove the crate ahead of it.
bool canBeShovedAlong(const Context& context, const Obstacle& crate, const Path& path);

}  // namespace foothold::detail
