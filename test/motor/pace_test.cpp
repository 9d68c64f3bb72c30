// Keeping pace with what is in the way, or with what pushes, with no flag that comes and goes.
#include "mass/yard.hpp"

namespace foothold::test {
namespace {

class Pace : public YardTest {
 protected:
  /// After half a second to settle, each step has that velocity, and the state and the flags of the first.
  void expectSteady(const Character& character, b2Vec2 expected) {
    play(0.5f);
    const auto flags = [&] {
      const CollisionInfo& now = flagsOf(character);
      return std::tuple{character.result().state, now.below, now.above, now.left, now.right};
    };
    const auto first = flags();
    play(0.3f, [&] {
      ASSERT_TRUE(isNear((1 / dt) * movedBy(character), expected, 0.01f));
      ASSERT_EQ(flags(), first);
    });
  }

  /// It runs, and the one ahead of it walks at 2.1 m/s.
  const Character& followAWalker(float slope) {
    Character& runner = join({0, 0.4f * std::abs(slope)});
    steer(runner, 1);
    steer(join({0.9f, 0.9f * slope + 0.4f * std::abs(slope)}), 0.3f);
    return runner;
  }
};
INSTANTIATE_TEST_SUITE_P(, Pace, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Pace, BehindAWalkerUpASlope) {
  ground({{-8, -6}, {8, 6}});
  expectSteady(followAWalker(0.75f), 2.1f * b2Vec2{0.8f, 0.6f});
}

TEST_P(Pace, BehindAWalkerDownASlope) {
  ground({{-8, 6}, {8, -6}});
  expectSteady(followAWalker(-0.75f), 2.1f * b2Vec2{0.8f, -0.6f});
}

TEST_P(Pace, BehindAWalkerUpASlopeThatSlowsThem) {
  def.config.slopeSpeed = SlopeSpeed::projected;
  ground({{-8, -6}, {8, 6}});
  expectSteady(followAWalker(0.75f), 0.8f * 2.1f * b2Vec2{0.8f, 0.6f});
}

TEST_P(Pace, BehindAWalkerAtTheSameSidewaysSpeedOnAnySlope) {
  def.config.slopeSpeed = SlopeSpeed::horizontal;
  ground({{-8, -6}, {8, 6}});
  const Character& runner = followAWalker(0.75f);
  expectSteady(runner, 2.1f * b2Vec2{1, 0.75f});
  EXPECT_NEAR(mirrored(runner.motor().velocity()).x, 2.1f, 0.01f);
}

TEST_P(Pace, BehindAWalkerOnABelt) {
  const Shape belt = floor();
  def.options.classify = [&](Shape shape, Surface usual) {
    usual.speed = same(shape, belt) ? 3 * variant.mirror : 0;
    return usual;
  };
  expectSteady(followAWalker(0), {3 + 2.1f, 0});
}

TEST_P(Pace, UpASlopeUnderARisingRoof) {
  ground({{-8, -6}, {8, 6}});
  addPlatform({-9, 1.8f}, {9, 3}, {0, 1.5f * dt});
  Character& runner = join({0, 0.3f});
  steer(runner, 1);
  expectSteady(runner, {2, 1.5f});
}

TEST_P(Pace, BehindALeaningWallThatRises) {
  floor();
  const Body wall = addBody(BodyType::kinematic);
  add(wall, {Form::polygon, {{3.2f, -4}, {9, -4}, {9, 9}, {-3.3f, 9}}});
  setVelocity(wall, {0, 4});
  Character& runner = join({0, 0});
  steer(runner, 1);
  expectSteady(runner, {2, 0});
  EXPECT_NEAR(mirrored(runner.motor().velocity()).x, 2, 0.01f);
}

TEST_P(Pace, BeforeAWallThatPushesItDownASlope) {
  ground({{-8, 6}, {8, -6}});
  addPlatform({-2, -9}, {-0.4f, 9}, {3 * dt, 0});
  const Character& pushed = join({0, 0.3f});
  expectSteady(pushed, 3 * b2Vec2{1, -0.75f});
  EXPECT_TRUE(stands(pushed));
}

TEST_P(Pace, AgainstAPostWhileASlopeSlidesAwayUnderIt) {
  const Body ramp = addBody(BodyType::kinematic);
  add(ramp, {Form::polygon, {{-8, -6}, {8, -6}, {8, 6}}});
  block({0.4f, -9}, {1, 9});
  setVelocity(ramp, {3, 0});
  const Character& held = join({0, 0.3f});
  expectSteady(held, {0, -3 * 0.75f});
  EXPECT_TRUE(stands(held));
}

TEST_P(Pace, InAFallAgainstAnotherThatFallsToo) {
  const std::vector<Character*> pair = joinPile({0, 0}, 2);
  steer(*pair[0], 1);
  steer(*pair[1], -1);
  play(0.5f);
  for (const Character* each : pair) expectSteady(*each, {0, -def.motor.maxFallSpeed});
}

TEST_P(Pace, InWaterOverASlopeThatRisesAndSlides) {
  def.motor.waterMask = waterBit;
  add(zone(waterBit, {-30, -30}, {30, 30}));
  const Body ramp = addBody(BodyType::kinematic);
  add(ramp, {Form::polygon, {{-8, -6}, {8, -6}, {8, 6}}});
  setVelocity(ramp, {1, 4});
  expectSteady(join({0, 0.4f}), {0, 4 - 0.75f});
}

TEST_P(Pace, ASteepSlopeThatSlidesIntoASwimmerDoesNotFlingIt) {
  def.config.maxClimbAngle = degrees(80);
  def.motor.waterMask = waterBit;
  add(zone(waterBit, {-30, -30}, {30, 30}));
  const Body ramp = addBody(BodyType::kinematic);
  add(ramp, {Form::polygon, {{-1.5f, -8}, {2.5f, -8}, {2.5f, 8}}});
  setVelocity(ramp, {-3, 0});
  const Character& swimmer = join({0, 0});
  play(0.3f, [&] { ASSERT_LE(mirrored(swimmer.motor().velocity()).y, def.motor.floatSpeed); });
}

}  // namespace
}  // namespace foothold::test
