// The bodies that games really give their characters.
#include "mass/yard.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_YARD_SUITE(OwnShape);

int solidShapeCount(Body body) {
  int count = 0;
  box2d::forEachSolidShape(body, [&](Shape /*shape*/) { ++count; });
  return count;
}

// Box2D pads a shape's bounds by up to 2 cm.
bool hasHalfExtents(Shape shape, b2Vec2 half) {
  return isNear(detail::narrow(box2d::boundsOf(shape).half()), half, 0.021f);
}

TEST_P(OwnShape, ACircleBecomesTheBoxAndKeepsItsHandleAndFilter) {
  const Body own = addBody(BodyType::kinematic);
  const Shape circle = stage.addShape(own, {Form::circle, {{0, 0}}, 0.5f, {8, 5, -3}}).front();
  ASSERT_EQ(fitShape(own, Controller2D{def.config}), Status::ok);
  ASSERT_TRUE(solidShapeCount(own) == 1 && same(solidShapeOf(own), circle));
  EXPECT_TRUE(hasHalfExtents(circle, {0.4f, 0.7f}));
  EXPECT_TRUE(box2d::filterOf(circle) == (box2d::Filter{8, 5, -3}));
}

TEST_P(OwnShape, TheTorsoBecomesTheBoxWhateverElseTheBodyHasAndInAnyOrder) {
  floor();
  std::vector<ShapeDef> parts{boxShape({-0.3f, -0.4f}, {0.3f, 0.7f}),
                              {Form::circle, {{0, -0.45f}}, 0.25f},
                              sensor(boxShape({-0.4f, -0.7f}, {0.4f, 0.7f})),
                              boxShape({0.2f, -0.3f}, {1.5f, 0.4f})};
  for (std::size_t torso = 0; torso < parts.size(); ++torso) {
    const Body own = addBody(BodyType::kinematic, {0, 0.7f});
    std::vector<Shape> shapes;
    shapes.reserve(parts.size());
    for (const ShapeDef& part : parts) shapes.push_back(stage.addShape(own, part).front());
    Character& hero = *characters.get(characters.add(own, def));
    step();
    EXPECT_TRUE(hasHalfExtents(shapes[torso], {0.4f, 0.7f}));
    hero.input.down = true;
    play(0.1f);
    ASSERT_EQ(fitShape(own, hero.controller()), Status::ok);
    EXPECT_TRUE(hasHalfExtents(shapes[torso], {0.4f, 0.55f * 0.7f}));
    EXPECT_TRUE(hasHalfExtents(shapes[(torso + 3) % 4], {0.65f, 0.35f}) && solidShapeCount(own) == 3);
    destroy(own);
    std::rotate(parts.begin(), parts.end() - 1, parts.end());
  }
}

TEST_P(OwnShape, ABodyWithOnlyAWeaponGetsABoxBesideIt) {
  const Body own = addBody(BodyType::kinematic);
  const Shape sword = stage.addShape(own, boxShape({0.3f, 0}, {1.5f, 0.1f})).front();
  for (int i = 0; i < 2; ++i) ASSERT_EQ(fitShape(own, Controller2D{def.config}), Status::ok);
  EXPECT_TRUE(solidShapeCount(own) == 2 && hasHalfExtents(sword, {0.6f, 0.05f}));
}

TEST_P(OwnShape, ItsFilterCountsWhereTheSettingsHaveNone) {
  add({Form::edge, {{-9, 0}, {9, 0}}, 0, {1, 4, 0}});
  add({Form::edge, {{-9, 1}, {9, 1}}, 0, {16, 4, 0}});
  add({Form::edge, {{-9, 2}, {9, 2}}, 0, {1, 4, -2}});
  ShapeDef torso = boxShape({-0.4f, -0.7f}, {0.4f, 0.7f});
  torso.filter = {4, 1, -2};
  const Body own = addBody(BodyType::kinematic, {0, 3.7f});
  stage.addShape(own, torso);
  const auto dropWith = [&](const Config& filtered) {
    return -mirrored(Controller2D{filtered}.move(own, mirrored({0, -9}), dt).displacement).y;
  };
  EXPECT_NEAR(dropWith(def.config), 3, flush);
  Config seesAll = def.config;
  seesAll.collisionMask = 17;
  EXPECT_NEAR(dropWith(seesAll), 2, flush);
  const Character& hero = *characters.get(characters.add(own, def));
  play(1);
  EXPECT_NEAR(feetOf(hero).y, 0, flush);
}

TEST_P(OwnShape, WhatIsJointedToItIsNoObstacle) {
  floor();
  Character& hero = join({0, 0});
  const Body sword = addCrate({0.3f, 0.7f}, {1.5f, 0.8f}, 5);
  const Body hat = addCrate({-0.5f, 1.41f}, {0.5f, 1.6f}, 300);
  stage.pin(sword, mirrored({0.9f, 0.75f}), hero.body());
  stage.pin(hat, mirrored({0, 1.505f}), hero.body());
  hero.input.jump = true;
  steer(hero, 1);
  float highest = 0;
  play(0.5f, [&] { highest = std::max(highest, feetOf(hero).y); });
  EXPECT_NEAR(highest, 2.4f, 0.01f);
  EXPECT_GT(feetOf(hero).x, 2.8f);
}

}  // namespace
}  // namespace foothold::test
