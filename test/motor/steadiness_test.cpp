// Flags and states that must not flicker while the buttons stay as they are.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_MOTOR_SUITE(Steadiness);

TEST_P(Steadiness, RunningAtAWallIntoAHeadwind) {
  floor();
  block({1, 0}, {2, 5});
  start({0, 0});
  MotorInput input = forward;
  input.wind = {-3, 0};
  hold(1, input);
  hold(0.5f, input, [&] { ASSERT_TRUE(wallAhead() && isNear(feet(), {0.6f, 0}, noDrift)); });
}

TEST_P(Steadiness, AWallThatTremblesWithinTheSkinStaysAContactUntilTheBoxLetsGo) {
  floor();
  Body wall = addBlockBody(BodyType::kinematic, boxShape({0.4f, 0}, {2, 5}));
  spawn({0, 0});
  move({0.001f, 0});
  for (int i = 0; i < 8; ++i) {
    destroy(wall);
    wall = addBlockBody(BodyType::kinematic, boxShape({i % 2 == 0 ? 0.405f : 0.4f, 0}, {2, 5}));
    move({0.001f, 0});
    ASSERT_TRUE(wallAhead()) << i;
  }
  move({0, 0});
  EXPECT_FALSE(wallAhead());
}

TEST_P(Steadiness, SlidingDownAWallThatLeansOver) {
  add({Form::polygon, {{2, -20}, {9, -20}, {9, 20}, {-1, 20}}});
  start({-0.5f, 5});
  hold(0.5f, forward);
  stay(MotorState::wallSliding, 1, forward);
}

TEST_P(Steadiness, ItDoesNotStandUpIntoABall) {
  floor();
  start({0, 0});
  hold(0.1f, crouching);
  // Its bounds reach below the crouched box's top, though the ball itself is only touched.
  add({Form::circle, {{1, 1.68f}}, 1});
  stay(MotorState::crouching, 0.2f, {});
}

TEST_P(Steadiness, SlidingDownAFallingCrateIsNoFasterThanFalling) {
  setVelocity(addBlockBody(BodyType::dynamic, boxShape({0.45f, -60}, {3, 99})), {0, -30});
  start({0, 0});
  hold(1, forward, [&] { ASSERT_GE(velocity().y, -22); });
  EXPECT_EQ(last.state, MotorState::wallSliding);
}

TEST_P(Steadiness, SwimmingUpASteepBank) {
  settings.waterMask = waterBit;
  add(zone(waterBit, {-9, -9}, {9, 30}));
  add({Form::polygon, {{0.4f, 0}, {9, 0}, {9, 8.6f * tanOf(65)}}});
  start({0, 0});
  hold(0.5f, forward);
  hold(1, forward, [&] { ASSERT_TRUE(wallAhead()); });
}

TEST_P(Steadiness, ARopeThatCannotPullItThroughALiftGivesNoSpeed) {
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-20, -1}, {20, 0}));
  start({0, 0});
  setVelocity(lift, {0, 25});
  MotorInput tied;
  tied.rope = Rope{{2, 0}, 3};
  hold(0.5f, tied, [&] { ASSERT_LT(lengthOf(velocity()), 2 * 25); });
}

TEST_P(Steadiness, HangingFromAWallThatIsNotQuiteUpright) {
  settings.canGrabLedges = true;
  add({Form::polygon, {{0.4f, -9}, {3, -9}, {3, 0}, {0.55f, 0}}});
  start({0, -1});
  until(MotorState::hanging, forward);
  hold(0.1f, forward);
  hold(0.5f, forward, [&] { ASSERT_TRUE(wallAhead() && isNear(moved(), {0, 0}, 0)); });
}

