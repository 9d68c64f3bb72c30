// Spawns, teleports, flips of gravity, and carriers that change their pace.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

class FreshStarts : public MotorTest {
 protected:
  Body addDeck(b2Vec2 velocity) {
    const Body deck = addBody(BodyType::kinematic);
    add(deck, boxShape({-9, -1}, {9, 0}));
    setVelocity(deck, velocity);
    return deck;
  }

  b2Vec2 centre() const { return positionOf(body) + controller.config().offset.y * controller.up(); }
};
INSTANTIATE_TEST_SUITE_P(, FreshStarts, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(FreshStarts, ASpawnOnAFastPlatformNeitherLandsNorSlips) {
  const Body deck = addDeck({10, -3});
  for (const float gap : {0.0f, skin / 2}) {
    motor = {};
    spawn(placeOf(deck) + b2Vec2{0, gap});
    stay(MotorState::idle, 0.3f, {});
    EXPECT_TRUE(events.empty() && isNear(feet(), placeOf(deck), 1e-3f)) << events;
  }
}

TEST_P(FreshStarts, AJumpInADescendingLiftIsAsHighAsOnTheGround) {
  for (const float descent : {5.0f, 15.0f}) {
    const Body lift = addDeck({0, -descent});
    start({0, 0});
    float highest = 0;
    hold(0.3f, jumping, [&] { ASSERT_EQ(last.state, MotorState::rising); });
    hold(0.7f, jumping, [&] { highest = std::max(highest, y() - placeOf(lift).y); });
    EXPECT_NEAR(highest, 2.4f, 1e-3f);
    destroy(lift);
  }
}

TEST_P(FreshStarts, APauseOnAPlatformCostsAJumpNothing) {
  const Body deck = addDeck({4, 0});
  start({0, 0});
  EXPECT_EQ(motor.step(controller, body, jumping, 0).state, MotorState::idle);
  hold(1, jumping);
  EXPECT_TRUE(events == "ground landed " && isNear(feet(), placeOf(deck), flush)) << events;
}

TEST_P(FreshStarts, ALadderTakenAsItsPlatformSetsOffKeepsItsPlace) {
  settings.ladderMask = ladderBit;
  const Body deck = addDeck({0, 0});
  add(deck, zone(ladderBit, {-2, 0}, {2, 9}));
  start({0, 0});
  setVelocity(deck, {4, 0});
  hold(0.5f, climbing(1));
  EXPECT_TRUE(isNear(feet() - placeOf(deck), {0, 2}, 1e-3f));
}

TEST_P(FreshStarts, ATeleportEndsAPullUpAtAnyPoint) {
  settings.canGrabLedges = true;
  block({0.4f, -9}, {3, 0});
  for (const float seconds : {0.1f, 0.43f}) {
    start({0, -1.4f});
    until(MotorState::hanging, forward);
    stay(MotorState::pullingUp, seconds, climbing(1));
    controller.teleport(body, mirrored({20, 20}));
    stay(MotorState::falling, 0.2f, {});
    EXPECT_EQ(x(), 20);
  }
}

TEST_P(FreshStarts, WhenGravityFlipsItFallsAtOnceAndNeitherBoxNorBodyLeaps) {
  floor();
  for (const bool isCrouched : {false, true}) {
    start({0, 0});
    hold(0.1f, {0, false, isCrouched});
    b2Vec2 before = centre();
    controller.setUp(-controller.up());
    float time = 0;
    hold(0.5f, {0, true, isCrouched}, [&] {
      time += dt;
      ASSERT_LE(lengthOf(centre() - std::exchange(before, centre())), (fallGravity * time + 4) * dt + flush);
      ASSERT_LE(lengthOf(moved()), fallGravity * time * dt + flush);
    });
    EXPECT_TRUE(events.empty() && last.state == MotorState::falling) << events;
  }
}

TEST_P(FreshStarts, AReelPullsAtItsOwnSpeedFromTheGroundAndRoundABeam) {
  floor();
  block({19, 4}, {21, 4.5f});
  for (const b2Vec2 anchor : Points{{5, 12}, {20.3f, 12}}) {
    start({anchor.x > 9 ? 20.0f : 0, 0});
    MotorInput input;
    input.rope = Rope{anchor, lengthOf(anchor - feet() - b2Vec2{0, 0.8f})};
    for (int i = 0; i < 3 * variant.rate / 2; ++i) {
      input.rope->length -= 4 * dt;
      step(input);
      const b2Vec2 toAnchor = anchor - feet() - b2Vec2{0, 0.8f};
      ASSERT_LE(b2Dot(speed(), toAnchor) / lengthOf(toAnchor), 4.5f);
      ASSERT_LE(lengthOf(speed()), 12) << "a swing adds to it";
    }
    EXPECT_GT(y(), 2);
  }
}

}  // namespace
}  // namespace foothold::test
