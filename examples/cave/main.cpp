// Plays a level from Tiled: over a hill, through a pool, up a ladder and on to the exit.
#include <foothold/foothold.hpp>
#include <foothold/format.hpp>
#include <foothold/level.hpp>

#include "../world.hpp"

int main() {
  using foothold::LevelRole;
  using foothold::MotorState;

  const foothold::Level level = foothold::loadLevel(CAVE_FILE);
  fmt::print("{}{}\n", level.error, level.report);
  if (!level.error.empty()) return 1;
  World world;
  const foothold::BuiltLevel built = foothold::buildLevel(world.handle(), level);
  foothold::Characters characters;
  foothold::CharacterDef def;
  def.options = built.options();
  foothold::Character& player =
      *characters.get(characters.add(world.addKinematicBody(level.startFor(def.config)), def));

  constexpr float dt = 1.0f / 60;
  MotorState lastState = MotorState::idle;
  for (int tick = 0; tick < 1800; ++tick) {
    // A real game reads its buttons here. This one holds up and right, and jumps out of the water.
    player.input.run = player.input.climb = 1;
    player.input.jump =
        lastState == MotorState::rising || (lastState == MotorState::swimming && tick % 20 == 0);
    characters.step(dt);
    world.step(dt);

    const b2Vec2 at = World::positionOf(player.body());
    if (player.result().state != lastState)
      fmt::print("at ({:5.2f}, {:5.2f}) {}\n", at.x, at.y, player.result().state);
    lastState = player.result().state;
    for (const foothold::Event& event : player.events()) {
      if (event.kind != foothold::EventKind::entered) continue;
      if (built.roleOf(event.shape) == LevelRole::pickup)
        fmt::print("picked up a {}\n", level.objects[built.objectOf(event.shape).value_or(0)].type);
      if (built.roleOf(event.shape) == LevelRole::goal) {
        fmt::print("reached the exit\n");
        return 0;
      }
    }
  }
  return 1;
}
