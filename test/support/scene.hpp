// The driver of the scenario tests: a character in a real, stepping world.
//
// A test speaks as if nothing were mirrored or upside down, and a position is the centre of the feet. After
// every step the driver checks that the move was accepted, that the body went where it was told, and that it
// is in no solid.
#pragma once

#include <gtest/gtest.h>

#include <foothold/format.hpp>
#include <functional>

#include "collision/own_body.hpp"
#include "scenario/overlap.hpp"

namespace foothold::test {

using detail::box2d::BodyType;
using detail::box2d::boxShape;
using detail::box2d::Form;
using detail::box2d::ShapeDef;
using detail::box2d::Stage;
using Points = std::vector<b2Vec2>;

inline constexpr float gravity = 30;
inline constexpr float runSpeed = 6;
inline constexpr float jumpSpeed = 12;
inline constexpr float skin = 0.015f;
/// For contact and for distances along a surface: a box may graze by a sixteenth of the skin, on two sides.
inline constexpr float flush = 0.002f;
inline constexpr float noDrift = 1e-5f;
inline constexpr std::uint64_t oneWayBit = 2;

inline float tanOf(float angleInDegrees) { return std::tan(degrees(angleInDegrees)); }
inline float lengthOf(b2Vec2 v) { return std::hypot(v.x, v.y); }
inline b2Vec2 positionOf(Body body) { return detail::narrow(detail::box2d::positionOf(body)); }

inline Shape solidShapeOf(Body body) { return detail::mainShapeOf(body, {}); }

inline ShapeDef oneWay(ShapeDef shape) {
  shape.filter.category = oneWayBit;
  return shape;
}

inline ShapeDef sensor(ShapeDef shape) {
  shape.sensor = true;
  return shape;
}

testing::AssertionResult isNear(b2Vec2 actual, b2Vec2 expected, float tolerance);

enum class Build { polygons, edges, chains };

struct Variant {
  float mirror = 1;
  int rate = 60;
  Build build = Build::polygons;
  /// -1 for a game whose y axis points down.
  float up = 1;

  /// -1 if clockwise and counter-clockwise are swapped.
  float winding() const { return mirror * up; }
};

std::ostream& operator<<(std::ostream& out, const Variant& variant);

class Scene {
 public:
  explicit Scene(Variant chosen = {});

  // The level.
  Body addBody(BodyType type, b2Vec2 position = {0, 0}, float angle = 0);
  Shape add(const ShapeDef& shape) { return add(level_, shape); }
  Shape add(Body owner, ShapeDef shape);
  Shape block(b2Vec2 low, b2Vec2 high) { return add(boxShape(low, high)); }
  /// Ground under a left-to-right profile, built as the variant says.
  void ground(const Points& profile, std::uint64_t category = 1);
  Shape floor() { return block({-200, -1}, {200, 0}); }
  void tiles(b2Vec2 low, int columns, int rows, float size);
  /// A body with one box, which is given in world coordinates.
  Body addBlockBody(BodyType type, const ShapeDef& box);
  void setVelocity(Body owner, b2Vec2 linear, float angular = 0) const;
  void destroy(Body owner);

  // The character.
  void spawn(b2Vec2 feet);
  /// Spawns, and lets it come to rest.
  void stand(b2Vec2 feet);
  void move(b2Vec2 wanted);
  /// One step of a plain game loop with gravity.
  void tick(float speed = 0);
  void jump(float speed = jumpSpeed) { fallSpeed = -speed; }
  void run(float seconds, float speed, const std::function<void()>& afterEachTick = {});
  void idle(float seconds, const std::function<void()>& afterEachTick = {}) {
    run(seconds, 0, afterEachTick);
  }
  /// Runs, and returns the highest that the feet got.
  float peakOver(float seconds, float speed = 0);

  // What happened.
  b2Vec2 mirrored(b2Vec2 v) const { return {v.x * variant.mirror, v.y * variant.up}; }
  b2Vec2 placeOf(Body owner) const { return mirrored(positionOf(owner)); }
  b2Vec2 feet() const;
  float x() const { return feet().x; }
  float y() const { return feet().y; }
  b2Vec2 moved() const { return mirrored(result.displacement); }
  bool grounded() const { return result.collisions.below; }
  bool wallAhead() const { return variant.mirror > 0 ? result.collisions.right : result.collisions.left; }
  bool wallBehind() const { return variant.mirror > 0 ? result.collisions.left : result.collisions.right; }
  /// The deepest that the box is in any solid of that type of body.
  double depthIn(BodyType type) const;

  Variant variant;
  float dt;
  Stage stage{mirrored({0, -gravity})};
  Config config;
  MoveOptions options;
  Controller2D controller;
  Body body{};
  MoveResult result;
  float fallSpeed = 0;
  /// Runs between the move and the step.
  std::function<void()> beforeStep;
  /// Turns off the overlap check, for tests whose box may be in a shape.
  bool mayOverlap = false;

 private:
  struct Solid {
    Body body;
    ShapeDef shape;
  };

  Body level_;
  std::vector<Solid> solids_;
};

/// Runs a test both ways round, both ways up and at three rates.
class SceneTest : public testing::TestWithParam<Variant>, public Scene {
 protected:
  SceneTest() : Scene(GetParam()) {}
};

std::vector<Variant> variants(const std::vector<Build>& builds = {Build::polygons});
inline std::vector<Variant> variantsOfEveryBuild() {
  return variants({Build::polygons, Build::edges, Build::chains});
}

}  // namespace foothold::test

// NOLINTBEGIN(bugprone-macro-parentheses): a type's name cannot stand in parentheses
#define FOOTHOLD_SCENE_SUITE(Name, allVariants)     \
  class Name : public foothold::test::SceneTest {}; \
  INSTANTIATE_TEST_SUITE_P(, Name, testing::ValuesIn(allVariants), testing::PrintToStringParamName())
// NOLINTEND(bugprone-macro-parentheses)
