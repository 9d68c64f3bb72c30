// A program written against release 1.0. It uses every public name and fills every struct by position.
// Never edit it: if it fails, a released game has been broken.
#include <gtest/gtest.h>

#include <foothold/bodies.hpp>
#include <foothold/config.hpp>
#include <foothold/controller.hpp>
#include <foothold/foothold.hpp>
#include <foothold/format.hpp>
#include <foothold/handles.hpp>
#include <foothold/motor.hpp>
#include <foothold/options.hpp>
#include <foothold/result.hpp>
#include <foothold/scenario.hpp>
#include <foothold/sensors.hpp>
#include <foothold/status.hpp>
#include <foothold/timestep.hpp>
#include <foothold/vector.hpp>
#include <type_traits>

#include "world_1_0.hpp"

namespace {

using namespace foothold;

constexpr float dt = 1.0f / 60;
constexpr float tolerance = 1e-4f;

bool isAt(b2Vec2 v, float x, float y) {
  return std::abs(v.x - x) < tolerance && std::abs(v.y - y) < tolerance;
}

template <class... Enums>
constexpr bool countFromZero(Enums... values) {
  int expected = 0;
  return ((static_cast<int>(values) == expected++) && ...);
}

static_assert(countFromZero(Mode::platformer, Mode::topDown, Mode::bounce));
static_assert(countFromZero(SlopeSpeed::constant, SlopeSpeed::projected));
static_assert(countFromZero(RayCasting::world, RayCasting::batched));
static_assert(countFromZero(SurfaceKind::solid, SurfaceKind::oneWay, SurfaceKind::character,
                            SurfaceKind::ignored));
static_assert(countFromZero(Side::below, Side::above, Side::left, Side::right));
static_assert(countFromZero(Condition::free, Condition::stuck, Condition::crushed));
static_assert(countFromZero(Jump::none, Jump::ground, Jump::air, Jump::wall));
static_assert(countFromZero(MotorState::idle, MotorState::running, MotorState::crouching, MotorState::rising,
                            MotorState::falling, MotorState::wallSliding, MotorState::dashing));
static_assert(countFromZero(Status::ok, Status::invalidConfig, Status::missingBody, Status::notKinematic,
                            Status::invalidDisplacement, Status::invalidTimeStep, Status::invalidArgument,
                            Status::moveTooLong, Status::outOfRange, Status::worldLocked,
                            Status::notPlatformer, Status::noRoom));
static_assert(maxMoveInSkins == 1e6f && degrees(180) > 3.14f && SensorList::capacity == 32);
static_assert(std::is_trivially_copyable_v<Controller2D> && std::is_trivially_copyable_v<Motor> &&
              std::is_trivially_copyable_v<SensorTracker>);
static_assert(MotorInput{1, true, false, true}.dash);

TEST(Release10, ConfigIsFilledByPosition) {
  const Config c{{1, 2},
                 {3, 4},
                 0.05f,
                 {6, 7},
                 Mode::bounce,
                 0.8f,
                 0.9f,
                 SlopeSpeed::projected,
                 false,
                 10,
                 11,
                 12.0f,
                 13,
                 14,
                 15,
                 16,
                 17,
                 18,
                 19,
                 20,
                 RayCasting::batched};
  EXPECT_TRUE(isAt(c.halfExtents, 1, 2) && isAt(c.offset, 3, 4) && c.skinWidth == 0.05f && isAt(c.up, 6, 7));
  EXPECT_TRUE(c.mode == Mode::bounce && c.restitution == 0.8f && c.maxClimbAngle == 0.9f);
  EXPECT_TRUE(c.slopeSpeed == SlopeSpeed::projected && !c.stickToGround && c.stepHeight == 10);
  EXPECT_TRUE(c.cornerCorrection == 11 && c.maxRecovery == 12.0f && c.collisionMask == 13);
  EXPECT_TRUE(c.oneWayMask == 14 && c.sensorMask == 15 && c.category == 16 && c.group == 17);
  EXPECT_TRUE(c.minBlockingMass == 18 && c.horizontalRayCount == 19 && c.verticalRayCount == 20);
  EXPECT_EQ(c.rayCasting, RayCasting::batched);
  EXPECT_EQ(validate(c), "");
}

TEST(Release10, MotorConfigIsFilledByPosition) {
  const MotorConfig c{1,  2,  3,  0.4f, 5,  6,  0.7f,  8,    9,     10,   11,   12,
                      13, 14, 15, 16,   17, 18, 0.19f, 0.2f, false, true, false};
  EXPECT_TRUE(c.runSpeed == 1 && c.accelerationTime == 2 && c.brakingTime == 3 && c.airControl == 0.4f);
  EXPECT_TRUE(c.jumpHeight == 5 && c.timeToApex == 6 && c.jumpCut == 0.7f && c.fallGravityScale == 8);
  EXPECT_TRUE(c.maxFallSpeed == 9 && c.coyoteTime == 10 && c.jumpBufferTime == 11 && c.airJumps == 12);
  EXPECT_TRUE(c.wallSlideSpeed == 13 && c.wallJumpSpeed == 14 && c.wallJumpLockTime == 15);
  EXPECT_TRUE(c.dashSpeed == 16 && c.dashTime == 17 && c.dashCooldown == 18);
  EXPECT_TRUE(c.crouchHeightScale == 0.19f && c.crouchSpeedScale == 0.2f);
  EXPECT_TRUE(!c.canJump && c.canDropThrough && !c.keepPlatformVelocity);
  EXPECT_EQ(validate(c), "");
}

TEST(Release10, InputsAreFilledByPosition) {
  const Surface surface{SurfaceKind::oneWay, 2};
  EXPECT_TRUE(surface.kind == SurfaceKind::oneWay && surface.speed == 2);
  const Ray ray{{1, 2}, {3, 4}, true, {5, 6}, {7, 8}};
  EXPECT_TRUE(isAt(ray.from, 1, 2) && isAt(ray.to, 3, 4) && ray.hit && isAt(ray.point, 5, 6) &&
              isAt(ray.normal, 7, 8));
  const MoveOptions options{true, [](Shape /*shape*/, Surface usual) { return usual; }, [](const Ray&) {}};
  EXPECT_TRUE(options.dropThrough && options.classify && options.onRay);
  const Push push{{1, 2}, 3, {4, 5}};
  EXPECT_TRUE(isAt(push.velocity, 1, 2) && push.strength == 3 && isAt(push.weight, 4, 5));
  const MotorInput input{0.5f, true, false, true};
  EXPECT_TRUE(input.run == 0.5f && input.jump && !input.down && input.dash);
  EXPECT_EQ(fmt::format("{}", input), "run 0.5, jump, dash");
  EXPECT_FALSE(fmt::format("{} {} {}", surface, ray, push).empty());
}

TEST(Release10, ResultsAreFilledByPosition) {
  const Contact contact{Shape{}, {1, 2}, {3, 4}, {5, 6}, Side::left};
  EXPECT_TRUE(same(contact.shape, Shape{}) && isAt(contact.point, 1, 2) && isAt(contact.normal, 3, 4) &&
              isAt(contact.velocity, 5, 6) && contact.side == Side::left);
  const CollisionInfo flags{true, false, true, false, true, false, true, 1, 2};
  EXPECT_TRUE(flags.above && !flags.below && flags.left && !flags.right && flags.climbingSlope &&
              !flags.descendingSlope && flags.slidingDownSlope && flags.slopeAngle == 1 &&
              flags.slopeAngleOld == 2);
  const Ground ground{Body{}, Shape{}, {1, 2}, {3, 4}, {5, 6}};
  EXPECT_TRUE(same(ground.body, Body{}) && same(ground.shape, Shape{}) && isAt(ground.point, 1, 2) &&
              isAt(ground.normal, 3, 4) && isAt(ground.velocity, 5, 6));
  BoundedList<Contact, 16> contacts;
  contacts.add(contact);
  const MoveResult move{{1, 2},       Status::ok, flags,  ground,           contacts,
                        SensorList{}, 3,          {4, 5}, Condition::stuck, Crush{Shape{}, Shape{}}};
  EXPECT_TRUE(isAt(move.displacement, 1, 2) && move.status == Status::ok && move.collisions.above &&
              isAt(move.ground.point, 1, 2) && move.sensors.empty() && move.stepRise == 3 &&
              isAt(move.recovery, 4, 5) && move.condition == Condition::stuck &&
              same(move.crush.pusher, move.crush.obstacle));
  EXPECT_TRUE(move.contacts.size() == 1 && move.contacts.end() - move.contacts.begin() == 1 &&
              move.contacts[0].side == Side::left && !move.contacts.truncated());
  const Probe probe{Status::ok, true, 2, contact};
  EXPECT_TRUE(probe && probe.status == Status::ok && probe.found && probe.distance == 2 &&
              probe.contact.side == Side::left);
  const SensorEvents sensed{Status::noRoom, {}, {}};
  EXPECT_TRUE(sensed.status == Status::noRoom && sensed.entered.empty() && sensed.exited.empty());
  const MotorEvents events{Jump::air, true, 2, false, true, false};
  EXPECT_TRUE(events.jumped == Jump::air && events.landed && events.landingSpeed == 2 && !events.hitHead &&
              events.dashed && !events.droppedThrough);
  const MotorResult step{move, {1, 2}, {3, 4}, MotorState::dashing, Side::left, events};
  EXPECT_TRUE(step.move.stepRise == 3 && isAt(step.wanted, 1, 2) && isAt(step.intendedVelocity, 3, 4) &&
              step.state == MotorState::dashing && step.facing == Side::left && step.events.landed);
  const FixedTimestep::Due due{2, Status::noRoom};
  EXPECT_TRUE(due.steps == 2 && due.status == Status::noRoom);
  EXPECT_FALSE(
      fmt::format("{} {} {} {} {} {} {} {}", contact, flags, ground, move, probe, sensed, events, step)
          .empty());
}

TEST(Release10, HelpersKeepTheirMeaning) {
  EXPECT_TRUE(isAt(project({3, -4}, {0, 2}), 0, -4) && isAt(projectOnPlane({3, -4}, {0, 2}), 3, 0));
  EXPECT_TRUE(isAt(reflect({3, -4}, {0, 2}), 3, 4) && isAt(slide({3, 4}, {0, 2}), 3, 4));
  EXPECT_STREQ(describe(Status::ok), "ok");
  FixedTimestep clock{0.5f, 3};
  EXPECT_EQ(clock.advance(1.25f).steps, 2);
  EXPECT_TRUE(clock.dt() == 0.5f && clock.fraction() == 0.5f && FixedTimestep{}.dt() == dt);
  EXPECT_EQ(fmt::format("{} {} {} {} {} {} {} {} {}", Status::ok, Mode::topDown, SlopeSpeed::projected,
                        RayCasting::batched, Side::left, SurfaceKind::oneWay, Condition::stuck,
                        MotorState::wallSliding, Jump::wall),
            "ok topDown projected batched left oneWay stuck wallSliding wall");
  EXPECT_FALSE(fmt::format("{} {}", Config{}, MotorConfig{}).empty());
}

TEST(Release10, TheControllerMovesAndAnswers) {
  World10 world;
  world.addBox({-5, -1}, {5, 0});
  const Body body = world.addKinematicBody({0, 1});
  Controller2D controller{Config{}};
  ASSERT_EQ(markAsCharacter(body), Status::ok);
  EXPECT_NEAR(controller.cast(body, {0, -2}).distance, 0.3f, tolerance);
  EXPECT_NEAR(controller.castFrom(body, {0, 2}, {0, -2}, {}).distance, 1.3f, tolerance);
  EXPECT_NEAR(controller.overlapAt(body, {0, 0.5f}).distance, 0.2f, tolerance);
  EXPECT_TRUE(controller.fits(body, {0, 1}));

  const MoveResult result = controller.move(body, {0.5f, -1}, dt);
  EXPECT_TRUE(isAt(result.displacement, 0.5f, -0.3f) && isAt(controller.clipVelocity({2, -3}, result), 2, 0));
  EXPECT_EQ(applyDisplacement(body, result.displacement, dt), Status::ok);
  EXPECT_EQ(pushBodies(result, {{1, 0}, 10, {0, -10}}, dt), Status::ok);
  SensorTracker tracker;
  EXPECT_EQ(tracker.update(body, result).status, Status::ok);
  tracker.forget(Shape{});
  world.step(dt);

  EXPECT_NEAR(controller.ledgeAhead(body, 9).distance, 4.1f, tolerance);
  EXPECT_EQ(controller.resize(body, {0.4f, 0.5f}), Status::ok);
  EXPECT_TRUE(isAt(controller.config().offset, 0, -0.2f));
  EXPECT_EQ(controller.teleport(body, {0, 9}), Status::ok);
  EXPECT_EQ(controller.setUp({0, -2}), Status::ok);
  EXPECT_TRUE(isAt(controller.up(), 0, -1) && isAt(controller.right(), 1, 0));
  EXPECT_EQ(controller.setConfig(Controller2D{}.config()), Status::ok);

  const Body lift = world.addKinematicBody({9, 0});
  Status (*const drive)(Body, b2Vec2, float, float) = drivePlatform;
  EXPECT_EQ(drive(lift, {9, 1}, 0, dt), Status::ok);
  world.step(dt);
  EXPECT_TRUE(isAt(World10::positionOf(lift), 9, 1));
}

TEST(Release10, TheMotorStepsAndIsRecorded) {
  World10 world;
  const Body body = world.addKinematicBody({0, 0});
  Controller2D controller;
  Motor motor{MotorConfig{}};
  EXPECT_EQ(motor.setConfig(Motor{}.config()), Status::ok);
  motor.suspendGravity();
  EXPECT_EQ(motor.setVelocity({0, 2}), Status::ok);
  EXPECT_EQ(motor.addVelocity({0, 4}), Status::ok);
  EXPECT_TRUE(isAt(motor.step(controller, body, {}, dt).move.displacement, 0, 0.1f));
  EXPECT_TRUE(isAt(motor.velocity(), 0, 6));

  Recorder recorder{5};
  EXPECT_EQ(recorder.step(motor, controller, body, {}, dt, {}).state, MotorState::rising);
  EXPECT_EQ(recorder.move(controller, body, {1, 0}, dt, {}).status, Status::ok);
  recorder.discardLast(1);
  Recorder copy{recorder};
  copy = recorder;
  const Scenario scenario = Scenario::parse(copy.json(), "copy");
  const Playback playback = scenario.play();
  EXPECT_TRUE(scenario.error().empty() && playback.passed() && isAt(playback.path.back(), 0, 0.1f));
  EXPECT_NE(Recorder{}.save("empty.json"), "");
  EXPECT_NE(Scenario::load("no-such-file.json").error(), "");
  EXPECT_FALSE((Playback{{"a failure"}, {{0, 0}}}.failures.empty()));

  motor.resumeGravity();
  motor.reset();
  EXPECT_TRUE(isAt(motor.velocity(), 0, 0));
}

}  // namespace
