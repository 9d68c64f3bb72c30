// Speeds, times and reaches of the built-in moves, each against its formula.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

class Measures : public MotorTest {
 protected:
  Measures() {
    settings.ladderMask = ladderBit;
    settings.waterMask = waterBit;
  }

  static MotorInput tied(b2Vec2 anchor, float length, MotorInput input = {}) {
    input.rope = Rope{anchor, length};
    return input;
  }

  /// Whether a climber at that height gets on to the deck by steering for it. The ladder ends at 0.
  bool reachesDeck(b2Vec2 corner, float height, float climb = 0, std::optional<float> roof = {}) {
    const Body level = addBody(BodyType::fixed);
    add(level, zone(ladderBit, {-0.4f, -9}, {0.4f, 0}));
    add(level, boxShape(corner - b2Vec2{0, 9}, corner + b2Vec2{9, 0}));
    if (roof) add(level, boxShape({-9, *roof}, {9, 9}));
    start({0, height});
    motor.setGrip(Grip::ladder);
    step({});
    hold(1, climbing(climb, forward));
    destroy(level);
    return x() > corner.x && std::abs(y() - corner.y) < flush;
  }
};
INSTANTIATE_TEST_SUITE_P(, Measures, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Measures, ATurnBrakesToRestAndThenAccelerates) {
  floor();
  start({0, 0});
  hold(0.2f, forward);
  const float from = x();
  hold(0.1f, {-1});
  // 0.07 s of braking from 7 m/s, and 0.03 s at 70 m/s².
  EXPECT_NEAR(x() - from, 7 * 0.07f / 2 - 70 * 0.03f * 0.03f / 2, 1e-4f);
  EXPECT_NEAR(velocity().x, -2.1f, 1e-3f);
}

TEST_P(Measures, TheNextDashComesAfterTheDashsTimeAndItsCooldown) {
  floor();
  const long steps = std::lround(std::ceil(0.45f / dt - 0.01f));
  for (const long wait : {steps - 1, steps}) {
    start({0, 0});
    step(dashing);
    for (long i = 1; i < wait; ++i) step({});
    step(dashing);
    EXPECT_EQ(last.events.dashed, wait == steps);
  }
}

TEST_P(Measures, AWallJumpsLockRunsOut) {
  block({0.4f, -9}, {2, 9});
  start({0, 0});
  step(jumping);
  hold(0.1f, jumping);
  EXPECT_NEAR(motor.lockTime(), settings.wallJumpLockTime - 0.1f - dt, 1e-4f);
}

TEST_P(Measures, OnlyAJumpHangsAtItsApex) {
  settings.apexGravityScale = 0.5f;
  start({0, 0});
  EXPECT_NEAR(velocity().y, -fallGravity * dt, 1e-3f);
}

TEST_P(Measures, AnUpdraughtMovesAFallerButNoWindMovesAClimber) {
  MotorInput blown;
  blown.gravityScale = 0;
  blown.wind = {0, 3};
  start({0, 0});
  motor.setVelocity({0, 0});
  step(blown);
  EXPECT_TRUE(isNear(speed(), {0, 3}, 1e-3f));
  add(zone(ladderBit, {-5, -9}, {5, 9}));
  step(climbing(1));
  blown.wind = {2, 3};
  step(blown);
  EXPECT_TRUE(isNear(speed(), {0, 0}, 0));
}

TEST_P(Measures, GroundThatIsDestroyedStillCarriesForThatStep) {
  const Body train = addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0}));
  start({0, 0});
  setVelocity(train, {3, 0});
  hold(0.1f, {});
  destroy(train);
  step({});
  EXPECT_NEAR(speed().x, 3, 1e-3f);
}

TEST_P(Measures, AJumpInTheStepOfASpawnHasTheSpeedOfTheBeltAndItsTrain) {
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-9, -1}, {9, 0})), {3, 0});
  options.classify = [&](Shape /*shape*/, Surface usual) {
    usual.speed = 2 * variant.mirror;
    return usual;
  };
  spawn({0, 0});
  step(jumping);
  EXPECT_NEAR(velocity().x, 5, 1e-3f);
}

TEST_P(Measures, ALadderOrACurrentThatChangesSpeedTakesItAlong) {
  for (const std::uint64_t kind : {ladderBit, waterBit}) {
    settings.floatSpeed = 0;
    const Body owner = addBlockBody(BodyType::kinematic, zone(kind, {-5, -9}, {5, 9}));
    start({0, 0});
    motor.setGrip(Grip::ladder);
    hold(2, {});
    setVelocity(owner, {2, 1});
    step({});
    EXPECT_TRUE(isNear(speed(), {2, 1}, 0.01f)) << kind;
    destroy(owner);
  }
}

