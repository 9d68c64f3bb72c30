#pragma once

#include <foothold/result.hpp>

#include "geometry/floats.hpp"

namespace foothold::test {

/// A hash of every bit of a result but its handles.
inline std::uint64_t fingerprint(const MoveResult& result, std::uint64_t hash = 0) {
  const auto mix = [&](std::initializer_list<float> values) {
    for (const float value : values) hash = (hash ^ detail::bitsOf(value)) * 0x100000001b3U + 1;
  };
  const auto number = [](auto value) { return static_cast<float>(static_cast<int>(value)); };
  const CollisionInfo& flags = result.collisions;
  mix({result.displacement.x, result.displacement.y, result.stepRise, result.recovery.x, result.recovery.y,
       result.ground.velocity.x, result.ground.velocity.y, flags.slopeAngle, flags.slopeAngleOld,
       number(flags.above), number(flags.below), number(flags.left), number(flags.right),
       number(flags.slidingDownSlope), number(result.condition)});
  const Ground& ground = result.ground;
  mix({ground.point.x, ground.point.y, ground.normal.x, ground.normal.y, result.velocityChange.x,
       result.velocityChange.y, number(flags.climbingSlope), number(flags.descendingSlope),
       number(result.status), number(result.sensors.size())});
  for (const Contact& contact : result.contacts) {
    mix({contact.point.x, contact.point.y, contact.normal.x, contact.normal.y, contact.velocity.x,
         contact.velocity.y, number(contact.side)});
  }
  return hash;
}

}  // namespace foothold::test
