// Other ways up, other scales, top-down moves and bounces.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_SCENE_SUITE(Modes, variants());

TEST_P(Modes, InAYDownGameRightIsStillPlusX) {
  config.up = mirrored({0, -1});
  block({-9, 3}, {9, 4});
  block({2, -9}, {3, 9});
  spawn({0, 0});
  move({3, 3});
  EXPECT_TRUE(isNear(placeOf(body), {1.6f, 2.2f}, noDrift));
  EXPECT_TRUE(grounded() && wallAhead() && !wallBehind());
  EXPECT_TRUE(isNear(mirrored(result.ground.normal), {0, -1}, 0));
  EXPECT_TRUE(isNear(controller.right(), {1, 0}, 0));
}

TEST_P(Modes, GravityCanFlipBetweenMoves) {
  floor();
  block({-9, 4}, {9, 5});
  stand({0, 0});
  ASSERT_EQ(controller.setUp(mirrored({0, -3})), Status::ok);
  move({0, 0.1f});
  EXPECT_FALSE(grounded());
  move({0, 9});
  EXPECT_TRUE(grounded() && isNear(placeOf(body), {0, 3.2f}, noDrift));
}

TEST_P(Modes, WalksRoundAPlanet) {
  Points outline;
  for (int i = 0; i < 24; ++i) {
    const float angle = degrees(15 * static_cast<float>(i));
    outline.push_back({4 * std::cos(angle), 4 * std::sin(angle)});
  }
  for (const ShapeDef& planet : {ShapeDef{Form::circle, {{0, 0}}, 4}, ShapeDef{Form::loop, outline}}) {
    Scene scene{variant};
    scene.add(planet);
    scene.stand({0, 4.1f});
    float turned = 0;
    for (int i = 0; i < 3 * variant.rate; ++i) {
      const b2Vec2 up = (1 / lengthOf(scene.placeOf(scene.body))) * scene.placeOf(scene.body);
      ASSERT_EQ(scene.controller.setUp(mirrored(up)), Status::ok);
      scene.move(12 * dt * b2Vec2{up.y, -up.x} - gravity * dt * dt * up);
      ASSERT_TRUE(scene.grounded()) << i;
      const b2Vec2 now = scene.placeOf(scene.body);
      turned += std::asin((up.y * now.x - up.x * now.y) / lengthOf(now));
    }
    EXPECT_NEAR(turned, 36 / 4.8f, 0.15f);
  }
}

TEST_P(Modes, AGameInPixelsPassesLipsOfItsOwnSkin) {
  mayOverlap = true;
  config.halfExtents = {12, 24};
  config.skinWidth = 0.5f;
  block({-100, -32}, {32, 0});
  block({32, -32}, {200, 0.4f});
  block({150, 0}, {200, 1.2f});
  spawn({0, 0});
  for (int i = 0; i < 60; ++i) move({3, -0.3f});
  EXPECT_TRUE(wallAhead() && isNear(feet(), {138, 0.4f}, 32 * noDrift));
}

TEST_P(Modes, TopDownSlidesAlongAnyWallByProjection) {
  config.mode = Mode::topDown;
  add({Form::edge, {{-9, -9 * tanOf(20)}, {9, 9 * tanOf(20)}}});
  spawn({-0.4f, 0});
  move({0.5f, 0});
  const float along = 0.5f * std::cos(degrees(20));
  EXPECT_TRUE(isNear(moved(), along * b2Vec2{std::cos(degrees(20)), std::sin(degrees(20))}, noDrift));
  EXPECT_FALSE(result.collisions.climbingSlope);
  move({-0.5f, 0});
  EXPECT_TRUE(isNear(moved(), {-0.5f, 0}, 0));
}

TEST_P(Modes, TopDownGoesInAStraightLine) {
  config.mode = Mode::topDown;
  block({0.8f, -1}, {2, 0.1f});
  spawn({0, 0});
  move({0.7f, 0.7f});
  EXPECT_TRUE(isNear(moved(), {0.7f, 0.7f}, noDrift));
}

TEST_P(Modes, TopDownSettlesInAnAcuteCorner) {
  config.mode = Mode::topDown;
  add({Form::edge, {{0, 0}, {-9, 9 * tanOf(30)}}});
  add({Form::edge, {{0, 0}, {-9, -9 * tanOf(30)}}});
  spawn({-5, -0.8f});
  for (int i = 0; i < 300; ++i) {
    move({0.1f, 0.02f});
    ASSERT_TRUE(i < 60 || isNear(moved(), {0, 0}, 0)) << i;
  }
  EXPECT_TRUE(isNear(feet(), {-0.4f - 0.8f / tanOf(30), -0.8f}, flush));
}

