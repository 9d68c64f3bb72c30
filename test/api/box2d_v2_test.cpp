// What only Box2D 2.4 has.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

TEST(Box2D2, ChangesAreRefusedDuringAStep) {
  struct Listener : b2ContactListener {
    Scene* scene = nullptr;
    std::vector<Status> statuses;
    void BeginContact(b2Contact* /*contact*/) override {
      statuses = {applyDisplacement(scene->body, {9, 0}, scene->dt),
                  drivePlatform(scene->body, {9, 0}, 0, scene->dt),
                  scene->controller.teleport(scene->body, {9, 0}), pushBodies(scene->result, {}, scene->dt)};
    }
  } listener;
  Scene scene;
  listener.scene = &scene;
  scene.stage.world()->SetContactListener(&listener);
  scene.floor();
  scene.addBlockBody(BodyType::dynamic, boxShape({5, 1}, {6, 2}));
  scene.stand({0, 0});
  scene.idle(1);
  EXPECT_EQ(listener.statuses, std::vector<Status>(4, Status::worldLocked));
  EXPECT_TRUE(isNear(scene.feet(), {0, 0}, noDrift));
}

TEST(Box2D2, TheOriginMayBeShiftedBetweenMoves) {
  Scene scene;
  const Body deck = scene.addBlockBody(BodyType::kinematic, boxShape({-2, -1}, {2, 0}));
  scene.add(sensor(boxShape({-1, 0}, {1, 1})));
  scene.stand({0, 0});
  scene.setVelocity(deck, {3, 0});
  SensorTracker tracker;
  std::size_t leaves = 0;
  scene.idle(1, [&] {
    ASSERT_TRUE(scene.grounded() && isNear(scene.feet() - scene.placeOf(deck), {0, 0.5f}, 1e-3f));
    leaves += tracker.update(scene.body, scene.result).exited.size();
    scene.stage.world()->ShiftOrigin({5, -5});
  });
  EXPECT_EQ(leaves, 1U);
}

TEST(Box2D2, AOneSidedEdgeBlocksOnlyFromItsFront) {
  Scene scene;
  b2EdgeShape edge;
  edge.SetOneSided({9, 3}, {5, 3}, {-5, 3}, {-9, 3});
  scene.addBody(BodyType::fixed)->CreateFixture(&edge, 0);
  scene.spawn({0, 0});
  scene.move({0, 5});
  EXPECT_NEAR(scene.y(), 5, noDrift);
  scene.move({0, -5});
  EXPECT_NEAR(scene.y(), 3, noDrift);
}

TEST(Box2D2, ABodyThatIsAsleepCarriesNothing) {
  Scene scene;
  b2BodyDef def;
  def.type = b2_kinematicBody;
  def.awake = false;
  def.linearVelocity = {2, 0};
  scene.add(scene.stage.world()->CreateBody(&def), boxShape({-5, -1}, {5, 0}));
  scene.spawn({0, 0});
  scene.idle(1);
  EXPECT_TRUE(isNear(scene.feet(), {0, 0}, noDrift));
}

TEST(Box2D2, APolygonsOwnRadiusRoundsIt) {
  Scene scene;
  b2PolygonShape slab;
  slab.SetAsBox(2, 1, {0, -1}, 0);
  slab.m_radius = 0.2f;
  scene.addBody(BodyType::fixed)->CreateFixture(&slab, 0);
  scene.stand({0, 1});
  EXPECT_NEAR(scene.y(), 0.2f, noDrift);
  scene.stand({2.52f, 1});
  EXPECT_NEAR(scene.y(), 0.16f, noDrift);
}

TEST(Box2D2, AShapeThatFitsIsNotWrittenAgain) {
  Scene scene;
  scene.spawn({0, 0});
  ASSERT_EQ(fitShape(scene.body, scene.controller), Status::ok);
  b2Vec2& centroid = static_cast<b2PolygonShape*>(scene.body->GetFixtureList()->GetShape())->m_centroid;
  centroid.x = 0.1f;
  ASSERT_EQ(fitShape(scene.body, scene.controller), Status::ok);
  EXPECT_EQ(centroid.x, 0.1f);
}

}  // namespace
}  // namespace foothold::test
