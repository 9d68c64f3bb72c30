// Filters, contacts, and applying a move.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

namespace box2d = detail::box2d;

FOOTHOLD_SCENE_SUITE(Results, variants());

constexpr std::uint64_t all = ~std::uint64_t{0};

TEST_P(Results, FiltersFollowBox2DsRules) {
  struct Case {
    box2d::Filter wall;
    box2d::Filter character;
    bool blocks;
  };
  const std::uint64_t topBit = std::uint64_t{1} << static_cast<unsigned>(Stage::categoryBits - 1);
  for (const Case& test :
       {Case{{4, all, 0}, {1, 4, 0}, true}, Case{{4, all, 0}, {1, 1, 0}, false},
        Case{{4, 8, 0}, {1, all, 0}, false}, Case{{4, 8, 0}, {8, all, 0}, true},
        Case{{4, all, -2}, {1, all, -2}, false}, Case{{4, all, -2}, {1, all, -3}, true},
        Case{{4, 8, 2}, {1, 1, 2}, true}, Case{{topBit, topBit, 0}, {topBit, topBit, 0}, true},
        Case{{topBit, all, 0}, {1, topBit - 1, 0}, false}}) {
    Scene scene{variant};
    scene.mayOverlap = true;
    scene.config.category = test.character.category;
    scene.config.collisionMask = test.character.mask;
    scene.config.group = test.character.group;
    scene.add({Form::edge, {{1, -9}, {1, 9}}, 0, test.wall});
    scene.spawn({0, 0});
    scene.move({2, 0});
    EXPECT_NEAR(scene.x(), test.blocks ? 0.6f : 2, noDrift) << test.wall.mask << " " << test.character.group;
  }
}

TEST_P(Results, ItsOwnShapesNeverBlock) {
  spawn({0, 0});
  stage.addShape(body, boxShape({0.5f, -1}, {1, 1}));
  move({2 * variant.mirror, 0});
  EXPECT_TRUE(isNear(result.displacement, {2, 0}, noDrift));
}

TEST_P(Results, AMoveChangesNothingInTheWorld) {
  floor();
  spawn({0, 1});
  EXPECT_NEAR(mirrored(controller.move(body, mirrored({1, -2}), dt).displacement).y, -1, noDrift);
  stage.step(dt);
  EXPECT_TRUE(isNear(feet(), {0, 1}, noDrift));
}

TEST_P(Results, ContactsGiveShapePointNormalAndSideInOrder) {
  const Shape ground = floor();
  const Shape wall = block({0.6f, 0}, {2, 9});
  spawn({0, 0.1f});
  move({0.3f, -0.3f});
  ASSERT_EQ(result.contacts.size(), 2U);
  const Contact& first = result.contacts[0];
  EXPECT_TRUE(same(first.shape, wall) && first.side == (variant.mirror > 0 ? Side::right : Side::left));
  EXPECT_TRUE(isNear(mirrored(first.point), {0.6f, 0.9f}, noDrift) &&
              isNear(mirrored(first.normal), {-1, 0}, 0));
  const Contact& second = result.contacts[1];
  EXPECT_TRUE(same(second.shape, ground) && second.side == Side::below);
  EXPECT_TRUE(isNear(mirrored(second.point), {0.2f, 0}, noDrift) &&
              isNear(mirrored(second.normal), {0, 1}, 0));
  EXPECT_TRUE(isNear(controller.clipVelocity(mirrored({3, -3}), result), {0, 0}, 0));
  EXPECT_TRUE(isNear(controller.clipVelocity(mirrored({-3, 3}), result), mirrored({-3, 3}), 0));
}

TEST_P(Results, ClippingOnASlopeAddsNoDriftOrLift) {
  ground({{-10, -5}, {10, 5}});
  stand({0, 1});
  EXPECT_TRUE(isNear(mirrored(controller.clipVelocity(mirrored({6, -2}), result)), {6, 0}, 0));
}

