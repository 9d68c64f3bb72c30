// The recipes of "The motor", "More moves", "Rehearsals and routes" and "Replacing a dynamic player".
#include <foothold/route.hpp>

#include "recipes/recipe.hpp"

namespace foothold::test {
namespace {

// The default motor, by mechanics.
constexpr float riseGravity = 2 * 2.4f / (0.38f * 0.38f);

TEST_F(Recipe, TheMotorJumpsToItsHeightAndThuds) {
  floor();
  stand({0, 0});
#include "motor.inc"
  const float stickX = 0;
  bool jumpHeld = false;
  float thud = 0;
  float peak = 0;
  const auto playThud = [&](float speed) { thud = speed; };
  const auto step = [&] {
#include "motor-step.inc"
    peak = std::max(peak, y());
  };
  repeat(0.1f, step);
  jumpHeld = true;
  repeat(1, step);
  EXPECT_NEAR(peak, 3, 1e-3f);
  EXPECT_NEAR(thud, std::sqrt(1.5f) * 2 * 3 / 0.38f, 1.1f);
}

TEST_F(Recipe, KnockbackSpringsStompsAndCrystals) {
  floor();
  const auto after = [&](bool wasHit, bool isOnSpring, bool stomped, bool tookCrystal) {
#include "momentum.inc"
  };
  stand({0, 0});
  drive(0.1f, {});
  after(true, false, false, false);
  drive(0.2f, {1});
  EXPECT_NEAR(x(), -8 * 0.2f, 0.05f);
  drive(1, {});
  after(false, true, false, false);
  drive(0.6f, {});
  EXPECT_NEAR(y(), 20 * 20 / (2 * riseGravity), 0.01f);
  after(false, false, true, false);
  drive(dt, {});
  EXPECT_EQ(last.events.jumped, Jump::triggered);
  drive(0.2f, {0, false, false, true});
  drive(dt, {});
  after(false, false, false, true);
  drive(dt, {0, false, false, true});
  EXPECT_TRUE(last.events.dashed);
}

TEST_F(Recipe, IceIsTenTimesSlowerToGetGoingOn) {
  const auto isIce = is(floor());
  stand({0, 0});
#include "ice.inc"
  drive(0.1f, {}, options);
  drive(0.5f, {1}, options);
  EXPECT_NEAR(motor.velocity().x, 3.5f, 1e-3f);
}

TEST_F(Recipe, ALadderIsNamedByACallback) {
  const auto isLadder = is(add(sensor(boxShape({-1, 0}, {1, 9}))));
  spawn({0, 1});
#include "more-moves.inc"
  EXPECT_EQ(motor.step(controller, body, {0, false, false, false, 1}, dt, options).state,
            MotorState::climbing);
}

TEST_F(Recipe, ARopeIsReeledIn) {
  spawn({0, -0.8f});
  const b2Vec2 anchor{0, 5};
  float ropeLength = 5;
  const float stickY = 1;
  const bool grabHeld = true;
  repeat(0.5f, [&] {
#include "rope.inc"
    applyDisplacement(body, motor.step(controller, body, input, dt).move.displacement, dt);
  });
  EXPECT_TRUE(isNear(positionOf(body), {0, 2}, 1e-3f));
}

#include "ability.inc"

TEST_F(Recipe, AJetpackRisesUntilItsFuelRunsOutAndSurvivesASave) {
  floor();
  spawn({0, 0});
  Character& player = join();
#include "add-ability.inc"
  const bool jetHeld = true;
  int sputters = 0;
  double fuel = 1;
  const auto playSputter = [&] { ++sputters; };
  const auto drawFuel = [&](double left) { fuel = left; };
  const auto report = [](const char* cause) { ADD_FAILURE() << cause; };
  const auto step = [&] {
#include "add-ability-step.inc"
  };
  repeat(0.5f, step);
#include "save.inc"
  repeat(0.6f, step);
  EXPECT_EQ(sputters, 1);
#include "save-step.inc"
  repeat(0.25f, step);
  EXPECT_NEAR(fuel, 0.25, 1e-4);
  EXPECT_NEAR(y(), 6 * (0.75f - 6.0f / 40 / 2), 1e-3f);
}

TEST_F(Recipe, SettingsAreReadFromText) {
  const auto report = [](const std::string& cause) { ADD_FAILURE() << cause; };
#include "settings-text.inc"
  EXPECT_NE(whole.find("jumpHeight = 3.5\n"), std::string::npos);
}

TEST_F(Recipe, TheDrawnArcIsTheOneThatIsJumped) {
  floor();
  stand({0, 0});
  drive(0.1f, {});
  b2Vec2 position = positionOf(body);
  Points arc;
  const auto drawLine = [&](b2Vec2 /*from*/, b2Vec2 to) { arc.push_back(to); };
#include "arc.inc"
  EXPECT_NEAR(arc[22].y, 0.8f + 2.4f, 1e-3f);
  drive(1, {1, true});
  EXPECT_TRUE(isNear(positionOf(body), arc.back(), 0.002f));
}

TEST_F(Recipe, ARouteLeadsOverTheSpikes) {
  floor();
  const auto isSpike = is(add(sensor(boxShape({2, 0}, {4, 0.5f}))));
  stand({0, 0});
  const b2Vec2 position = positionOf(body);
  const b2Vec2 goal{8, 0.5f};
  std::vector<MotorInput> route;
#include "route.inc"
  for (int frame = 0; frame < 100 && route.empty(); ++frame) {
#include "route-step.inc"
  }
  for (const MotorInput& buttons : route) {
    drive(dt, buttons);
    ASSERT_TRUE(last.move.sensors.empty());
  }
  EXPECT_NEAR(x(), 8, 0.4f + flush);
}

}  // namespace
}  // namespace foothold::test