TEST_P(Steadiness, ACrushTakesAllItsSpeed) {
  floor();
  const Body press = addBlockBody(BodyType::kinematic, boxShape({-9, 1.7f}, {9, 3}));
  start({0, 0});
  hold(0.2f, forward);
  setVelocity(press, {0, -2});
  until([&] { return result.condition == Condition::crushed; }, forward);
  EXPECT_TRUE(isNear(velocity(), {0, 0}, 0));
  EXPECT_TRUE(isNear(controller.clipVelocity({3, 4}, result), {0, 0}, 0));
}

TEST_P(Steadiness, ACrushEndsAJumpSoThatLettingGoOfTheButtonAddsNoSpeed) {
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-0.3f, -1}, {0.3f, 0}));
  block({0.4f, -50}, {2, 9});
  const Body press = addBlockBody(BodyType::kinematic, boxShape({-2, -50}, {-0.4f, 9}));
  start({0, 0});
  setVelocity(lift, {0, -15});
  step({});
  hold(0.1f, jumping);
  setVelocity(press, {3, 0});
  until([&] { return result.condition == Condition::crushed; }, jumping);
  destroy(press);
  step({});
  EXPECT_NEAR(velocity().y, -fallGravity * dt, 1e-3f);
}

TEST_P(Steadiness, AWallStaysAContactWhileACrateOverheadStopsTheRunJustShortOfIt) {
  stage.setGravity({0, 0});
  floor();
  ShapeDef sagging{Form::polygon, {{-3, 1.65f}, {3, 1.59f}, {3, 3}, {-3, 3}}};
  sagging.density = 1e6f;
  const Body crate = addBody(BodyType::dynamic);
  add(crate, sagging);
  stand({-2.5f, 0});
  const b2Vec2 creep{0.004f, -0.004f};
  move({5, -0.004f});
  const float side = x() + 0.4f;
  const Body nearer = addBlockBody(BodyType::kinematic, boxShape({side - 0.005f, 0}, {side + 1, 1}));
  move(creep);
  destroy(nearer);
  block({side + 0.005f, 0}, {side + 1, 1});
  // It settles on the head by more than a graze.
  Stage::setPose(crate, mirrored({0, -0.002f}), 0);
  for (int i = 0; i < 6; ++i) {
    move(creep);
    ASSERT_TRUE(wallAhead()) << i;
  }
  EXPECT_TRUE(result.collisions.above);
}

TEST_P(Steadiness, JumpingUpAWallThatLeansAway) {
  floor();
  add({Form::polygon, {{0.4f, 0}, {9, 0}, {9, 10}, {1.9f, 10}}});
  start({0, 0});
  hold(0.1f, {0.3f, true});
  hold(0.2f, {0.3f, true}, [&] { ASSERT_TRUE(wallAhead()); });
}

TEST_P(Steadiness, SwimmingAlongARoofThatSlopesUp) {
  settings.waterMask = waterBit;
  add(zone(waterBit, {-20, -9}, {20, 20}));
  add({Form::polygon, {{-10, 0}, {10, 4}, {10, 9}, {-10, 9}}});
  start({0, 0});
  hold(1, climbing(1, forward));
  hold(0.5f, climbing(1, forward), [&] { ASSERT_TRUE(result.collisions.above); });
  EXPECT_NEAR(speed().y, 0.2f * speed().x, 1e-2f);
}

TEST_P(Steadiness, SwimmingAlongASteeperRoof) {
  settings.waterMask = waterBit;
  add(zone(waterBit, {-20, -9}, {20, 20}));
  add({Form::polygon, {{-10, -4}, {10, 8}, {10, 12}, {-10, 12}}});
  start({0, 0});
  hold(1, climbing(1, forward));
  hold(0.5f, climbing(1, forward), [&] { ASSERT_TRUE(result.collisions.above); });
  EXPECT_NEAR(speed().y, 0.6f * speed().x, 1e-2f);
}

