#include "support/scene.hpp"

namespace foothold::test {
namespace {

class BadInput : public testing::Test, public Scene {
 protected:
  BadInput() {
    ground({{-10, -5}, {10, 5}});
    stand({0, 1});
  }
};

TEST_F(BadInput, AMoveIsRefusedWithItsCauseAndChangesNothing) {
  struct Case {
    Body body;
    b2Vec2 wanted;
    float dt;
    Status status;
  };
  for (const Case& bad :
       {Case{body, {NAN, 0}, dt, Status::invalidDisplacement},
        Case{body, {0, -INFINITY}, dt, Status::invalidDisplacement},
        Case{body, {0, 1}, NAN, Status::invalidTimeStep},
        Case{body, {0, 1}, INFINITY, Status::invalidTimeStep},
        Case{body, {0, 1}, -dt, Status::invalidTimeStep}, Case{Body{}, {0, 1}, dt, Status::missingBody},
        Case{body, {0, 15001}, dt, Status::moveTooLong},
        Case{body, {3e38f, 3e38f}, dt, Status::moveTooLong}}) {
    const MoveResult refused = controller.move(bad.body, bad.wanted, bad.dt);
    EXPECT_EQ(refused.status, bad.status);
    EXPECT_TRUE(isNear(refused.displacement, {0, 0}, 0));
    move({0, 0});
    EXPECT_NEAR(result.collisions.slopeAngleOld, std::atan(0.5f), 1e-6f);
  }
}

TEST_F(BadInput, ExtremeButValidMovesReachNoAssert) {
  for (const b2Vec2 wanted : Points{{1e-38f, -1e-38f}, {1e-44f, 0}, {0, 0}, {-1e-7f, 1e-7f}, {0, 14999}}) {
    for (const float step : {0.0f, 1e-44f, 1e-20f, 1e30f}) {
      const MoveResult moved = controller.move(body, wanted, step);
      EXPECT_EQ(moved.status, Status::ok);
      EXPECT_TRUE(isNear(moved.displacement, wanted, flush));
    }
  }
}

TEST_F(BadInput, APositionTooFarOutToPlaceTheBoxIsRefused) {
  ASSERT_EQ(controller.teleport(body, {1e7f, 0}), Status::ok);
  EXPECT_EQ(controller.move(body, {1, 0}, dt).status, Status::outOfRange);
  EXPECT_EQ(controller.teleport(body, {1e30f, 0}), Status::outOfRange);
  EXPECT_EQ(controller.teleport(body, {NAN, 0}), Status::invalidArgument);
}

TEST_F(BadInput, AnInvalidSettingIsNamedWithItsValue) {
  const auto expectRefused = [&](auto field, auto value, const std::string& start) {
    Config bad;
    bad.*field = value;
    EXPECT_EQ(validate(bad).substr(0, start.size() + 8), "Config::" + start);
    EXPECT_EQ(Controller2D{bad}.move(body, {1, 0}, dt).status, Status::invalidConfig);
    EXPECT_EQ(controller.setConfig(bad), Status::invalidConfig);
    EXPECT_EQ(controller.config().halfExtents.y, 0.8f);
  };
  expectRefused(&Config::halfExtents, b2Vec2{0.01f, 1}, "halfExtents.x is 0.01,");
  expectRefused(&Config::halfExtents, b2Vec2{1, NAN}, "halfExtents.y is nan,");
  expectRefused(&Config::offset, b2Vec2{INFINITY, 0}, "offset.x is inf,");
  expectRefused(&Config::skinWidth, 0.0f, "skinWidth is 0,");
  expectRefused(&Config::up, b2Vec2{0, 0}, "up is (0, 0),");
  expectRefused(&Config::restitution, 1.5f, "restitution is 1.5,");
  expectRefused(&Config::maxClimbAngle, 60.0f, "maxClimbAngle is 60, but must be in radians");
  expectRefused(&Config::stepHeight, -1.0f, "stepHeight is -1,");
  expectRefused(&Config::cornerCorrection, NAN, "cornerCorrection is nan,");
  expectRefused(&Config::maxRecovery, -2.0f, "maxRecovery is -2,");
  expectRefused(&Config::minBlockingMass, -1.0f, "minBlockingMass is -1,");
  expectRefused(&Config::category, 0U, "category is 0,");
  expectRefused(&Config::horizontalRayCount, 1, "horizontalRayCount is 1,");
  expectRefused(&Config::verticalRayCount, 1025, "verticalRayCount is 1025,");
  expectRefused(&Config::mode, static_cast<Mode>(7), "mode is 7,");
  EXPECT_EQ(controller.setUp({0, 0}), Status::invalidArgument);
}

TEST_F(BadInput, QueriesSayWhyTheyFoundNothing) {
  EXPECT_EQ(controller.cast(Body{}, {0, -1}).status, Status::missingBody);
  EXPECT_EQ(controller.cast(body, {NAN, -1}).status, Status::invalidDisplacement);
  EXPECT_EQ(controller.ledgeAhead(body, 1e9f).status, Status::moveTooLong);
  EXPECT_EQ(controller.overlapAt(body, {NAN, 0}).status, Status::invalidArgument);
  EXPECT_FALSE(controller.fits(body, {NAN, 0}));
  EXPECT_EQ(SensorTracker{}.update(Body{}, result).status, Status::missingBody);
}

TEST_F(BadInput, TheCallsThatChangeTheWorldRefuseItToo) {
  const b2Vec2 start = feet();
  tick();
  EXPECT_EQ(applyDisplacement(body, {NAN, 0}, dt), Status::invalidDisplacement);
  EXPECT_EQ(applyDisplacement(body, {1e30f, 0}, dt), Status::outOfRange);
  EXPECT_EQ(applyDisplacement(body, {1, 0}, -dt), Status::invalidTimeStep);
  EXPECT_EQ(applyDisplacement(Body{}, {1, 0}, dt), Status::missingBody);
  EXPECT_EQ(applyDisplacement(addBody(BodyType::dynamic), {1, 0}, dt), Status::notKinematic);
  EXPECT_EQ(drivePlatform(body, {1, 0}, NAN, dt), Status::invalidArgument);
  EXPECT_EQ(pushBodies(result, {{0, 0}, -1}, dt), Status::invalidArgument);
  stage.step(dt);
  EXPECT_TRUE(isNear(feet(), start, 0));
}

TEST_F(BadInput, AnOffsetThatPutsTheBoxOutOfRangeIsRefused) {
  config.offset = {0, 9e5f};
  EXPECT_EQ(Controller2D{config}.move(body, {0.1f, 0}, dt).status, Status::outOfRange);
}

TEST_F(BadInput, ATinyStepGivesNoVelocityWhoseSquareOverflows) {
  const Body platform = addBody(BodyType::kinematic);
  ASSERT_EQ(drivePlatform(platform, {1, 0}, 0.5f, 1e-30f), Status::ok);
  const detail::box2d::Velocity velocity = detail::box2d::velocityOf(platform);
  const double fastest = std::sqrt(std::numeric_limits<float>::max());
  EXPECT_LT(lengthOf(velocity.linear), fastest);
  EXPECT_LT(velocity.angular, fastest);
}

}  // namespace
}  // namespace foothold::test
