// Swimming.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

class Water : public MovingLevelTest {
 protected:
  // A pool in two layers, whose surface is level with the bank.
  Water() {
    settings.waterMask = waterBit;
    solid({-9, -13}, {0, 0});
    solid({0, -13}, {30, -12});
    build(zone(waterBit, {0, -12}, {30, -2}));
    build(zone(waterBit, {0, -2}, {30, 0}));
  }

  void fallIn() {
    enter({-1, 0});
    until(MotorState::swimming, {1, true});
  }

  static constexpr float floating = -0.7f * 1.6f;
};
INSTANTIATE_TEST_SUITE_P(, Water, testing::Combine(testing::ValuesIn(variants()), testing::Bool()));

TEST_P(Water, EntryKeepsItsSpeedWhichDragThenTakes) {
  settings.floatSpeed = 0;
  enter({-1, 0});
  until([&] { return place().y < -0.8f; }, {1, true});
  const b2Vec2 entry = velocity() - travel;
  const b2Vec2 entered = place();
  stay(MotorState::swimming, 0.2f, {});
  EXPECT_TRUE(isNear(velocity(), std::exp(-5 * 0.2f) * entry, 0.15f));
  stay(MotorState::swimming, 3, {});
  EXPECT_TRUE(isNear(place() - entered, (1.0f / 5) * entry, 0.05f));
}

TEST_P(Water, ItComesToRestAtTheSurfaceEvenWhenSwimmingUp) {
  fallIn();
  stay(MotorState::swimming, 5, {});
  EXPECT_NEAR(place().y, floating, 0.002f);
  stay(MotorState::swimming, 2, climbing(-1, forward));
  EXPECT_TRUE(isNear(speed() - travel, {4, -4}, 0.01f));
  stay(MotorState::swimming, 6, climbing(1));
  EXPECT_TRUE(std::abs(place().y - floating) < 0.002f && isNear(speed(), travel, 0.01f));
  EXPECT_EQ(events, "ground splash ");
}

TEST_P(Water, IsJumpedOutOfAtTheSurfaceOnly) {
  fallIn();
  hold(0.2f, {});
  stay(MotorState::swimming, 0.2f, jumping);
  hold(4, {-1});
  until([&] { return grounded(); }, {-1, true});
  EXPECT_NEAR(place().y, 0, flush);
  EXPECT_EQ(events, "ground splash water dry landed ");
}

TEST_P(Water, IsWadedIntoAndOutOfOnABeach) {
  build({Form::polygon, {{0, -4}, {12, -4}, {0, 0}}});
  enter({-1, 0});
  hold(2, forward);
  hold(4, {-1});
  EXPECT_TRUE(last.state == MotorState::running || place().x < -9);
  EXPECT_EQ(events.substr(0, 11), "splash dry ");
  EXPECT_EQ(events.find("splash", 1), std::string::npos);
}

FOOTHOLD_MOTOR_SUITE(Shallows);

TEST_P(Shallows, WaterBesideOrAboveItsCentreIsNotSwumIn) {
  settings.waterMask = waterBit;
  floor();
  add(zone(waterBit, {0.1f, 0}, {3, 5}));
  add(zone(waterBit, {7, 0}, {9.9f, 5}));
  add(zone(waterBit, {18, 0.9f}, {22, 5}));
  for (const float across : {0.0f, 10.0f, 20.0f}) {
    start({across, 0});
    stay(MotorState::idle, 0.1f, {});
  }
}

TEST_P(Water, TheBottomStopsADiveWhicheverWayItSwims) {
  enter({15, -11.9f});
  for (const float run : {1.0f, -1.0f}) {
    hold(0.7f, climbing(-1, {run}));
    EXPECT_NEAR(velocity().y, 0, 1e-3f) << run;
  }
}

}  // namespace
}  // namespace foothold::test
