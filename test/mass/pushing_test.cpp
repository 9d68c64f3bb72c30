// With no settings, a character pushes crates, kicks debris and is shoved by what is heavier.
#include "mass/yard.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_YARD_SUITE(Pushing);

// A second of running, less what the 0.1 s of speeding up loses.
constexpr float freeRun = 7 - 0.35f;

TEST_P(Pushing, ALowLipIsWalkedOver) {
  floor();
  block({3, 0}, {30, 0.09f});
  Character& hero = join({0, 0});
  steer(hero, 1);
  play(1);
  EXPECT_TRUE(isNear(feetOf(hero), {freeRun, 0.09f}, 7 * dt));
}

TEST_P(Pushing, DebrisCostsNoStrideAndIsNotThrown) {
  add({Form::edge, {{-9, 0}, {30, 0}}});
  for (const float size : {0.03f, 0.06f, 0.3f, 0.8f}) {
    for (const bool isRound : {false, true}) {
      SCOPED_TRACE(fmt::format("{} m, round: {}", size, isRound));
      const Body debris =
          isRound ? addBall({3, size / 2}, size / 2, 0.01f) : addCrate({3, 0}, {3 + size, size}, 0.01f);
      Character& hero = join({0, 0});
      play(0.3f);
      steer(hero, 1);
      play(1, [&] { ASSERT_TRUE(speedOf(debris) < 1.2f * 7 && placeOf(debris).y > 0) << speedOf(debris); });
      EXPECT_NEAR(feetOf(hero).x, freeRun, 7 * dt);
      EXPECT_GT(placeOf(debris).x, 3 + size) << "It was not moved by its own size";
      destroy(debris);
      destroy(hero.body());
    }
  }
}

TEST_P(Pushing, DebrisThatRollsUnderItsFeetDoesNotCarryItOff) {
  floor();
  const Body ball = addBall({-0.3f, 0.06f}, 0.05f, 0.01f);
  Character& hero = join({0, 0.2f});
  while (!stands(hero)) step();
  setVelocity(ball, {5, 0}, -100);
  play(1);
  EXPECT_LT(feetOf(hero).x, 2 * 10 * dt);
}

// A piece that has no room to be kicked cuts one step short, by half on average. How much depends on where in
// its stride the character meets it, so the field is laid at places all along one stride.
TEST_P(Pushing, AFieldOfDebrisHardlySlowsARun) {
  constexpr int pieces = 20;
  constexpr int places = 8;
  // Shorter steps gain nothing to see.
  const float stride = 7 * std::max(dt, 1.0f / 60);
  float totalLoss = 0;
  for (int place = 0; place < places; ++place) {
    Yard yard{variant};
    yard.floor();
    for (int i = 0; i < pieces; ++i) {
      const float left = 2 + 0.5f * static_cast<float>(i) + stride * static_cast<float>(place) / places;
      const float size = i % 2 == 0 ? 0.07f : 0.2f;
      yard.addCrate({left, 0}, {left + size, size}, 0.05f);
    }
    Character& hero = yard.join({0, 0});
    yard.play(0.3f);
    yard.steer(hero, 1);
    yard.play(2);
    const float loss = freeRun + 7 - yard.feetOf(hero).x;
    EXPECT_LT(loss, pieces * stride) << "place " << place;
    totalLoss += loss;
  }
  EXPECT_LT(totalLoss / places, pieces * stride / 2);
}

TEST_P(Pushing, DebrisOnTheHeadLiesStillWhileAWallStopsAClimb) {
  add({Form::edge, {{-9, -3}, {9, 3}}});
  block({0, -1}, {1, 9});
  Character& hero = join({-0.4f, 0});
  const Body ball = addBall({-0.4f, 1.7f}, 0.25f, 0.05f);
  steer(hero, 1);
  play(1);
  const float height = placeOf(ball).y;
  play(1, [&] { ASSERT_NEAR(placeOf(ball).y, height, skin / 16); });
}

TEST_P(Pushing, RunningIntoACrateDoesNotPressALightBodyIntoAWall) {
  add({Form::edge, {{-9, 0}, {9, 0}}});
  add({Form::edge, {{2.1f, 0}, {2.1f, 9}}});
  addCrate({1, 0}, {2, 0.8f}, 5);
  const Body slat = addCrate({2, 0}, {2.1f, 0.3f}, 0.05f);
  Character& hero = join({0.5f, 0});
  play(0.3f);
  steer(hero, 1);
  play(1);
  EXPECT_LT(placeOf(slat).x, 2.05f + skin);
}