TEST_P(Steadiness, SwimmingAlongASlopeTowardsABeamThatTheExtraRaysSee) {
  settings.waterMask = waterBit;
  config.verticalRayCount = 5;
  add(zone(waterBit, {-20, -9}, {20, 20}));
  add({Form::polygon, {{-10.4f, 0.6f}, {9.6f, 2.6f}, {9.6f, 9}, {-10.4f, 9}}});
  start({0, 0});
  block({0.1f, 1.6f + 0.9f * skin}, {5, 3});
  motor.setVelocity(mirrored({1.2f, 1}));
  hold(0.1f, climbing(1, {0.3f}), [&] { ASSERT_TRUE(result.collisions.above); });
}

TEST_P(Steadiness, SwimmingOverABoulder) {
  settings.waterMask = waterBit;
  settings.floatSpeed = 0.3f;
  config.maxClimbAngle = degrees(80);
  add(zone(waterBit, {-20, -9}, {20, 20}));
  add({Form::circle, {{1.4f, -0.2f}}, 1});
  start({0, 0});
  until([&] { return grounded(); }, forward);
  // Up to where the slope is still over twice as steep as its course.
  until([&] { return !grounded() || x() > 0.5f; }, forward);
  EXPECT_GT(x(), 0.5f);
}

TEST_P(Steadiness, ASwimmerKeepsItsStrokeAgainstASteepBank) {
  settings.waterMask = waterBit;
  add(zone(waterBit, {-20, -9}, {20, 20}));
  add({Form::polygon, {{-1, -9}, {9, -9}, {9, 18}, {5, 18}}});
  start({0, 0});
  hold(2, climbing(-0.01f, forward));
  EXPECT_TRUE(wallAhead());
  EXPECT_NEAR(velocity().x, settings.swimSpeed, 0.01f);
}

TEST_P(Steadiness, FallingAlongAWallThatLeansFarOverItKeepsTheSpeedToFollowIt) {
  settings.wallSlideSpeed = 0;
  settings.maxFallSpeed = 4;
  add({Form::polygon, {{13, -20}, {19, -20}, {19, 20}, {-11, 20}}});
  start({-1, 0});
  hold(1, forward);
  EXPECT_TRUE(wallAhead());
  EXPECT_NEAR(velocity().x, 0.6f * 4, 0.01f);
}

TEST_P(Steadiness, SwimmingSlowlyUpPastAnOverhang) {
  settings.waterMask = waterBit;
  config.maxClimbAngle = degrees(80);
  add(zone(waterBit, {-20, -9}, {20, 20}));
  add({Form::circle, {{1.4f, 2}}, 1});
  start({0, 0});
  hold(0.3f, climbing(0.02f, forward));
  hold(1, climbing(0.02f, forward), [&] { ASSERT_TRUE(wallAhead()); });
}

TEST_P(Steadiness, FloatingComesToAnExactRest) {
  settings.waterMask = waterBit;
  add(zone(waterBit, {-9, -9}, {9, 0}));
  start({0, -1.2f});
  hold(8, {});
  EXPECT_LT(std::abs(last.wanted.y), 1e-9f);
}

TEST_P(Steadiness, ALadderDoesNotDrawItOnToALedgeThatItSteersAwayFrom) {
  settings.ladderMask = ladderBit;
  config.cornerCorrection = 0.2f;
  add(zone(ladderBit, {0, -9}, {0.8f, 9}));
  block({0.42f, -9}, {2, 0});
  start({0, -0.01f});
  stay(MotorState::climbing, 0.5f, climbing(-1, {-1}));
  EXPECT_NEAR(y(), -2, 0.1f);
}

TEST_P(Steadiness, SlidingDownPastALipInAWall) {
  config.cornerCorrection = 0.2f;
  block({0.405f, 0}, {2, 9});
  block({0.4f, -20}, {2, 0});
  start({0, 0.5f});
  hold(1, forward, [&] { ASSERT_LT(moved().y, 0); });
}

TEST_P(Steadiness, SwimmingGentlyAtAWallFromTheBed) {
  settings.waterMask = waterBit;
  settings.floatSpeed = 0;
  add(zone(waterBit, {-9, -9}, {9, 9}));
  floor();
  block({0.4f, 0}, {2, 9});
  start({0, 0});
  hold(0.2f, {0.3f});
  hold(0.5f, {0.3f}, [&] { ASSERT_TRUE(wallAhead()); });
}

