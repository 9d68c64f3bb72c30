// A y-down game whose player was once a dynamic body. A bot plays it, and it tells what happened.
// docs/replacing-a-dynamic-player.md walks through it.
#include <fmt/format.h>

#include <algorithm>
#include <foothold/foothold.hpp>
#include <vector>

#include "physics.hpp"

namespace {

constexpr float dt = 1.0f / 60;

foothold::CharacterDef characterDef() {
  foothold::CharacterDef def;
  def.config.up = {0, -1};
  def.config.minBlockingMass = 1;  // Bullets are lighter, and must not be walls.
  return def;
}

class Game {
 public:
  Game() {
    physics_.add(Kind::level, {9, 1}, {11, 1});
    physics_.add(Kind::level, {21.5f, 2}, {1.5f, 1});  // The floor of a pit.
    physics_.add(Kind::level, {33, 1}, {10, 1});
    physics_.add(Kind::coin, {3, -0.7f}, {0.2f, 0.2f});
    physics_.add(Kind::crate, {18, -0.52f}, {0.5f, 0.5f});
    characters_.get(enemy_)->input.run = -0.2f;
    // The listener still hears of everything that a dynamic body touches.
    physics_.onContact = [this](Kind a, Kind b) {
      if (std::min(a, b) == Kind::level && std::max(a, b) == Kind::crate && playerX() > 18)
        tell("the listener heard the crate land in the pit");
    };
  }

  void step() {
    ++tick_;
    runTraps();
    if (foothold::Character* enemy = characters_.get(enemy_)) patrol(*enemy);
    player_.input = botsButtons();
    characters_.step(dt);
    physics_.step(dt);

    std::vector<foothold::Shape> toDestroy;
    for (const foothold::Event& event : player_.events()) {
      if (respondTo(event) == Fate::destroyed) toDestroy.push_back(event.shape);
    }
    for (const foothold::Shape shape : toDestroy) Physics::destroyBodyOf(shape);
  }

  float playerX() const { return Physics::positionOf(player_.body()).x; }

 private:
  void runTraps() {
    if (!hasFired_ && playerX() > 13) {
      physics_.add(Kind::bullet, {17, -0.7f}, {0.03f, 0.02f}, {-100, 0});
      hasFired_ = true;
    }
    // It is animated by teleporting, so it has no velocity and pushes nothing.
    const bool comesDown = !wasCrushed_ && playerX() > 28;
    Physics::teleport(crusher_, {28, comesDown ? -1.5f : -6});
  }

  static void patrol(foothold::Character& enemy) {
    if (enemy.controller().ledgeAhead(enemy.body(), enemy.input.run)) enemy.input.run = -enemy.input.run;
  }

  foothold::MotorInput botsButtons() const {
    const bool isInPit = playerX() > 20.5f && playerX() < 23;
    const foothold::Character* enemy = characters_.get(enemy_);
    if (enemy == nullptr) return {1, isInPit && tick_ % 30 != 0};
    const float gap = Physics::positionOf(enemy->body()).x - playerX();
    return {std::clamp(2 * gap, -1.0f, 1.0f), gap < 3};
  }

  enum class Fate { stays, destroyed };

  Fate respondTo(const foothold::Event& event) {
    const Kind kind = Physics::kindOf(event.shape);
    if (event.kind == foothold::EventKind::crushed || event.kind == foothold::EventKind::stuck) {
      tell("was crushed, and started again from the checkpoint");
      wasCrushed_ = true;
      player_.teleport({25, -0.7f});
    }
    if (event.kind != foothold::EventKind::touched) return Fate::stays;
    if (kind == Kind::coin) {
      tell("took the coin");
      return Fate::destroyed;
    }
    if (kind == Kind::enemy && event.side == foothold::Side::below) {
      tell("stomped on the enemy");
      player_.motor().triggerJump();
      characters_.remove(event.other);
      return Fate::destroyed;
    }
    if (kind != Kind::enemy && kind != Kind::bullet) return Fate::stays;
    tell(kind == Kind::bullet ? "was shot" : "was bitten");
    player_.motor().launch({6 * event.normal.x, -6}, 0.2f);
    return kind == Kind::bullet ? Fate::destroyed : Fate::stays;
  }

  foothold::CharacterId addCharacter(Kind kind, b2Vec2 position) {
    return characters_.add(physics_.add(kind, position, {0.4f, 0.7f}), characterDef());
  }

  void tell(const std::string& event) {
    if (std::find(story_.begin(), story_.end(), event) != story_.end()) return;
    story_.push_back(event);
    fmt::print("at x = {:4.1f}: {}\n", playerX(), event);
  }

  Physics physics_;
  foothold::Characters characters_;
  foothold::Character& player_ = *characters_.get(addCharacter(Kind::player, {0, -0.7f}));
  foothold::CharacterId enemy_ = addCharacter(Kind::enemy, {10, -0.7f});
  foothold::Body crusher_ = physics_.add(Kind::crusher, {28, -6}, {2, 1.5f});
  int tick_ = 0;
  bool hasFired_ = false;
  bool wasCrushed_ = false;
  std::vector<std::string> story_;
};

}  // namespace

int main() {
  Game game;
  for (int tick = 0; tick < 30 * 60; ++tick) {
    game.step();
    if (game.playerX() < 35) continue;
    fmt::print("reached the exit\n");
    return 0;
  }
  return 1;
}
