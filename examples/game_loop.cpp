// A whole game loop: run right over a hill, jump a wall, and tell what happened.
#include <foothold/foothold.hpp>
#include <foothold/format.hpp>

#include "world.hpp"

int main() {
  constexpr float finishLine = 20;

  World world;
  world.addGround({{-2, -1}, {30, -1}, {30, 0}, {-2, 0}});
  world.addGround({{3, 0}, {11, 0}, {8, 2}, {6, 2}});
  world.addGround({{14, 0}, {15, 0}, {15, 1.5f}, {14, 1.5f}});

  foothold::Characters characters;
  foothold::CharacterDef def;
  def.config.maxClimbAngle = foothold::degrees(60);
  foothold::Character& player = *characters.get(characters.add(world.addKinematicBody({0, 2}), def));
  const foothold::CollisionInfo& touching = player.result().move.collisions;

  foothold::FixedTimestep clock{1.0f / 60};
  std::string lastReport;

  for (int frame = 0; frame < 1000; ++frame) {
    const float frameSeconds = 1.0f / 50;  // A real game measures this.
    for (int due = clock.advance(frameSeconds).steps; due > 0; --due) {
      // A real game reads its buttons here. This one jumps at a wall, and holds the button until it falls.
      player.input.run = 1;
      player.input.jump =
          (touching.below && touching.right) || player.result().state == foothold::MotorState::rising;
      characters.step(clock.dt());
      world.step(clock.dt());
    }

    // A real game draws here, clock.fraction() of the way from the last step to this one.
    const b2Vec2 at = World::positionOf(player.body());
    const std::string report = fmt::format("{}", touching);
    if (report != lastReport) fmt::print("at ({:5.2f}, {:4.2f}) touching: {}\n", at.x, at.y, report);
    lastReport = report;
    if (at.x > finishLine) {
      fmt::print("crossed the finish line\n");
      return 0;
    }
  }
  return 1;
}
