// A character's own clock, and the pause.
#include "support/cast.hpp"

namespace foothold::test {
namespace {

class Clocks : public CastTest {
 protected:
  Character& rideAt(b2Vec2 liftVelocity) {
    lift = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
    Character& hero = join({0, 0});
    step();
    setVelocity(lift, liftVelocity);
    play(0.1f);
    return hero;
  }

  b2Vec2 speedOf(const Character& character) const {
    return (1 / dt) * mirrored(character.result().move.displacement);
  }

  Body lift{};
};
INSTANTIATE_TEST_SUITE_P(, Clocks, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Clocks, SlowingAJumpOffALiftSlowsOnlyTheJumpEvenWhenItIsCut) {
  Character& hero = rideAt({3, 2});
  hero.input.jump = true;
  hero.input.gravityScale = 0;
  step();
  hero.timeScale = 0.25f;
  step();
  EXPECT_TRUE(isNear(speedOf(hero), {3, 2 + takeOffSpeed / 4}, 0.01f));
  EXPECT_TRUE(isNear(mirrored(hero.result().intendedVelocity), speedOf(hero), 0.01f));
  hero.input.jump = false;
  step();
  EXPECT_TRUE(isNear(speedOf(hero), {3, 2 + 0.45f * takeOffSpeed / 4}, 0.01f));
}

TEST_P(Clocks, SlowingAWallSlideKeepsTheWallsSpeed) {
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({0.4f, -99}, {2, 99})), {0, -4});
  Character& hero = join({0, 0});
  steer(hero, 1);
  play(0.5f);
  hero.timeScale = 0.25f;
  play(1, [&] { ASSERT_GE(speedOf(hero).y, -4 - 3 / 4.0f - 0.01f); });
  EXPECT_NEAR(speedOf(hero).y, -4 - 3 / 4.0f, 0.01f);
}

TEST_P(Clocks, ALiftsRememberedSpeedIsByTheWorldsClock) {
  def.motor.liftMemoryTime = 0.2f;
  Character& hero = rideAt({3, 2});
  hero.timeScale = 0.5f;
  hero.input.gravityScale = 0;
  play(0.1f);
  setVelocity(lift, {1, 0});
  play(0.1f);
  hero.input.jump = true;
  play(2 * dt);
  EXPECT_TRUE(isNear(speedOf(hero), {3, 2 + takeOffSpeed / 2}, 0.01f));
}

TEST_P(Clocks, ATopDownKnockbackFadesByItsOwnClock) {
  def.config.mode = Mode::topDown;
  Character& hero = join({0, 0});
  hero.timeScale = 0.5f;
  hero.motor().launch(mirrored({20, 0}));
  play(0.2f);
  // 0.1 s of its own, at 100 m/s².
  EXPECT_NEAR(feetOf(hero).x, 20 * 0.1f - 100 * 0.1f * 0.1f / 2, flush);
}

TEST_P(Clocks, ItRunsIntoACrateAtItsSpeedInTheWorld) {
  stage.setGravity({0, 0});
  Character& hero = rideAt({3, 0});
  hero.timeScale = 0.5f;
  steer(hero, 1);
  play(0.3f);
  const float front = feetOf(hero).x + 0.5f;
  addBlockBody(BodyType::dynamic, boxShape({front, 0.1f}, {front + 3, 3}));
  for (int i = 0; i < 20 && hero.result().move.load.impactMass == 0; ++i) step();
  EXPECT_NEAR(mirrored(hero.result().move.load.impactVelocity).x, 3 + 3.5f, 0.01f);
}

