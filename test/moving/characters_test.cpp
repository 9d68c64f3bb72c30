// Two characters that move by themselves, in either order of update.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

enum class Order { firstThenSecond, secondThenFirst };

struct Loner {
  Controller2D controller;
  Body body{};
  MoveResult result;
  b2Vec2 velocity{0, 0};
};

class LoneCharacters : public testing::TestWithParam<std::tuple<Variant, Order>>, public Scene {
 protected:
  LoneCharacters() : Scene(std::get<Variant>(GetParam())) { floor(); }

  Loner create(b2Vec2 feet) {
    Loner character{Controller2D{config}, addBody(BodyType::kinematic, feet + b2Vec2{0, 0.8f}), {}};
    ShapeDef box = boxShape({-0.4f, -0.8f}, {0.4f, 0.8f});
    box.filter.group = config.group;
    stage.addShape(character.body, box);
    EXPECT_EQ(markAsCharacter(character.body), Status::ok);
    return character;
  }

  void update(Loner& character) const {
    character.velocity.y -= gravity * dt;
    character.result = character.controller.move(character.body, dt * mirrored(character.velocity), dt);
    ASSERT_EQ(applyDisplacement(character.body, character.result.displacement, dt), Status::ok);
    character.velocity.y =
        mirrored(character.controller.clipVelocity(mirrored(character.velocity), character.result)).y;
  }

  void play(float seconds, const std::function<void()>& afterEachTick = {}) {
    const bool inOrder = std::get<Order>(GetParam()) == Order::firstThenSecond;
    for (long i = 0; i < std::lround(seconds / dt) && !HasFailure(); ++i) {
      update(inOrder ? first : second);
      update(inOrder ? second : first);
      stage.step(dt);
      const b2Vec2 apart = feetOf(second) - feetOf(first);
      ASSERT_TRUE(mayOverlap || std::abs(apart.x) > 0.8f - flush || std::abs(apart.y) > 1.6f - flush) << i;
      if (afterEachTick) afterEachTick();
    }
  }

  b2Vec2 feetOf(const Loner& character) const { return placeOf(character.body) - b2Vec2{0, 0.8f}; }

  Loner first;
  Loner second;
};

INSTANTIATE_TEST_SUITE_P(, LoneCharacters,
                         testing::Combine(testing::ValuesIn(variants()),
                                          testing::Values(Order::firstThenSecond, Order::secondThenFirst)));

TEST_P(LoneCharacters, OneThatIsRunIntoIsNeitherShovedNorDragged) {
  first = create({0, 0});
  second = create({2, 0});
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
    first = create({speed, 0});
    second = create({speed + 5.03f, 0});
    first.velocity.x = speed;
    second.velocity.x = -speed;
    play(1);
    EXPECT_NEAR(feetOf(second).x - feetOf(first).x, 0.8f, 1e-4f);
  }
}

TEST_P(LoneCharacters, OneRidesOnTheOthersHeadEvenDownhill) {
  ground({{-9, 2}, {3, 2}, {9, 0}});
  first = create({0, 2});
  second = create({0.1f, 4});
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
  first = create({0, 0});
  second = create({0, 1.6f});
  play(0.1f);
  first.velocity.y = jumpSpeed;
  play(0.5f, [&] { ASSERT_TRUE(isNear(feetOf(second), {0, 1.6f}, noDrift)); });
}

TEST_P(LoneCharacters, OneOnAOneWayPlatformIsNotLiftedByAHeadThatComesUpThroughIt) {
  config.oneWayMask = oneWayBit;
  add(oneWay(boxShape({-5, 2.8f}, {5, 3})));
  second = create({0, 3});
  for (const float x : {0.0f, 0.3f, -0.6f}) {
    first = create({x, 0});
    play(0.1f);
    first.velocity.y = jumpSpeed;
    play(0.6f, [&] {
      ASSERT_TRUE(isNear(feetOf(second), {0, 3}, noDrift)) << x;
      ASSERT_TRUE(second.result.collisions.below && !same(second.result.ground.body, first.body)) << x;
    });
    destroy(first.body);
  }
}

TEST_P(LoneCharacters, OneThatCarriesRidersDoesLiftItOffAOneWayPlatform) {
  config.oneWayMask = oneWayBit;
  add(oneWay(boxShape({-5, 2.8f}, {5, 3})));
  second = create({0, 3});
  config.carriesRiders = true;
  first = create({0, 0});
  play(0.1f);
  mayOverlap = true;  // For the step in which they meet.
  first.velocity.y = jumpSpeed;
  play(jumpSpeed / gravity);
  EXPECT_NEAR(feetOf(first).y, jumpSpeed * (jumpSpeed / gravity - dt) / 2, flush);
  EXPECT_NEAR(feetOf(second).y, feetOf(first).y + 1.6f, 2 * gravity * dt * dt);
}

TEST_P(LoneCharacters, TwoSideBySideRideOnePlatform) {
  const Body deck = addBlockBody(BodyType::kinematic, boxShape({-5, 1}, {5, 2}));
  first = create({0, 2});
  second = create({1.2f, 2});
  play(0.1f);
  setVelocity(deck, {4, 2});
  play(1);
  EXPECT_TRUE(isNear(feetOf(first), {4, 4}, flush) && isNear(feetOf(second), {5.2f, 4}, flush));
}

TEST_P(LoneCharacters, AStackRisesOnALiftFromItsFirstStep) {
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-5, 1}, {5, 2}));
  first = create({0, 2});
  second = create({0, 3.6f});
  setVelocity(lift, {0, 2});
  play(1, [&] { ASSERT_EQ(first.result.condition, Condition::free); });
  EXPECT_TRUE(isNear(feetOf(first), {0, 4}, flush) && isNear(feetOf(second), {0, 5.6f}, flush));
}

TEST_P(LoneCharacters, ANegativeGroupLetsThemPass) {
  mayOverlap = true;
  config.group = -1;
  first = create({0, 0});
  second = create({2, 0});
  first.velocity.x = runSpeed;
  play(1);
  EXPECT_TRUE(isNear(feetOf(first), {6, 0}, 1e-4f) && isNear(feetOf(second), {2, 0}, 0));
}

}  // namespace
}  // namespace foothold::test
