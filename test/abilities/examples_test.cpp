// The examples of moves that a game teaches the motor.
#include <foothold/route.hpp>

#include "moves/carry.hpp"
#include "moves/crawler.hpp"
#include "moves/glide.hpp"
#include "moves/ground_pound.hpp"
#include "moves/slope_slide.hpp"
#include "moves/wall_run.hpp"
#include "support/cast.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_MOTOR_SUITE(OwnMoves);
FOOTHOLD_CAST_SUITE(Carrying);

MotorInput withExtra(std::size_t button, MotorInput input = {}) {
  input.extra[button] = true;
  return input;
}

TEST_P(OwnMoves, AGlideSinksSteadilyAndIsSteered) {
  start({0, 50});
  motor.add(Glide{});
  hold(1, {});
  hold(0.3f, {1, true});
  hold(1, {1, true}, [&] { ASSERT_TRUE(isNear(speed(), {7, -2}, 1e-3f)); });
  EXPECT_TRUE(last.state == MotorState::custom && std::string{last.animation} == "glide");
  step({});
  EXPECT_TRUE(last.state == MotorState::falling && std::string{last.animation}.empty());
}

TEST_P(OwnMoves, AGlideGivesWayToWater) {
  settings.waterMask = waterBit;
  add(zone(waterBit, {-9, -9}, {9, 0}));
  start({0, 1});
  motor.add(Glide{});
  until(MotorState::custom, jumping);
  until(MotorState::swimming, jumping);
  EXPECT_FALSE(motor.isRunning("glide"));
}

TEST_P(OwnMoves, AGroundPoundPausesAndPlunges) {
  const Shape ground = floor();
  start({0, 9});
  motor.add(GroundPound{});
  const float height = y();
  float time = 0;
  for (; !last.events.has("slam") && time < 2; time += dt) {
    step({1, false, time == 0});
    ASSERT_NEAR(y(), std::clamp(height - 30 * (time + dt - 0.2f), 0.0f, height), flush);
  }
  EXPECT_NEAR(time, 0.2f + height / 30 + dt / 2, dt);
  EXPECT_TRUE(x() == 0 && last.events.landingSpeed == 30 && same(last.events.subject, ground));
  stay(MotorState::running, 0.2f, forward);
}

TEST_P(OwnMoves, ASlideGainsWhatTheSlopeGivesLessFrictionAndRunsOutOnTheFlat) {
  ground({{-8, 6}, {16, -12}, {150, -12}});
  start({0.4f, 0});
  motor.add(SlopeSlide{});
  hold(1, crouching, [&] { ASSERT_TRUE(grounded()); });
  const float gain = 30 * (0.6f - 0.1f * 0.8f);
  EXPECT_TRUE(isNear(feet(), b2Vec2{0.4f, 0} + gain / 2 * b2Vec2{0.8f, -0.6f}, 0.01f));
  hold(9.5f, crouching);
  EXPECT_EQ(last.state, MotorState::crouching);
  // The slope is 20 m long, and the flat brakes at 3 m/s2. The slope's pull may last one step too long.
  const float top = std::sqrt(2 * gain * 20);
  EXPECT_NEAR(x() - 16.4f, top * top / 6, top * (gain + 3) * dt / 3 + 0.1f);
}

TEST_P(OwnMoves, ACrawlerGoesRoundInsideAndOutsideCorners) {
  config.halfExtents = {0.25f, 0.25f};
  config.rightSide = variant.winding() > 0 ? RightSide::clockwise : RightSide::counterClockwise;
  block({-2, -1}, {3, 0});
  block({2, 0}, {3, 2});
  start({0, 0});
  motor.add(Crawler{});
  std::string floors;
  // Its centre goes once round the L, a quarter of a metre out.
  const float round = 2 * (5.5f + 3.5f);
  for (int i = 0; i < std::lround(round / 4 / dt); ++i) {
    step({});
    ASSERT_GT(depthIn(BodyType::fixed), -4 * dt - flush);
    const b2Vec2 up = mirrored(controller.up());
    const std::string name = fmt::format("{:+.0f}{:+.0f} ", up.x + 0.0f, up.y + 0.0f);
    if (floors.size() < 5 || floors.substr(floors.size() - 5) != name) floors += name;
  }
  EXPECT_EQ(floors, "+0+1 -1+0 +0+1 +1+0 +0-1 -1+0 +0+1 ");
  EXPECT_NEAR(x(), 0, 6 * 4 * dt);
}

