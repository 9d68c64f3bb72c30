#include "scenario/patrol.hpp"

namespace foothold::detail {

Config patrolConfig(const BodyData& data, const Config& characters) {
  Config config = characters;
  const Vec up = unit(widen(config.up));
  Vec half{0, 0};
  for (const b2Vec2 point : data.shapes.front().def.points)
    half = highest(half, absolute({dot(widen(point), tangentOf(up)), dot(widen(point), up)}));
  config.halfExtents = narrow(half);
  config.offset = {0, 0};
  return config;
}

void steerPatrol(Character& patrol) {
  float& run = patrol.input.run;
  const CollisionInfo& touching = patrol.result().move.collisions;
  if (run > 0 ? touching.right : touching.left) run = -run;
  const float ahead = std::copysign(patrol.controller().config().halfExtents.x, run);
  if (run != 0 && patrol.controller().ledgeAhead(patrol.body(), ahead, patrol.options)) run = -run;
}

}  // namespace foothold::detail
