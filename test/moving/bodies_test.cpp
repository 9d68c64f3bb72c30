// A motor among dynamic bodies: pushing them, being hit by them, and leaving them in peace.
#include "motor/driver.hpp"

namespace foothold::test {
namespace {

namespace box2d = detail::box2d;

class Bodies : public MotorTest {
 protected:
  Body addCrate(b2Vec2 low, b2Vec2 high, float mass) {
    ShapeDef box = boxShape(low, high);
    box.density = mass / ((high.x - low.x) * (high.y - low.y));
    return addBlockBody(BodyType::dynamic, box);
  }

  Body addBall(b2Vec2 centre, float radius, float mass, b2Vec2 velocity) {
    const Body ball = addBody(BodyType::dynamic, centre);
    ShapeDef circle{Form::circle, {{0, 0}}, radius};
    circle.density = mass / (degrees(180) * radius * radius);
    add(ball, circle);
    setVelocity(ball, velocity);
    return ball;
  }

  void push(float strength, float weight = 0) {
    beforeStep = [this, strength, weight] {
      ASSERT_EQ(pushBodies(result, {last.intendedVelocity, strength, mirrored({0, -weight})}, dt),
                Status::ok);
      ASSERT_EQ(fitShape(body, controller), Status::ok);
    };
  }