TEST_P(Steadiness, ASwimmerOnATremblingBedAsksForNoSidewaysMove) {
  settings.waterMask = waterBit;
  add(zone(waterBit, {-9, -9}, {9, 9}));
  const Body bed = addBlockBody(BodyType::kinematic, boxShape({-2, -1}, {2, 0}));
  start({0, 0});
  float tremble = skin / 2;
  hold(0.5f, climbing(-1), [&] {
    ASSERT_LT(std::abs(last.wanted.x), 1e-7f);
    setVelocity(bed, {tremble = -tremble, 0});
  });
}

TEST_P(Steadiness, ALadderEndsAtItsFloorUnderALowRoof) {
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {-0.4f, -9}, {0.4f, 0.5f}));
  add(oneWay(boxShape({-2, -0.2f}, {2, 0})));
  add({Form::circle, {{0.5f, 2.75f}}, 1});
  start({0, -2});
  until([&] { return last.events.climbedOver; }, climbing(1));
  stay(MotorState::idle, 0.5f, climbing(1));
  EXPECT_NEAR(y(), 0, flush);
}

TEST_P(Steadiness, AFloorThatItHasClimbedPastDoesNotTakeItOffTheLadder) {
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {-2, -9}, {2, 0.6f}));
  add(oneWay(boxShape({0.6f, -0.2f}, {2, 0})));
  start({0, 0.3f});
  hold(0.02f, climbing(0.1f));
  stay(MotorState::climbing, 0.3f, climbing(0.1f, forward));
}

TEST_P(Steadiness, GoingDownThroughAFloorItDoesNotStepUpInstead) {
  settings.ladderMask = ladderBit;
  config.stepHeight = 0.3f;
  add(zone(ladderBit, {-2, -9}, {2, 2}));
  add(oneWay(boxShape({-2, -0.2f}, {2, 0})));
  block({0.4f, -9}, {2, 0.2f});
  start({0, 0});
  hold(0.3f, climbing(-1, forward), [&] { ASSERT_LT(y(), 0); });
}

TEST_P(Steadiness, SwimmingSlowlyAtABankWithAThickSkin) {
  config.skinWidth = 0.03f;
  settings.waterMask = waterBit;
  add(zone(waterBit, {-9, -9}, {9, 30}));
  add({Form::polygon, {{0.4f, 0}, {9, 0}, {9, 8.6f * tanOf(70)}}});
  start({-0.2f, 0});
  hold(0.7f, forward);
  hold(0.5f, {0.4f}, [&] { ASSERT_TRUE(wallAhead()); });
}

TEST_P(Steadiness, ARoofThatSlopesDownStopsASwimmerThatDrifts) {
  settings.waterMask = waterBit;
  add(zone(waterBit, {-9, -9}, {9, 30}));
  add({Form::polygon, {{-4, 4}, {4, 0}, {4, 4}}});
  start({0, 0});
  motor.setVelocity(mirrored({3, 0}));
  until([&] { return result.collisions.above; }, {});
  EXPECT_EQ(velocity().x, 0);
}

