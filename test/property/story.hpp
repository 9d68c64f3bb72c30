// All that a cast of characters reports as it presses random buttons on a course. The story is in metres and
// seconds, as if nothing were mirrored, so that two tellings of it can be compared bit for bit.
#pragma once

#include "property/course.hpp"

namespace foothold::test {

/// What the cast meets, apart from the level and each other.
enum class Props {
  none,
  /// Crates, and teleports into each other. Box2D and parting have lengths and times of their own.
  cratesAndMuddles,
};

struct Fact {
  std::uint32_t character;
  const char* topic;
  float value;

  bool operator==(const Fact& other) const { return value == other.value; }
};

class Story {
 public:
  Story(std::uint64_t seed, Units units, Props props);

  /// Drives the movers and presses buttons, for the coming step.
  void prepare();
  /// Steps the world, once the characters have been stepped, and gives every number that they report.
  std::vector<Fact> finish();

  Course course;

 private:
  void join(b2Vec2 centre, const std::function<void(CharacterDef&)>& change);
  void addCrates();
  void press(Character& character);
  void command(Character& character);

  Props props_;
  std::vector<Body> crates_;
  Body lift_{};
  Body ram_{};
  b2Vec2 liftVelocity_{0, 0};
  int tick_ = 0;
};

}  // namespace foothold::test
