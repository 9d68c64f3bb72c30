// What the motor keeps of the velocity of the things that it leaves, meets and holds.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

class Frames : public MotorTest {
 protected:
  /// Stands on a train, which then sets off.
  Body board(b2Vec2 travel) {
    const Body train = addBlockBody(BodyType::kinematic, boxShape({-50, -1}, {50, 0}));
    start({0, 0});
    setVelocity(train, travel);
    hold(2 * dt, {});
    return train;
  }

  Body addCharacter(b2Vec2 low, b2Vec2 high, b2Vec2 travel) {
    const Body other = addBlockBody(BodyType::kinematic, boxShape(low, high));
    markAsCharacter(other);
    setVelocity(other, travel);
    return other;
  }
};
INSTANTIATE_TEST_SUITE_P(, Frames, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Frames, InTheAirTheGamesVelocitiesAreTheWorlds) {
  board({5, 0});
  hold(0.1f, jumping);
  MotorInput dictated;
  dictated.velocity = b2Vec2{1, 0};
  step(dictated);
  EXPECT_TRUE(isNear(speed(), {1, 0}, 1e-2f));
  motor.launch(mirrored({-2, 3}));
  EXPECT_TRUE(isNear(velocity(), {-2, 3}, noDrift));
  motor.setVelocity({0, 0});
  hold(0.1f, {});
  EXPECT_NEAR(speed().x, 0, 1e-2f);
}

TEST_P(Frames, OnTheGroundTheyAreRelativeToIt) {
  board({5, 0});
  MotorInput dictated;
  dictated.velocity = b2Vec2{1, 0};
  step(dictated);
  EXPECT_NEAR(speed().x, 6, 1e-2f);
  motor.setVelocity(mirrored({2, 0}));
  EXPECT_TRUE(isNear(velocity(), {2, 0}, noDrift));
}

TEST_P(Frames, ALandingOnATrainSkidsOnlyIfPlatformVelocityIsKept) {
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-50, -1}, {50, 0})), {5, 0});
  for (const bool keeps : {true, false}) {
    settings.keepPlatformVelocity = keeps;
    start({0, 1});
    until([&] { return last.events.landed; }, {});
    EXPECT_NEAR(velocity().x, keeps ? -5 : 0, 1e-3f);
  }
}

TEST_P(Frames, WithoutPlatformVelocityAJumpLeavesTheTrainBehind) {
  settings.keepPlatformVelocity = false;
  board({5, 0});
  hold(0.1f, jumping);
  EXPECT_NEAR(speed().x, 0, 1e-2f);
}

TEST_P(Frames, ACutJumpOffALiftKeepsTheLiftsSpeed) {
  board({0, 3});
  step(jumping);
  step({});
  EXPECT_NEAR(velocity().y, 3 + (takeOffSpeed - riseGravity * dt) * 0.45f - riseGravity * dt, 1e-2f);
}

TEST_P(Frames, AJumpJustAfterATrainSlowsGetsItsOldSpeed) {
  settings.liftMemoryTime = 0.2f;
  const Body train = board({8, 0});
  hold(0.5f, {});
  setVelocity(train, {3, 0});
  hold(0.1f, {});
  hold(0.2f, jumping);
  EXPECT_NEAR(speed().x, 8, 1e-2f);
}

TEST_P(Frames, AWallJumpTakesTheWallsVelocity) {
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({0.45f, -20}, {2, 20})), {0.25f, 2});
  start({0, 0});
  step(jumping);
  EXPECT_TRUE(isNear(velocity(), {0.25f - 7, 2 + takeOffSpeed - riseGravity * dt}, 1e-3f));
}

TEST_P(Frames, AJumpOffAnotherCharacterGainsNoneOfItsSpeed) {
  start({0, 0});
  addCharacter({0.41f, -20}, {2, 20}, {0, 20});
  step(jumping);
  EXPECT_TRUE(isNear(velocity(), {-7, takeOffSpeed - riseGravity * dt}, 1e-3f));
}

