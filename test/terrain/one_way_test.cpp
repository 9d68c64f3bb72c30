#include "support/scene.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_SCENE_SUITE(OneWay, variantsOfEveryBuild());

// The path of a jump, or a run, to compare with the same in another scene.
Points pathOf(Scene& scene, float seconds, float speed) {
  Points path;
  scene.run(seconds, speed, [&] { path.push_back(scene.feet()); });
  return path;
}

void expectSamePath(const Points& actual, const Points& expected) {
  ASSERT_EQ(actual.size(), expected.size());
  for (std::size_t i = 0; i < actual.size(); ++i) ASSERT_TRUE(isNear(actual[i], expected[i], noDrift)) << i;
}

TEST_P(OneWay, ASlopeIsWalkedUpAndDown) {
  ground({{0, 0}, {2, 1}, {6, 3}}, oneWayBit);
  stand({1, 2});
  run(0.7f, runSpeed, [&] { ASSERT_TRUE(grounded()); });
  run(0.7f, -runSpeed, [&] { ASSERT_TRUE(grounded()); });
  EXPECT_TRUE(isNear(feet(), {1, 0.7f}, flush));
}

TEST_P(OneWay, ALowOneOverheadDoesNotShortenAJump) {
  floor();
  ground({{-2, 1.7f}, {2, 1.7f}}, oneWayBit);
  stand({-9, 0});
  jump();
  const float freePeak = peakOver(1);
  stand({0, 0});
  jump();
  float peak = 0;
  idle(1, [&] {
    ASSERT_FALSE(result.collisions.above);
    peak = std::max(peak, y());
  });
  EXPECT_EQ(peak, freePeak);
  EXPECT_TRUE(grounded() && isNear(feet(), {0, 1.7f}, noDrift));
}

TEST_P(OneWay, APartialEntryIsNeitherPoppedNorHeld) {
  floor();
  stand({0, 0});
  jump();
  const Points freeArc = pathOf(*this, 1.2f, 1);
  add(oneWay(boxShape({-3, 2}, {3, 2.5f})));
  stand({0, 0});
  jump();
  expectSamePath(pathOf(*this, 1.2f, 1), freeArc);
}

TEST_P(OneWay, APartialEntryDoesNotCatchOnAJoint) {
  ground({{-3, -3}, {-0.2f, -0.2f}, {0, 0}, {3, 3}}, oneWayBit);
  spawn({0, 0.2f});
  idle(0.5f, [&] { ASSERT_TRUE(!grounded() && moved().x == 0); });
  EXPECT_LT(y(), -3);
}

TEST_P(OneWay, JumpsAtTheVeryEndAlwaysLand) {
  ground({{-3, 0}, {0, 0}}, oneWayBit);
  stand({0.35f, 0});
  for (int i = 0; i < 200; ++i) {
    jump(3 + 0.01f * static_cast<float>(i));
    idle(0.4f);
    ASSERT_TRUE(grounded() && isNear(feet(), {0.35f, 0}, noDrift));
  }
}

TEST_P(OneWay, ADropPassesOnlyTheLevelUnderfoot) {
  ground({{-3, 0}, {0, 0}, {3, 0}}, oneWayBit);
  ground({{-3, -0.5f}, {3, -0.5f}}, oneWayBit);
  ground({{-3, -1}, {3, -1}}, oneWayBit);
  stand({0, 0});
  options.dropThrough = true;
  tick();
  EXPECT_FALSE(grounded());
  idle(1);
  EXPECT_TRUE(grounded() && isNear(feet(), {0, -0.5f}, noDrift));
  options.dropThrough = true;
  move({0, -5});
  EXPECT_TRUE(grounded() && isNear(feet(), {0, -1}, noDrift));
}

TEST_P(OneWay, ADropWorksOnASlopeAndDoesNothingOnSolidGround) {
  floor();
  ground({{-2, 2}, {0, 4}, {2, 6}}, oneWayBit);
  stand({-0.3f, 6});
  for (int i = 0; i < 2; ++i) {
    options.dropThrough = true;
    idle(1);
    EXPECT_TRUE(grounded() && isNear(feet(), {-0.3f, 0}, noDrift));
  }
}

TEST_P(OneWay, ADropWorksWhileRunningDownhill) {
  ground({{-30, 15}, {0, 0}, {2, -1}, {30, -15}}, oneWayBit);
  ground({{-30, 12}, {30, -18}}, oneWayBit);
  stand({-1, 1});
  options.dropThrough = true;
  run(1.5f, runSpeed);
  EXPECT_TRUE(grounded());
  EXPECT_NEAR(y(), -3 - (x() - 0.4f) / 2, flush);
}

TEST_P(OneWay, ADropWorksOnADescendingLift) {
  block({-9, -9}, {9, -8});
  const Body lift = addBlockBody(BodyType::kinematic, oneWay(boxShape({-2, -0.3f}, {2, 0})));
  stand({0, 0});
  setVelocity(lift, {0, -3});
  idle(0.1f);
  options.dropThrough = true;
  idle(1);
  EXPECT_TRUE(grounded() && isNear(feet(), {0, -8}, noDrift));
}

TEST_P(OneWay, OneAboveARampDoesNotChangeTheClimb) {
  ground({{-5, 0}, {0, 0}, {20, 20 * tanOf(30)}});
  stand({-1, 0});
  const Points freeClimb = pathOf(*this, 2, runSpeed);
  ground({{0, 3}, {4, 3}}, oneWayBit);
  stand({-1, 0});
  expectSamePath(pathOf(*this, 2, runSpeed), freeClimb);
}