TEST_P(Pushing, LandingOnATremblingCrateBeginsNoContactWithTheWallBesideIt) {
  setGravity(0);
  block({-1, 0.1f}, {0, 9});
  const Body crate = addCrate({-2, -1}, {2, 0}, 1e6f);
  def.drive = Drive::displacements;
  Character& hero = join({0.4f - skin / 32, 0.1f});
  hero.move(mirrored({0, -0.2f}));
  step();
  ASSERT_TRUE(stands(hero));
  hero.move(mirrored({0, skin / 32}));
  step();
  ASSERT_FALSE(stands(hero));
  setVelocity(crate, {skin / 1024 / dt, 0});
  hero.move(mirrored({0, -0.01f}));
  step();
  const CollisionInfo& touching = hero.result().move.collisions;
  EXPECT_TRUE(touching.below && !touching.left && !touching.right);
}

TEST_P(Pushing, DebrisIsNotDrivenThroughAWall) {
  add({Form::edge, {{-9, 0}, {9, 0}}});
  add({Form::edge, {{5, 0}, {5, 9}}});
  std::vector<Body> debris;
  for (const float left : {2.0f, 3.0f, 4.0f, 4.7f})
    debris.push_back(addCrate({left, 0}, {left + 0.2f, 0.2f}, 0.01f));
  Character& hero = join({0, 0});
  steer(hero, 1);
  for (int dash = 0; dash < 6; ++dash) {
    hero.input.dash = dash % 2 == 0;
    play(0.4f, [&] {
      for (const Body each : debris)
        ASSERT_TRUE(placeOf(each).x < 5 && placeOf(each).y > 0 && speedOf(each) < 1.2f * 18)
            << placeOf(each).x << " " << speedOf(each);
    });
  }
}

TEST_P(Pushing, DebrisOnItsHeadStopsNeitherAClimbNorAJump) {
  ground({{-9, 0}, {1, 0}, {1, 0.08f}, {2, 0.08f}, {12, 2}});
  Character& climber = join({0, 0});
  Character& jumper = join({-5, 0});
  const Body hat = addCrate({-0.2f, 1.42f}, {0.2f, 1.6f}, 0.2f);
  addCrate({-5.2f, 1.42f}, {-4.8f, 1.6f}, 0.2f);
  play(0.3f);
  steer(climber, 0.2f);
  jumper.input.jump = true;
  play(0.4f);
  EXPECT_NEAR(feetOf(jumper).y, 2.4f, 0.05f);
  play(2.6f, [&] { ASSERT_LT(placeOf(hat).y, feetOf(climber).y + 1.7f); });
  EXPECT_GT(feetOf(climber).x, 4);
}