TEST_P(Frames, LandingOnAHeadThatJerksGivesNoSpeed) {
  const Body head = addCharacter({-9, -1}, {9, 0}, {0, 0});
  start({0, 0.5f});
  beforeStep = [&] { setVelocity(head, {0, 0}); };
  while (!last.events.landed) {
    setVelocity(head, {40, 0});
    step({});
  }
  EXPECT_NEAR(velocity().x, 0, noDrift);
}

TEST_P(Frames, AWallCutsItsSpeedToTheWallsOwn) {
  const Body train = board({3, 0});
  const Body wall = addBlockBody(BodyType::kinematic, boxShape({x() + 1, 0}, {x() + 2, 9}));
  setVelocity(wall, {5, 0});
  hold(1, forward);
  EXPECT_TRUE(wallAhead() && last.state == MotorState::running);
  EXPECT_NEAR(velocity().x, 2, 1e-3f);
  setVelocity(train, {5, 0});
  hold(0.1f, forward);
  EXPECT_EQ(last.state, MotorState::idle);
}

TEST_P(Frames, ASlowWallIsFollowedAtARunAndAHardlyMovingOneIsNot) {
  floor();
  const Body wall = addBlockBody(BodyType::kinematic, boxShape({0.4f, 0}, {2, 9}));
  start({0, 0});
  for (const auto& [pace, state] : {std::pair{0.5f, MotorState::running}, {0.05f, MotorState::idle}}) {
    setVelocity(wall, {pace, 0});
    hold(0.2f, forward);
    EXPECT_EQ(last.state, state);
  }
}

TEST_P(Frames, AWallThatComesUpBehindDoesNotSlowARun) {
  const Body train = board({3, 0});
  hold(0.3f, forward);
  destroy(train);
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({x() - 2, -9}, {x() - 0.4f, 9})), {9.5f, 0});
  hold(0.1f, forward);
  EXPECT_NEAR(velocity().x, 10, 1e-3f);
}

TEST_P(Frames, ACeilingCutsARiseToItsOwnSpeed) {
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-9, 2}, {9, 3})), {0, 2});
  floor();
  start({0, 0});
  until([&] { return last.events.hitHead; }, jumping);
  EXPECT_NEAR(velocity().y, 2, 1e-3f);
}

TEST_P(Frames, ACeilingThatComesDownOnAFallerIsNoBump) {
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-9, 1.7f}, {9, 3})), {0, -15});
  start({0, 0});
  until([&] { return result.collisions.above; }, {});
  EXPECT_TRUE(events.empty() && isNear(velocity(), {0, -15}, 1e-2f)) << events;
}

TEST_P(Frames, ACrushInTheAirTakesTheTrainsSpeedToo) {
  board({5, 0});
  hold(0.2f, jumping);
  const b2Vec2 at = feet();
  const Body floor = addBlockBody(BodyType::kinematic, boxShape(at + b2Vec2{-9, -0.5f}, at + b2Vec2{9, 0}));
  const Body roof = addBlockBody(BodyType::kinematic, boxShape(at + b2Vec2{-9, 1.6f}, at + b2Vec2{9, 3}));
  setVelocity(roof, {0, -0.3f / dt});
  step(jumping);
  ASSERT_EQ(result.condition, Condition::crushed);
  destroy(floor);
  destroy(roof);
  step({});
  EXPECT_NEAR(speed().x, 0, 1e-2f);
}

TEST_P(Frames, SlidingDownAFallingCharacterGoesWithItUpToTheFallsLimit) {
  for (const auto& [itsSpeed, expected] : {std::pair{-5.0f, -8.0f}, {-30.0f, -22.0f}, {5.0f, -3.0f}}) {
    const Body other = addCharacter({0.4f, -99}, {2, 99}, {0, itsSpeed});
    start({0, 0});
    hold(1, forward);
    EXPECT_NEAR(velocity().y, expected, 1e-2f);
    destroy(other);
  }
}

