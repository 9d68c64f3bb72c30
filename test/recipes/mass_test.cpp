// The recipes of "Mass and dynamic bodies".
#include "recipes/recipe.hpp"

namespace foothold::test {
namespace {

TEST_F(Recipe, ALoneControllerPushesACrate) {
  floor();
  const Body crate = addCrate({1, 0}, 10);
  stand({0, 0});
#include "push.inc"
  repeatMove(1, [&] {
    velocity.x = 3;
    result = controller.move(body, dt * velocity, dt);
#include "push-step.inc"
  });
  EXPECT_NEAR(positionOf(crate).x, 0.4f + 3 + 0.5f, 0.4f);
}

TEST_F(Recipe, ABoulderSharesItsMomentumWithTheReadmesLoop) {
  body = addBody(BodyType::kinematic, {0, 50.7f});
#include "controller.inc"
  fitShape(body, controller);
  setVelocity(addCrate({-2, 50.3f}, 314), {5, 0});
  const bool jumpPressed = false;
  repeat(0.6f, [&] {
#include "controller-step.inc"
  });
  EXPECT_NEAR(velocity.x, 4.09f, 0.05f);
}

#ifdef b2_polygonRadius
struct PreSolver : b2ContactListener {
  Config config;
  MoveOptions options;

  void watch(detail::box2d::World world, Body /*loot*/) { world->SetContactListener(this); }
  void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override {
#include "one-way-bodies.inc"
  }
};
#else
struct PreSolver {
  Config config;
  MoveOptions options;

  bool keeps(Shape shapeA, Shape shapeB, const b2Manifold* manifold) const {
#include "one-way-bodies.inc"
  }

  void watch(detail::box2d::World world, Body loot) {
    b2Shape_EnablePreSolveEvents(solidShapeOf(loot), true);
    const auto callback = [](Shape a, Shape b, b2Manifold* manifold, void* self) {
      const bool isKept = static_cast<PreSolver*>(self)->keeps(a, b, manifold);
#ifdef FOOTHOLD_BOX2D_3_2
      if (!isKept) manifold->pointCount = 0;
#else
      return isKept;
#endif
    };
#ifdef FOOTHOLD_BOX2D_3_2
    const auto continuous = [](Shape a, Shape b, b2Vec2 point, b2Vec2 normal, void* self) {
      return keepsContact(a, b, point, normal, static_cast<PreSolver*>(self)->config);
    };
    b2World_SetPreSolveCallback(world, callback, continuous, this);
#else
    b2World_SetPreSolveCallback(world, callback, this);
#endif
  }
};
#endif

TEST_F(Recipe, LootIsThrownUpOnToAOneWayPlatform) {
  add(oneWay(boxShape({-9, 1.8f}, {9, 2})));
  const Body loot = addCrate({0, 0}, 1);
  PreSolver listener;
  listener.config = config;
  listener.watch(stage.world(), loot);
  setVelocity(loot, {0, 14});
  repeat(2, [] {});
  EXPECT_NEAR(positionOf(loot).y, 2.5f, 0.021f);
}

}  // namespace
}  // namespace foothold::test
