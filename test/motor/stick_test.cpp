// A real stick, which never rests at 0 and is never pushed straight.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_MOTOR_SUITE(Stick);

// The parts of a stick that is 20 degrees off an axis.
constexpr float along = 0.94f;
constexpr float astray = 0.34f;

TEST_P(Stick, ADriftChangesNoBit) {
  settings.ladderMask = ladderBit;
  settings.waterMask = waterBit;
  settings.canAimDash = true;
  add(zone(ladderBit, {2, -9}, {3, 9}));
  add(zone(waterBit, {-30, -30}, {30, -2}));
  const auto story = [&](float drift) {
    start({0, 0});
    motor.launch(mirrored({10, 15}));
    hold(0.5f, climbing(drift, {drift}));
    hold(3, climbing(drift, {drift, false, false, true}));
    return motor.save() + controller.save();
  };
  EXPECT_EQ(story(-0.09f), story(0));
}

TEST_P(Stick, SpeedStaysProportional) {
  floor();
  start({0, 0});
  hold(0.3f, {0.2f});
  EXPECT_NEAR(speed().x, 0.2f * 7, 1e-3f);
}

TEST_P(Stick, ALadderIsTakenOnlyByItsMainDirection) {
  settings.ladderMask = ladderBit;
  floor();
  add(zone(ladderBit, {2, 0}, {30, 9}));
  start({0, 0});
  stay(MotorState::running, 1, climbing(astray, {along}));
  const Side facing = last.facing;
  stay(MotorState::climbing, 0.3f, climbing(along, {-astray}));
  EXPECT_EQ(last.facing, facing);
}

TEST_P(Stick, ALedgeIsCaughtKeptAndClimbedByItsMainDirection) {
  settings.canGrabLedges = true;
  block({0.4f, -9}, {3, 0});
  start({0, -1.2f});
  until(MotorState::hanging, climbing(-astray, {along}));
  stay(MotorState::hanging, 0.2f, climbing(astray, {along}));
  until(MotorState::pullingUp, climbing(along, {-astray}));
  until([&] { return last.events.climbedOver; }, {});
}

TEST_P(Stick, AWallIsClimbedOnlyOnADiagonalAndKeptUnlessItPointsAway) {
  settings.wallClimbSpeed = 3;
  block({0.4f, -30}, {3, 30});
  start({0, 0});
  hold(0.1f, forward);
  stay(MotorState::wallSliding, 0.2f, climbing(astray, {along}));
  stay(MotorState::wallClimbing, 0.2f, climbing(0.6f, {0.8f}));
  stay(MotorState::wallClimbing, 0.2f, climbing(along, {-astray}));
  step(climbing(astray, {-along}));
  EXPECT_TRUE(last.events.letGo);
}

TEST_P(Stick, ALightPushUpIsNoSlowerThanFloating) {
  settings.waterMask = waterBit;
  add(zone(waterBit, {-9, -30}, {9, 30}));
  start({0, 0});
  hold(2, climbing(0.3f));
  EXPECT_NEAR(speed().y, 2, 1e-3f);
}

TEST_P(Stick, ASwimmerPassesASunkenLadderAndCanTakeAndLeaveIt) {
  settings.ladderMask = ladderBit;
  settings.waterMask = waterBit;
  add(zone(waterBit, {-30, -30}, {30, 30}));
  add(zone(ladderBit, {1, -30}, {2, 30}));
  start({0, 0});
  stay(MotorState::swimming, 0.5f, climbing(-1, forward));
  stay(MotorState::climbing, 0.2f, climbing(-along, {astray}));
  stay(MotorState::swimming, 1, forward);
  EXPECT_GT(x(), 3);
}

TEST_P(Stick, OneKeyForDownAndClimbTakesALadderAtFullHeight) {
  settings.ladderMask = ladderBit;
  add(oneWay(boxShape({-2, -0.2f}, {2, 0})));
  add(zone(ladderBit, {-0.4f, -9}, {0.4f, 0}));
  start({0, 0});
  hold(1, climbing(-1, crouching), [&] { ASSERT_EQ(controller.config().halfExtents.y, 0.8f); });
  EXPECT_NEAR(y(), -4, flush);
}

}  // namespace
}  // namespace foothold::test