TEST_P(Measures, ARunUphillUnderARisingRoofKeepsTheRoofsPace) {
  const Body hill = addBody(BodyType::kinematic);
  add(hill, {Form::polygon, {{-9, -4.5f}, {9, -4.5f}, {9, 4.5f}}});
  const Body roof = addBlockBody(BodyType::kinematic, boxShape({-9, 2.2f}, {9, 3}));
  start({0, 0.2f});
  hold(0.5f, forward);
  EXPECT_EQ(last.state, MotorState::idle);
  setVelocity(hill, {0, 0.5f});
  setVelocity(roof, {0, 1.5f});
  hold(0.5f, forward);
  EXPECT_NEAR(velocity().x, std::hypot(2.0f, 1.0f), 0.01f) << "along the slope";
}

TEST_P(Measures, ALeaningLadderIsClimbedAtClimbingSpeedAlongItsMiddle) {
  for (const float halfWidth : {0.2f, 2.0f}) {
    ShapeDef ladder =
        sensor({Form::polygon,
                {{-6 - halfWidth, -8}, {-6 + halfWidth, -8}, {6 + halfWidth, 8}, {6 - halfWidth, 8}}});
    ladder.filter.category = ladderBit;
    const Body owner = addBody(BodyType::fixed);
    add(owner, ladder);
    start({0, -0.8f});
    hold(0.5f, climbing(1));
    EXPECT_TRUE(isNear(speed(), {2.4f, 3.2f}, 0.01f));
    EXPECT_NEAR(x(), 0.75f * (y() + 0.8f), halfWidth < 1 ? flush : 0.03f);
    destroy(owner);
  }
}

TEST_P(Measures, SteeringOnALadderPressesAgainstAWallThatItIsNotDrawnTo) {
  add(zone(ladderBit, {-3, -9}, {3, 9}));
  block({0.6f, -9}, {2, 9});
  start({0, 0});
  step(climbing(1));
  hold(0.3f, forward);
  EXPECT_TRUE(wallAhead());
  EXPECT_NEAR(x(), 0.2f, flush);
}

TEST_P(Measures, ADeckIsSteppedOnToOnlyFromNearTheLaddersEnd) {
  EXPECT_TRUE(reachesDeck({0.5f, 0}, -0.7f));
  EXPECT_TRUE(reachesDeck({0.5f, 0.6f}, -0.3f));
  EXPECT_TRUE(reachesDeck({0.5f, -0.2f}, -0.5f, 0, 1.7f));
  EXPECT_FALSE(reachesDeck({0.5f, 0}, -1));
  EXPECT_FALSE(reachesDeck({0.5f, 0}, -0.3f, -1));
  EXPECT_FALSE(reachesDeck({1.3f, 0}, -0.3f));
  EXPECT_FALSE(reachesDeck({0.5f, 0.6f}, -0.3f, 0, 1.7f));
}

TEST_P(Measures, AFloorWellUnderALaddersEndIsNotItsTop) {
  add(zone(ladderBit, {-0.4f, -9}, {0.4f, 1.2f}));
  add(oneWay(boxShape({-2, -0.2f}, {2, 0})));
  start({0, 0});
  hold(0.5f, climbing(1));
  EXPECT_NEAR(y(), 1.2f - 2 * skin, flush);
}

TEST_P(Measures, AClimberLeavesSidewaysOnlyForWaterThatHoldsItsCentre) {
  add(zone(ladderBit, {-0.4f, -9}, {0.4f, 9}));
  for (const float surface : {0.5f, 1.5f, 9.0f}) {
    start({0, 0});
    step(climbing(0.2f));
    const Body pool =
        addBlockBody(BodyType::fixed, zone(waterBit, {-9, surface < 9 ? -9 : 1.3f}, {9, surface}));
    step(forward);
    EXPECT_EQ(last.state, surface == 1.5f ? MotorState::swimming : MotorState::climbing) << surface;
    destroy(pool);
  }
}

TEST_P(Measures, HoldingDownFallsPastALedgeAndARoofJustHighEnoughAllowsAPullUp) {
  settings.canGrabLedges = true;
  block({0.4f, -9}, {3, 0});
  block({-9, 1.7f}, {9, 3});
  start({0, -1});
  hold(0.5f, {1, false, true});
  EXPECT_EQ(events, "");
  start({0, -1});
  until(MotorState::hanging, forward);
  hold(1, climbing(1));
  EXPECT_EQ(events, "grab off over ");
}

TEST_P(Measures, APullUpThatIsBlockedLetsGoAndDoesNotGrabAgainAtOnce) {
  settings.canGrabLedges = true;
  block({0.4f, -9}, {3, 0});
  start({0, -1});
  until(MotorState::hanging, forward);
  until(MotorState::pullingUp, climbing(1));
  block({-2, y() + 1.61f}, {0.39f, 3});
  hold(0.2f, forward);
  EXPECT_EQ(events, "grab head off ");
}

TEST_P(Measures, ASwimmerSteersForThePartOfAStepThatALockLeaves) {
  add(zone(waterBit, {-9, -9}, {9, 9}));
  start({0, 0});
  motor.setLockTime(dt / 4);
  step(forward);
  EXPECT_NEAR(velocity().x, 4 * (1 - std::exp(-5 * 0.75f * dt)), 1e-4f);
}

