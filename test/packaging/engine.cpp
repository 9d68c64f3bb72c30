#include <cmath>
#include <foothold/foothold.hpp>

#include "world.hpp"

// Emits this game's std::isfinite and std::signbit, which fast math may break. Foothold must not link to
// them.
bool isPlain(float value) { return std::isfinite(value) && !std::signbit(value); }

bool landsOnTheFloor() {
  // A polygon with as many corners as this Box2D allows, and a level top at y = 0.
  std::vector<b2Vec2> corners{{5, 0}, {-5, 0}};
  while (corners.size() < foothold::detail::maxVertices) {
    const float x = static_cast<float>(corners.size()) * 0.8f - 5;
    const b2Vec2 corner{x, (x * x - 25) / 10};
    corners.push_back(corner);
  }
  World world;
  world.addGround(corners);
  const foothold::Body player = world.addKinematicBody({0, 2});
  const foothold::Body other = world.addKinematicBody({3, 0.7f});
  foothold::Controller2D controller;
  foothold::fitShape(other, controller);
  const foothold::MoveResult result = controller.move(player, {0, -5}, 0.1f);
  foothold::applyDisplacement(player, result.displacement, 0.1f);
  world.step(0.1f);
  const foothold::Shape ahead = controller.cast(player, {5, 0}).contact.shape;
  return result.collisions.below && std::abs(World::positionOf(player).y - 0.7f) < 1e-4f &&
         controller.surfaceOf(ahead).kind == foothold::SurfaceKind::character &&
         controller.teleport(player, {std::nanf(""), 0}) == foothold::Status::invalidArgument;
}
