#pragma once

#include <foothold/motor_config.hpp>
#include <foothold/options.hpp>

#include "box2d/access.hpp"

namespace foothold::detail {

/// What a sensor is to a motor.
inline Zone zoneOf(Shape sensor, const MotorConfig& config, const MoveOptions& options) {
  const std::uint64_t category = box2d::filterOf(sensor).category;
  Zone usual = (category & config.waterMask) != 0 ? Zone::water : Zone::none;
  if ((category & config.ladderMask) != 0) usual = Zone::ladder;
  return options.classifySensor ? options.classifySensor(sensor, usual) : usual;
}

}  // namespace foothold::detail