TEST_P(Steadiness, HangingFromAWallThatCreepsUp) {
  settings.canGrabLedges = true;
  const Body wall = addBlockBody(BodyType::kinematic, boxShape({0.4f, -9}, {3, 2}));
  start({0, 0.5f});
  until(MotorState::hanging, forward);
  setVelocity(wall, {skin / 50'000 / dt, skin / 400 / dt});
  hold(40 * dt, forward, [&] { ASSERT_TRUE(last.state == MotorState::hanging && wallAhead()); });
}

TEST_P(Steadiness, ALeapOfTheHeadUnderfootThatIsSeenTwiceIsNoThrow) {
  const Body other = addBlockBody(BodyType::kinematic, boxShape({-0.4f, -1.6f}, {0.4f, 0}));
  markAsCharacter(other);
  start({0, 0});
  hold(0.1f, {});
  setVelocity(other, {0.3f / dt, 0});
  hold(2 * dt, {});
  destroy(other);
  hold(2 * dt, {});
  EXPECT_EQ(velocity().x, 0);
}

TEST_P(Steadiness, ClimbingAWallThatLeansAwayByAHair) {
  settings.wallClimbSpeed = 3;
  // It draws away by 40 micrometres a step, which is too little to follow in every step.
  const float lean = 4e-5f / (3 * dt);
  add({Form::polygon, {{0.4f, -1}, {3, -1}, {3, 7}, {0.4f + 8 * lean, 7}}});
  start({0, 0});
  hold(0.2f, climbing(1, forward));
  const bool touches = wallAhead();
  hold(1, climbing(1, forward),
       [&] { ASSERT_TRUE(last.state == MotorState::wallClimbing && wallAhead() == touches); });
}

TEST_P(Steadiness, FloatingUpThroughWaterThatIsMadeOfTiles) {
  settings.waterMask = waterBit;
  for (int row = -2; row < 12; ++row) {
    const auto level = static_cast<float>(row);
    add(zone(waterBit, {-2, level}, {2, level + 1}));
  }
  start({0, 0});
  hold(2, {});
  hold(1, {}, [&] { ASSERT_NEAR(speed().y, settings.floatSpeed, 0.01f); });
}

TEST_P(Steadiness, SlidingDownARisingWallThatLeansOver) {
  settings.airControl = 0.1f;
  const Body wall = addBody(BodyType::kinematic);
  add(wall, {Form::polygon, {{2.2f, -20}, {9, -20}, {9, 20}, {-1.1f, 20}}});
  start({0, 0});
  setVelocity(wall, {0, 8});
  until(MotorState::wallSliding, forward);
  stay(MotorState::wallSliding, 1, forward);
}

TEST_P(Steadiness, AnOverhangThatCreepsOnToItsHeadDoesNotCostItTheWall) {
  settings.wallClimbSpeed = 3;
  block({0.4f, -9}, {2, 9});
  const Body overhang = addBody(BodyType::kinematic);
  add(overhang, {Form::polygon, {{0.6f, 1.5f}, {2, 4.5f}, {-0.2f, 4.5f}}});
  start({0, 0});
  hold(0.5f, climbing(1, forward));
  setVelocity(overhang, {-0.004f, 0});
  stay(MotorState::wallClimbing, 0.5f, climbing(1, forward));
}

TEST_P(Steadiness, WithAHairOfHeadroomAClimberStaysOnTheFloor) {
  settings.wallClimbSpeed = 3;
  floor();
  block({0.4f, 0}, {1, 5});
  block({-2, 1.6f + skin / 20}, {0.4f, 5});
  start({0, 0});
  hold(0.3f, climbing(1, forward), [&] { ASSERT_TRUE(grounded() && std::abs(moved().y) < noDrift); });
}

TEST_P(Steadiness, ASwimmerIsNotCarriedByAFloorThatSinks) {
  settings.waterMask = waterBit;
  add(zone(waterBit, {-50, -50}, {50, 50}));
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-2, -1}, {2, 0}));
  start({0, 0.1f});
  until([&] { return grounded(); }, climbing(-1));
  // It sinks faster than the 4 m/s at which anyone swims.
  setVelocity(lift, {0, -8});
  hold(0.2f, climbing(-1), [&] { ASSERT_TRUE(!grounded() && speed().y >= -4) << speed().y; });
}

TEST_P(Steadiness, AClimberKeepsHoldOfAWallThatRocksAboutTheGreatestLean) {
  settings.wallClimbSpeed = 0.2f;
  const Body wall = addBody(BodyType::kinematic, {0.41f, 0}, -0.09f);
  add(wall, boxShape({0, -5}, {1, 5}));
  start({0, 0});
  until(MotorState::wallClimbing, climbing(1, forward));
  for (const float turn : {-0.1f, 0.1f}) {
    setVelocity(wall, {0, 0}, turn);
    stay(MotorState::wallClimbing, 0.3f, climbing(1, forward));
  }
}

