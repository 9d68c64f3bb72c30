// Ladders and water are their real shapes.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

class ZoneShapes : public MotorTest {
 protected:
  ZoneShapes() {
    settings.ladderMask = ladderBit;
    settings.waterMask = waterBit;
  }

  Shape addZone(std::uint64_t category, ShapeDef shape) {
    shape.filter.category = category;
    return add(sensor(shape));
  }
};
INSTANTIATE_TEST_SUITE_P(, ZoneShapes, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(ZoneShapes, ALeaningLadderIsClimbedAlongItsLengthBothWays) {
  for (const float angle : {3.0f, 27.0f, 45.0f, -55.0f}) {
    const b2Vec2 way{std::sin(degrees(angle)), std::cos(degrees(angle))};
    const b2Vec2 side = 0.4f * b2Vec2{way.y, -way.x};
    const Shape ladder = addZone(ladderBit, {Form::polygon, {-side, side, 10 * way + side, 10 * way - side}});
    start(3 * way - b2Vec2{0, 0.8f});
    stay(MotorState::climbing, 0.5f, climbing(1));
    EXPECT_TRUE(isNear(speed(), 4 * way, 0.01f)) << angle;
    stay(MotorState::climbing, 2.5f, climbing(1));
    EXPECT_NEAR(y(), 10 * way.y, 0.4f) << angle;
    stay(MotorState::climbing, 1.5f, climbing(-1));
    EXPECT_TRUE(isNear(speed(), -4 * way, 0.01f)) << angle;
    Stage::destroy(ladder);
  }
}

TEST_P(ZoneShapes, SlopedWaterIsEnteredOnceAndFloatedOnAtItsSurface) {
  addZone(waterBit, {Form::polygon, {{-20, -10}, {20, -10}, {20, 10}}});
  start({0, 1});
  hold(5, {});
  EXPECT_NEAR(y(), -0.7f * 1.6f, 0.01f);
  hold(2, {0.5f});
  EXPECT_EQ(events, "splash ");
}

TEST_P(ZoneShapes, ABallOfWaterIsNotItsSquare) {
  addZone(waterBit, {Form::circle, {{0, 0}}, 5});
  start({4, 5});
  until(MotorState::swimming, {});
  EXPECT_LT(y() + 0.8f, 3);
  hold(5, {});
  EXPECT_NEAR(y(), 3 - 0.7f * 1.6f, 0.01f);
}

TEST_P(ZoneShapes, ACrouchInTheShallowsIsNoSwim) {
  floor();
  add(zone(waterBit, {-9, 0}, {30, 0.6f}));
  start({0, 0});
  stay(MotorState::crouching, 0.3f, crouching);
  stay(MotorState::running, 0.3f, forward);
}

}  // namespace
}  // namespace foothold::test