TEST_P(Pushing, ItPushesWhatFrictionLetsItWithAnyGravity) {
  floor();
  for (const float worldGravity : {0.0f, 1.6f, 10.0f, 30.0f}) {
    for (const float mass : {20.0f, 100.0f, 10'000.0f}) {
      SCOPED_TRACE(fmt::format("{} kg at {} m/s/s", mass, worldGravity));
      setGravity(worldGravity);
      const Body crate = addCrate({0.5f, 0.01f}, {2.5f, 1}, mass);
      Character& hero = join({0, 0});
      steer(hero, 1);
      play(0.2f);
      const float before = velocityOf(crate).x;
      play(0.1f);
      // It is as strong as its weight on earth, or here if that is more.
      const float acceleration =
          std::max(0.0f, 70 * std::max(worldGravity, earthGravity) / mass - 0.5f * worldGravity);
      EXPECT_NEAR(velocityOf(crate).x, std::min(before + 0.1f * acceleration, 7 - 0.5f * worldGravity * dt),
                  0.1f + 0.02f * acceleration);
      destroy(crate);
      destroy(hero.body());
    }
  }
}

TEST_P(Pushing, ACrateThatIsTooHeavyComesToRestOnATrainToo) {
  for (const float travel : {0.0f, 9.0f, -9.0f}) {
    const Body train = addBlockBody(BodyType::kinematic, boxShape({-50, -1}, {50, 0}));
    const Body crate = addCrate({2, 0.01f}, {4, 1}, 180);
    Character& hero = join({0, 0});
    step();
    for (const Body each : {train, crate}) setVelocity(each, {travel, 0});
    steer(hero, 1);
    play(2);
    EXPECT_NEAR(velocityOf(crate).x, travel, 0.02f);
    EXPECT_LT(placeOf(crate).x - placeOf(train).x, 3.5f) << travel;
    for (const Body each : {train, crate, hero.body()}) destroy(each);
  }
}

TEST_P(Pushing, ASwimmerPushesARaftSteadily) {
  setGravity(0);
  ShapeDef water = sensor(boxShape({-9, -9}, {40, 1}));
  water.filter.category = def.motor.waterMask = 8;
  add(water);
  const Body raft = addCrate({0.5f, 0}, {3, 1}, 10);
  Character& hero = join({0, 0});
  steer(hero, 1);
  play(0.5f);
  play(1, [&] { ASSERT_TRUE(touches(hero, solidShapeOf(raft)) && count(EventKind::touched) == 0); });
  EXPECT_NEAR(velocityOf(raft).x, 4, 0.05f);
}

TEST_P(Pushing, APushGoesThroughALightBodyToTheCrateBehindIt) {
  floor();
  addCrate({0.5f, 0}, {0.8f, 0.3f}, 0.05f);
  const Body crate = addCrate({0.81f, 0}, {2.8f, 1}, 40);
  Character& hero = join({0, 0});
  steer(hero, 1);
  play(1);
  // 700 N less 200 N of friction would take it 6.25 m, were that not faster than a run.
  EXPECT_GT(placeOf(crate).x - 1.8f, 3);
}

TEST_P(Pushing, TheSideOfACrateOnASlopeIsPushedAndNotClimbed) {
  const float slope = tanOf(12);
  ground({{-9, 9 * slope}, {40, -40 * slope}});
  const Body crate = addBody(BodyType::dynamic, {2, -2 * slope + 0.53f}, -degrees(12));
  ShapeDef box = boxShape({-0.5f, -0.5f}, {0.5f, 0.5f});
  box.density = 20;
  add(crate, box);
  Character& hero = join({0, 0.1f});
  steer(hero, 1);
  play(2, [&] { ASSERT_FALSE(same(hero.result().move.ground.body, crate)); });
  EXPECT_TRUE(placeOf(crate).x > 10 && feetOf(hero).x < placeOf(crate).x);
}

TEST_P(Pushing, ACrateGoesUphillNoFasterThanARun) {
  const float slope = tanOf(30);
  ground({{-9, -9 * slope}, {40, 40 * slope}});
  const Body crate = addBody(BodyType::dynamic, {2, 2 * slope + 0.37f}, degrees(30));
  ShapeDef box = boxShape({-1, -0.3f}, {1, 0.3f});
  box.density = 8;
  add(crate, box);
  steer(join({0, 0.3f}), 1);
  play(1.5f, [&] { ASSERT_LT(speedOf(crate), 7.01f); });
  EXPECT_GT(speedOf(crate), 6.5f);
}

TEST_P(Pushing, ItsFeetSlowABoulderOnlyByItsStrength) {
  floor();
  const Body boulder = addBall({-2, 1.01f}, 1, 1000);
  setVelocity(boulder, {8, 0}, -8);
  join({0, 0});
  play(1);
  // It takes a fifteenth of the momentum, and then brakes with 700 N. Its shape rubs on the boulder too.
  EXPECT_GT(velocityOf(boulder).x, 8 * 1000.0f / 1070 - 2 * 0.7f);
}

TEST_P(Pushing, APaddleTurnsOnItsHinge) {
  floor();
  const Body paddle = addCrate({2, 0.5f}, {2.1f, 4.5f}, 30);
  stage.pin(paddle, mirrored({2.05f, 2.5f}));
  Character& hero = join({0, 0});
  steer(hero, 1);
  play(1.5f);
  EXPECT_GT(feetOf(hero).x, 3);
}

TEST_P(Pushing, TwoThatPushOneCrateDoNotThrowIt) {
  setGravity(0);
  def.config.mode = Mode::topDown;
  const Body crate = addCrate({2.1f, 0}, {6, 3}, 5);
  for (const float height : {0.0f, 1.6f}) steer(join({0, height}), 1);
  play(0.6f, [&] { ASSERT_LT(speedOf(crate), 7.01f); });
  EXPECT_GT(speedOf(crate), 6);
}

TEST_P(Pushing, ABoulderShovesItAndRollsOn) {
  floor();
  for (const float radius : {0.4f, 1.0f, 2.0f}) {
    const Body boulder = addBall({-radius - 2, radius + 0.01f}, radius, 1000);
    setVelocity(boulder, {8, 0}, -8 / radius);
    Character& hero = join({0, 0});
    play(0.5f);
    EXPECT_GT(velocityOf(boulder).x, 4) << radius;
    EXPECT_GT(feetOf(hero).x, 1) << radius;
    destroy(boulder);
    destroy(hero.body());
  }
}

TEST_P(Pushing, WithNoMassOrNoSolidShapeABoulderDoesNotMoveIt) {
  floor();
  for (const bool isSolid : {true, false}) {
    def.isSolid = isSolid;
    def.config.mass = isSolid ? 0 : 70;
    const Body boulder = addBall({-3, 1.01f}, 1, 1000);
    setVelocity(boulder, {8, 0}, -8);
    Character& hero = join({0, 0});
    play(1, [&] { ASSERT_TRUE(isNear(feetOf(hero), {0, 0}, noDrift)) << isSolid; });
    destroy(boulder);
    destroy(hero.body());
  }
}

TEST_P(Pushing, AFlightIntoALightCrateGoesOn) {
  setGravity(0);
  addCrate({2, -2}, {3, 3}, 10);
  Character& hero = join({0, 0});
  hero.input.gravityScale = 0;
  hero.motor().launch(mirrored({8, 0}));
  play(0.5f);
  EXPECT_NEAR(mirrored(hero.motor().velocity()).x, 8.0f * 70 / 80, 0.6f);
}

TEST_P(Pushing, CratesAsHighAsALedgeAreWalkedOnWithNoStepHeight) {
  floor();
  block({-9, 0}, {0, 1});
  block({6.2f, 0}, {30, 1});
  for (int i = 0; i < 6; ++i)
    addCrate({0.03f + 1.03f * static_cast<float>(i), 0.02f}, {1.03f * static_cast<float>(i + 1), 1.02f}, 50);
  def.config.stepHeight = 0;
  for (const bool isSolid : {true, false}) {
    def.isSolid = isSolid;
    Character& hero = join({-2, 1});
    play(1);
    steer(hero, 1);
    play(1.5f, [&] { ASSERT_TRUE(stands(hero)) << feetOf(hero).x; });
    EXPECT_NEAR(feetOf(hero).x, -2 + freeRun + 3.5f, 7 * dt);
    destroy(hero.body());
  }
}

TEST_P(Pushing, AWallPushesItOverAKerb) {
  floor();
  block({1, 0}, {30, 0.09f});
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-2, 0.25f}, {-0.5f, 3})), {2, 0});
  Character& hero = join({0, 0});
  play(1.5f, [&] { ASSERT_EQ(hero.result().move.condition, Condition::free); });
  EXPECT_TRUE(isNear(feetOf(hero), {2.9f, 0.09f}, flush));
}

