// Levels with more shapes near the box than a move can keep, or even list.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_SCENE_SUITE(Dense, variants());

TEST_P(Dense, TinyTilesAreWalkedAndStopItAtAWall) {
  for (const int perMetre : {50, 200}) {
    Scene scene{variant};
    const float size = 1 / static_cast<float>(perMetre);
    scene.mayOverlap = true;  // The driver's own check of so many shapes is slow.
    scene.tiles({-1, -3 * size}, 3 * perMetre, 3, size);
    scene.tiles({1.5f, 1}, 1, perMetre / 4, size);
    scene.spawn({0, 0});
    scene.run(0.3f, runSpeed, [&] { ASSERT_TRUE(scene.grounded()); });
    EXPECT_TRUE(isNear(scene.feet(), {1.1f, 0}, noDrift) && scene.wallAhead()) << perMetre;
  }
}

TEST_P(Dense, AFineChainCarriesItsWalker) {
  const Body train = addBody(BodyType::kinematic);
  ShapeDef chain{Form::chain, {}};
  for (int i = 300; i > -100; --i) chain.points.push_back(0.01f * b2Vec2{static_cast<float>(i), 0});
  add(train, chain);
  stand({0, 0});
  setVelocity(train, {3, 1});
  run(0.3f, runSpeed, [&] { ASSERT_TRUE(grounded()); });
  EXPECT_TRUE(isNear(feet(), {2.7f, 0.3f}, 1e-4f));
}

TEST_P(Dense, TheFirstSensorsAreListedInOrderAndHideNoSolid) {
  std::vector<Shape> coins;
  coins.reserve(500);
  for (int i = 0; i < 500; ++i)
    coins.push_back(add(sensor({Form::circle, {{0.6f + 0.001f * static_cast<float>(i), 1}}, 0.1f})));
  block({1.1f, -9}, {2, 9});
  spawn({0, 0});
  move({0.8f, 0});
  EXPECT_NEAR(x(), 0.7f, noDrift);
  ASSERT_TRUE(result.sensors.truncated());
  for (std::size_t i = 0; i < result.sensors.size(); ++i) EXPECT_TRUE(same(result.sensors[i], coins[i])) << i;
}

}  // namespace
}  // namespace foothold::test