TEST_P(Clocks, APauseRepeatsTheLastResultWithoutItsMotion) {
  Character& hero = rideAt({3, 2});
  steer(hero, -1);
  step();
  const MotorResult before = hero.result();
  characters.step(0);
  const MotorResult& paused = hero.result();
  EXPECT_TRUE(paused.state == MotorState::running && paused.facing == before.facing &&
              paused.move.collisions.below);
  EXPECT_TRUE(isNear(paused.move.displacement, {0, 0}, 0));
  EXPECT_TRUE(isNear(mirrored(paused.move.ground.velocity), {3, 2}, 0.001f));
  EXPECT_TRUE(isNear(mirrored(paused.move.ground.normal), {0, 1}, 0));
}

TEST_P(Clocks, ACrushIsToldOnceWithItsSideThoughAPauseComesBetween) {
  floor();
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-9, 1.6f}, {9, 3})), {0, -0.03f / dt});
  const Character& hero = join({0, 0});
  step();
  ASSERT_EQ(count(EventKind::crushed), 1);
  EXPECT_EQ((characters.events().end() - 1)->side, Side::above);
  characters.step(0);
  EXPECT_EQ(hero.result().move.condition, Condition::crushed);
  step();
  EXPECT_EQ(count(EventKind::crushed), 0);
}

TEST_P(Clocks, AFrozenWalkerKeepsItsStateAndAMovingOneSaysWhatItIntends) {
  def.drive = Drive::displacements;
  Character& hero = rideAt({3, 0});
  hero.move(mirrored({2 * dt, 0}));
  step();
  EXPECT_NEAR(mirrored(hero.result().intendedVelocity).x, 5, 0.001f);
  hero.timeScale = 0;
  step();
  EXPECT_EQ(hero.result().state, MotorState::running);
}

TEST_P(Clocks, APauseLeavesNoVelocityBehindForALaterSave) {
  Character& hero = rideAt({3, 0});
  const auto savedSpeed = [&] {
    hero.load(hero.save());
    return std::abs(detail::box2d::velocityOf(hero.body()).linear.x);
  };
  characters.step(0);
  setVelocity(lift, {1, 0});
  step();
  EXPECT_NEAR(savedSpeed(), 1, 0.001f);
  const std::string slow = hero.save();
  setVelocity(lift, {2, 0});
  step();
  characters.step(0);
  hero.load(slow);
  EXPECT_NEAR(savedSpeed(), 1, 0.001f);
  characters.step(0);
  hero.teleport({0, 0});
  EXPECT_EQ(savedSpeed(), 0);
}

struct Pose : Ability {
  static constexpr const char* name = "pose";
  static bool wantsToStart(const Step& /*step*/) { return true; }
};

TEST_P(Clocks, AnAbilitysAnimationLastsThroughAPauseAFreezeAndALoadButNotIntoAnotherDrive) {
  Character& hero = join({0, 0});
  hero.motor().add(Pose{});
  play(2 * dt);
  characters.step(0);
  EXPECT_STREQ(hero.result().animation, "pose");
  hero.load(hero.save());
  EXPECT_STREQ(hero.result().animation, "pose");
  hero.timeScale = 0;
  step();
  EXPECT_STREQ(hero.result().animation, "pose");
  hero.timeScale = 1;
  hero.drive = Drive::displacements;
  step();
  EXPECT_STREQ(hero.result().animation, "");
}

TEST_P(Clocks, AMotorThatIsSteppedAloneIsBackOnTheWorldsClock) {
  Character& hero = rideAt({3, 0});
  hero.timeScale = 0.5f;
  hero.input.jump = true;
  play(2 * dt);
  EXPECT_NEAR(
      mirrored(hero.motor().step(hero.controller(), hero.body(), jumping, dt).move.displacement).x / dt, 3,
      0.001f);
}

TEST_P(Clocks, AKnockbackStopsAtOnceInATopDownOneThatCannotRun) {
  def.config.mode = Mode::topDown;
  def.motor.runSpeed = 0;
  Character& hero = join({0, 0});
  hero.motor().launch(mirrored({5, 0}), 0.1f);
  play(0.3f);
  EXPECT_NEAR(feetOf(hero).x, 0.5f, flush);
}

}  // namespace
}  // namespace foothold::test
