// What the motor tells the game, and the game's calls between steps.
#include <utility>

#include "motor/driver.hpp"

namespace foothold::test {
namespace {

class Reports : public MotorTest {
 protected:
  bool facesForward() const { return (last.facing == Side::right) == (variant.mirror > 0); }
  b2Vec2 intended() const { return mirrored(last.intendedVelocity); }
  void addLadder() {
    settings.ladderMask = ladderBit;
    add(zone(ladderBit, {-3, -9}, {3, 9}));
  }
};
INSTANTIATE_TEST_SUITE_P(, Reports, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Reports, ItFacesTheWayThatItWasLastSteered) {
  addLadder();
  floor();
  start({0, 0});
  for (const float climb : {0.0f, 1.0f}) {
    for (const float run : {-1.0f, 1.0f, -0.2f}) {
      hold(2 * dt, climbing(climb * std::abs(run), {run}));
      step(climbing(climb));
      EXPECT_EQ(facesForward(), run > 0) << climb << ' ' << run;
    }
  }
}

TEST_P(Reports, ItHitsItsHeadOnceHoweverLongItPresses) {
  addLadder();
  block({-5, 2}, {5, 3});
  start({0, 0});
  hold(0.5f, climbing(1));
  EXPECT_EQ(events, "grab head ");
  hold(0.1f, climbing(-1));
  hold(0.5f, climbing(1));
  EXPECT_EQ(events, "grab head head ");
}

TEST_P(Reports, ADashKeepsItsFacingAndAWallJumpTurnsIt) {
  block({3, -20}, {4, 20});
  start({0, 0});
  step({1, false, false, true});
  step({-1});
  EXPECT_TRUE(facesForward());
  until(MotorState::wallSliding, forward);
  step({1, true});
  EXPECT_FALSE(facesForward());
}

TEST_P(Reports, ADashOffAWallGoesTheWayThatIsSteered) {
  settings.canGrabLedges = true;
  block({0.4f, -9}, {5, 0});
  start({0, -1});
  until(MotorState::hanging, forward);
  step({-1, false, false, true});
  EXPECT_TRUE(!facesForward() && isNear(speed(), {-18, 0}, 1e-2f));
}

TEST_P(Reports, TheIntendedVelocityIsTheButtonsAndTheGrounds) {
  const Body train = addBlockBody(BodyType::kinematic, boxShape({-50, -1}, {50, 0}));
  start({0, 0});
  setVelocity(train, {2, 1});
  step({});
  step({0.5f});
  EXPECT_NEAR(intended().x, 2 + 3.5f, 1e-3f);
  step({1, false, false, true});
  EXPECT_NEAR(intended().x, 2 + 18, 1e-3f);
}

TEST_P(Reports, WithoutSteeringTheIntendedVelocityIsTheRealOne) {
  addLadder();
  settings.waterMask = waterBit;
  add(zone(waterBit, {10, -9}, {20, 9}));
  start({0, 0});
  MotorInput dictated = forward;
  dictated.velocity = b2Vec2{-1, 2};
  step(dictated);
  EXPECT_TRUE(isNear(intended(), {-1, 2}, 1e-3f));
  step(climbing(1, forward));
  EXPECT_TRUE(isNear(intended(), {4, 4}, 1e-3f));
  start({15, 0});
  step(forward);
  EXPECT_TRUE(last.state == MotorState::swimming && isNear(intended(), velocity(), 1e-3f));
}

TEST_P(Reports, TheVelocityOfAClimbIsHowFastItGoes) {
  settings.wallClimbSpeed = 3;
  block({0.4f, -9}, {5, 3});
  start({0, 0});
  hold(0.2f, climbing(0.5f, forward));
  EXPECT_TRUE(isNear(velocity(), {0, 1.5f}, 1e-3f) && isNear(speed(), {0, 1.5f}, 1e-2f));
  until([&] { return x() > 0.05f; }, climbing(1, forward));
  EXPECT_TRUE(isNear(velocity(), {4, 0}, 1e-3f));
}

TEST_P(Reports, ALandingsSpeedIsRelativeToTheGround) {
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-9, -31}, {9, -30})), {0, -2});
  start({0, 0});
  until([&] { return last.events.landed; }, {});
  EXPECT_NEAR(last.events.landingSpeed, 22 - 2, 1e-3f);
}

TEST_P(Reports, BeingThrownOffALadderIsToldOnce) {
  addLadder();
  start({0, 0});
  step(climbing(1));
  motor.addVelocity(mirrored({0, 1}));
  hold(0.2f, climbing(1));
  EXPECT_EQ(events, "grab off ");
  hold(0.2f, climbing(1));
  EXPECT_EQ(events, "grab off grab ");
}

TEST_P(Reports, WhatTheGameAddsShowsAtOnce) {
  start({0, 0});
  motor.setVelocity(mirrored({1, 2}));
  motor.addVelocity(mirrored({3, -5}));
  EXPECT_TRUE(isNear(velocity(), {4, -3}, noDrift));
}

TEST_P(Reports, NewSettingsTakeEffectAndMendBadOnes) {
  floor();
  start({0, 0});
  settings.runSpeed = -1;
  motor = Motor{settings};
  settings.runSpeed = 2;
  ASSERT_EQ(motor.setConfig(settings), Status::ok);
  hold(0.5f, forward);
  EXPECT_NEAR(speed().x, 2, 1e-3f);
}

