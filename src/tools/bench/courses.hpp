// The worlds that are timed, each with a character that plays in it the same way every time.
#pragma once

#include <foothold/foothold.hpp>
#include <functional>
#include <string>
#include <vector>

#include "scenario/stage.hpp"
#include "tools/bench/baselines.hpp"

namespace foothold::bench {

using detail::box2d::ContactSearch;
using detail::box2d::Stage;

inline constexpr float dt = 1.0f / 60;

struct Course {
  std::string name;
  std::function<void(Stage&)> build;
  b2Vec2 start;
  float speed;
  /// It turns round after this many ticks, so that it stays on the course.
  int ticksEachWay;
  int ticksPerJump = 0;
  float gravity = 30;
};

/// The kinds of ground that make up the mix.
std::vector<Course> everydayCourses();
/// Pairs of a course and the same with much more of something.
std::vector<std::pair<Course, Course>> scalingCourses();

struct Tiles {
  int columns;
  int rows;
  float size;
  /// Box2D 3.1 clears a table in every step that is as large as the most shapes that ever searched at once.
  /// For a large level that empties the CPU's caches before each move.
  ContactSearch search = ContactSearch::onCreation;
};

/// A floor whose top is centred on `top`.
void addTiles(Stage& stage, b2Vec2 top, const Tiles& tiles);

class Player {
 public:
  Player(Stage& stage, const Course& course, b2Vec2 start, RayCasting casting);

  Request nextRequest();
  MoveResult move(const Request& request) { return controller_.move(body_, request.wanted, dt); }
  /// The same run and jumps, made by a motor.
  MoveResult stepMotor(const Request& request);
  void apply(const MoveResult& result);

 private:
  const Course& course_;
  World world_;
  Body body_;
  Controller2D controller_;
  Motor motor_;
  float rise_ = 0;
  int tick_ = 0;
  bool grounded_ = false;
};

}  // namespace foothold::bench