TEST_P(Measures, ADashLeavesTheWaterWhereTheWaterEnds) {
  add(zone(waterBit, {-9, -9}, {1, 9}));
  start({0, 0});
  step({1, false, false, true});
  EXPECT_EQ(events, "dash ");
  until([&] { return last.events.leftWater; }, forward);
  EXPECT_EQ(last.state, MotorState::dashing);
  EXPECT_GT(x(), 1.4f);
}

TEST_P(Measures, OneThatRisesIntoWaterSwims) {
  add(zone(waterBit, {-9, 1}, {9, 9}));
  start({0, 0});
  motor.setVelocity(mirrored({0, 12}));
  hold(0.1f, {});
  EXPECT_EQ(last.state, MotorState::swimming);
}

TEST_P(Measures, ASteepLeashEndsAWalkWithoutLiftingIt) {
  block({-9, -0.1f}, {9, 0});
  for (const float height : {2.8f, -1.2f}) {
    start({0, 0});
    hold(0.5f, tied({0, height}, 2.2f, forward), [&] { ASSERT_TRUE(grounded()); });
    EXPECT_NEAR(x(), std::sqrt(2.2f * 2.2f - 4), flush) << height;
  }
}

TEST_P(Measures, ALevelLeashDragsItAlongTheGround) {
  floor();
  start({0, 0});
  for (int i = 0; i <= variant.rate; ++i) {
    const float anchor = 2 + static_cast<float>(i) * dt;
    step(tied({anchor, 2.3f}, 2.5f));
    ASSERT_TRUE(grounded() && isNear(feet(), {anchor - 2, 0}, flush)) << i;
  }
}

TEST_P(Measures, ARopeThatIsTooShortDrawsItInAtClimbingSpeedOrAsFastAsItIsReeled) {
  for (const float reeling : {0.0f, 1.0f, 6.0f}) {
    start({0, -9});
    for (int i = 0; i < 4; ++i) step(tied({0, 0}, 4 - reeling * static_cast<float>(i) * dt));
    EXPECT_NEAR(speed().y, std::max(reeling, 4.0f), 0.01f) << reeling;
  }
}

TEST_P(Measures, ALandingEndsAFlightSoThatItBrakesInTheAirAgain) {
  const Body ice = addBlockBody(BodyType::fixed, boxShape({-9, -1}, {99, 0}));
  options.classify = [](Shape /*shape*/, Surface usual) {
    usual.grip = 0;
    return usual;
  };
  start({0, 0.1f});
  motor.launch(mirrored({12, 0}));
  hold(0.2f, {});
  destroy(ice);
  hold(0.1f, {});
  EXPECT_LT(velocity().x, 12 - 65 * (0.1f - 2 * dt));
}

TEST_P(Measures, APushOnATrainIsRunningFromItsFirstStepAndAsksForTheSpeedThatItHasBuiltUp) {
  stage.setGravity({0, 0});
  const Body train = addBlockBody(BodyType::kinematic, boxShape({-99, -1}, {99, 0}));
  ShapeDef heavy = boxShape({0.4f, 0.1f}, {2, 2});
  heavy.density = 1e6f;
  const Body crate = addBlockBody(BodyType::dynamic, heavy);
  start({-0.021f, 0});
  for (const Body each : {train, crate}) setVelocity(each, {-3, 0});
  step({});
  for (int i = 0; i < 3 && !wallAhead(); ++i) step(forward);
  EXPECT_EQ(last.state, MotorState::running);
  EXPECT_LT(mirrored(last.intendedVelocity).x, -3 + 70 * 3 * dt + 0.01f);
  setVelocity(crate, {-3 + 0.2f, 0});
  hold(0.2f, forward, [&] { ASSERT_NEAR(velocity().x, 0.2f, 0.01f); });
  setVelocity(crate, {-3, 0});
  hold(0.1f, forward);
  EXPECT_EQ(last.state, MotorState::idle);
}

TEST_P(Measures, AJumpThatDriftsUnderASlopingRoofKeepsItsDrift) {
  add({Form::polygon, {{-9, 2.5f}, {9, 1.6f}, {9, 9}, {-9, 9}}});
  start({0, 0});
  motor.launch(mirrored({3, 12}));
  until([&] { return result.collisions.above; }, {});
  EXPECT_EQ(velocity().x, 3);
}

TEST_P(Measures, ItDoesNotCrouchInTheStepOfASharpTurn) {
  floor();
  block({-9, 1.6f}, {9, 3});
  start({0, 0});
  controller.setUp(-controller.up());
  step(crouching);
  EXPECT_EQ(controller.config().halfExtents.y, 0.8f);
  step(crouching);
  EXPECT_EQ(last.state, MotorState::crouching);
}

}  // namespace
}  // namespace foothold::test
