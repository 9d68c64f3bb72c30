// An enemy chases the player over gaps and through one-way platforms.
#include <fmt/format.h>

#include <cmath>
#include <deque>
#include <foothold/foothold.hpp>
#include <foothold/route.hpp>

#include "world.hpp"

namespace {

constexpr float dt = 1.0f / 60;
constexpr std::uint16_t oneWay = 2;

class Chaser {
 public:
  Chaser(foothold::Body body, const foothold::Config& config) : body_(body), controller_(config) {
    foothold::MotorConfig feel;
    feel.dashSpeed = 0;  // Or it would dash wherever that is quicker.
    motor_.setConfig(feel);
  }

  void step(b2Vec2 prey) {
    // A route starts from the state that its search began in, so the enemy stands still while it thinks.
    if (!search_ && route_.empty() && isAtRest_) {
      foothold::RouteRequest request{prey};
      request.range = 40;
      request.radius = 0.5f;  // The player is solid, so its centre cannot be reached.
      search_.emplace(motor_, controller_, World::positionOf(body_), dt, request);
    }
    if (search_ && search_->advance(body_, stepsPerFrame).state != foothold::RouteState::searching) {
      route_.assign(search_->buttons().begin(), search_->buttons().end());
      search_.reset();
    }
    const foothold::MotorResult result = motor_.step(controller_, body_, nextButtons(), dt);
    foothold::applyDisplacement(body_, result.move.displacement, dt);
    isAtRest_ = result.state == foothold::MotorState::idle;
  }

 private:
  static constexpr int stepsPerFrame = 1000;

  foothold::MotorInput nextButtons() {
    if (route_.empty()) return {};
    const foothold::MotorInput buttons = route_.front();
    route_.pop_front();
    return buttons;
  }

  foothold::Body body_;
  foothold::Controller2D controller_;
  foothold::Motor motor_;
  std::optional<foothold::RouteSearch> search_;
  std::deque<foothold::MotorInput> route_;
  bool isAtRest_ = false;
};

}  // namespace

int main() {
  World world;
  const auto addLedge = [&](float left, float right, float top, std::uint16_t category) {
    world.addGround({{left, top - 0.3f}, {right, top - 0.3f}, {right, top}, {left, top}}, category);
  };
  for (const float left : {0.0f, 10.0f, 20.0f}) addLedge(left, left + 6, 0, 1);
  for (const float top : {2.0f, 4.0f, 6.0f}) addLedge(20, 26, top, oneWay);

  foothold::Config config;
  config.oneWayMask = oneWay;
  const foothold::Body enemy = world.addKinematicBody({1, 0.7f});
  Chaser chaser{enemy, config};

  const foothold::Body player = world.addKinematicBody({0, 0});
  foothold::Controller2D playerController;
  foothold::fitShape(player, playerController);

  // The player gets away each time, to the next of these.
  std::deque<b2Vec2> hidingPlaces{{23, 6.7f}, {23, 0.7f}, {3, 0.7f}};
  for (int tick = 1; tick < 60 * 60 && !hidingPlaces.empty(); ++tick) {
    const b2Vec2 place = hidingPlaces.front();
    playerController.teleport(player, place);
    chaser.step(place);
    world.step(dt);
    const b2Vec2 gap = World::positionOf(enemy) - place;
    if (std::abs(gap.x) > 1 || std::abs(gap.y) > 1.5f) continue;
    fmt::print("caught the player at ({}, {}) after {:.1f} s\n", place.x, place.y,
               static_cast<float>(tick) * dt);
    hidingPlaces.pop_front();
  }
  return hidingPlaces.empty() ? 0 : 1;
}
