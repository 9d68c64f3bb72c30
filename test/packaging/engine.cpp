#include <cmath>
#include <foothold/foothold.hpp>

#include "world.hpp"

bool landsOnTheFloor() {
  World world;
  world.addGround({{-5, -1}, {5, -1}, {5, 0}, {-5, 0}});
  const foothold::Body player = world.addKinematicBody({0, 2});
  foothold::Controller2D controller;
  const foothold::MoveResult result = controller.move(player, {0, -5}, 0.1f);
  foothold::applyDisplacement(player, result.displacement, 0.1f);
  world.step(0.1f);
  return result.collisions.below && std::abs(World::positionOf(player).y - 0.7f) < 1e-4f &&
         controller.move(player, {std::nanf(""), 0}, 0.1f).status == foothold::Status::invalidDisplacement;
}
