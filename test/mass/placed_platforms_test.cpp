// Platforms that the game moves by `SetTransform`, as tweens and editors do.
#include <foothold/scenario.hpp>

#include "mass/yard.hpp"
#include "support/replay.hpp"

namespace foothold::test {
namespace {

class Placed : public YardTest {
 protected:
  void shift(Body platform, b2Vec2 by, float turn = 0) const {
    Stage::setPose(platform, positionOf(platform) + mirrored(by),
                   box2d::angleOf(platform) + turn * variant.winding());
  }

  void tween(Body platform, b2Vec2 velocity, float seconds, const std::function<void()>& afterEachStep = {}) {
    for (long i = 0; i < std::lround(seconds / dt) && !HasFailure(); ++i) {
      shift(platform, dt * velocity);
      play(dt, afterEachStep);
    }
  }
};
INSTANTIATE_TEST_SUITE_P(, Placed, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Placed, ItCarriesItsRiderAnyWayWithNoLanding) {
  def.config.oneWayMask = oneWayBit;
  for (const BodyType type : {BodyType::kinematic, BodyType::fixed}) {
    for (const ShapeDef& deck : {boxShape({-1, -0.2f}, {1, 0}), oneWay(boxShape({-1, -0.2f}, {1, 0}))}) {
      const Body platform = addBlockBody(type, deck);
      Character& hero = join({0, 0});
      play(0.1f);
      for (const b2Vec2 velocity : {b2Vec2{2, 0}, b2Vec2{0, 2}, b2Vec2{0, -15}, b2Vec2{-15, 15}}) {
        tween(platform, velocity, 0.5f, [&] {
          ASSERT_TRUE(isNear(feetOf(hero) - placeOf(platform), {0, 0.1f}, flush));
          ASSERT_TRUE(stands(hero) && count(EventKind::landed) == 0);
          ASSERT_TRUE(isNear(mirrored(hero.result().move.ground.velocity), velocity, 0.01f));
        });
      }
      for (const Body each : {platform, hero.body()}) destroy(each);
    }
  }
}

TEST_P(Placed, AJumpKeepsItsSpeed) {
  const Body platform = addBlockBody(BodyType::kinematic, boxShape({-1, -0.2f}, {1, 0}));
  Character& hero = join({0, 0});
  step();
  tween(platform, {5, 0}, 0.2f);
  hero.input.jump = true;
  tween(platform, {5, 0}, 1);
  EXPECT_TRUE(isNear(feetOf(hero) - placeOf(platform), {0, 0.1f}, 5 * dt + flush));
}

TEST_P(Placed, ItTurnsItsRiderRoundItsOrigin) {
  const Body plank = addBlockBody(BodyType::kinematic, boxShape({-4, -0.1f}, {4, 0}));
  Character& hero = join({3, 0});
  step();
  for (int i = 0; i < variant.rate; ++i) {
    shift(plank, {0, 0}, degrees(-20) * dt);
    step();
    ASSERT_TRUE(stands(hero));
  }
  EXPECT_NEAR(feetOf(hero).x, 3 * std::cos(degrees(20)), 0.05f);
}

TEST_P(Placed, AWallPushesAndCrushes) {
  floor();
  block({3, 0}, {4, 3});
  const Body wall = addBlockBody(BodyType::kinematic, boxShape({-2, 0.1f}, {-1, 3}));
  Character& hero = join({0, 0});
  tween(wall, {2, 0}, 1.5f, [&] { ASSERT_EQ(hero.result().move.condition, Condition::free); });
  EXPECT_NEAR(feetOf(hero).x, 2.4f, flush);
  tween(wall, {2, 0}, 0.2f);
  EXPECT_EQ(hero.result().move.condition, Condition::crushed);
}

TEST_P(Placed, AFastCeilingCrushesWhereverItStarts) {
  floor();
  for (const BodyType type : {BodyType::kinematic, BodyType::fixed}) {
    for (const float height : {4.0f, 4.13f, 4.29f, 4.41f, 4.55f}) {
      const Body press = addBlockBody(type, boxShape({-2, height}, {2, height + 0.3f}));
      Character& hero = join({0, 0});
      while (placeOf(press).y > 1.3f) tween(press, {0, -20}, dt);
      EXPECT_EQ(hero.result().move.condition, Condition::crushed) << height;
      for (const Body each : {press, hero.body()}) destroy(each);
    }
  }
}

TEST_P(Placed, AOneWayLiftPicksUpWhoeverItRisesUnder) {
  def.config.oneWayMask = oneWayBit;
  block({-9, -1}, {0, 0});
  for (const float start : {0.0f, 0.03f, 0.07f, 0.11f}) {
    const Body lift =
        addBlockBody(BodyType::kinematic, oneWay(boxShape({0, -1.2f - start}, {2, -1 - start})));
    Character& hero = join({0, 0});
    tween(lift, {0, 12}, 0.5f);
    EXPECT_NEAR(feetOf(hero).y, 5 - start, flush);
    for (const Body each : {lift, hero.body()}) destroy(each);
  }
}

TEST_P(Placed, ALadderTakesItsClimberAlong) {
  ShapeDef rungs = sensor(boxShape({-0.4f, -5}, {0.4f, 5}));
  rungs.filter.category = def.motor.ladderMask = 4;
  const Body ladder = addBlockBody(BodyType::kinematic, rungs);
  Character& hero = join({0, 0});
  hero.input.climb = 1;
  step();
  hero.input.climb = 0;
  const b2Vec2 place = feetOf(hero);
  tween(ladder, {3, -1}, 1);
  EXPECT_TRUE(isNear(feetOf(hero), place + b2Vec2{3, -1}, flush));
}

TEST_P(Placed, AJumpFurtherThanTheBoxIsLongLeavesTheRider) {
  const Body platform = addBlockBody(BodyType::kinematic, boxShape({-9, -0.2f}, {9, 0}));
  Character& hero = join({0, 0});
  step();
  for (const b2Vec2 jump : {b2Vec2{1.3f, 0}, b2Vec2{0, -1.3f}, b2Vec2{1.5f, 0}}) {
    shift(platform, jump);
    play(0.1f);
  }
  EXPECT_TRUE(isNear(feetOf(hero), {1.3f, -1.3f}, flush));
}

TEST_P(Placed, AShiftOfTheOriginIsNoMotion) {
  const Body platform = addBlockBody(BodyType::fixed, boxShape({-9, -0.2f}, {9, 0}));
  Character& hero = join({0.3f, 0});
  step();
  for (const b2Vec2 by : {b2Vec2{0.7f, -0.3f}, b2Vec2{-0.01f, 0}, b2Vec2{1000, 0}, b2Vec2{0.3f, 0}}) {
    for (const Body each : {platform, hero.body()}) shift(each, by);
    step();
    EXPECT_TRUE(isNear(feetOf(hero) - placeOf(platform), {0.3f, 0.1f}, flush));
    EXPECT_TRUE(isNear(hero.result().move.ground.velocity, {0, 0}, 0));
  }
}

TEST_P(Placed, GroundThatIsRebuiltRoundAnotherOriginIsNoMotion) {
  Body chunk = addBlockBody(BodyType::fixed, boxShape({-2, -1}, {2, 0}));
  Character& hero = join({0, 0});
  for (int i = 1; i < 5; ++i) {
    step();
    ASSERT_TRUE(isNear(feetOf(hero), {0, 0}, noDrift));
    destroy(chunk);
    chunk = addBlockBody(BodyType::fixed, boxShape({-2, -1}, {2 + static_cast<float>(i), 0}));
  }
}

TEST_P(Placed, TheGroundIsRememberedAmongManyOtherBodies) {
  for (int i = 0; i < 30; ++i) {
    const float left = -0.5f + 0.03f * static_cast<float>(i);
    addBlockBody(BodyType::fixed, boxShape({left, 1.42f}, {left + 0.02f, 1.5f}));
  }
  const Body platform = addBlockBody(BodyType::kinematic, boxShape({-9, -0.2f}, {9, 0}));
  Character& hero = join({0, 0});
  step();
  tween(platform, {0.5f, 0}, 0.4f);
  EXPECT_NEAR(feetOf(hero).x, 0.2f, flush);
}

TEST_P(Placed, ARollbackAndARecordingGiveTheSameRide) {
  const Body platform = addBlockBody(BodyType::kinematic, boxShape({-9, -0.2f}, {9, 0}));
  const CharacterId id = join({0, 0}).id();
  steer(*characters.get(id), 0.5f);
  tween(platform, {2, 1}, 0.2f);
  const Characters saved = characters;
  const auto bodies = stage.save();
  tween(platform, {-3, 1}, 0.3f);
  const b2Vec2 end = feetOf(*characters.get(id));

  characters = saved;
  Stage::restore(bodies);
  Recorder recorder;
  for (long i = 0; i < std::lround(0.3f / dt); ++i) {
    shift(platform, dt * b2Vec2{-3, 1});
    recorder.step(characters, dt);
    stage.step(dt);
  }
  EXPECT_TRUE(isNear(feetOf(*characters.get(id)), end, 0));
  EXPECT_TRUE(replaysUnaided(recorder.json()));
}

TEST_P(Placed, ATurnThroughTheLevelCarriesItsRider) {
  const Body plank = addBody(BodyType::kinematic, {0, 0}, -0.02f);
  add(plank, boxShape({-4, -0.2f}, {4, 0}));
  const Character& hero = join({3, 0});
  play(0.2f);
  // The cosine is the same before and after.
  Stage::setPose(plank, positionOf(plank), -box2d::angleOf(plank));
  step();
  EXPECT_NEAR(feetOf(hero).y, 3.4f * std::tan(0.02f), flush);
  EXPECT_GT(mirrored(hero.result().move.ground.velocity).y * dt, 0.1f);
}

TEST_P(Placed, AChainCarriesItsRiderOnEverySide) {
  const Body platform = addBody(BodyType::kinematic);
  add(platform, {Form::loop, {{-9, -5}, {9, -5}, {9, 0}, {5, 0}, {1, 0}, {-3, 0}, {-9, 0}}});
  const std::array riders{&join({7, 0}), &join({3, 0}), &join({-1, 0}), &join({-6, 0})};
  step();
  shift(platform, {0.1f, 0});
  step();
  for (const Character* rider : riders) EXPECT_TRUE(isNear(movedBy(*rider), {0.1f, 0}, flush));
}

TEST_P(Placed, ItCarriesInTheStepOfAShiftOfTheOrigin) {
  const Body platform = addBlockBody(BodyType::kinematic, boxShape({-9, -0.2f}, {9, 0}));
  Character& hero = join({0, 0});
  step();
  shift(hero.body(), {5, 0});
  shift(platform, {5.1f, 0});
  step();
  EXPECT_TRUE(isNear(movedBy(hero), {0.1f, 0}, flush));
}

TEST_P(Placed, ARiderThatIsMovedByItselfIsNoShiftOfTheOrigin) {
  const Body platform = addBlockBody(BodyType::kinematic, boxShape({-9, -0.2f}, {9, 0}));
  Character& hero = join({0, 0});
  step();
  shift(hero.body(), {0.3f, 0});
  shift(platform, {-0.1f, 0});
  step();
  EXPECT_TRUE(isNear(movedBy(hero), {-0.1f, 0}, flush));
}

TEST_P(Placed, OfManyBodiesItWatchesThoseWithTheNearestParts) {
  floor();
  for (const int decoysBefore : {0, 10}) {
    const b2Vec2 home{5.0f * static_cast<float>(decoysBefore), 0};
    Body wall{};
    for (int i = 0; i <= 10; ++i) {
      const b2Vec2 corner = home + b2Vec2{-0.4f + 0.08f * static_cast<float>(i), 1.7f};
      addBlockBody(BodyType::kinematic, boxShape(corner, corner + b2Vec2{0.05f, 0.1f}));
      if (i != decoysBefore) continue;
      wall = addBody(BodyType::kinematic, home);
      for (const float left : {-1.0f, -0.55f, -1.05f}) add(wall, boxShape({left, 0.1f}, {left + 0.1f, 1}));
    }
    const Character& hero = join(home);
    step();
    shift(wall, {0.1f, 0});
    step();
    EXPECT_NEAR(movedBy(hero).x, 0.05f, flush);
    EXPECT_TRUE(isNear(hero.result().move.recovery, {0, 0}, 0)) << "it was pushed, and not found inside";
  }
}

}  // namespace
}  // namespace foothold::test