  b2Vec2 velocityOf(Body other) const { return mirrored(detail::narrow(box2d::velocityOf(other).linear)); }
};
INSTANTIATE_TEST_SUITE_P(, Bodies, testing::ValuesIn(variants()), testing::PrintToStringParamName());

TEST_P(Bodies, PushingIsSteadyAndFollowsFromForceMassAndFriction) {
  floor();
  const Body crate = addCrate({0.5f, 0}, {2.5f, 1}, 20);
  start({0, 0});
  hold(0.5f, forward);
  push(400);
  const auto isSteady = [&] { ASSERT_TRUE(last.state == MotorState::running && wallAhead()) << x(); };
  hold(0.2f, forward);
  hold(0.8f, forward, isSteady);
  EXPECT_NEAR(velocityOf(crate).x, (400 - 0.5f * 20 * gravity) / 20, 0.2f);
  hold(1, forward, isSteady);
  hold(1, forward, [&] {
    isSteady();
    ASSERT_NEAR(speed().x, 7 - 0.5f * gravity * dt, 0.02f);
  });
}

TEST_P(Bodies, ALightCrateIsKeptInTouchWithFromTheFirstContact) {
  push(400);
  for (const b2Vec2 travel : {b2Vec2{0, 0}, b2Vec2{0, 1}, b2Vec2{-9, 0}}) {
    for (const float mass : {0.2f, 1.0f, 3.0f, 5.0f, 10.0f}) {
      for (const float runUp : {0.03f, 0.2f, 2.0f}) {
        SCOPED_TRACE(fmt::format("{} kg, {} m away, on a deck at {}, {}", mass, runUp, travel.x, travel.y));
        const Body deck = addBlockBody(BodyType::kinematic, boxShape({-50, -1}, {50, 0}));
        const Body crate = addCrate({0.4f + runUp, 0.015f}, {2.4f + runUp, 0.6f}, mass);
        start({0, 0});
        for (const Body each : {deck, crate}) setVelocity(each, travel);
        hold(0.2f, {});
        until([&] { return wallAhead(); }, forward);
        hold(1, forward, [&] { ASSERT_TRUE(wallAhead() && last.state == MotorState::running) << x(); });
        EXPECT_NEAR(speed().x - travel.x, 7 - 0.5f * gravity * dt, 0.05f);
        for (const Body each : {deck, crate}) destroy(each);
      }
    }
  }
}

TEST_P(Bodies, ALightCrateIsKeptInTouchWithUphill) {
  const float slope = tanOf(10);
  ground({{-9, -9 * slope}, {30, 30 * slope}});
  add(addBody(BodyType::dynamic, {3, 3 * slope + 0.32f}, degrees(10)), boxShape({-1, -0.3f}, {1, 0.3f}));
  push(400);
  start({0, 0.1f});
  until([&] { return wallAhead(); }, forward);
  hold(1, forward, [&] { ASSERT_TRUE(wallAhead() && last.state == MotorState::running) << x(); });
}

TEST_P(Bodies, ACrateThatSlidesAtRunningSpeedOnATrainIsStillTouched) {
  const Body train = addBlockBody(BodyType::kinematic, boxShape({-50, -1}, {50, 0}));
  const Body crate = addCrate({2, 0.5f}, {3, 1.5f}, 1);
  push(400);
  start({0, 0});
  setVelocity(train, {5, 0});
  setVelocity(crate, {5, 0});
  // So that no friction slows it. A step's fall is between a half and the whole of gravity * dt * dt.
  const auto hover = [&] { setVelocity(crate, {velocityOf(crate).x, 0.75f * gravity * dt}); };
  hold(0.5f, forward, hover);
  hold(0.5f, forward, [&] {
    hover();
    ASSERT_TRUE(wallAhead()) << x();
  });
  EXPECT_NEAR(speed().x, 5 + 7, 0.01f);
}

TEST_P(Bodies, ALightCrateDoesNotSpeedUpItsStart) {
  settings.accelerationTime = 1;
  floor();
  push(400);
  addCrate({0.43f, 0}, {2.43f, 0.6f}, 1);
  start({0, 0});
  hold(0.5f, forward);
  EXPECT_NEAR(speed().x, 3.5f - 0.5f * gravity * dt, 2 * 7 * dt);
}

TEST_P(Bodies, WhenAHeavyCrateIsGoneItSpeedsUpAsFromRest) {
  floor();
  push(400);
  const Body crate = addCrate({0.43f, 0}, {2.43f, 1}, 500);
  start({0, 0});
  hold(1, forward);
  destroy(crate);
  step(forward);
  EXPECT_NEAR(speed().x, 7 * dt / settings.accelerationTime / 2, 0.01f);
}

TEST_P(Bodies, ItLiftsWhatItsStrengthAllowsOffItsHead) {
  floor();
  push(400);
  for (const float mass : {0.04f, 50.0f}) {
    start({0, 0});
    const Body hat = addCrate({-0.2f, 1.65f}, {0.2f, 1.85f}, mass);
    hold(0.5f, {});
    hold(0.5f, jumping);
    EXPECT_NEAR(peak, mass < 1 ? 2.4f : 0, 0.25f) << mass;
    destroy(hat);
  }
}

TEST_P(Bodies, ABoulderSharesItsMomentumInMidAir) {
  config.mass = 70;
  start({0, 50});
  controller.teleport(body, mirrored({0, 50}));
  motor.reset();
  const Body boulder = addBall({-2.03f, 50}, 1, 314, {5, 0});
  MotorInput falling;
  falling.gravityScale = gravity / fallGravity;
  hold(0.6f, falling);
  EXPECT_NEAR(velocity().x, 4.09f, 0.05f);
  EXPECT_NEAR(velocityOf(boulder).x, 4.09f, 0.1f);
}

TEST_P(Bodies, WithNoMassNothingDynamicMovesIt) {
  config.mass = 0;
  floor();
  for (const bool hasShape : {true, false}) {
    for (const float radius : {0.02f, 0.1f, 0.6f}) {
      start({0, 0});
      if (!hasShape) Stage::destroy(solidShapeOf(body));
      const Body ball = addBall({-2, radius}, radius, radius * radius * 3, {10, 0});
      hold(1, {}, [&] { ASSERT_TRUE(isNear(feet(), {0, 0}, noDrift)) << hasShape << " " << radius; });
      destroy(ball);
    }
  }
}

TEST_P(Bodies, AFlushPlankIsWalkedOnAndOff) {
  block({-9, -1}, {0, 0});
  block({4, -1}, {20, 0});
  stage.pin(addCrate({0.05f, -0.25f}, {3.95f, 0}, 200), mirrored({2, -0.125f}));
  start({-2, 0});
  hold(0.2f, forward);
  hold(1.3f, forward, [&] {
    ASSERT_TRUE(grounded() && !wallAhead()) << x();
    ASSERT_NEAR(speed().x, velocity().x, 0.1f) << x();
  });
  EXPECT_NEAR(y(), 0, noDrift);
}

TEST_P(Bodies, APileIsRunOverWithoutBeingDisturbed) {
  floor();
  std::vector<Body> pile;
  for (int i = 0; i < 16; ++i) {
    const b2Vec2 low{1.02f * std::floor(static_cast<float>(i) / 2), i % 2 == 0 ? 0.015f : 1.03f};
    pile.push_back(addCrate(low, low + b2Vec2{1, 1}, 20));
  }
  push(0, 700);
  start({0.5f, 2.2f});
  hold(1.5f, {});
  hold(1, forward, [&] {
    ASSERT_TRUE(grounded() && !wallAhead()) << x();
    for (const Body crate : pile) ASSERT_LT(std::abs(box2d::angleOf(crate)), degrees(1.5f));
  });
}

TEST_P(Bodies, ABridgeOfPlanksStaysCalm) {
  block({-9, -1}, {0, 0});
  block({10, -1}, {30, 0});
  std::vector<Body> planks;
  for (int i = 0; i < 10; ++i) {
    const auto left = static_cast<float>(i);
    planks.push_back(addCrate({left + 0.02f, -0.2f}, {left + 0.98f, 0}, 20));
    stage.pin(planks.back(), mirrored({left, -0.1f}), i > 0 ? planks[planks.size() - 2] : Body{});
  }
  stage.pin(planks.back(), mirrored({10, -0.1f}));
  config.stepHeight = 0.2f;
  push(0, 700);
  start({-2, 0});
  hold(3, {});
  hold(2.5f, forward, [&] {
    for (const Body plank : planks) ASSERT_LT(lengthOf(velocityOf(plank)), 3);
  });
  EXPECT_GT(x(), 12);
}

TEST_P(Bodies, DebrisIsNotForcedThroughAChainFloor) {
  config.minBlockingMass = 2;
  add({Form::chain, {{9, 0}, {-9, 0}}});
  for (const float across : {0.0f, 0.17f, 0.38f}) {
    const Body debris = addCrate({across - 0.1f, 0}, {across + 0.1f, 0.2f}, 0.5f);
    start({0, 3});
    hold(1.5f, {});
    EXPECT_GT(placeOf(debris).y, 0) << across;
    destroy(debris);
  }
}

TEST_P(Bodies, AFittedShapeFollowsACrouchAndStaysTheSameShape) {
  floor();
  start({0, 0});
  const Shape own = solidShapeOf(body);
  push(0);
  const Body hat = addCrate({-0.2f, 1.65f}, {0.2f, 1.85f}, 1);
  hold(1, crouching);
  EXPECT_NEAR(placeOf(hat).y, 0.55f * 1.6f + 0.1f, 0.02f);
  EXPECT_TRUE(same(solidShapeOf(body), own));
  EXPECT_EQ(fitShape(hat, controller), Status::notKinematic);
}

TEST_P(Bodies, ItComesToRestWhereTwoBeltsMeet) {
  const Shape first = block({-9, -1}, {0, 0});
  block({0, -1}, {9, 0});
  options.classify = [&](Shape shape, Surface usual) {
    return Surface{usual.kind, (same(shape, first) ? 2 : -2) * variant.mirror};
  };
  start({-1.01f, 0});
  hold(1, {});
  hold(0.5f, {}, [&] { ASSERT_TRUE(isNear(feet(), {0, 0}, noDrift)); });
}

TEST_P(Bodies, ALiftThatSqueezesItOutDoesNotCrushIt) {
  floor();
  add({Form::polygon, {{-4, 0}, {-1, 0}, {-4, 2}}});
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-4, 2.7f}, {-1, 3.2f})), {0, -2.5f});
  start({-0.9f, 0.2f});
  hold(0.75f, {}, [&] { ASSERT_EQ(result.condition, Condition::free); });
  EXPECT_NEAR(x(), -0.6f, 2 * flush);
}

