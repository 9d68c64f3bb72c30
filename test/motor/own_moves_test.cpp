// The examples of moves that a game teaches the motor.
#include "motor/driver.hpp"
#include "moves/crawler.hpp"
#include "moves/glide.hpp"
#include "moves/ground_pound.hpp"
#include "moves/slope_slide.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_MOTOR_SUITE(OwnMoves);

TEST_P(OwnMoves, AGlideSinksSteadilyAndIsSteered) {
  start({0, 50});
  hold(1, {});
  for (int i = 0; i < variant.rate; ++i) {
    MotorInput input{variant.mirror, true};
    Glide{}.apply(motor, controller, last, input);
    stepAsGiven(input);
    ASSERT_NEAR(speed().y, -2, 1e-3f);
  }
  EXPECT_NEAR(speed().x, 7, 1e-3f);
}

TEST_P(OwnMoves, AGroundPoundPausesAndPlunges) {
  floor();
  start({0, 9});
  GroundPound pound;
  float time = -dt;
  for (bool hasHit = false; !hasHit && time < 2; time += dt) {
    MotorInput input{1, false, time < 0};
    hasHit = pound.apply(controller, last, input, dt);
    if (!hasHit) stepAsGiven(input);
  }
  EXPECT_NEAR(time, 0.2f + 9.0f / 30 + dt / 2, 1.6f * dt);
  EXPECT_TRUE(x() == 0 && last.events.landingSpeed == 30);
}

TEST_P(OwnMoves, ASlideGainsWhatTheSlopeGivesLessFriction) {
  ground({{-8, 6}, {40, -30}});
  start({0.4f, 0});
  for (int i = 0; i < variant.rate; ++i) {
    MotorInput input = crouching;
    SlopeSlide{}.apply(motor, controller, last, input, dt);
    stepAsGiven(input);
    ASSERT_TRUE(grounded());
  }
  EXPECT_TRUE(isNear(speed(), 30 * (0.6f - 0.1f * 0.8f) * b2Vec2{0.8f, -0.6f}, 0.01f));
}

TEST_P(OwnMoves, ACrawlerGoesRoundInsideAndOutsideCorners) {
  config.halfExtents = {0.25f, 0.25f};
  config.rightSide = variant.winding() > 0 ? RightSide::clockwise : RightSide::counterClockwise;
  block({-2, -1}, {3, 0});
  block({2, 0}, {3, 2});
  start({0, 0});
  Crawler crawler;
  std::string floors;
  // Its centre goes once round the L, a quarter of a metre out.
  const float round = 2 * (5.5f + 3.5f);
  for (int i = 0; i < std::lround(round / 4 / dt); ++i) {
    stepAsGiven(crawler.next(controller, last));
    ASSERT_GT(depthIn(BodyType::fixed), -4 * dt - flush);
    const b2Vec2 up = mirrored(controller.up());
    const std::string name = fmt::format("{:+.0f}{:+.0f} ", up.x + 0.0f, up.y + 0.0f);
    if (floors.size() < 5 || floors.substr(floors.size() - 5) != name) floors += name;
  }
  EXPECT_EQ(floors, "+0+1 -1+0 +0+1 +1+0 +0-1 -1+0 +0+1 ");
  EXPECT_NEAR(x(), 0, 6 * 4 * dt);
}

}  // namespace
}  // namespace foothold::test
