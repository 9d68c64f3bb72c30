// The driver of the tests of mass: a character with the default settings, among crates. Its box is 0.8
// by 1.4.
#pragma once

#include <fmt/format.h>

#include "support/cast.hpp"

namespace foothold::test {

namespace box2d = detail::box2d;

inline constexpr float earthGravity = 10;

class Yard : public Cast {
 public:
  explicit Yard(Variant chosen = {}) : Cast(chosen) {
    def.config = {};
    def.config.up = config.up;
    setGravity(earthGravity);
  }

  void setGravity(float strength) { stage.setGravity(mirrored({0, -strength})); }

  Body addCrate(b2Vec2 low, b2Vec2 high, float mass) {
    ShapeDef box = boxShape(low, high);
    box.density = mass / ((high.x - low.x) * (high.y - low.y));
    return addBlockBody(BodyType::dynamic, box);
  }

  Body addBall(b2Vec2 centre, float radius, float mass) {
    const Body ball = addBody(BodyType::dynamic, centre);
    ShapeDef circle{Form::circle, {{0, 0}}, radius};
    circle.density = mass / (degrees(180) * radius * radius);
    add(ball, circle);
    return ball;
  }

  b2Vec2 velocityOf(Body other) const { return mirrored(detail::narrow(box2d::velocityOf(other).linear)); }
  float speedOf(Body other) const { return lengthOf(velocityOf(other)); }
  /// Counter-clockwise.
  float tiltOf(Body other) const { return box2d::angleOf(other) * variant.winding(); }
  static bool stands(const Character& character) { return character.result().move.collisions.below; }
};

class YardTest : public testing::TestWithParam<Variant>, public Yard {
 protected:
  YardTest() : Yard(GetParam()) {}
};

// NOLINTBEGIN(bugprone-macro-parentheses): a type's name cannot stand in parentheses
#define FOOTHOLD_YARD_SUITE(Name)                  \
  class Name : public foothold::test::YardTest {}; \
  INSTANTIATE_TEST_SUITE_P(, Name, testing::ValuesIn(variants()), testing::PrintToStringParamName())
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace foothold::test