TEST_P(Bodies, ATopDownCharacterIsCarriedByItsFloorIfItAsks) {
  config.mode = Mode::topDown;
  add(zone(16, {-9, -9}, {9, 9}));
  const Body turntable = addBody(BodyType::kinematic);
  add(turntable, {Form::circle, {{0, 0}}, 3, {16, 1, 0}, true});
  setVelocity(turntable, {0, 0}, degrees(90));
  for (const std::uint64_t mask : {0U, 16U}) {
    config.floorMask = mask;
    spawn({2, -0.8f});
    for (int i = 0; i < variant.rate; ++i) move({0, 0});
    EXPECT_TRUE(isNear(placeOf(body), mask == 0 ? b2Vec2{2, 0} : b2Vec2{0, 2}, 1e-3f));
    EXPECT_EQ(same(result.ground.body, turntable), mask != 0);
  }
}

TEST_P(Bodies, ItsWeightDoesNotDriveAFallingCrateDown) {
  addCrate({-0.5f, 99}, {0.5f, 99.97f}, 4);
  push(0, 700);
  start({0, 100});
  hold(0.5f, {});
  // One step of the whole weight comes on top of a free fall.
  EXPECT_LT(-speed().y, (0.5f + 0.2f) * gravity + 700.0f / 4 * dt);
}

