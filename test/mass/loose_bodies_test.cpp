// Bodies that are light, tumbling or pinned do not take a character anywhere that it should not go.
#include "mass/yard.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_YARD_SUITE(LooseBodies);

TEST_P(LooseBodies, ALiftDoesNotPressTheCrateOnItsRidersHeadThroughARoof) {
  setGravity(0);
  for (const float mass : {0.01f, 20.0f}) {
    const Body lift = addBlockBody(BodyType::kinematic, boxShape({-2, -0.2f}, {2, 0}));
    const Body roof = addBody(BodyType::fixed);
    add(roof, {Form::edge, {{-9, 3}, {9, 3}}});
    Character& hero = join({0, 0});
    const Body crate = addCrate({-0.5f, 1.41f}, {0.5f, 1.8f}, mass);
    step();
    for (const Body each : {lift, crate}) setVelocity(each, {0, 3.5f});
    for (int i = 0; i < variant.rate && hero.result().move.condition == Condition::free; ++i) step();
    EXPECT_EQ(hero.result().move.condition, Condition::crushed) << mass;
    EXPECT_NEAR(feetOf(hero).y, 3 - 0.39f - 1.4f, 3.5f * dt + 2 * skin) << mass;
    setVelocity(lift, {0, 0});
    play(0.3f);
    EXPECT_LT(placeOf(crate).y + 0.39f / 2, 3 + skin) << mass;
    for (const Body each : {lift, roof, crate, hero.body()}) destroy(each);
  }
}

TEST_P(LooseBodies, ASmallTumblingCrateDoesNotSnapItsRiderDownToTheFloor) {
  setGravity(0);
  block({-9, -1}, {-0.3f, -0.15f});
  const Body crate = addBody(BodyType::dynamic, {0, -0.05f});
  ShapeDef box = boxShape({-0.05f, -0.05f}, {0.05f, 0.05f});
  box.density = 1e5f;
  add(crate, box);
  def.weight = 0;
  Character& hero = join({0, 0.03f});
  play(0.2f);
  ASSERT_TRUE(stands(hero));
  setVelocity(crate, {0, 0}, 0.3f / dt);
  play(10 * dt, [&] { ASSERT_GT(feetOf(hero).y, -0.1f); });
}

TEST_P(LooseBodies, ItFallsToAHeadWhenTheCrateUnderItGoes) {
  floor();
  setGravity(0);
  def.weight = 0;
  join({0.7f, 0});
  const Body crate = addCrate({-1, 1}, {0.1f, 1.9f}, 500);
  Character& hero = join({0, 1.93f});
  play(0.2f);
  ASSERT_TRUE(stands(hero));
  destroy(crate);
  step();
  EXPECT_GT(feetOf(hero).y, 1.85f);
  play(0.5f);
  EXPECT_NEAR(feetOf(hero).y, 1.4f, flush);
}

TEST_P(LooseBodies, ItClimbsAHeavyCrateButNotDebris) {
  setGravity(0);
  def.motor.wallClimbSpeed = 3;
  for (const float mass : {1.0f, 5000.0f}) {
    const Body crate = addCrate({0.43f, -9}, {1, 9}, mass);
    Character& hero = join({0, 0});
    hero.input = climbing(1, {variant.mirror});
    step();
    EXPECT_EQ(hero.result().state == MotorState::wallClimbing, mass > 1) << mass;
    for (const Body each : {crate, hero.body()}) destroy(each);
  }
}

class AfloatOverACrate : public YardTest {
 protected:
  /// Its feet are at 0, where the water is a little too shallow to float in.
  Character& wade() {
    setGravity(0);
    def.motor.waterMask = waterBit;
    add(zone(waterBit, {-9, -9}, {9, 0.97f}));
    crate = addCrate({-1, -1}, {1, -0.01f}, 20);
    Character& hero = join({0, 0.02f});
    play(1);
    return hero;
  }

  Body crate{};
};
INSTANTIATE_TEST_SUITE_P(, AfloatOverACrate, testing::ValuesIn(variants()),
                         testing::PrintToStringParamName());

TEST_P(AfloatOverACrate, ASwimmerPutsNoWeightOnIt) {
  const Character& hero = wade();
  EXPECT_EQ(hero.result().state, MotorState::swimming);
  EXPECT_TRUE(stands(hero));
  EXPECT_LT(speedOf(crate), 0.01f);
}

TEST_P(AfloatOverACrate, ItStaysAContactWhileItCreepsUp) {
  const Character& hero = wade();
  play(0.5f, [&] {
    setVelocity(crate, {0, 0.3f * skin});
    ASSERT_TRUE(stands(hero));
    ASSERT_LE(mirrored(hero.motor().velocity()).y, 0);
  });
}

}  // namespace
}  // namespace foothold::test
