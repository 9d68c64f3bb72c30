// A scene whose obstacles are handed straight to the parts of a move. The box is 0.8 by 1.6, and its centre
// starts at the origin, so its frame is the world's.
#pragma once

#include "controller/call.hpp"
#include "mass/yard.hpp"
#include "move/move.hpp"

namespace foothold::test {

using detail::Obstacle;
using detail::Obstacles;
using detail::Vec;

inline testing::AssertionResult isAt(Vec actual, b2Vec2 expected) {
  return isNear(detail::narrow(actual), expected, 1e-4f);
}

class Bench : public testing::Test, public Yard {
 protected:
  Bench() { setGravity(0); }

  /// The world as it is now, with the scene's `config`. It is good until the next call.
  Obstacles gather() {
    nearby.reset();
    spawn({0, -0.8f});
    using detail::ControllerCall;
    context.emplace(
        ControllerCall::contextFor(controller, ControllerCall::siteOf(controller, body, dt), 9, dt, options));
    return Obstacles{nearby.emplace(*context, everywhere)};
  }

  Obstacle obstacleOf(Body owner) {
    Obstacle found{};
    gather().forEachBlocker(everywhere, [&](const Obstacle& each) {
      if (same(each.info.body, owner)) found = each;
    });
    return found;
  }

  Body addMover(BodyType type, b2Vec2 low, b2Vec2 high, b2Vec2 travel = {0, 0}, float turn = 0) {
    ShapeDef shape = boxShape(low, high);
    shape.density = 100;
    const Body mover = addBlockBody(type, shape);
    setVelocity(mover, (1 / dt) * travel, turn / dt);
    return mover;
  }

  static constexpr detail::Bounds everywhere{{-9, -9}, {9, 9}};
  std::optional<detail::Context> context;
  std::optional<detail::LocalNeighbourhood> nearby;
};

}  // namespace foothold::test
