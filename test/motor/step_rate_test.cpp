// The same buttons at the same times give the same path at any step rate.
#include "motor/driver.hpp"
#include "scenario/random.hpp"

namespace foothold::test {
namespace {

enum class Medium { ground, air, water };

// The place after each thirtieth of a second, with new buttons every few.
Points pathAt(int rate, Medium medium, std::uint64_t seed) {
  MotorScene scene{Variant{1, rate}};
  detail::Random random{seed};
  scene.settings.waterMask = waterBit;
  scene.settings.airJumps = 100;
  scene.settings.canAimDash = medium != Medium::ground;
  scene.settings.apexGravityScale = random.oneOf({1.0f, 0.5f});
  scene.settings.waterDrag = random.oneOf({5.0f, 20.0f});
  scene.settings.dashCooldown = 0.31f;
  if (medium == Medium::ground) scene.floor();
  if (medium == Medium::water) scene.add(zone(waterBit, {-99, -99}, {99, 99}));
  scene.motor = Motor{scene.settings};
  scene.spawn({0, 0});
  Points path;
  MotorInput input;
  for (int tick = 0; tick < 90; ++tick) {
    if (random.chance(0.2f)) {
      input = {random.oneOf({-1.0f, 0.0f, 0.3f, 1.0f}), medium == Medium::air && random.chance(0.5f), false,
               random.chance(0.2f), random.oneOf({-1.0f, 0.0f, 1.0f})};
    }
    // A swimmer that is thrown upward is taken to be leaving the water.
    if (random.chance(0.02f))
      scene.motor.launch({random.between(-15, 15), medium == Medium::air ? 9.0f : 0},
                         random.between(0, 0.3f));
    scene.hold(1.0f / 30, input);
    path.push_back(scene.feet());
  }
  return path;
}

TEST(StepRate, RunsJumpsDashesLaunchesAndSwimsStayWithinACentimetre) {
  for (const Medium medium : {Medium::ground, Medium::air, Medium::water}) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
      const Points finest = pathAt(240, medium, seed);
      for (const int rate : {30, 60, 90}) {
        const Points path = pathAt(rate, medium, seed);
        for (std::size_t i = 0; i < path.size(); ++i) {
          ASSERT_TRUE(isNear(path[i], finest[i], 0.01f)) << "medium " << static_cast<int>(medium) << ", seed "
                                                         << seed << ", " << rate << " Hz, tick " << i;
        }
      }
    }
  }
}

FOOTHOLD_MOTOR_SUITE(AnyRate);

TEST_P(AnyRate, ARunAndItsBrakingAreAsLongAsMechanicsSays) {
  floor();
  start({0, 0});
  hold(0.5f, forward);
  EXPECT_NEAR(x(), 7 * (0.5f - 0.1f / 2), 1e-4f);
  hold(0.5f, {});
  EXPECT_NEAR(x(), 7 * (0.5f - 0.1f / 2 + 0.07f / 2), 1e-4f);
}

TEST_P(AnyRate, AJumpFromAStandstillFollowsItsArc) {
  floor();
  start({0, 0});
  hold(0.5f, {1, true});
  EXPECT_TRUE(isNear(feet(), {7 * (0.5f - 0.1f / 0.65f / 2), 2.4f - fallGravity * 0.12f * 0.12f / 2}, 1e-4f));
}

}  // namespace
}  // namespace foothold::test