TEST_P(Steadiness, ARunUphillThatARoofStopsComesToRest) {
  ground({{-4, -2}, {4, 2}});
  block({-4, 2.3f}, {4, 3});
  start({-1, -0.3f});
  hold(0.6f, forward);
  stay(MotorState::idle, 0.3f, forward);
  EXPECT_TRUE(isNear(feet(), {1, 0.7f}, flush) && isNear(velocity(), {0, 0}, 0));
  stay(MotorState::running, 0.2f, {-1});
  EXPECT_LT(x(), 0.5f);
}

TEST_P(Steadiness, ARunUphillStaysAtRestUnderARoofThatTrembles) {
  ground({{-4, -2}, {4, 2}});
  const Body roof = addBlockBody(BodyType::kinematic, boxShape({-4, 2.3f}, {4, 3}));
  start({-1, -0.3f});
  hold(0.6f, forward);
  float tremor = 1e-4f;
  hold(0.5f, forward, [&] {
    ASSERT_EQ(last.state, MotorState::idle);
    setVelocity(roof, {0, tremor = -tremor});
  });
}

TEST_P(Steadiness, AClimberTouchesAWallThatCreepsTowardsIt) {
  settings.wallClimbSpeed = 3;
  floor();
  const Body wall = addBlockBody(BodyType::kinematic, boxShape({0.4f, -9}, {2, 9}));
  start({0, 0});
  until(MotorState::wallClimbing, climbing(1, forward));
  setVelocity(wall, {-0.15f, 0});
  hold(0.5f, climbing(1, forward), [&] { ASSERT_TRUE(wallAhead()); });
  hold(0.5f, forward, [&] { ASSERT_TRUE(wallAhead() && last.state == MotorState::wallClimbing); });
}

TEST_P(Steadiness, DownAtALaddersTopClimbsIfItLeadsHalfABoxDownAndOtherwiseCrouches) {
  settings.ladderMask = ladderBit;
  add(oneWay(boxShape({-9, -0.2f}, {99, 0})));
  for (const float depth : {0.7f, 0.9f}) {
    const float x = 20 * depth;
    add(zone(ladderBit, {x - 0.5f, -depth}, {x + 0.5f, 0}));
    start({x, 0});
    step(climbing(-1, crouching));
    EXPECT_EQ(last.state, depth > 0.8f ? MotorState::climbing : MotorState::crouching);
    EXPECT_EQ(controller.config().halfExtents.y == 0.8f, depth > 0.8f);
  }
}

TEST_P(Steadiness, SteeringIntoAWallFromALaddersTopWithAFloorBehind) {
  settings.ladderMask = ladderBit;
  add(zone(ladderBit, {-0.4f, -9}, {0.4f, 0}));
  block({0.4f, -9}, {2, 9});
  block({-2, -0.2f}, {-0.405f, 0.1f});
  start({0, -3});
  hold(1.5f, climbing(1));
  hold(0.3f, climbing(1, forward), [&] { ASSERT_TRUE(isNear(moved(), {0, 0}, noDrift)); });
}

TEST_P(Steadiness, FallingBehindAWallAtItsOwnSpeedRaisesNoFlag) {
  for (const float speed : {1.153f, 2.7f, 6.1f}) {
    const Body wall = addBlockBody(BodyType::kinematic, boxShape({7.4f, -9}, {9, 9}));
    setVelocity(wall, {speed, 0});
    spawn({7, 0});
    for (int i = 0; i < 30; ++i) {
      move({speed * dt, -0.01f});
      ASSERT_FALSE(wallAhead()) << speed << ", step " << i;
    }
    destroy(wall);
  }
}

}  // namespace
}  // namespace foothold::test