TEST_P(OwnMoves, AWallRunLastsAsLongAsItsStaminaWhichLandingGivesBack) {
  floor();
  block({0.4f, 0}, {2, 30});
  start({0, 0});
  motor.add(WallRun{});
  for (int round = 0; round < 2; ++round) {
    until([&] { return last.events.has("exhausted"); }, withExtra(0, forward));
    EXPECT_NEAR(y(), 8 * (0.6f + dt / 2), 8 * dt / 2 + flush);
    until([&] { return last.events.landed; }, withExtra(0, forward));
  }
}

TEST_P(OwnMoves, AWallJumpEndsAWallRun) {
  block({0.4f, -9}, {2, 30});
  start({0, 0});
  motor.add(WallRun{});
  stay(MotorState::custom, 0.1f, withExtra(0, forward));
  stay(MotorState::rising, 0.1f, withExtra(0, {1, true}));
  EXPECT_TRUE(events == "wall " && velocity().x == -7) << events;
}

template <class Move>
void expectRouteOnlyWith(const Move& move, MotorScene& scene, b2Vec2 goal) {
  const auto search = [&] {
    RouteSearch route{scene.motor, scene.controller, positionOf(scene.body), scene.dt, {goal, 2'000'000}};
    return std::pair{route.advance(scene.body, 2'000'000).state, route.buttons()};
  };
  EXPECT_EQ(search().first, RouteState::exhausted);
  scene.motor.add(move);
  const auto [state, buttons] = search();
  ASSERT_EQ(state, RouteState::found);
  for (const MotorInput& input : buttons) scene.stepAsGiven(input);
  EXPECT_TRUE(std::abs(scene.x() - goal.x) <= 0.4f + flush &&
              std::abs(scene.y() + 0.8f - goal.y) <= 0.8f + flush);
}

TEST(OwnMovesInASearch, AGlideCrossesAGapThatNoJumpDoes) {
  MotorScene scene;
  scene.block({-2, -1}, {0, 0});
  scene.block({12, -1}, {14, 0});
  scene.settings.wallJumpSpeed = scene.settings.dashSpeed = 0;
  scene.start({-1, 0});
  Glide glide;
  glide.sinkSpeed = 1;
  expectRouteOnlyWith(glide, scene, {13, 0.5f});
}

TEST(OwnMovesInASearch, ItFindsTheButtonOfAWallRun) {
  MotorScene scene;
  scene.block({-3, -1}, {0, 0});
  scene.block({0, -1}, {2, 5});
  scene.settings.wallJumpSpeed = 0;
  scene.start({-1, 0});
  WallRun run;
  run.button = 5;
  expectRouteOnlyWith(run, scene, {1, 5.5f});
}

TEST_P(Carrying, ACrateIsPickedUpCarriedAndThrownOrElseDroppedByAHit) {
  floor();
  for (const bool isHit : {false, true}) {
    ShapeDef box = boxShape({0.6f, 0}, {1.4f, 0.8f});
    box.density = 20;
    const Body crate = addBlockBody(BodyType::dynamic, box);
    Character& hero = join({0, 0});
    hero.motor().add(Carry{});
    hero.motor().setFacing(ahead());
    Hands hands;
    std::string story;
    const auto act = [&](float seconds, const MotorInput& input) {
      hero.input = input;
      for (long i = 0; i < std::lround(seconds / dt); ++i) {
        ASSERT_EQ(characters.step(dt), Status::ok);
        hands.update(hero);
        stage.step(dt);
        if (const char* const event = hero.result().events.custom[0]) story += fmt::format("{} ", event);
      }
    };
    act(0.1f, withExtra(1));
    act(1, {variant.mirror});
    EXPECT_NEAR(mirrored(hero.motor().velocity()).x, 0.6f * 7, 1e-3f);
    EXPECT_TRUE(isNear(placeOf(crate) - feetOf(hero), {0, 1.6f + 0.44f}, flush));
    act(0.2f, {});
    const float released = placeOf(crate).x;
    if (isHit) hero.motor().launch(mirrored({-8, 0.5f}), 0.3f);
    act(dt, withExtra(1));
    EXPECT_EQ(story, isHit ? "pickedUp dropped " : "pickedUp threw ");
    EXPECT_NEAR(placeOf(crate).x - released, (isHit ? -8 : 9) * dt, flush);
    const Body own = hero.body();
    characters.remove(hero.id());
    destroy(own);
    destroy(crate);
  }
}

}  // namespace
}  // namespace foothold::test
