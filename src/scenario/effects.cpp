#include "scenario/effects.hpp"

namespace foothold::detail {
namespace {

Vec anchorOf(const Game::Item& item) { return box2d::poseOf(item.body)(widen(*item.shape.ropeAnchor)); }

void catchRope(Game& game, Shape sensor) {
  const double length = lengthOf(anchorOf(game.itemOf(sensor)) - game.centre());
  game.state.heldRope = {sensor, {{0, 0}, static_cast<float>(length)}};
}

// `climb` reels it, at the speed of a ladder.
Rope reelRope(Game& game, float climb, float dt) {
  auto& [sensor, rope] = *game.state.heldRope;
  const Config& config = game.controller().config();
  const Game::Item& item = game.itemOf(sensor);
  const Vec anchor = anchorOf(item);
  rope.anchor = narrow(anchor + box2d::motionOf(item.body, dt, config.subSteps).of(anchor));
  rope.length = std::max(rope.length - climb * game.motor().config().climbSpeed * dt, config.halfExtents.y);
  return rope;
}

}  // namespace

b2Vec2 feelSensors(const Game& game, const SensorList& touched, Motor& motor) {
  b2Vec2 wind{0, 0};
  for (const Shape sensor : touched) {
    const ShapeData& shape = game.itemOf(sensor).shape;
    wind += shape.wind;
    // Once is enough, however long it takes to leave the sensor.
    if (shape.spring && b2Dot(motor.velocity(), *shape.spring) <= 0) motor.launch(*shape.spring);
  }
  return wind;
}

MotorInput applySensors(Game& game, const Input& input, float dt) {
  const SensorList& touched = game.last().move.sensors;
  MotorInput buttons = input.buttons;
  buttons.wind += feelSensors(game, touched, game.motor());
  if (!input.grab) game.state.heldRope.reset();
  for (const Shape sensor : touched) {
    if (input.grab && !game.state.heldRope && game.itemOf(sensor).shape.ropeAnchor) catchRope(game, sensor);
  }
  if (game.state.heldRope) buttons.rope = reelRope(game, buttons.climb, dt);
  return buttons;
}

}  // namespace foothold::detail
