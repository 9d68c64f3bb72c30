// Three enemies chase a player who keeps running, over gaps and up a ladder.
#include <fmt/format.h>

#include <cmath>
#include <foothold/foothold.hpp>
#include <foothold/navigation.hpp>

#include "world.hpp"

namespace {

constexpr float dt = 1.0f / 60;
constexpr std::uint16_t oneWay = 2;
constexpr std::uint16_t ladder = 4;

struct Enemy {
  foothold::Character& character;
  foothold::Follower follower{};
  bool hasCaught = false;
};

void buildLevel(World& world) {
  const auto box = [](float left, float right, float bottom, float top) {
    return std::vector<b2Vec2>{{left, bottom}, {right, bottom}, {right, top}, {left, top}};
  };
  for (const float left : {0.0f, 12.0f, 24.0f}) world.addGround(box(left, left + 9, -1, 0));
  world.addSensor(box(30, 31, 0, 7), ladder);
  world.addGround(box(30, 150, 6.8f, 7), oneWay);
}

// Stands in for a gamepad: along the ground, up the ladder and on along the top.
foothold::MotorInput playerInput(b2Vec2 at) {
  foothold::MotorInput input{1};
  input.jump = at.x > 20.9f && at.x < 24;
  if (at.x > 30.3f && at.y < 7.5f) input = {0, false, false, false, 1};
  return input;
}

}  // namespace

int main() {
  World world;
  buildLevel(world);

  foothold::Characters characters;
  foothold::CharacterDef def;
  def.config.oneWayMask = oneWay;
  def.motor.ladderMask = ladder;
  def.motor.runSpeed = 5;
  foothold::Character& player = *characters.get(characters.add(world.addKinematicBody({15, 0.7f}), def));
  def.motor.runSpeed = 7;
  std::vector<Enemy> enemies;
  for (const float x : {1.0f, 3.0f, 5.0f})
    enemies.push_back({*characters.get(characters.add(world.addKinematicBody({x, 0.7f}), def))});

  foothold::NavigationGraph graph{enemies[0].character, dt};
  graph.build(enemies[0].character.body());

  std::size_t catches = 0;
  for (int tick = 1; tick < 25 * 60 && catches < enemies.size(); ++tick) {
    const b2Vec2 prey = World::positionOf(player.body());
    player.input = playerInput(prey);
    for (Enemy& enemy : enemies) enemy.follower.steer(graph, enemy.character, prey);
    characters.step(dt);
    world.step(dt);

    for (Enemy& enemy : enemies) {
      const b2Vec2 gap = World::positionOf(enemy.character.body()) - prey;
      if (enemy.hasCaught || std::abs(gap.x) > 1 || std::abs(gap.y) > 1.5f) continue;
      fmt::print("caught the player at ({:.1f}, {:.1f}) after {:.1f} s\n", prey.x, prey.y,
                 static_cast<float>(tick) * dt);
      enemy.hasCaught = true;
      enemy.character.teleport({1, 0.7f});
      ++catches;
    }
  }
  return catches == enemies.size() ? 0 : 1;
}