TEST_P(Pushing, AWallDoesNotUseItToDriveACrateThroughTheLevel) {
  add({Form::edge, {{-9, 0}, {9, 0}}});
  add({Form::edge, {{2, 0}, {2, 9}}});
  const Body crate = addCrate({1.8f, 0}, {1.98f, 0.5f}, 5);
  const Body wall = addBlockBody(BodyType::kinematic, boxShape({-2, 0.6f}, {-0.5f, 3}));
  setVelocity(wall, {9, 0});
  Character& hero = join({0, 0});
  play(0.27f, [&] { ASSERT_LT(placeOf(crate).x, 2); });
  EXPECT_EQ(hero.result().move.condition, Condition::crushed);
}

TEST_P(Pushing, ADashUpIntoACrateGainsNoSpeed) {
  floor();
  def.motor.canAimDash = true;
  Character& hero = join({0, 0});
  for (const float side : {-1.0f, 1.0f}) block({side * 0.9f - 0.4f, 0}, {side * 0.9f + 0.4f, 1.7f});
  ShapeDef lid = boxShape({-1, 1.72f}, {1, 2.2f});
  lid.density = 500;
  addBlockBody(BodyType::dynamic, lid);
  play(0.2f);
  hero.input = climbing(1, dashing);
  play(0.1f, [&] { ASSERT_LE(lengthOf(hero.motor().velocity()), 18 + noDrift); });
}

