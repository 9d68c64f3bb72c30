// What a moving solid adds to a move, and what it is reported as.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

class Pushes : public SceneTest {
 protected:
  /// A block that goes `stride` in each step.
  Body addMover(const ShapeDef& box, b2Vec2 stride) {
    const Body mover = addBlockBody(BodyType::kinematic, box);
    setVelocity(mover, (1 / dt) * stride);
    return mover;
  }

  // A still shape nearby, so that the movers are not taken for a level that moves.
  void spawnBesideAPost() {
    add({Form::circle, {{0.3f, 1.6f}}, 0.0001f, {oneWayBit, ~std::uint64_t{0}, 0}});
    spawn({0, 0});
  }
};
INSTANTIATE_TEST_SUITE_P(, Pushes, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Pushes, AWallThatPushesIsAContactUnlessItIsOutrun) {
  floor();
  for (const float own : {0.0f, 0.05f, 0.2f}) {
    stand({0, 0});
    const Body wall = addMover(boxShape({-2, 0}, {-0.4f, 3}), {0.1f, 0});
    move({own, -0.01f});
    EXPECT_NEAR(x(), std::max(own, 0.1f), noDrift);
    EXPECT_EQ(wallBehind(), own < 0.1f) << own;
    destroy(wall);
  }
}

TEST_P(Pushes, APushCountsTowardsAFallOrARiseInTheAir) {
  for (const float way : {-1.0f, 1.0f}) {
    spawnBesideAPost();
    const Body slab =
        addMover(way < 0 ? boxShape({-2, 1.6f}, {2, 2}) : boxShape({-2, -1}, {2, 0}), {0, 0.1f * way});
    move({0, 0.15f * way});
    EXPECT_NEAR(y(), 0.15f * way, noDrift);
    EXPECT_FALSE(result.collisions.above || grounded());
    destroy(slab);
  }
}

TEST_P(Pushes, ARisingSlabIsAContactInATopDownGame) {
  config.mode = Mode::topDown;
  spawnBesideAPost();
  addMover(boxShape({-2, -1}, {2, 0}), {0, 0.1f});
  move({0, 0});
  EXPECT_TRUE(result.collisions.below && isNear(feet(), {0, 0.1f}, noDrift));
}

TEST_P(Pushes, ATiltedFloorLiftsStraightUpAndASteepFacePushesSquarely) {
  for (const float angle : {30.0f, 70.0f}) {
    spawnBesideAPost();
    const Body ramp = addBody(BodyType::kinematic, {0.4f, -0.02f});
    add(ramp, {Form::edge, {{-2, -2 * tanOf(angle)}, {2, 2 * tanOf(angle)}}});
    setVelocity(ramp, {0, 0.12f / dt});
    move({0, 0});
    const b2Vec2 normal{-std::sin(degrees(angle)), std::cos(degrees(angle))};
    const b2Vec2 expected = angle < 45 ? b2Vec2{0, 0.1f} : 0.1f * normal.y * normal;
    EXPECT_TRUE(isNear(feet(), expected, 1e-4f)) << angle;
    destroy(ramp);
  }
}

TEST_P(Pushes, APushGoesOverAHumpAndLevelAgainWithinOneStep) {
  ground({{-9, 0}, {0.5f, 0}, {0.7f, 0.1f}, {9, 0.1f}});
  stand({0, 0});
  addMover(boxShape({-2, 0}, {-0.4f, 3}), {0.7f, 0});
  move({0, 0});
  EXPECT_TRUE(isNear(feet(), {0.7f, 0.1f}, flush));
}

TEST_P(Pushes, APushIntoAFunnelCrushesWhereTheBoxJams) {
  config.mode = Mode::topDown;
  add({Form::edge, {{0, -0.3f}, {3, 1.2f}}});
  add({Form::edge, {{0, 2.1f}, {3, 0.6f}}});
  spawn({0, 0});
  addMover(boxShape({-2, 0.5f}, {-0.4f, 1}), {0.9f, 0});
  move({0, 0});
  EXPECT_TRUE(result.condition == Condition::crushed && isNear(feet(), {0.4f, 0.1f}, flush))
      << x() << ' ' << y();
}

TEST_P(Pushes, ASqueezeWithinTheSkinIsNoCrush) {
  floor();
  block({0.4f, 0}, {2, 3});
  stand({0, 0});
  addMover(boxShape({-2, 0}, {-0.4f, 3}), {0.6f * skin, 0});
  tick();
  EXPECT_EQ(result.condition, Condition::free);
  tick();
  EXPECT_EQ(result.condition, Condition::crushed);
}

