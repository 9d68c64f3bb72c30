// A scene with the parts that build its graph, for tests that work them one at a time. Positions are of the
// box's centre, which is 0.8 above its feet.
#pragma once

#include "motor/driver.hpp"
#include "navigation/drawn_graph.hpp"

namespace foothold::test {

using detail::isAt;
using detail::Vec;

class ScoutedScene : public testing::Test, public MotorScene {
 protected:
  ScoutedScene() { settings.ladderMask = ladderBit; }

  /// Call it once the level, the settings and the rules are as they should be.
  void prepare(detail::Rehearsal::Others others = detail::Rehearsal::Others::leftOut) {
    scout.reset();
    rehearsal.reset();
    spawn({0, 50});
    motor.setConfig(settings);
    navigator.emplace(motor, controller, dt, rules, options);
    rehearsal.emplace(body, options, rules, dt, detail::Bounds{{-30, -10}, {30, 10}}, others);
    scout.emplace(navigator->graph, navigator->model, *rehearsal);
  }

  /// Its top starts at `from`, and goes `travel` and back in two seconds.
  Body addShuttle(b2Vec2 from, b2Vec2 travel) {
    const Body deck = addBody(BodyType::kinematic, from);
    add(deck, boxShape({-1.5f, -0.5f}, {1.5f, 0}));
    rules.platforms.push_back(
        {deck, 2, [=](float at) { return PlatformPose{from + (1 - std::abs(at - 1)) * travel}; }});
    return deck;
  }

  NavigationRules rules;
  std::optional<detail::Navigator> navigator;
  std::optional<detail::Rehearsal> rehearsal;
  std::optional<detail::Scout> scout;
};

}  // namespace foothold::test
