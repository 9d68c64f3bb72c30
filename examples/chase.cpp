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
  explicit Chaser(foothold::Character& enemy) : enemy_(enemy) {}

  void think(b2Vec2 prey) {
    // A route starts from the state that its search began in, so the enemy stands still while it thinks.
    if (!search_ && route_.empty() && enemy_.result().move.collisions.below &&
        enemy_.result().state == foothold::MotorState::idle) {
      foothold::RouteRequest request{prey};
      request.range = 40;
      request.radius = 0.5f;  // The player is solid, so its centre cannot be reached.
      search_.emplace(enemy_.motor(), enemy_.controller(), World::positionOf(enemy_.body()), dt, request);
    }
    if (search_ && search_->advance(enemy_.body(), stepsPerFrame).state != foothold::RouteState::searching) {
      route_.assign(search_->buttons().begin(), search_->buttons().end());
      search_.reset();
    }
    enemy_.input = nextButtons();
  }

 private:
  static constexpr int stepsPerFrame = 1000;

  foothold::MotorInput nextButtons() {
    if (route_.empty()) return {};
    const foothold::MotorInput buttons = route_.front();
    route_.pop_front();
    return buttons;
  }

  foothold::Character& enemy_;
  std::optional<foothold::RouteSearch> search_;
  std::deque<foothold::MotorInput> route_;
};

}  // namespace

int main() {
  World world;
  const auto addLedge = [&](float left, float right, float top, std::uint16_t category) {
    world.addGround({{left, top - 0.3f}, {right, top - 0.3f}, {right, top}, {left, top}}, category);
  };
  for (const float left : {0.0f, 10.0f, 20.0f}) addLedge(left, left + 6, 0, 1);
  for (const float top : {2.0f, 4.0f, 6.0f}) addLedge(20, 26, top, oneWay);

  foothold::Characters characters;
  foothold::CharacterDef def;
  def.config.oneWayMask = oneWay;
  def.motor.dashSpeed = 0;  // Or it would dash wherever that is quicker.
  const foothold::Body enemy = world.addKinematicBody({1, 0.7f});
  Chaser chaser{*characters.get(characters.add(enemy, def))};
  foothold::Character& player = *characters.get(characters.add(world.addKinematicBody({0, 0}), def));

  // The player gets away each time, to the next of these.
  std::deque<b2Vec2> hidingPlaces{{23, 6.7f}, {23, 0.7f}, {3, 0.7f}};
  for (int tick = 1; tick < 60 * 60 && !hidingPlaces.empty(); ++tick) {
    const b2Vec2 place = hidingPlaces.front();
    player.teleport(place);
    chaser.think(place);
    characters.step(dt);
    world.step(dt);
    const b2Vec2 gap = World::positionOf(enemy) - place;
    if (std::abs(gap.x) > 1 || std::abs(gap.y) > 1.5f) continue;
    fmt::print("caught the player at ({}, {}) after {:.1f} s\n", place.x, place.y,
               static_cast<float>(tick) * dt);
    hidingPlaces.pop_front();
  }
  return hidingPlaces.empty() ? 0 : 1;
}
