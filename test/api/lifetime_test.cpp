// The controller keeps nothing of the world's between moves. AddressSanitizer is the main witness here.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

static_assert(std::is_trivially_copyable_v<Controller2D> && std::is_trivially_copyable_v<SensorTracker>);

TEST(Lifetime, ThePlatformUnderfootMayBeDestroyedAndItsPlaceReused) {
  Scene scene;
  const Body deck = scene.addBlockBody(BodyType::kinematic, boxShape({-2, -1}, {2, 0}));
  scene.stand({0, 0});
  scene.setVelocity(deck, {3, 0});
  scene.tick();
  scene.destroy(deck);
  scene.setVelocity(scene.addBlockBody(BodyType::kinematic, boxShape({8, -1}, {9, 0})), {9, 9});
  scene.move({0, -0.1f});
  EXPECT_TRUE(!scene.grounded() && isNear(scene.moved(), {3 * scene.dt, -0.1f}, noDrift))
      << "it keeps the old platform's pace for that step";
}

TEST(Lifetime, AControllerAndATrackerOutliveTheirWorld) {
  Controller2D controller;
  SensorTracker tracker;
  {
    Scene first;
    first.floor();
    first.add(sensor(boxShape({-1, 0}, {1, 1})));
    first.stand({0, 0});
    ASSERT_EQ(tracker.update(first.body, first.result).entered.size(), 1U);
    controller = first.controller;
  }
  Scene second;
  second.block({-1, -6}, {1, -5});
  second.spawn({0, 0});
  second.controller = controller;
  second.move({0, -9});
  EXPECT_TRUE(second.grounded() && isNear(second.feet(), {0, -5}, noDrift));
  EXPECT_TRUE(tracker.update(second.body, second.result).exited.empty());
}

}  // namespace
}  // namespace foothold::test