TEST_P(Pushing, AJumpIntoSeveralCratesGainsNoSpeedAndThrowsNone) {
  setGravity(0);
  floor();
  def.config.verticalRayCount = 6;
  // The plank rests on the block, so a push on the block goes on to the plank.
  const Body small = addCrate({-0.4f, 2}, {-0.1f, 2.2f}, 6);
  const Body plank = addBody(BodyType::dynamic, {0, 2.3f});
  for (ShapeDef part : {boxShape({-0.4f, -0.095f}, {0.4f, 0.1f}), boxShape({0.1f, -0.3f}, {0.4f, -0.095f})}) {
    part.density = 30;
    add(plank, part);
  }
  Character& hero = join({0, 0});
  play(0.1f);
  hero.input.jump = true;
  play(0.3f, [&] {
    ASSERT_LE(mirrored(hero.motor().velocity()).y, takeOffSpeed);
    ASSERT_LE(std::max(velocityOf(small).y, velocityOf(plank).y), takeOffSpeed);
  });
  EXPECT_GT(placeOf(plank).y, 3);
}

TEST_P(Pushing, ARunThatARoofStopsKicksNothing) {
  setGravity(0);
  ground({{-4, -2}, {4, 2}});
  block({-4, 1.6f}, {0.4f, 3});
  Character& hero = join({0, 0.2f});
  play(0.1f);
  const Body ball = addBall({0.62f, 0.8f}, 0.1f, 0.1f);
  ASSERT_EQ(hero.motor().launch(mirrored({12, 0}), 0.2f), Status::ok);
  play(0.2f, [&] { ASSERT_LT(speedOf(ball), 0.1f); });
  EXPECT_NEAR(feetOf(hero).x, 0, flush);
}

TEST_P(Pushing, DebrisIsNotKickedIntoTheBackOfAOneWayThatStopsIt) {
  def.config.oneWayMask = oneWayBit;
  floor();
  add(oneWay({Form::polygon, {{1, 1}, {2.6f, 0}, {2.6f, 1}}}));
  const Body crate = addCrate({0.6f, 0}, {1.1f, 0.35f}, 0.05f);
  Character& hero = join({0, 0});
  play(0.1f);
  steer(hero, 1);
  play(1, [&] { ASSERT_GT(placeOf(crate).y, 0.1f); });
  EXPECT_LT(feetOf(hero).x, placeOf(crate).x);
}

TEST_P(Pushing, DebrisOnTheHeadIsNoCeilingAtRestOrInMotion) {
  floor();
  Character& hero = join({0, 0});
  const Body pebble = addCrate({-0.1f, 1.42f}, {0.1f, 1.62f}, 0.1f);
  play(0.5f);
  for (const float run : {0.1f, 0.0f, -0.1f, 0.0f}) {
    steer(hero, run);
    play(0.15f, [&] { ASSERT_FALSE(hero.result().move.collisions.above); });
  }
  EXPECT_NEAR(placeOf(pebble).y, 1.5f, 0.03f);
}

TEST_P(Pushing, ARunIntoAnOncomingBodySharesBothTheirMomentaUnlessItIsLowEnoughToStepOn) {
  setGravity(0);
  floor();
  def.drive = Drive::displacements;
  for (const float height : {1.0f, 0.05f}) {
    const float x = 20 * height;
    Character& hero = join({x, 0});
    hero.move(mirrored({0, -0.01f}));
    step();
    const float edge = x + 0.4f + 0.035f + dt;
    setVelocity(addCrate({edge, 0.02f}, {edge + 1, 0.02f + height}, 30), {-2, 0});
    hero.move(mirrored({3 * dt, -0.01f}));
    step();
    const float closing = height > 0.1f ? 2 + 3 : 2;
    EXPECT_TRUE(isNear(mirrored(hero.result().move.velocityChange), {-closing * 30 / (30 + 70), 0}, 1e-3f));
  }
}

TEST_P(Pushing, ASwimmerOnTheBottomPushesACrateUpASlopeWithoutLosingTouch) {
  def.motor.waterMask = waterBit;
  add(zone(waterBit, {-30, -30}, {30, 30}));
  ground({{-20, -10}, {20, 10}});
  const Body crate = addBody(BodyType::dynamic, {1.2f, 1.2f}, std::atan(0.5f));
  ShapeDef box = boxShape({-0.5f, -0.5f}, {0.5f, 0.5f});
  box.density = 10;
  add(crate, box);
  Character& swimmer = join({0, 0.2f});
  swimmer.input = {variant.mirror, false, false, false, -1};
  play(0.7f);
  play(0.5f, [&] {
    ASSERT_TRUE(touches(swimmer, solidShapeOf(crate)) && (flagsOf(swimmer).left || flagsOf(swimmer).right));
  });
  EXPECT_GT(feetOf(swimmer).x, 2);
}

}  // namespace
}  // namespace foothold::test
