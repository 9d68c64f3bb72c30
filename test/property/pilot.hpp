// A random world with ladders and water, and a character with every move that is played by random buttons.
#pragma once

#include <foothold/scenario.hpp>

#include "property/random_world.hpp"

namespace foothold::test {

class PilotedWorld {
 public:
  explicit PilotedWorld(std::uint64_t seed, const Placement& placement = {})
      : random_(seed), plan_(planFor(random_)), world_(plan_, placement) {
    world_.spawn(random_);
    def_.config = world_.config;
    def_.motor.ladderMask = ladderCategory;
    def_.motor.waterMask = waterCategory;
    def_.motor.canGrabLedges = def_.motor.canAimDash = true;
    def_.motor.wallClimbSpeed = 3;
    def_.motor.airJumps = 1;
    def_.motor.liftMemoryTime = 0.1f;
    hero_ = characters_.add(world_.character, def_);
  }

  Character& hero() { return *characters_.get(hero_); }
  detail::box2d::Stage& stage() { return world_.stage; }

  /// With one that has a new body, and knows nothing.
  void replaceHero() {
    const Body old = hero().body();
    characters_.remove(hero_);
    world_.stage.destroy(old);
    hero_ = characters_.add(world_.stage.addBody(detail::box2d::BodyType::kinematic, {0, 0}), def_);
  }

  void press() {
    if (random_.chance(6 * plan_.dt)) {
      hero().input = {random_.oneOf({-1.0f, 0.0f, 0.4f, 1.0f}), random_.chance(0.4f), random_.chance(0.2f),
                      random_.chance(0.15f), random_.oneOf({-1.0f, 0.0f, 0.0f, 1.0f})};
    }
    launch_.reset();
    if (random_.chance(plan_.dt / 2)) launch_ = b2Vec2{random_.between(-15, 15), random_.between(0, 15)};
    pressAs(*this);
  }

  void pressAs(PilotedWorld& other) {
    hero().input = other.hero().input;
    if (other.launch_) hero().motor().launch(*other.launch_, 0.2f);
  }

  void step(Recorder* recorder = nullptr) {
    world_.driveMovers(tick_++);
    recorder != nullptr ? recorder->step(characters_, plan_.dt) : characters_.step(plan_.dt);
    world_.stage.step(plan_.dt);
  }

 private:
  static constexpr std::uint64_t ladderCategory = 4;
  static constexpr std::uint64_t waterCategory = 8;

  static WorldPlan planFor(Random& random) {
    WorldPlan plan = planWorld(random, random.chance(0.5f) ? Movers::some : Movers::none);
    plan.config.mode = Mode::platformer;
    for (const std::uint64_t category : {ladderCategory, ladderCategory, waterCategory}) {
      const b2Vec2 low{random.between(0, 9), random.between(0, 5)};
      const b2Vec2 size = category == waterCategory ? b2Vec2{5, 3} : b2Vec2{1, 8};
      ShapeDef& zone = plan.shapes.emplace_back(detail::box2d::boxShape(low, low + size));
      zone.sensor = true;
      zone.filter.category = category;
    }
    return plan;
  }

  Random random_;
  WorldPlan plan_;
  RandomWorld world_;
  CharacterDef def_;
  Characters characters_;
  CharacterId hero_;
  std::optional<b2Vec2> launch_;
  int tick_ = 0;
};

}  // namespace foothold::test