TEST_P(Reports, AResetKeepsTheFacingAndCrouchAndPressesNoButton) {
  settings.airJumps = 1;
  floor();
  start({0, 0});
  const MotorInput held{0, true, true, true};
  hold(0.1f, {-1, false, true});
  hold(1.5f, held);
  events.clear();
  motor.reset();
  hold(0.1f, held);
  EXPECT_TRUE(events.empty() && !facesForward()) << events;
  step({});
  EXPECT_EQ(controller.config().halfExtents.y, 0.8f);
}

TEST_P(Reports, ARehearsalCrouchesTheControllerThatItIsGiven) {
  floor();
  start({0, 0});
  ASSERT_EQ(motor.stepFrom(controller, body, mirrored({5, 0.8f}), crouching, dt).state,
            MotorState::crouching);
  EXPECT_FLOAT_EQ(controller.config().halfExtents.y, 0.8f * 0.55f);
  step(crouching);
  EXPECT_TRUE(grounded() && isNear(moved(), {0, 0}, noDrift));
}

TEST_P(Reports, ARefusedMoveLeavesTheMotorAsItWas) {
  start({0, 0});
  const b2Vec2 before = velocity();
  MotorInput gale = dashing;
  gale.wind = {1e30f, 0};
  EXPECT_NE(motor.step(controller, body, gale, dt).move.status, Status::ok);
  EXPECT_EQ(motor.step(controller, body, {}, -dt).move.status, Status::invalidTimeStep);
  EXPECT_TRUE(isNear(velocity(), before, 0));
}

TEST_P(Reports, ItFacesTheWallThatItHolds) {
  settings.wallClimbSpeed = 3;
  settings.canGrabLedges = true;
  block({-5, -9}, {-0.4f, 0});
  for (const float climb : {1.0f, 0.0f}) {
    start({0, -3 * climb - 1});
    until(climb > 0 ? MotorState::wallClimbing : MotorState::hanging, climbing(climb, {-1}));
    EXPECT_TRUE(!facesForward() && isNear(velocity(), {0, 3 * climb}, 1e-3f));
  }
  step(climbing(1));
  EXPECT_NEAR(speed().y, 4, 1e-2f);
  hold(0.1f, forward);
  EXPECT_FALSE(facesForward());
}

TEST_P(Reports, ADashIsAimedBackwardsAndNotIntoTheGround) {
  settings.canAimDash = true;
  floor();
  start({0, 0});
  step({-1, false, false, true, -1});
  EXPECT_NEAR(speed().x, -18, 1e-2f);
  start({0, 9});
  step({-1, false, false, true, 0.3f});
  EXPECT_TRUE(isNear(velocity(), {-18, 0}, 1e-3f));
  start({0, 0});
  step({0, false, false, true, 1});
  EXPECT_TRUE(isNear(velocity(), {0, 18}, 1e-3f));
}

TEST_P(Reports, ALighterApexKeepsTheJumpsHeightWhateverItsSettings) {
  floor();
  settings.apexGravityScale = 0.3f;
  for (const float apexSpeed : {4.0f, 30.0f}) {
    settings.apexSpeed = apexSpeed;
    start({0, 0});
    hold(1.5f, jumping);
    EXPECT_NEAR(peak, 2.4f, flush);
  }
}

TEST_P(Reports, ADropShowsTheRaysOfItsMoveAndNotOfItsTrial) {
  add(oneWay(boxShape({-9, -0.2f}, {9, 0})));
  start({0, 0});
  int rays = 0;
  options.onRay = [&](const auto& /*ray*/) { ++rays; };
  Controller2D bare = controller;
  step({0, true, true});
  const int inTheMotorsStep = std::exchange(rays, 0);
  options.dropThrough = true;
  bare.teleport(body, mirrored({0, 0.8f}));
  static_cast<void>(bare.move(body, last.wanted, dt, options));
  EXPECT_TRUE(rays > 0 && inTheMotorsStep == rays) << inTheMotorsStep << ' ' << rays;
}

TEST_P(Reports, ALedgeIsCaughtByABoxThatIsOffsetAndShortOfTheWall) {
  settings.canGrabLedges = true;
  settings.airControl = 0;
  block({0.5f, -9}, {5, 0});
  start({0, -1});
  config.offset = {0, 0.5f};
  controller.setConfig(config);
  until(MotorState::hanging, forward);
  EXPECT_TRUE(isNear(feet(), {0.1f, -1.6f}, flush)) << x() << ' ' << y();
}

TEST_P(Reports, APullUpNeedsRoomForTheWholeBoxButASlopeWillDo) {
  settings.canGrabLedges = true;
  block({0.4f, -9}, {5, 0});
  add({Form::polygon, {{0.6f, 0}, {5, 0}, {5, 1}}});
  const Body roof = addBlockBody(BodyType::fixed, boxShape({-2, 1.5f}, {0.3f, 3}));
  start({0, -1});
  until(MotorState::hanging, forward);
  stay(MotorState::hanging, 0.1f, climbing(1));
  destroy(roof);
  until([&] { return last.events.climbedOver; }, climbing(1));
}

}  // namespace
}  // namespace foothold::test
