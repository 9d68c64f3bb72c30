// The floors of a top-down game: rafts and turntables, which are sensors.
#pragma once

#include "collision/obstacles.hpp"
#include "geometry/maybe.hpp"

namespace foothold::detail {

bool isFloor(Shape sensor, const Config& config, const MoveOptions& options);

/// The smallest floor under the box's centre, so that a raft wins over the river.
Maybe<ShapeInfo> floorUnder(const Obstacles& obstacles, Vec centre);

}  // namespace foothold::detail
