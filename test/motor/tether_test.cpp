// A rope in places where the pull cannot go the usual way.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

class Tether : public MotorTest {
 protected:
  void tie(b2Vec2 anchor, float length) {
    input.rope = Rope{anchor, length};
    anchor_ = anchor;
  }
  b2Vec2 fromAnchor() const { return placeOf(body) - anchor_; }

  MotorInput input;

 private:
  b2Vec2 anchor_{0, 0};
};
INSTANTIATE_TEST_SUITE_P(, Tether, testing::ValuesIn(with144Hz()), testing::PrintToStringParamName());

TEST_P(Tether, AMoveThatGoesPastTheAnchorIsCutToTheRopesLength) {
  start({0, 0});
  tie(placeOf(body) + b2Vec2{0.1f, 0}, 0.5f);
  input.velocity = b2Vec2{2 / dt, 0};
  step(input);
  EXPECT_TRUE(isNear(fromAnchor(), {0.5f, 0}, flush));
}

TEST_P(Tether, OneThatIsTiedFarUnderTheFloorHoldsItThere) {
  floor();
  start({0, 0});
  tie({0, -5}, 3);
  hold(0.1f, input);
  EXPECT_TRUE(isNear(feet(), {0, 0}, flush));
}

TEST_P(Tether, ASwingThatAWallStopsNeitherStretchesNorSlackensIt) {
  block({1, -9}, {2, 9});
  start({-1, 0});
  const float length = lengthOf(placeOf(body) - b2Vec2{3, 2});
  tie({3, 2}, length);
  hold(1.5f, input, [&] { ASSERT_NEAR(lengthOf(fromAnchor()), length, flush); });
  // It comes to rest against the wall, with the rope taut.
  EXPECT_TRUE(isNear(fromAnchor(), {-2.4f, -std::sqrt(length * length - 2.4f * 2.4f)}, flush));
  EXPECT_LE(lengthOf(velocity()), riseGravity * dt);
}

TEST_P(Tether, ARopeToAFarAnchorStartsWithNoJerk) {
  start({0, 0});
  tie(placeOf(body) + b2Vec2{0, 3}, 3);
  hold(0.1f, input);
  tie(placeOf(body) + b2Vec2{2.4f, 1.8f}, 3);
  step(input);
  EXPECT_LE(lengthOf(velocity()), riseGravity * dt);
}

}  // namespace
}  // namespace foothold::test
