// A whole game loop: run right over a hill, jump a wall, and tell what happened.
#include <foothold/foothold.hpp>
#include <foothold/format.hpp>

#include "world.hpp"

int main() {
  constexpr float gravity = 30;
  constexpr float runSpeed = 6;
  constexpr float jumpSpeed = 12;
  constexpr float finishLine = 20;

  World world;
  world.addGround({{-2, -1}, {30, -1}, {30, 0}, {-2, 0}});
  world.addGround({{3, 0}, {11, 0}, {8, 2}, {6, 2}});
  world.addGround({{14, 0}, {15, 0}, {15, 1.5f}, {14, 1.5f}});
  const foothold::Body player = world.addKinematicBody({0, 2});

  foothold::Config config;
  config.halfExtents = {0.4f, 0.7f};
  config.maxClimbAngle = foothold::degrees(60);
  foothold::Controller2D controller{config};

  foothold::FixedTimestep clock{1.0f / 60};
  foothold::CollisionInfo touching;
  b2Vec2 velocity{0, 0};
  std::string lastReport;

  for (int frame = 0; frame < 1000; ++frame) {
    const float frameSeconds = 1.0f / 50;  // A real game measures this.
    for (int due = clock.advance(frameSeconds).steps; due > 0; --due) {
      const float dt = clock.dt();
      velocity.x = runSpeed;
      if (touching.below && touching.right) velocity.y = jumpSpeed;
      velocity.y -= gravity * dt;

      const foothold::MoveResult result = controller.move(player, dt * velocity, dt);
      foothold::applyDisplacement(player, result.displacement, dt);
      world.step(dt);
      velocity = controller.clipVelocity(velocity, result);
      touching = result.collisions;
    }

    // A real game draws here, clock.fraction() of the way from the last step to this one.
    const b2Vec2 at = World::positionOf(player);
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
