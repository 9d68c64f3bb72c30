// Two characters that move by themselves, in either order of update.
#include "support/cast.hpp"

namespace foothold::test {
namespace {

enum class Order { firstThenSecond, secondThenFirst };

class LoneCharacters : public testing::TestWithParam<std::tuple<Variant, Order>>, public Cast {
 protected:
  LoneCharacters() : Cast(std::get<Variant>(GetParam())) {
    floor();
    stepping = Stepping::lone;
    if (std::get<Order>(GetParam()) == Order::secondThenFirst) order = {1, 0};
  }
};

INSTANTIATE_TEST_SUITE_P(, LoneCharacters,
                         testing::Combine(testing::ValuesIn(variants()),
                                          testing::Values(Order::firstThenSecond, Order::secondThenFirst)));

TEST_P(LoneCharacters, OneThatIsRunIntoIsNeitherShovedNorDragged) {
  Walker& first = addWalker({0, 0});
  Walker& second = addWalker({2, 0});
  const auto secondIsStill = [&] { ASSERT_TRUE(isNear(feetOf(second), {2, 0}, 0)); };
  first.velocity.x = 7;
  play(1, secondIsStill);
  EXPECT_TRUE(isNear(feetOf(first), {1.2f, 0}, noDrift));
  first.velocity.x = -7;
  play(1, secondIsStill);
  EXPECT_TRUE(isNear(feetOf(first), {-5.8f, 0}, 1e-4f));
}

TEST_P(LoneCharacters, TwoThatChargeEachOtherMeetFlush) {
  for (const float speed : {7.0f, 50.0f}) {
    walkers.clear();
    Walker& first = addWalker({speed, 0});
    Walker& second = addWalker({speed + 5.03f, 0});
    first.velocity.x = speed;
    second.velocity.x = -speed;
    play(1);
    EXPECT_NEAR(feetOf(second).x - feetOf(first).x, 0.8f, 1e-4f);
  }
}

TEST_P(LoneCharacters, OneRidesOnTheOthersHeadEvenDownhill) {
  ground({{-9, 2}, {3, 2}, {9, 0}});
  Walker& first = addWalker({0, 2});
  Walker& second = addWalker({0.1f, 4});
  play(0.5f);
  first.velocity.x = runSpeed;
  play(2,
       [&] { ASSERT_TRUE(second.result.collisions.below && same(second.result.ground.body, first.body)); });
  first.velocity.x = 0;
  play(0.2f);
  EXPECT_GT(feetOf(first).x, 11);
  EXPECT_TRUE(isNear(feetOf(second) - feetOf(first), {0.1f, 1.6f}, flush));
}

TEST_P(LoneCharacters, AJumpDoesNotShoveARider) {
  Walker& first = addWalker({0, 0});
  Walker& second = addWalker({0, 1.6f});
  play(0.1f);
  first.velocity.y = jumpSpeed;
  play(0.5f, [&] { ASSERT_TRUE(isNear(feetOf(second), {0, 1.6f}, noDrift)); });
}

TEST_P(LoneCharacters, OneOnAOneWayPlatformIsNotLiftedByAHeadThatComesUpThroughIt) {
  config.oneWayMask = oneWayBit;
  add(oneWay(boxShape({-5, 2.8f}, {5, 3})));
  Walker& second = addWalker({0, 3});
  for (const float x : {0.0f, 0.3f, -0.6f}) {
    Walker& first = addWalker({x, 0});
    play(0.1f);
    first.velocity.y = jumpSpeed;
    play(0.6f, [&] {
      ASSERT_TRUE(isNear(feetOf(second), {0, 3}, noDrift)) << x;
      ASSERT_TRUE(second.result.collisions.below && !same(second.result.ground.body, first.body)) << x;
    });
    destroy(first.body);
    walkers.pop_back();
  }
}

TEST_P(LoneCharacters, OneThatCarriesRidersDoesLiftItOffAOneWayPlatform) {
  config.oneWayMask = oneWayBit;
  add(oneWay(boxShape({-5, 2.8f}, {5, 3})));
  Walker& second = addWalker({0, 3});
  config.carriesRiders = true;
  Walker& first = addWalker({0, 0});
  play(0.1f);
  mayOverlap = true;  // For the step in which they meet.
  first.velocity.y = jumpSpeed;
  play(jumpSpeed / gravity);
  EXPECT_NEAR(feetOf(first).y, jumpSpeed * (jumpSpeed / gravity - dt) / 2, flush);
  EXPECT_NEAR(feetOf(second).y, feetOf(first).y + 1.6f, 2 * gravity * dt * dt);
}

TEST_P(LoneCharacters, TwoSideBySideRideOnePlatform) {
  const Body deck = addBlockBody(BodyType::kinematic, boxShape({-5, 1}, {5, 2}));
  Walker& first = addWalker({0, 2});
  Walker& second = addWalker({1.2f, 2});
  play(0.1f);
  setVelocity(deck, {4, 2});
  play(1);
  EXPECT_TRUE(isNear(feetOf(first), {4, 4}, flush) && isNear(feetOf(second), {5.2f, 4}, flush));
}

TEST_P(LoneCharacters, AStackRisesOnALiftFromItsFirstStep) {
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-5, 1}, {5, 2}));
  Walker& first = addWalker({0, 2});
  Walker& second = addWalker({0, 3.6f});
  setVelocity(lift, {0, 2});
  play(1, [&] { ASSERT_EQ(first.result.condition, Condition::free); });
  EXPECT_TRUE(isNear(feetOf(first), {0, 4}, flush) && isNear(feetOf(second), {0, 5.6f}, flush));
}

TEST_P(LoneCharacters, ANegativeGroupLetsThemPass) {
  mayOverlap = true;
  config.group = -1;
  Walker& first = addWalker({0, 0});
  Walker& second = addWalker({2, 0});
  first.velocity.x = runSpeed;
  play(1);
  EXPECT_TRUE(isNear(feetOf(first), {6, 0}, 1e-4f) && isNear(feetOf(second), {2, 0}, 0));
}

}  // namespace
}  // namespace foothold::test
