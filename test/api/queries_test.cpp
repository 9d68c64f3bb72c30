// What the queries, the rehearsals and the extra rays answer.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_SCENE_SUITE(Answers, variants());

TEST_P(Answers, ALedgeIsFoundUpToTheDistanceWhateverTheSettings) {
  config.stickToGround = false;
  config.slopeSpeed = SlopeSpeed::projected;
  ground({{-9, 0}, {1, 0}, {3, -1}});
  stand({0, 0});
  const float way = variant.mirror;
  EXPECT_NEAR(controller.ledgeAhead(body, way * 2.601f).distance, 2.6f, flush);
  EXPECT_FALSE(controller.ledgeAhead(body, way * 2.59f));
  EXPECT_NEAR(controller.ledgeAhead(body, -way * 8.601f).distance, 8.6f, flush);
}

TEST_P(Answers, ALedgeAtExactlyTheDistanceIsFound) {
  config.halfExtents = {0.5f, 0.5f};
  block({-9, -1}, {1.5f, 0});
  stand({0, 0});
  const Probe ledge = controller.ledgeAhead(body, variant.mirror);
  EXPECT_TRUE(ledge && ledge.distance == 1);
}

TEST_P(Answers, PartwayThroughAChainItPassesItsJointsButNotTheTipOfAnother) {
  add({Form::chain, {{1, 0.4f}, {0.6f, 0.4f}, {-3, 0.4f}}});
  add(addBody(BodyType::fixed), {Form::chain, {{4, 0.4f}, {2, 0.4f}, {1, 0.4f}}});
  spawn({0, 0});
  EXPECT_NEAR(controller.cast(body, mirrored({2, 0})).distance, 0.6f, flush);
}

TEST_P(Answers, ARehearsalRemembersItsGroundAndLeavesTheBodyAlone) {
  ground({{5, 0}, {10, 0}, {20, -5}});
  spawn({0, 9});
  const MoveResult landing = controller.moveFrom(body, mirrored({10, 0.9f}), mirrored({0, -0.3f}), dt);
  EXPECT_TRUE(landing.collisions.below && isNear(mirrored(landing.displacement), {0, -0.1f}, noDrift));
  const MoveResult next = controller.moveFrom(body, mirrored({10, 0.8f + skin / 2}), {0, 0}, dt);
  EXPECT_TRUE(next.collisions.below);
  stage.step(dt);
  EXPECT_TRUE(isNear(feet(), {0, 9}, noDrift));
}

TEST_P(Answers, ExtraRaysReportEverySideThatTouches) {
  config.mode = Mode::topDown;
  config.horizontalRayCount = config.verticalRayCount = 3;
  for (const b2Vec2 way : {b2Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
    const b2Vec2 centre{1.4f * way.x, 0.8f + 1.8f * way.y};
    const Body wall = addBlockBody(BodyType::fixed, boxShape(centre - b2Vec2{1, 1}, centre + b2Vec2{1, 1}));
    spawn({0, 0});
    int shown = 0;
    options.onRay = [&](const auto& /*ray*/) { ++shown; };
    move(0.1f * way);
    EXPECT_EQ(result.contacts.size(), 1U + 3);
    EXPECT_EQ(shown, 3 + 3);
    destroy(wall);
  }
}

TEST_P(Answers, ExtraRaysReachNoFurtherThanTheSkin) {
  config.verticalRayCount = 3;
  block({-9, -1}, {-0.2f, 0});
  block({-0.2f, -1}, {9, -2 * skin});
  stand({0, 0});
  EXPECT_EQ(result.contacts.size(), 1U + 1);
}

TEST_P(Answers, OneShapeIsListedForEachSideThatItTouches) {
  add({Form::loop, {{-9, 0}, {-9, 5}, {0.5f, 5}, {0.5f, 0}}});
  mayOverlap = true;
  stand({0, 0});
  move({0.2f, -0.1f});
  EXPECT_TRUE(result.contacts.size() == 2 && grounded() && wallAhead());
}

TEST_P(Answers, ABadGripIsNamed) {
  Surface surface;
  surface.grip = -1;
  EXPECT_NE(validate(surface).find("grip"), std::string::npos);
}

TEST_P(Answers, AMoveToTheEdgeOfTheRangeAndBeyondIsRefused) {
  spawn({0, 0});
  detail::box2d::setPosition(body, {6e8f, 0});
  EXPECT_EQ(applyDisplacement(body, {6e8f, 0}, dt), Status::outOfRange);
}

TEST_P(Answers, ASlopeThatIsTooSteepToStandOnIsAWallHoweverLowTheLimit) {
  config.maxClimbAngle = degrees(10);
  ground({{-5, -2.5f}, {5, 2.5f}});
  spawn({0, 1});
  EXPECT_EQ(controller.cast(body, mirrored({0, -2})).contact.side,
            variant.mirror > 0 ? Side::right : Side::left);
}

TEST_P(Answers, AnExtentIsFromItsLowCornerToItsHighOneWhicheverWayIsUp) {
  add(sensor(boxShape({-1, 0}, {2, 3})));
  spawn({0, 0});
  const Extent extent = controller.sensorExtent(body, {0, 0}, [](Shape /*sensor*/) { return true; });
  EXPECT_TRUE(isNear(extent.low, {variant.mirror > 0 ? -1.0f : -2, -0.8f}, noDrift));
  EXPECT_TRUE(isNear(extent.high, {variant.mirror > 0 ? 2.0f : 1, 2.2f}, noDrift));
}

TEST_P(Answers, AMoveTooFarOutIsRefusedAndAScaledOffsetIsScaled) {
  config.offset = {1, 2};
  EXPECT_TRUE(isNear(scaled(config, 3).offset, {3, 6}, 0));
  config.halfExtents = {0.02f, 0.02f};
  spawn({6e4f, 0});
  const MoveResult far = controller.move(body, {1, 0}, dt);
  EXPECT_TRUE(far.status == Status::outOfRange && isNear(far.displacement, {0, 0}, 0));
}

}  // namespace
}  // namespace foothold::test