TEST_P(OneWay, ASlopeThatMeetsSolidGroundIsClimbedFromItsFootAndPassedFromBehind) {
  floor();
  ground({{0, 0}, {4, 2}}, oneWayBit);
  stand({-1, 0});
  run(0.5f, runSpeed, [&] { ASSERT_TRUE(grounded()); });
  EXPECT_NEAR(y(), (x() + 0.4f) / 2, flush);
  stand({6, 0});
  run(1.5f, -runSpeed, [&] { ASSERT_TRUE(grounded() && !wallBehind() && y() <= skin + flush); });
  EXPECT_NEAR(x(), -3, skin);
}

TEST_P(OneWay, LipsBetweenPiecesAreWalkedOver) {
  for (int i = 0; i < 6; ++i) {
    const auto at = static_cast<float>(i);
    ground({{at, 0.01f * at}, {at + 1, 0.01f * at}}, oneWayBit);
  }
  stand({0.5f, 0});
  run(0.8f, runSpeed, [&] { ASSERT_TRUE(grounded() && !wallAhead()); });
  EXPECT_NEAR(y(), 0.05f, noDrift);
}

TEST_P(OneWay, ItsSideIsNeitherAWallNorAStep) {
  config.stepHeight = 0.5f;
  config.cornerCorrection = 0.3f;
  floor();
  add(oneWay(boxShape({1, 0}, {2, 0.2f})));
  add(oneWay({Form::circle, {{4, 1}}, 0.5f}));
  stand({0, 0});
  run(1, runSpeed, [&] { ASSERT_TRUE(isNear(moved(), {runSpeed * dt, 0}, noDrift)); });
  stand({4, 3});
  EXPECT_NEAR(y(), 1.5f, noDrift);
}

TEST_P(OneWay, TheCallbackHasTheLastWord) {
  mayOverlap = true;
  const Shape ghost = block({-1, 5}, {1, 6});
  const Shape ledge = block({-1, 2}, {1, 2.1f});
  const Shape hardened = add(oneWay(boxShape({-1, 8}, {1, 9})));
  options.classify = [&](Shape shape, Surface usual) {
    EXPECT_EQ(usual.kind, same(shape, hardened) ? SurfaceKind::oneWay : SurfaceKind::solid);
    if (same(shape, ghost)) return Surface{SurfaceKind::ignored};
    return Surface{same(shape, ledge) ? SurfaceKind::oneWay : SurfaceKind::solid};
  };
  spawn({0, 0});
  move({0, 20});
  EXPECT_NEAR(y(), 6.4f, noDrift);
  move({0, -20});
  EXPECT_NEAR(y(), 2.1f, noDrift);
}

FOOTHOLD_SCENE_SUITE(Facing, variants());

void faceOneWays(Scene& scene, b2Vec2 facing) {
  scene.options.classify = [&scene, facing](Shape /*shape*/, Surface usual) {
    return Surface{usual.kind, 0, scene.mirrored(facing)};
  };
}

TEST_P(Facing, AWallOfTilesBlocksFromOneSideAndIsNoFloor) {
  floor();
  for (const float y : {0.0f, 1.0f, 2.0f}) add(oneWay(boxShape({2, y}, {2.5f, y + 1})));
  faceOneWays(*this, {-3, 0});
  stand({4, 0});
  run(1, -4, [&] { ASSERT_TRUE(isNear(moved(), {-4 * dt, 0}, noDrift)); });
  run(1, runSpeed, [&] { options.dropThrough = true; });
  EXPECT_TRUE(isNear(feet(), {1.6f, 0}, noDrift) && wallAhead());
  stand({2.2f, 5});
  EXPECT_TRUE(isNear(feet(), {2.2f, 0}, noDrift));
}

TEST_P(Facing, ACeilingIsFallenThroughAndStopsAJump) {
  floor();
  add(oneWay(boxShape({-2, 2}, {2, 2.2f})));
  faceOneWays(*this, {0, -1});
  stand({0, 4});
  EXPECT_NEAR(y(), 0, noDrift);
  jump();
  EXPECT_NEAR(peakOver(1), 0.4f, noDrift);
}

TEST_P(Facing, ASlantedGateWorksTopDownAndAMovingOnePushes) {
  config.mode = Mode::topDown;
  const Body gate = addBody(BodyType::kinematic);
  add(gate, oneWay({Form::edge, {{-9, 9}, {9, -9}}}));
  faceOneWays(*this, {1, 1});
  spawn({-2, -2.8f});
  move({4, 4});
  EXPECT_TRUE(isNear(placeOf(body), {2, 2}, noDrift));
  move({-4, -4});
  EXPECT_TRUE(isNear(placeOf(body), {0.6f, 0.6f}, noDrift));
  setVelocity(gate, {3, 3});
  move({0, 0});
  EXPECT_TRUE(isNear(moved(), {3 * dt, 3 * dt}, noDrift));
}

TEST_P(Facing, OneThatIsNotANumberIsRefusedByName) {
  add(oneWay(boxShape({-2, -1}, {2, 0})));
  faceOneWays(*this, {NAN, 1});
  spawn({0, 0});
  result = controller.move(body, {0.1f, 0}, dt, options);
  EXPECT_TRUE(result.status == Status::invalidSurface && isNear(result.displacement, {0, 0}, 0));
  EXPECT_EQ(controller.cast(body, {0.1f, 0}, options).status, Status::invalidSurface);
  EXPECT_EQ(validate(Surface{SurfaceKind::oneWay, 0, b2Vec2{NAN, 1}}),
            "Surface::facing.x is nan, but must be finite");
}

}  // namespace
}  // namespace foothold::test
