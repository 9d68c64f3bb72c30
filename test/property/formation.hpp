// Rows, stacks and piles that are built on purpose, on a deck with a wall that pushes them. Nothing stands
// opposite the wall or over the deck, so nobody may ever be crushed.
#pragma once

#include "property/flicker.hpp"
#include "property/random_world.hpp"

namespace foothold::test {

enum class AddingOrder { asPlanned, reversed };

class Formation {
 public:
  explicit Formation(std::uint64_t seed, AddingOrder order = AddingOrder::asPlanned);

  /// Drives the deck and the wall, and presses buttons, for the coming step.
  void prepare();
  /// Steps the world, once the characters have been stepped.
  void finish();
  /// Empty if every rule held in that step.
  std::string firstBroken();
  /// Of every bit of every character's result and events, whatever the order of adding.
  std::uint64_t hash() const;

  float dt = 0;
  Characters characters;
  /// In the order planned.
  std::vector<CharacterId> ids;

 private:
  struct Member {
    CharacterDef def;
    b2Vec2 place;
    /// It presses no button.
    bool isIdle;
    int ticksLeft = 0;
    FlickerWatch flicker{};
    bool hasStood = false;
  };

  CharacterDef randomDef();
  void planMembers();
  const char* firstBrokenBy(std::size_t index);
  detail::overlap::Convex boxOf(std::size_t index) const;

  Random random_;
  /// -1 if the y axis points down.
  float up_;
  detail::box2d::Stage stage_;
  Body deck_{};
  Body wall_{};
  ShapeDef deckShape_;
  ShapeDef wallShape_;
  std::vector<Member> members_;
  bool hasMixedSizes_ = false;
  bool isAtRest_ = false;
  int tick_ = 0;
};

}  // namespace foothold::test
