// A y-down game whose player was once a dynamic body. A bot plays it, and it tells what happened.
// docs/replacing-a-dynamic-player.md walks through it.
#include <fmt/format.h>

#include <algorithm>
#include <foothold/foothold.hpp>
#include <vector>

#include "physics.hpp"

namespace {

constexpr float dt = 1.0f / 60;

foothold::Config characterConfig() {
  foothold::Config config;
  config.up = {0, -1};
  config.mass = 70;
  config.minBlockingMass = 1;  // Bullets are lighter, and must not be walls.
  return config;
}

struct Character {
  foothold::Body body;
  foothold::Controller2D controller{characterConfig()};
  foothold::Motor motor{};
};

class Game {
 public:
  Game() {
    physics_.add(Kind::level, {9, 1}, {11, 1});
    physics_.add(Kind::level, {21.5f, 2}, {1.5f, 1});  // The floor of a pit.
    physics_.add(Kind::level, {33, 1}, {10, 1});
    physics_.add(Kind::coin, {3, -0.7f}, {0.2f, 0.2f});
    physics_.add(Kind::crate, {18, -0.52f}, {0.5f, 0.5f});
    for (const Character* each : {&player_, &*enemy_}) foothold::fitShape(each->body, each->controller);
    // The listener still hears of everything that a dynamic body touches.
    physics_.onContact = [this](Kind a, Kind b) {
      if (std::min(a, b) == Kind::level && std::max(a, b) == Kind::crate && playerX() > 18)
        tell("the listener heard the crate land in the pit");
    };
  }

  void step() {
    ++tick_;
    runTraps();
    if (enemy_) patrol(*enemy_);
    std::vector<foothold::Shape> toDestroy;
    movePlayer(toDestroy);
    physics_.step(dt);
    for (const foothold::Shape shape : toDestroy) physics_.destroyBodyOf(shape);
  }

  float playerX() const { return Physics::positionOf(player_.body).x; }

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

  void patrol(Character& enemy) {
    if (enemy.controller.ledgeAhead(enemy.body, enemyRun_)) enemyRun_ = -enemyRun_;
    const foothold::MotorResult step = enemy.motor.step(enemy.controller, enemy.body, {enemyRun_}, dt);
    foothold::applyDisplacement(enemy.body, step.move.displacement, dt);
  }

  foothold::MotorInput botsButtons() const {
    const bool isInPit = playerX() > 20.5f && playerX() < 23;
    if (!enemy_) return {1, isInPit && tick_ % 30 != 0};
    const float gap = Physics::positionOf(enemy_->body).x - playerX();
    return {std::clamp(2 * gap, -1.0f, 1.0f), gap < 3};
  }

  void movePlayer(std::vector<foothold::Shape>& toDestroy) {
    auto& [body, controller, motor] = player_;
    const foothold::MotorResult step = motor.step(controller, body, botsButtons(), dt);
    const foothold::Touches touches = touches_.update(controller, body, step.wanted, dt, step.move);
    foothold::applyDisplacement(body, step.move.displacement, dt);
    foothold::pushBodies(step.move, {step.intendedVelocity, 400, {0, 70 * 10}}, dt);

    for (const foothold::Touch& touch : touches.all) {
      if (touch.began && respondTo(touch) == Fate::destroyed) toDestroy.push_back(touch.shape);
    }
    if (step.move.condition != foothold::Condition::free &&
        Physics::kindOf(step.move.crush.pusher) == Kind::crusher) {
      tell("was crushed, and started again from the checkpoint");
      wasCrushed_ = true;
      controller.teleport(body, {25, -0.7f});
      motor.reset();
    }
  }

  enum class Fate { stays, destroyed };

  Fate respondTo(const foothold::Touch& touch) {
    const Kind kind = Physics::kindOf(touch.shape);
    if (kind == Kind::coin) {
      tell("took the coin");
      return Fate::destroyed;
    }
    if (kind == Kind::enemy && touch.side == foothold::Side::below) {
      tell("stomped on the enemy");
      player_.motor.triggerJump();
      enemy_.reset();
      return Fate::destroyed;
    }
    if (kind != Kind::enemy && kind != Kind::bullet) return Fate::stays;
    tell(kind == Kind::bullet ? "was shot" : "was bitten");
    player_.motor.launch({6 * touch.normal.x, -6}, 0.2f);
    return kind == Kind::bullet ? Fate::destroyed : Fate::stays;
  }

  void tell(const std::string& event) {
    if (std::find(story_.begin(), story_.end(), event) != story_.end()) return;
    story_.push_back(event);
    fmt::print("at x = {:4.1f}: {}\n", playerX(), event);
  }

  Physics physics_;
  Character player_{physics_.add(Kind::player, {0, -0.7f}, {0.4f, 0.7f})};
  std::optional<Character> enemy_{{physics_.add(Kind::enemy, {10, -0.7f}, {0.4f, 0.7f})}};
  foothold::Body crusher_ = physics_.add(Kind::crusher, {28, -6}, {2, 1.5f});
  foothold::TouchTracker touches_;
  float enemyRun_ = -0.2f;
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
