#include "motor/driver.hpp"
#include "property/random_world.hpp"

namespace foothold::test {
namespace {

namespace box2d = detail::box2d;

FOOTHOLD_MOTOR_SUITE(Rehearsal);

TEST(RehearsedRuns, EndWithin2MillimetresOfTheRealOnes) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random{seed};
    WorldPlan plan = planWorld(random, Movers::none);
    plan.config.mode = Mode::platformer;
    plan.shapes.push_back(zone(ladderBit, {3, 0}, {4, 9}));
    plan.shapes.push_back(zone(waterBit, {6, 0}, {9, 3}));
    RandomWorld world{plan, {}};
    ASSERT_TRUE(world.spawn(random));
    MotorConfig feel;
    feel.ladderMask = ladderBit;
    feel.waterMask = waterBit;
    feel.canGrabLedges = true;
    std::vector<MotorInput> buttons;
    while (buttons.size() < 240) {
      const MotorInput input{random.oneOf({-1.0f, 0.0f, 1.0f}), random.chance(0.5f), random.chance(0.2f),
                             random.chance(0.1f), random.oneOf({-1.0f, 0.0f, 1.0f})};
      buttons.insert(buttons.end(), 12, input);
    }

    const b2Vec2 start = world.position();
    b2Vec2 rehearsed = start;
    box2d::setPosition(world.character, {-50, -50});
    Motor motor{feel};
    Controller2D controller{world.config};
    for (const MotorInput& input : buttons)
      rehearsed += motor.stepFrom(controller, world.character, rehearsed, input, plan.dt).move.displacement;
    ASSERT_TRUE(isNear(world.position(), {-50, -50}, 0));

    box2d::setPosition(world.character, start);
    motor = Motor{feel};
    controller = Controller2D{world.config};
    for (const MotorInput& input : buttons) {
      applyDisplacement(world.character,
                        motor.step(controller, world.character, input, plan.dt).move.displacement, plan.dt);
      world.stage.step(plan.dt);
    }
    EXPECT_TRUE(isNear(world.position(), rehearsed, 0.002f)) << "seed " << seed;
  }
}

TEST_P(Rehearsal, PlatformsStandStillButConveyorsRun) {
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({10, -1}, {20, 0})), {5, 1});
  options.classify = [&](Shape /*shape*/, Surface usual) { return Surface{usual.kind, 2 * variant.mirror}; };
  spawn({0, 0});
  const MoveResult move = controller.moveFrom(body, mirrored({15, 0.8f}), {0, 0}, dt, options);
  EXPECT_TRUE(move.collisions.below);
  EXPECT_TRUE(isNear(mirrored(move.displacement), {2 * dt, 0}, noDrift));
  // The controller is no longer rehearsing.
  EXPECT_FALSE(controller.cast(body, mirrored({0, -5})));
}

TEST_P(Rehearsal, AMovingLadderStandsStillToo) {
  settings.ladderMask = ladderBit;
  setVelocity(addBlockBody(BodyType::kinematic, zone(ladderBit, {9, 0}, {11, 9})), {5, 0});
  start({0, 50});
  motor.reset();
  const MotorResult step = motor.stepFrom(controller, body, mirrored({10, 4}), climbing(1), dt);
  EXPECT_TRUE(isNear(mirrored(step.move.displacement), {0, 4 * dt}, noDrift));
  EXPECT_FALSE(controller.sensorExtent(body, {0, 0}, [](Shape /*sensor*/) { return true; }));
}

TEST_P(Rehearsal, APositionThatIsNaNIsRefused) {
  start({0, 0});
  EXPECT_EQ(controller.moveFrom(body, {NAN, 0}, {0, 0}, dt).status, Status::invalidArgument);
  EXPECT_EQ(motor.stepFrom(controller, body, {0, INFINITY}, {}, dt).move.status, Status::invalidArgument);
  EXPECT_EQ(controller.move(body, {0, 0}, dt).status, Status::ok);
}

}  // namespace
}  // namespace foothold::test
