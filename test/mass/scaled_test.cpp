// A game in other units changes one number.
#include "mass/yard.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_YARD_SUITE(Scaled);

// Over a step, through a dash and a jump, and into a crate. Returns the character's path, in metres.
Points pathAt(Variant variant, float factor, Points& cratePath) {
  Yard yard{variant};
  yard.def = scaled(yard.def, factor);
  yard.setGravity(earthGravity * factor);
  yard.block(factor * b2Vec2{-9, -1}, factor * b2Vec2{2, 0});
  yard.block(factor * b2Vec2{2, -1}, factor * b2Vec2{40, 0.08f});
  // The gap that a shape keeps is Box2D's, and does not grow.
  const b2Vec2 gap{0.021f, 0};
  const Body crate =
      yard.addCrate(factor * b2Vec2{9, 0.1f} + gap, factor * b2Vec2{11, 1} + gap, 100 * factor * factor);
  Character& hero = yard.join({0, 0});
  Points path;
  for (const MotorInput input : {MotorInput{1}, MotorInput{1, true}, MotorInput{0, true}, MotorInput{1},
                                 MotorInput{1}, MotorInput{1}}) {
    hero.input = input;
    yard.steer(hero, input.run);
    yard.play(0.4f);
    path.push_back((1 / factor) * yard.feetOf(hero));
  }
  cratePath.push_back((1 / factor) * yard.placeOf(crate));
  return path;
}

TEST_P(Scaled, TheSameButtonsGiveTheSamePath) {
  Points crates;
  const Points inMetres = pathAt(variant, 1, crates);
  const Points larger = pathAt(variant, 4, crates);
  for (std::size_t i = 0; i < inMetres.size(); ++i) EXPECT_TRUE(isNear(larger[i], inMetres[i], 0.05f)) << i;
  EXPECT_GT(crates[0].x, 10.2f);
  EXPECT_TRUE(isNear(crates[1], crates[0], 0.05f));
}

TEST(ScaledSettings, EachHasItsOwnPowerOfTheFactor) {
  CharacterDef def;
  def.config.maxRecovery = 2;
  def.config.minBlockingMass = 1;
  def.strength = 5;
  const CharacterDef pixels = scaled(def, 32);
  EXPECT_EQ(validate(pixels), "");
  EXPECT_TRUE(pixels.config.maxRecovery == 64.0f && pixels.config.stepHeight == 3.2f &&
              pixels.motor.runSpeed == 224);
  EXPECT_TRUE(pixels.config.mass == 70 * 1024 && pixels.config.minBlockingMass == 1024);
  EXPECT_TRUE(pixels.strength == 5.0f * 32768 && !pixels.weight);
  EXPECT_TRUE(pixels.motor.timeToApex == def.motor.timeToApex &&
              pixels.motor.waterDrag == def.motor.waterDrag);
  for (const float bad : {0.0f, -1.0f, std::nanf("")}) {
    EXPECT_NE(validate(scaled(def.config, bad)), "");
    EXPECT_NE(validate(scaled(def.motor, bad)), "");
  }
}

}  // namespace
}  // namespace foothold::test