TEST_P(Bodies, PushingACrateThatWillNotBudgeIsSteady) {
  floor();
  block({1.5f, 0}, {3, 3});
  addCrate({0.45f, 0}, {1.45f, 1}, 5);
  push(400);
  start({0, 0});
  hold(1, forward);
  hold(1, forward, [&] { ASSERT_TRUE(last.state == MotorState::idle && wallAhead()); });
}

TEST_P(Bodies, ACrateThatTremblesBesideAWallDoesNotSetItRunning) {
  floor();
  block({0.5f, 1.2f}, {3, 3});
  const Body crate = addCrate({0.55f, 0}, {1.55f, 1}, 5);
  start({0, 0});
  hold(0.5f, forward);
  const float height = placeOf(crate).y;
  for (int i = 0; i < 10; ++i) {
    box2d::setPosition(crate, mirrored({i % 2 == 0 ? 1.01f : 1.05f, height}));
    step(forward);
    ASSERT_EQ(last.state, MotorState::idle) << i;
  }
}

TEST_P(Bodies, WalkingOverALowCrateDoesNotKickIt) {
  config.stepHeight = 0.4f;
  add({Form::edge, {{-9, 0}, {20, 0}}});
  const Body crate = addCrate({2, 0}, {2.8f, 0.3f}, 7);
  start({0, 0});
  hold(0.5f, {});
  hold(1, forward, [&] { ASSERT_TRUE(isNear(placeOf(crate), {2.4f, 0.15f}, 0.05f)); });
  EXPECT_GT(x(), 6);
}

TEST_P(Bodies, ARiseRoundTheCornerOfACrateDoesNotKickIt) {
  config.cornerCorrection = 0.12f;
  const Body crate = addCrate({0.35f, 1.65f}, {1, 2}, 1);
  spawn({0, 0});
  ASSERT_EQ(fitShape(body, controller), Status::ok);
  for (int steps = 1; steps <= 2; ++steps) {
    // It hangs in the air, with each step's fall made up for.
    box2d::setPosition(crate, mirrored({0.675f, 1.825f}));
    setVelocity(crate, {0, gravity * dt});
    move({0, 0.3f});
    ASSERT_FALSE(result.collisions.above);
    ASSERT_TRUE(isNear(velocityOf(crate), {0, 0}, 0.01f)) << steps;
  }
  EXPECT_GT(y(), 0.3f);
}