TEST_P(Pushes, ASlightSqueezeFromAboveDoesNotHoldUpASlowWall) {
  floor();
  stand({0, 0});
  const Body roof = addMover(boxShape({-2, 1.6f}, {2, 3}), {0, -0.8f * skin});
  addMover(boxShape({-2, 0}, {-0.4f, 1}), {0.4f * skin, 0});
  for (int step = 1; step <= 5; ++step) {
    tick();
    setVelocity(roof, {0, -0.01f * skin / dt});
    ASSERT_EQ(result.condition, Condition::free);
    ASSERT_NEAR(x(), 0.4f * skin * static_cast<float>(step), noDrift);
  }
}

// Floats are a millimetre apart there, so a squeeze of just under the skin can come out as just over it.
TEST_P(Pushes, ASlowPressFarFromTheOriginDoesNotThrowTheBoxThroughItself) {
  constexpr float start = 9000;
  config.mode = Mode::topDown;
  mayOverlap = true;
  block({start + 0.4f, -9}, {start + 9, 9});
  const ShapeDef edge{Form::edge, {{0, -9}, {0, 9}}};
  const ShapeDef chain{Form::loop, {{0, -9}, {0, 9}, {-1, 9}, {-1, -9}}};
  for (int i = 0; i < 80; ++i) {
    spawn({start, 0});
    const Body press = addBody(BodyType::kinematic, {start - 0.4f, 0});
    add(press, i < 40 ? edge : chain);
    const float stride = 0.0016f + 0.00011f * static_cast<float>(i % 40);
    setVelocity(press, {stride / dt, 0});
    for (int step = 0; step < 20; ++step) {
      move({0, 0});
      ASSERT_NEAR(x(), start, skin) << stride;
    }
    EXPECT_EQ(result.condition, Condition::crushed) << stride;
    destroy(press);
  }
}

TEST_P(Pushes, AFastHollowBodyPushesWithTheFaceThatComesFirst) {
  spawnBesideAPost();
  const Body cup = addBody(BodyType::kinematic);
  add(cup, boxShape({-0.7f, -1}, {-0.5f, 3}));
  add(cup, boxShape({-0.7f, -1}, {3, -0.3f}));
  setVelocity(cup, {1.2f / dt, 0.2f / dt});
  move({0, 0});
  EXPECT_TRUE(isNear(feet(), {1.1f, 0}, noDrift));
}

TEST_P(Pushes, AOneWayThatSwingsIntoItFromBehindDoesNotPush) {
  spawn({0, 0});
  const Body plank = addBody(BodyType::kinematic, {-2, 1.7f});
  add(plank, oneWay(boxShape({0, 0}, {3, 0.1f})));
  setVelocity(plank, {0, 0}, -0.2f / dt);
  move({0, 0});
  EXPECT_TRUE(isNear(feet(), {0, 0}, 0));
}

TEST_P(Pushes, ACrushedBoxTakesNoKnock) {
  floor();
  config.mass = 70;
  stand({0, 0});
  addMover(boxShape({-2, 1.6f}, {2, 3}), {0, -0.1f});
  tick();
  const Body ball = addBody(BodyType::dynamic, {0.7f, 0.5f});
  add(ball, {Form::circle, {{0, 0}}, 0.25f});
  setVelocity(ball, {-9, 0});
  tick();
  EXPECT_TRUE(result.condition == Condition::crushed && isNear(result.velocityChange, {0, 0}, 0));
}

TEST_P(Pushes, ACrusherThatHasSlidOffSidewaysLetsItGo) {
  floor();
  for (const float side : {-1.0f, 1.0f}) {
    stand({0, 0});
    const Body press = addMover(boxShape({-0.5f, 1.6f}, {0.5f, 3}), {0, -0.2f});
    tick();
    ASSERT_EQ(result.condition, Condition::crushed);
    setVelocity(press, {side * 0.95f / dt, 0});
    tick();
    EXPECT_TRUE(result.condition == Condition::free && isNear(feet(), {0, 0}, noDrift));
    destroy(press);
  }
}

TEST_P(Pushes, ABouncerIsPushedRatherThanTakenAlong) {
  config.mode = Mode::bounce;
  config.restitution = 1;
  spawn({0, 0});
  addMover(boxShape({0.6f, -9}, {2, 9}), {-0.1f, 0});
  move({0.3f, 0});
  EXPECT_NEAR(x(), 0.1f - 0.2f, noDrift);
}

}  // namespace
}  // namespace foothold::test
