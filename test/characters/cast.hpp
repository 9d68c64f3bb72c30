// The driver of the tests of `Characters`. As in any scene, a test speaks as if nothing were mirrored, and a
// position is the centre of the feet. The usual box is 0.8 by 1.6.
#pragma once

#include "motor/driver.hpp"

namespace foothold::test {

class Cast : public Scene {
 public:
  explicit Cast(Variant chosen = {}) : Scene(chosen) { def.config = config; }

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

  void steer(Character& character, float run) const { character.input.run = run * variant.mirror; }

  void step() {
    ASSERT_EQ(characters.step(dt), Status::ok);
    stage.step(dt);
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