TEST_P(Frames, ADictatedVelocityOnATrainInWaterIsRelativeToTheTrain) {
  settings.waterMask = waterBit;
  add(zone(waterBit, {-50, -1}, {50, 9}));
  board({2, 0});
  hold(0.3f, climbing(-1));
  MotorInput dictated;
  dictated.velocity = b2Vec2{1, 0};
  step(dictated);
  EXPECT_EQ(events, "dry ");
  EXPECT_NEAR(speed().x, 3, 1e-2f);
}

TEST_P(Frames, ARisingFloorLiftsASwimmer) {
  settings.waterMask = waterBit;
  add(zone(waterBit, {-50, -1}, {50, 19}));
  board({0, 3});
  hold(1, climbing(-1));
  EXPECT_TRUE(last.state == MotorState::swimming && grounded());
  EXPECT_NEAR(velocity().y, 3, 1e-2f);
}

TEST_P(Frames, WithoutPlatformVelocityAWallThatMovesGivesNone) {
  settings.keepPlatformVelocity = false;
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({0.4f, -20}, {2, 20})), {-1, 2});
  start({0, 0});
  hold(0.2f, forward);
  step({1, true});
  EXPECT_TRUE(isNear(velocity(), {-7, takeOffSpeed - riseGravity * dt}, 1e-3f));
}

TEST_P(Frames, WithoutKeepingPlatformVelocityAWallThatStopsDoesNotThrowIt) {
  settings.keepPlatformVelocity = false;
  const Body wall = addBlockBody(BodyType::kinematic, boxShape({-2, -50}, {-0.4f, 5}));
  start({0, 0});
  setVelocity(wall, {3, 0});
  hold(0.2f, {});
  setVelocity(wall, {0, 0});
  hold(0.3f, {});
  EXPECT_NEAR(x(), placeOf(wall).x + 1.2f, flush);
}

TEST_P(Frames, AGameThatKeepsNoPlatformsSpeedLeavesALaddersBehind) {
  settings.ladderMask = ladderBit;
  settings.keepPlatformVelocity = false;
  const Body ladder = addBlockBody(BodyType::kinematic, zone(ladderBit, {-0.4f, -9}, {0.4f, 9}));
  start({0, 0});
  setVelocity(ladder, {3, 0});
  hold(0.1f, climbing(1));
  step(jumping);
  EXPECT_NEAR(speed().x, 0, 1e-3f);
}

TEST_P(Frames, AHeadThatJerksDoesNotThrowItsRider) {
  const Body head = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  markAsCharacter(head);
  start({0, 0});
  hold(0.1f, {});
  setVelocity(head, {40, 0});
  step({});
  destroy(head);
  step({});
  EXPECT_NEAR(velocity().x, 0, noDrift);
}

TEST_P(Frames, AWallThatSetsOffTakesAlongOneThatSlidesDownIt) {
  const Body wall = addBlockBody(BodyType::kinematic, boxShape({0.4f, -99}, {2, 9}));
  start({0, 0});
  setVelocity(wall, {-3, 0});
  hold(0.2f, forward);
  destroy(wall);
  hold(0.3f, {});
  EXPECT_NEAR(speed().x, -3, 1e-3f);
}

TEST_P(Frames, ASlopingWallThatRisesPastItLeavesItNoSpeedTowardsTheWall) {
  const Body wall = addBody(BodyType::kinematic);
  add(wall, {Form::polygon, {{0.4f - 2, -9}, {9, -9}, {9, 9}, {0.4f + 2, 9}}});
  start({0, 0.05f});
  motor.setVelocity(mirrored({3, 3}));
  setVelocity(wall, {0, 8});
  until([&] { return wallAhead(); }, forward);
  EXPECT_NEAR(velocity().x, 0, 1e-4f);
}

}  // namespace
}  // namespace foothold::test
