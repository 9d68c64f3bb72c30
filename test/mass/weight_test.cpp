// With no settings, a character weighs on what it stands on, hangs from or climbs, and throws none of it.
#include "mass/yard.hpp"

namespace foothold::test {
namespace {

class Weight : public YardTest {
 protected:
  /// 6 m long, with its top at a height of 0.
  Body addSeesaw(float mass, float thickness = 0.2f) {
    const Body plank = addCrate({-3, -thickness}, {3, 0}, mass);
    stage.pin(plank, mirrored({0, -thickness / 2}));
    return plank;
  }

  std::vector<Body> addBridge(float plankMass) {
    block({-9, -1}, {0, 0});
    block({10, -1}, {30, 0});
    std::vector<Body> planks;
    for (int i = 0; i < 10; ++i) {
      const auto left = static_cast<float>(i);
      const Body plank = addCrate({left + 0.02f, -0.2f}, {left + 0.98f, 0}, plankMass);
      stage.pin(plank, mirrored({left, -0.1f}), planks.empty() ? Body{} : planks.back());
      planks.push_back(plank);
    }
    stage.pin(planks.back(), mirrored({10, -0.1f}));
    return planks;
  }
};
INSTANTIATE_TEST_SUITE_P(, Weight, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Weight, ItOutweighsALighterCrateOnASeesawButNotAHeavierOne) {
  block({-9, -2}, {9, -0.7f});
  for (const float worldGravity : {1.6f, 10.0f}) {
    for (const float mass : {60.0f, 80.0f}) {
      setGravity(worldGravity);
      const Body plank = addSeesaw(worldGravity < 2 ? 20 : 4);
      const Body crate = addCrate({-2.9f, 0.01f}, {-2.1f, 0.4f}, mass);
      Character& hero = join({2.5f, 0.03f});
      play(worldGravity < 2 ? 12 : 5);
      EXPECT_NEAR(tiltOf(plank), (mass < 70 ? -1 : 1) * 0.5f / 3, 0.02f) << mass << " kg at " << worldGravity;
      for (const Body each : {plank, crate, hero.body()}) destroy(each);
    }
  }
}

TEST_P(Weight, AWeightlessOneLeavesASeesawLevel) {
  def.weight = 0;
  const Body plank = addSeesaw(20);
  join({2.5f, 0.03f});
  play(1);
  EXPECT_NEAR(tiltOf(plank), 0, 0.002f);
}

TEST_P(Weight, ALightSeesawTipsNoFasterThanThingsFall) {
  for (const float mass : {0.01f, 1.0f, 20.0f}) {
    const Body plank = addSeesaw(mass);
    Character& hero = join({2.5f, 0.02f});
    while (!stands(hero)) step();
    play(0.4f, [&] { ASSERT_TRUE(stands(hero)); });
    EXPECT_LT(feetOf(hero).y, -0.2f) << mass;
    EXPECT_GT(feetOf(hero).y, -0.5f * earthGravity * (0.4f + dt) * (0.4f + dt)) << mass;
    for (const Body each : {plank, hero.body()}) destroy(each);
  }
}

TEST_P(Weight, ItBearsOnASeesawThroughALightCrate) {
  block({-9, -2}, {9, -0.7f});
  const Body plank = addSeesaw(60);
  addCrate({-2.9f, 0.01f}, {-2.1f, 0.4f}, 40);
  addCrate({2, 0.01f}, {3, 0.2f}, 1);
  join({2.5f, 0.25f});
  play(4);
  EXPECT_NEAR(tiltOf(plank), -0.5f / 3, 0.02f);
}

TEST_P(Weight, LandingOnTwoLightCratesSettlesThem) {
  add({Form::edge, {{-9, 0}, {9, 0}}});
  for (const float mass : {0.01f, 0.25f, 20.0f}) {
    for (const float across : {0.0f, 0.3f, 0.6f}) {
      SCOPED_TRACE(fmt::format("{} kg, {} m off centre", mass, across));
      const Body low = addCrate({-0.25f, 0.01f}, {0.25f, 0.51f}, mass);
      const Body high = addCrate({-0.25f, 0.52f}, {0.25f, 1.02f}, mass);
      Character& hero = join({across, 5});
      play(2, [&] {
        ASSERT_TRUE(speedOf(low) < 2 && speedOf(high) < 2) << speedOf(low) << " " << speedOf(high);
      });
      EXPECT_NEAR(feetOf(hero).y, 1.03f, 0.05f);
      for (const Body each : {low, high, hero.body()}) destroy(each);
    }
  }
}

TEST_P(Weight, ALightPlankIsCalmUnderAGameThatAppliesItsOwnGravity) {
  setGravity(0);
  floor();
  const Body plank = addCrate({-1, 0.01f}, {1, 0.11f}, 0.4f);
  for (const float across : {0.0f, 0.9f, 1.3f}) {
    Character& hero = join({across, 1});
    play(1.5f, [&] {
      box2d::applyForce(plank, mirrored({0, -4}), positionOf(plank), box2d::Waking::wakes);
      ASSERT_LT(speedOf(plank), 1) << across;
    });
    destroy(hero.body());
  }
}

TEST_P(Weight, ALandingSharesItsMomentumWithARaft) {
  setGravity(0);
  def.weight = 700;
  const Body raft = addCrate({-2, -0.5f}, {2, 0}, 630);
  Character& hero = join({0, 0.5f});
  hero.input.gravityScale = 0;
  hero.motor().setVelocity(mirrored({0, -10}));
  while (!stands(hero)) step();
  hero.input.gravityScale = 1;
  play(1);
  // The two go on at 1 m/s, and the weight adds as much again in that second, but for the time that it takes.
  EXPECT_NEAR(-velocityOf(raft).y, 2, 0.15f);
}

TEST_P(Weight, ABridgeIsCrossedAtARunAndStaysCalm) {
  for (const float worldGravity : {10.0f, 30.0f}) {
    for (const float mass : {2.0f, 20.0f}) {
      SCOPED_TRACE(fmt::format("planks of {} kg at {}", mass, worldGravity));
      setGravity(worldGravity);
      const std::vector<Body> planks = addBridge(mass);
      Character& hero = join({-2, 0});
      play(3);
      steer(hero, 1);
      play(2, [&] {
        for (const Body plank : planks) ASSERT_LT(speedOf(plank), 7);
      });
      EXPECT_GT(feetOf(hero).x, 10);
      for (const Body plank : planks) destroy(plank);
      destroy(hero.body());
    }
  }
}

TEST_P(Weight, HangingFromASeesawTipsIt) {
  def.motor.canGrabLedges = true;
  const Body plank = addSeesaw(200, 0.6f);
  Character& hero = join({3.43f, -1.3f});
  steer(hero, -1);
  play(0.2f);
  ASSERT_EQ(hero.result().state, MotorState::hanging);
  play(0.5f);
  EXPECT_LT(tiltOf(plank), -0.03f);
}

TEST_P(Weight, ALoneMotorOnALadderTipsTheSeesawThatHoldsIt) {
  const Body plank = addSeesaw(200);
  ShapeDef ladder = sensor(boxShape({2, -4}, {2.8f, -1}));
  ladder.filter.category = def.motor.ladderMask = 4;
  ladder.density = 0;
  add(plank, ladder);
  Controller2D lone{def.config};
  Motor loneMotor{def.motor};
  const Body climber = addBody(BodyType::kinematic, {2.4f, -3});
  MotorInput input;
  input.climb = 0.1f;
  for (int i = 0; i < variant.rate / 2; ++i) {
    const MotorResult stepped = loneMotor.step(lone, climber, input, dt);
    ASSERT_EQ(stepped.state, MotorState::climbing);
    applyDisplacement(climber, stepped.move.displacement, dt);
    pushBodies(stepped.move, {stepped.intendedVelocity, 0, mirrored({0, -700})}, dt);
    stage.step(dt);
  }
  EXPECT_LT(tiltOf(plank), -0.1f);
}

TEST_P(Weight, RunningOffAHeavyCrateLeavesItWhereItIs) {
  floor();
  def.weight = def.strength = 0;
  const Body crate = addCrate({-2, 0.01f}, {2, 1}, 640);
  for (const float start : {-1.0f, -0.93f, 0.4f}) {
    Character& hero = join({start, 1.5f});
    play(0.5f);
    steer(hero, 1);
    play(1);
    EXPECT_NEAR(placeOf(crate).x, 0, flush);
    destroy(hero.body());
  }
}

TEST_P(Weight, ItsGroundCanSleepUnderItAndWakesWhenItWalks) {
  floor();
  const Body crate = addCrate({-2, 0.01f}, {2, 1}, 640);
  Character& hero = join({0, 1.05f});
  play(3);
  EXPECT_FALSE(Stage::isAwake(crate));
  steer(hero, 1);
  step();
  EXPECT_TRUE(Stage::isAwake(crate));
}

TEST_P(Weight, ACrateAsleepOnItsHeadFallsAfterACrouchOrATeleport) {
  floor();
  for (const bool crouches : {true, false}) {
    Character& hero = join({0, 0});
    const Body crate = addCrate({-0.3f, 1.42f}, {0.3f, 1.82f}, 300);
    play(2);
    ASSERT_FALSE(Stage::isAwake(crate));
    hero.input.down = crouches;
    if (!crouches) hero.teleport(mirrored({9, 0.7f}));
    play(1.5f);
    EXPECT_NEAR(placeOf(crate).y, (crouches ? 0.55f * 1.4f : 0) + 0.2f, 0.025f);
    for (const Body each : {crate, hero.body()}) destroy(each);
  }
}

}  // namespace
}  // namespace foothold::test
