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

TEST(Box2D2, CharactersRefuseToStepDuringAStep) {
  struct Listener : b2ContactListener {
    Characters characters;
    Status status = Status::ok;
    void BeginContact(b2Contact* /*contact*/) override { status = characters.step(0.01f); }
  } listener;
  Scene scene;
  scene.stage.world()->SetContactListener(&listener);
  listener.characters.add(scene.addBody(BodyType::kinematic, {0, 5}));
  scene.floor();
  scene.addBlockBody(BodyType::dynamic, boxShape({5, 0}, {6, 1}));
  scene.stage.step(scene.dt);
  EXPECT_EQ(listener.status, Status::worldLocked);
}

TEST(Box2D2, AOneWayHoldsABodyThatHasSunkInUnlessThatIsRisingOrTheSettingsAreBad) {
  const auto holds = [](float depth, float riseSpeed, const Config& config, float angle = 0) {
    Scene scene;
    scene.add(oneWay(boxShape({-9, -1}, {9, 0})));
    const Body crate = scene.addBody(BodyType::dynamic, {0, 0.52f - depth}, angle);
    scene.add(crate, boxShape({-0.5f, -0.5f}, {0.5f, 0.5f}));
    scene.setVelocity(crate, {0, riseSpeed});
    scene.stage.world()->Step(0, 1, 1);
    return keepsContact(crate->GetContactList()->contact, config);
  };
  Config config = Scene{}.config;
  // A skin always holds, and two do unless it rises at over 30 skins a second.
  EXPECT_TRUE(holds(0.01f, 5, config) && holds(0.025f, 0.4f, config));
  EXPECT_FALSE(holds(0.025f, 0.5f, config) || holds(0.04f, 0, config));
  EXPECT_FALSE(holds(0.022f, 0, config, 0.03f) || holds(0.022f, 0, config, -0.03f)) << "by its deeper corner";
  EXPECT_TRUE(keepsContact(nullptr, config));
  for (const b2Vec2 up : {b2Vec2{0, 0}, b2Vec2{0, std::numeric_limits<float>::quiet_NaN()}}) {
    config.up = up;
    EXPECT_TRUE(holds(0.2f, 0, config));
  }
}

TEST(Box2D2, ACharacterWhoseBodyIsMadeDynamicIsLeftToBox2D) {
  Scene scene;
  Characters characters;
  const Body body = scene.addBody(BodyType::kinematic);
  const CharacterId id = characters.add(body);
  body->SetType(b2_dynamicBody);
  body->SetLinearVelocity({3, 0});
  characters.step(scene.dt);
  EXPECT_EQ(characters.get(id)->result().move.status, Status::notKinematic);
  EXPECT_EQ(body->GetLinearVelocity().x, 3);
}

}  // namespace
}  // namespace foothold::test
