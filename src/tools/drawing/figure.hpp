// How a scenario's shapes look, in the runner's pictures, the sandbox and the page alike.
#pragma once

#include <cstdint>

#include "scenario/game.hpp"

namespace foothold::drawing {

/// 0xRRGGBB.
enum class Colour : std::uint32_t {
  background = 0x161b26,
  grid = 0x1e2534,
  text = 0xc9d3e6,
  solid = 0x66759a,
  oneWay = 0x4fc3c7,
  moving = 0xa78bfa,
  dynamic = 0xd9985b,
  character = 0xe06c75,
  conveyor = 0xf08fc0,
  sensor = 0xf5d35c,
  hazard = 0xff4d6d,
  goal = 0x5cf2a0,
  ladder = 0xb5894f,
  water = 0x3f7fd9,
  wind = 0x9fb8c4,
  spring = 0xff9f43,
  ice = 0xd6f4ff,
  grounded = 0x7ee08a,
  airborne = 0x6cb6ff,
  reachable = 0x3fb68b,
  trap = 0xff8c1a,
  contact = 0xffffff,
  failure = 0xff5c5c,
};

enum class Closure { open, filled, hollow };

struct Figure {
  /// In world coordinates. A filled figure is convex.
  std::vector<detail::Vec> points;
  Closure closure;
  Colour colour;
};

Colour colourOf(const detail::Game& game, const detail::Game::Item& item);
Figure figureOf(const detail::ShapeData& shape, const detail::Pose& pose, Colour colour);
Figure figureOf(const detail::overlap::Convex& box, Colour colour);

/// The rope that the character holds, if any. `shift` moves the end at the box.
std::optional<Figure> ropeOf(const detail::Game& game, detail::Vec shift = {0, 0});

/// -1 for a game whose y axis points down the screen, and otherwise 1.
inline double upOnScreen(const detail::ScenarioData& scenario) {
  return detail::signOf(scenario.character.config.up.y);
}

}  // namespace foothold::drawing