TEST_P(Bodies, ItDoesNotTakeUpThePaceOfACrateThatIsOutOfReach) {
  floor();
  const Body pushed = addCrate({0.5f, 0}, {1.5f, 1}, 1000);
  start({0, 0});
  hold(0.5f, forward);
  destroy(pushed);
  setVelocity(addCrate({2, 0}, {3, 1}, 1), {20, 0});
  step(forward);
  EXPECT_NEAR(velocity().x, settings.runSpeed * dt / settings.accelerationTime, 0.01f);
}

TEST_P(Bodies, ItBacksOffFromAPushedCrateThatHasSunkIntoIt) {
  floor();
  const Body crate = addCrate({0.5f, 0}, {1.5f, 1}, 20);
  start({0, 0});
  hold(0.5f, forward);
  box2d::setPosition(crate, positionOf(crate) - mirrored({0.1f, 0}));
  step(forward);
  EXPECT_TRUE(isNear(mirrored(result.recovery), {-0.1f, 0}, flush));
}

TEST_P(Bodies, AHitOnATrainIsAsOnStillGround) {
  config.mass = 70;
  for (const float travel : {0.0f, 9.0f, -9.0f}) {
    const Body train = addBlockBody(BodyType::kinematic, boxShape({-50, -1}, {50, 0}));
    start({0, 0});
    setVelocity(train, {travel, 0});
    hold(0.1f, {});
    const Body along = addBall(feet() + b2Vec2{0.93f, 0.8f}, 0.5f, 70, {travel, 0});
    step({});
    EXPECT_TRUE(isNear(result.velocityChange, {0, 0}, 0)) << travel;
    destroy(along);
    const Body ball = addBall(feet() + b2Vec2{0.91f + 2 * dt, 0.8f}, 0.5f, 70, {travel - 4, 0});
    step({});
    EXPECT_TRUE(isNear(mirrored(result.velocityChange), {-2, 0}, 0.01f)) << travel;
    destroy(ball);
    destroy(train);
  }
}

TEST_P(Bodies, ABodyThatIsStillMoreThanAStepAwayGivesNoKnock) {
  config.mass = 70;
  start({0, 0});
  addBall(feet() + b2Vec2{0.92f + 8 * dt, 0.8f}, 0.5f, 70, {-4, 0});
  step({});
  EXPECT_TRUE(isNear(result.velocityChange, {0, 0}, 0));
}

TEST_P(Bodies, AKnockFromTheLeftOrRightThrowsItAlike) {
  config.mass = 70;
  start({0, 0});
  const Body ball = addBall(feet() + b2Vec2{0.93f, 0.8f}, 0.5f, 70, {-8, 0});
  step({});
  destroy(ball);
  hold(0.3f, {});
  EXPECT_NEAR(velocity().x, -4, 0.01f);
}

TEST_P(Bodies, ARiseAgainstACrateAsksForItsWholeSpeed) {
  floor();
  start({0, 0});
  addCrate({-0.5f, 1.63f}, {0.5f, 2}, 5);
  step(jumping);
  ASSERT_TRUE(result.collisions.above);
  EXPECT_NEAR(mirrored(last.intendedVelocity).y, takeOffSpeed, 1e-2f);
}

TEST_P(Bodies, ABodyThatSpeedsUpDuringAHitSharesTheGainToo) {
  config.mass = 70;
  start({0, 0});
  const Body ball = addBall(feet() + b2Vec2{0.91f + 3 * dt, 0.8f}, 0.5f, 70, {-4, 0});
  step({});
  ASSERT_NEAR(mirrored(result.velocityChange).x, -2, 0.01f);
  setVelocity(ball, {-10, velocityOf(ball).y});
  step({});
  EXPECT_NEAR(mirrored(result.velocityChange).x, -3, 0.05f);
}

}  // namespace
}  // namespace foothold::test