TEST_P(Modes, TopDownSlidesAlongTilesAndTheirLips) {
  config.mode = Mode::topDown;
  tiles({0.4f, -2}, 1, 12, 1);
  block({0.39f, 4}, {1, 5});
  spawn({0, 0});
  for (int i = 0; i < 70; ++i) move({0.1f, 0.1f});
  EXPECT_TRUE(isNear(feet(), {0, 7}, 1e-4f));
}

TEST_P(Modes, AnElasticBounceKeepsItsLengthAcrossSeveralWalls) {
  config.mode = Mode::bounce;
  block({1.4f, -50}, {2, 50});
  block({-2, -50}, {-1.4f, 50});
  spawn({0, 0});
  move({5.5f, 3});
  EXPECT_TRUE(isNear(moved(), {0.5f, 3}, noDrift));
  ASSERT_EQ(result.contacts.size(), 3U);
  EXPECT_TRUE(isNear(mirrored(controller.clipVelocity(mirrored({5.5f, 3}), result)), {-5.5f, 3}, noDrift));
}

TEST_P(Modes, RestitutionScalesTheRestOfTheMove) {
  config.mode = Mode::bounce;
  config.restitution = 0.5f;
  add({Form::edge, {{-9, -9}, {9, 9}}});
  spawn({-1.4f, 0});
  move({3, 0});
  EXPECT_TRUE(isNear(moved(), {1, 1}, noDrift));
}

TEST_P(Modes, TopDownClipsAVelocityAlongASlantedWall) {
  config.mode = Mode::topDown;
  add({Form::edge, {{-4, 6}, {6, -4}}});
  spawn({0, -0.1f});
  move({0.3f, 0});
  EXPECT_TRUE(isNear(mirrored(controller.clipVelocity(mirrored({4, 0}), result)), {2, -2}, 1e-4f));
}

TEST_P(Modes, TopDownSlidesOnRoundAnObtuseCorner) {
  config.mode = Mode::topDown;
  floor();
  add({Form::edge, {{0.6f, 0}, {4.6f, 3}}});
  spawn({0, 0});
  move({0.8f, -0.1f});
  // The floor takes a quarter of the move. The rest, projected on the slope of 3 in 4, is 0.435 long.
  EXPECT_TRUE(isNear(feet(), {0.2f + 0.435f * 0.8f, 0.435f * 0.6f}, 1e-4f));
}

TEST_P(Modes, ABouncerThatIsLeavingAWallKeepsItsVelocity) {
  config.mode = Mode::bounce;
  block({0.5f, -9}, {2, 9});
  spawn({0, 0});
  move({0.3f, 0});
  ASSERT_TRUE(wallAhead());
  EXPECT_TRUE(isNear(mirrored(controller.clipVelocity(mirrored({-4, 1}), result)), {-4, 1}, 0));
}

TEST_P(Modes, ASharpTurnInTheOpenLeavesAnOffsetBoxsBodyWhereItIs) {
  config.offset = {0, 0.5f};
  spawn({0, 0});
  move({0, 0});
  ASSERT_EQ(controller.setUp({1, 0}), Status::ok);
  const MoveResult turned = controller.move(body, {0, 0}, dt);
  EXPECT_TRUE(isNear(turned.displacement, {0, 0}, 0) && isNear(turned.recovery, {0, 0}, 0));
}

TEST_P(Modes, TopDownKeepsThePartOfAMoveThatIsAlongASlantedWall) {
  config.mode = Mode::topDown;
  for (const float angle : {20.0f, 45.0f, 70.0f, -20.0f, -45.0f, -70.0f}) {
    const b2Vec2 along{std::cos(degrees(angle)), std::sin(degrees(angle))};
    // The wall goes through a corner of the box.
    const Body wall = addBody(BodyType::fixed, {0.4f, angle > 0 ? 0 : 1.6f});
    add(wall, {Form::edge, {-3 * along, 3 * along}});
    spawn({0, 0});
    move({0.1f, 0});
    EXPECT_TRUE(isNear(moved(), 0.1f * along.x * along, 1e-4f)) << angle;
    destroy(wall);
  }
}

TEST_P(Modes, TopDownSlidesOffTheEndOfABevelRatherThanSteppingRoundIt) {
  config.mode = Mode::topDown;
  add({Form::polygon, {{0.4f, -1}, {3, -1}, {3, 0.01f}, {0.8f, 0.01f}}});
  add({Form::polygon, {{0.8f, 11.59f}, {3, 11.59f}, {3, 12.6f}, {0.4f, 12.6f}}});
  for (const float y : {0.0f, 10.0f}) {
    spawn({0.3f, y});
    move({0.2f, 0});
    EXPECT_TRUE(wallAhead()) << y;
  }
}

}  // namespace
}  // namespace foothold::test
