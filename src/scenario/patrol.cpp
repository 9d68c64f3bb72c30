#include "scenario/patrol.hpp"

#include <foothold/bodies.hpp>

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

Patrol::Patrol(Body body, const BodyData& data, const CharacterData& character)
    : body_(body),
      controller_(patrolConfig(data, character.config)),
      motor_(character.motor),
      run_(*data.patrol) {
  markAsCharacter(body);
}

void Patrol::step(float dt, const MoveOptions& options) {
  if (run_ != 0 &&
      controller_.ledgeAhead(body_, std::copysign(controller_.config().halfExtents.x, run_), options))
    run_ = -run_;
  const MoveResult move = motor_.step(controller_, body_, {run_}, dt, options).move;
  applyDisplacement(body_, move.displacement, dt);
  if (run_ > 0 ? move.collisions.right : move.collisions.left) run_ = -run_;
}

}  // namespace foothold::detail