TEST_P(Results, AnAppliedMoveLandsWhateverItsLengthOrTheDamping) {
  spawn({0, 0});
  for (const b2Vec2 step : Points{{0.3f, 0.1f}, {0, 0}, {1e-5f, 0}, {30, -40}, {0, 0}}) {
    box2d::setLinearDamping(body, 5);
    const b2Vec2 start = positionOf(body);
    ASSERT_EQ(applyDisplacement(body, step, dt), Status::ok);
    EXPECT_TRUE(lengthOf(step) > 1 || isNear(positionOf(body), start, 0)) << "it should work by velocity";
    stage.step(dt);
    EXPECT_TRUE(isNear(positionOf(body), start + step, 1e-6f * (1 + lengthOf(step))));
  }
}

TEST_P(Results, WithNoStepAMoveIsAppliedAtOnce) {
  spawn({0, 0});
  ASSERT_EQ(applyDisplacement(body, mirrored({1, 2}), 0), Status::ok);
  EXPECT_TRUE(isNear(feet(), {1, 2}, noDrift));
}

TEST_P(Results, ACrateOnItsHeadIsCarriedByFriction) {
  floor();
  stand({0, 0});
  const Body crate = addBlockBody(BodyType::dynamic, boxShape({-0.3f, 1.65f}, {0.3f, 1.95f}));
  idle(0.5f);
  run(2, 1);
  EXPECT_NEAR(placeOf(crate).x, 2, 0.1f);
}

TEST_P(Results, RoundedShapesAreExact) {
  add({Form::capsule, {{-1, 0}, {1, 0}}, 0.5f});
  add({Form::polygon, {{9, -1}, {11, -1}, {11, 0}, {9, 0}}, 0.5f});
  for (const float centre : {0.0f, 10.0f}) {
    stand({centre, 2});
    EXPECT_NEAR(y(), 0.5f, noDrift);
    stand({centre + 1.7f, 2});
    EXPECT_TRUE(isNear(feet(), {centre + 1.7f, 0.4f}, noDrift));
    EXPECT_TRUE(isNear(mirrored(result.ground.normal), {0.6f, 0.8f}, 1e-4f));
  }
}

TEST_P(Results, ExtraRaysSeeNeitherTheBackOfAChainNorTheSideOfAOneWay) {
  config.horizontalRayCount = 3;
  const Shape wall = block({0.4f, 1.2f}, {2, 3});
  add(oneWay(boxShape({0.4f, 0.5f}, {2, 1})));
  add({Form::chain, {{0.4f, -1}, {0.4f, 0.3f}}});
  spawn({0, 0});
  move({0.1f, 0});
  ASSERT_EQ(result.contacts.size(), 2U);
  EXPECT_TRUE(same(result.contacts[1].shape, wall));
}

TEST_P(Results, OnlyASideThatTouchesAndHasExtraRaysReportsThem) {
  config.horizontalRayCount = 4;
  floor();
  block({0.4f, 0}, {2, 3});
  stand({0, 0});
  tick();
  EXPECT_EQ(result.contacts.size(), 1U);
}

TEST_P(Results, ADisabledBodyIsMovedAtOnce) {
  spawn({0, 0});
  Stage::disable(body);
  applyDisplacement(body, mirrored({1, 0}), dt);
  EXPECT_NEAR(x(), 1, noDrift);
}

TEST_P(Results, WithNoTimeAPlatformIsLeftAtRestAndACrateUnpushed) {
  const Body platform = addBlockBody(BodyType::kinematic, boxShape({5, 5}, {6, 6}));
  EXPECT_EQ(drivePlatform(platform, {0, 0}, std::nanf(""), dt), Status::invalidArgument);
  EXPECT_EQ(drivePlatform(platform, {0, 0}, 1, 0), Status::ok);
  EXPECT_EQ(lengthOf(detail::narrow(box2d::velocityOf(platform).linear)), 0);
  EXPECT_EQ(box2d::velocityOf(platform).angular, 0);

  const Body crate = addBlockBody(BodyType::dynamic, boxShape({0.45f, 0}, {1.45f, 1}));
  spawn({0, 0});
  const MoveResult touch = controller.move(body, mirrored({0.3f, 0}), dt);
  EXPECT_EQ(pushBodies(touch, {mirrored({5, 0}), 400, {0, 0}}, 0), Status::ok);
  stage.step(dt);
  EXPECT_EQ(box2d::velocityOf(crate).linear.x, 0);
}

}  // namespace
}  // namespace foothold::test
