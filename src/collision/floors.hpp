// The floors of a top-down game: rafts and turntables, which are sensors.
#pragma once

#include "collision/obstacles.hpp"
#include "geometry/maybe.hpp"

namespace foothold::detail {

inline bool isFloor(Shape sensor, const Config& config, const MoveOptions& options) {
  if (config.mode != Mode::topDown) return false;
  const Zone usual = (box2d::filterOf(sensor).category & config.floorMask) != 0 ? Zone::floor : Zone::none;
  return (options.classifySensor ? options.classifySensor(sensor, usual) : usual) == Zone::floor;
}

/// The smallest floor under the box's centre, so that a raft wins over the river.
Maybe<ShapeInfo> floorUnder(const Obstacles& obstacles, Vec centre);

}  // namespace foothold::detail
