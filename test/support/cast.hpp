// The driver of every test with more than one character. As in any scene, a test speaks as if nothing were
// mirrored, and a position is the centre of the feet. The usual box is 0.8 by 1.6.
#pragma once

#include <deque>

#include "motor/driver.hpp"

namespace foothold::test {

/// Through `Characters`, or each by a controller of its own.
enum class Stepping { together, lone };

/// A character with no motor, which goes at its `velocity` and falls.
struct Walker {
  Controller2D controller;
  Body body{};
  b2Vec2 velocity{0, 0};
  MoveResult result{};
  /// False for a lone one.
  CharacterId id{};
};

class Cast : public MotorScene {
 public:
  explicit Cast(Variant chosen = {}) : MotorScene(chosen) { def.config = config; }

  /// With the scene's `config`. Walkers are added, and moved, in the `order` given, if there is one.
  void place(const Points& feet, std::optional<std::size_t> withNoShape = {}) {
    const std::size_t first = walkers.size();
    for (const b2Vec2 at : feet)
      walkers.push_back(
          {Controller2D{config}, addBody(BodyType::kinematic, at + b2Vec2{0, config.halfExtents.y})});
    for (const std::size_t index : walkingOrder()) {
      if (index < first) continue;
      Walker& walker = walkers[index];
      CharacterDef own;
      own.config = config;
      own.drive = Drive::displacements;
      own.isSolid = index != withNoShape;
      if (stepping == Stepping::together) walker.id = characters.add(walker.body, own);
      if (stepping == Stepping::lone && own.isSolid) fitShape(walker.body, walker.controller);
    }
  }

  Walker& addWalker(b2Vec2 feet) {
    place({feet});
    return walkers.back();
  }

  /// A lone walker moves at once, and any other asks for its move.
  void walk(Walker& walker) {
    walker.velocity.y -= pull * dt;
    const b2Vec2 wanted = dt * mirrored(walker.velocity);
    if (walker.id) return static_cast<void>(characters.get(walker.id)->move(wanted));
    walker.result = walker.controller.move(walker.body, wanted, dt);
    ASSERT_EQ(applyDisplacement(walker.body, walker.result.displacement, dt), Status::ok);
  }

  Character& join(b2Vec2 feet) {
    const CharacterId id =
        characters.add(addBody(BodyType::kinematic, feet + b2Vec2{0, def.config.halfExtents.y}), def);
    EXPECT_EQ(id.status, Status::ok);
    return *characters.get(id);
  }

  /// Flush with each other, from the left and from the bottom.
  std::vector<Character*> joinPile(b2Vec2 feet, int columns, int rows = 1) {
    std::vector<Character*> pile;
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column)
        pile.push_back(
            &join(feet + b2Vec2{0.8f * static_cast<float>(column), 1.6f * static_cast<float>(row)}));
    }
    return pile;
  }

  /// A kinematic block that goes by `travel` in each step.
  Body addPlatform(b2Vec2 low, b2Vec2 high, b2Vec2 travel = {0, 0}) {
    const Body platform = addBlockBody(BodyType::kinematic, boxShape(low, high));
    setVelocity(platform, (1 / dt) * travel);
    return platform;
  }

  void ask(Character& character, b2Vec2 displacement) const { character.move(mirrored(displacement)); }
  b2Vec2 movedBy(const Character& character) const { return mirrored(character.result().move.displacement); }
  static const CollisionInfo& flagsOf(const Character& character) {
    return character.result().move.collisions;
  }

  void steer(Character& character, float run) const { character.input.run = run * variant.mirror; }

  using MotorScene::step;
  void step() {
    for (const std::size_t index : walkingOrder()) walk(walkers[index]);
    ASSERT_EQ(characters.step(dt), Status::ok);
    stage.step(dt);
    for (Walker& walker : walkers) {
      if (walker.id) walker.result = characters.get(walker.id)->result().move;
      ASSERT_EQ(walker.result.status, Status::ok);
      walker.velocity.y =
          mirrored(walker.controller.clipVelocity(mirrored(walker.velocity), walker.result)).y;
    }
    for (std::size_t a = 0; a < walkers.size() && !mayOverlap; ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        const b2Vec2 apart = feetOf(a) - feetOf(b);
        ASSERT_TRUE(std::abs(apart.x) > 0.8f - flush || std::abs(apart.y) > 1.6f - flush)
            << fmt::format("{} and {} are {}, {} apart", a, b, apart.x, apart.y);
      }
    }
  }

  void play(float seconds, const std::function<void()>& afterEachStep = {}) {
    for (long i = 0; i < std::lround(seconds / dt) && !testing::Test::HasFailure(); ++i) {
      step();
      if (afterEachStep) afterEachStep();
    }
  }

  b2Vec2 feetOf(const Character& character) const {
    const Config& now = character.controller().config();
    return placeOf(character.body()) + b2Vec2{0, now.offset.y - now.halfExtents.y};
  }

  b2Vec2 feetOf(const Walker& walker) const {
    return placeOf(walker.body) - b2Vec2{0, walker.controller.config().halfExtents.y};
  }
  b2Vec2 feetOf(std::size_t walker) const { return feetOf(walkers[walker]); }

  long crushed() const {
    return std::count_if(walkers.begin(), walkers.end(),
                         [](const Walker& each) { return each.result.condition == Condition::crushed; });
  }

  long count(EventKind kind) const {
    return std::count_if(characters.events().begin(), characters.events().end(),
                         [&](const Event& event) { return event.kind == kind; });
  }

  static bool touches(const Character& character, Shape shape) {
    return std::any_of(character.touches().begin(), character.touches().end(),
                       [&](const Touch& touch) { return same(touch.shape, shape); });
  }

  Side ahead() const { return variant.mirror > 0 ? Side::right : Side::left; }

  CharacterDef def;
  Characters characters;
  std::deque<Walker> walkers;
  Stepping stepping = Stepping::together;
  std::vector<std::size_t> order;
  /// The walkers' gravity.
  float pull = gravity;

 private:
  std::vector<std::size_t> walkingOrder() const {
    std::vector<std::size_t> indices;
    for (const std::size_t index : order) {
      if (index < walkers.size()) indices.push_back(index);
    }
    for (std::size_t index = order.size(); index < walkers.size(); ++index) indices.push_back(index);
    return indices;
  }
};

class CastTest : public testing::TestWithParam<Variant>, public Cast {
 protected:
  CastTest() : Cast(GetParam()) {}
};

}  // namespace foothold::test

// NOLINTBEGIN(bugprone-macro-parentheses): a type's name cannot stand in parentheses
#define FOOTHOLD_CAST_SUITE(Name)                  \
  class Name : public foothold::test::CastTest {}; \
  INSTANTIATE_TEST_SUITE_P(, Name, testing::ValuesIn(variants()), testing::PrintToStringParamName())
// NOLINTEND(bugprone-macro-parentheses)
