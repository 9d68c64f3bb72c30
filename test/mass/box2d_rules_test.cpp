// Box2D's own rules, where they differ between its versions.
#include "mass/yard.hpp"

namespace foothold::test {
namespace {

FOOTHOLD_YARD_SUITE(Box2DRules);

#ifdef b2_polygonRadius

TEST_P(Box2DRules, TheContactFilterIsAsked) {
  struct Filter : b2ContactFilter {
    Shape passed{};
    Shape met{};
    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override {
      return b != passed && (b == met || b2ContactFilter::ShouldCollide(a, b));
    }
  } filter;
  stage.world()->SetContactFilter(&filter);
  filter.met = add({Form::edge, {{-9, 0}, {9, 0}}, 0, {1, 0, 0}});
  filter.passed = block({2, 0}, {3, 3});
  Character& hero = join({0, 0});
  steer(hero, 1);
  play(1);
  EXPECT_TRUE(feetOf(hero).x > 6 && stands(hero));
}

TEST_P(Box2DRules, AJointWithCollideConnectedStillBlocks) {
  floor();
  Character& hero = join({0, 0});
  b2DistanceJointDef lead;
  lead.bodyA = hero.body();
  lead.bodyB = addCrate({2, 0}, {3, 2}, 10'000);
  lead.collideConnected = true;
  lead.minLength = 0;
  lead.maxLength = 9;
  stage.world()->CreateJoint(&lead);
  steer(hero, 1);
  play(1);
  EXPECT_NEAR(feetOf(hero).x, 1.6f, 0.03f);
  // So does a character that the joint has nothing to do with.
  join({-1, 0});
  steer(hero, -1);
  play(1);
  EXPECT_NEAR(feetOf(hero).x, -0.2f, flush);
}

TEST_P(Box2DRules, ItOutweighsTheCounterweightOfALightPlatformOnAPulley) {
  const Body platform = addCrate({-1, -0.2f}, {1, 0}, 5);
  const Body counterweight = addCrate({5, -1}, {6, 0}, 45);
  platform->SetFixedRotation(true);
  b2PulleyJointDef pulley;
  pulley.Initialize(platform, counterweight, mirrored({0, 20}), mirrored({5.5f, 20}), positionOf(platform),
                    positionOf(counterweight), 1);
  stage.world()->CreateJoint(&pulley);
  join({0, 0.02f});
  play(1);
  const float before = velocityOf(platform).y;
  play(0.5f);
  EXPECT_NEAR((before - velocityOf(platform).y) / 0.5f, earthGravity * (75 - 45) / (75 + 45), 0.1f);
}

TEST_P(Box2DRules, ACategoryThatAFixtureCannotHoldIsRefused) {
  def.config.category = 1U << 20U;
  EXPECT_EQ(validate(def), "Config::category is 1048576, but must be within the low 16 bits on Box2D 2.4");
  def.config.category = 1;
  def.config.group = 40'000;
  EXPECT_NE(validate(def), "");
}

TEST_P(Box2DRules, ShiftingTheOriginByALittleIsNoMotion) {
  floor();
  Character& hero = join({0, 0});
  for (int i = 0; i < 4; ++i) {
    step();
    stage.world()->ShiftOrigin(mirrored({0.5f, 0.25f}));
  }
  EXPECT_TRUE(isNear(feetOf(hero), {-2, -1}, noDrift));
}

#else

TEST_P(Box2DRules, ABeltCarriesItAsItDoesACrate) {
  const Shape belt = floor();
  b2SurfaceMaterial material = b2Shape_GetSurfaceMaterial(belt);
  material.tangentSpeed = 2;
#ifdef FOOTHOLD_BOX2D_3_2
  b2Shape_SetSurfaceMaterial(belt, &material);
#else
  b2Shape_SetSurfaceMaterial(belt, material);
#endif
  const Body crate = addCrate({20, 0}, {21, 0.5f}, 10);
  Character& hero = join({0, 0});
  play(1);
  EXPECT_NEAR(std::abs(velocityOf(crate).x), 2, 0.01f);
  EXPECT_NEAR(velocityOf(hero.body()).x, velocityOf(crate).x, 0.01f);
}

TEST_P(Box2DRules, MassDataOnItsBodyDoesNotSinkIt) {
  floor();
  Character& hero = join({0, 0});
  b2Body_SetMassData(hero.body(), {70, {0, 0}, 10});
  play(2, [&] { ASSERT_TRUE(isNear(feetOf(hero), {0, 0}, noDrift)); });
}

TEST_P(Box2DRules, ACapsuleBecomesTheBox) {
  const Body own = addBody(BodyType::kinematic);
  const Shape capsule = stage.addShape(own, {Form::capsule, {{0, -0.3f}, {0, 0.3f}}, 0.4f}).front();
  ASSERT_EQ(fitShape(own, Controller2D{def.config}), Status::ok);
  EXPECT_TRUE(b2Body_GetShapeCount(own) == 1 && b2Shape_GetType(capsule) == b2_polygonShape);
}

TEST_P(Box2DRules, SensorsAndContactsBeginOnceHoweverOftenItIsRefitted) {
  floor();
  b2ShapeDef zone = b2DefaultShapeDef();
  zone.isSensor = zone.enableSensorEvents = true;
  const b2Polygon area = b2MakeBox(3, 3);
  b2CreatePolygonShape(addBody(BodyType::fixed), &zone, &area);
  Character& hero = join({0, 0});
  b2Shape_EnableContactEvents(solidShapeOf(addCrate({-0.3f, 1.41f}, {0.3f, 1.8f}, 10)), true);
  int sensorBegins = 0;
  int headBegins = 0;
  float wobble = 0.002f;
  play(1, [&] {
    const b2SensorEvents sensed = b2World_GetSensorEvents(stage.world());
    sensorBegins += sensed.beginCount;
    headBegins += b2World_GetContactEvents(stage.world()).beginCount;
    if (headBegins > 0) hero.controller().setUp(mirrored({wobble = -wobble, 1}));
  });
  EXPECT_TRUE(sensorBegins == 1 && headBegins == 1) << sensorBegins << " " << headBegins;
}

TEST_P(Box2DRules, ACallFromInsideACallbackIsRefused) {
  struct Call {
    Yard* yard;
    Body body;
    std::vector<Status> statuses;
  } call{this, join({0, 0}).body(), {}};
  const auto filter = [](Shape /*a*/, Shape /*b*/, void* context) {
    auto& [yard, own, statuses] = *static_cast<Call*>(context);
    statuses = {Controller2D{}.move(own, {0, -1}, yard->dt).status, applyDisplacement(own, {1, 0}, yard->dt),
                yard->characters.step(yard->dt)};
    return true;
  };
  // A debug build of Box2D would stop the program.
  b2SetAssertFcn([](const char* /*condition*/, const char* /*file*/, int /*line*/) { return 0; });
  b2World_SetCustomFilterCallback(stage.world(), filter, &call);
  floor();
  b2ShapeDef shape = b2DefaultShapeDef();
#ifdef FOOTHOLD_BOX2D_3_2
  shape.enableCustomFiltering = true;
#endif
  const b2Circle ball{{0, 0}, 0.5f};
  b2CreateCircleShape(addBody(BodyType::dynamic, {5, 0.5f}), &shape, &ball);
  step();
  b2SetAssertFcn([](const char* /*condition*/, const char* /*file*/, int /*line*/) { return 1; });
  EXPECT_EQ(call.statuses, std::vector<Status>(3, Status::worldLocked));
}

TEST_P(Box2DRules, ARollbackOnASlowLiftThatMayNotSleepGivesTheSamePath) {
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-2, -1}, {2, 0}));
  b2Body_EnableSleep(lift, false);
  setVelocity(lift, {0, 0.04f});
  const CharacterId id = join({0, 0}).id();
  play(0.3f);
  const Characters saved = characters;
  const auto bodies = stage.save();
  play(1);
  const b2Vec2 end = feetOf(*characters.get(id));
  characters = saved;
  Stage::restore(bodies);
  play(1);
  EXPECT_TRUE(isNear(feetOf(*characters.get(id)), end, 0));
  EXPECT_NEAR(end.y, 1.3f * 0.04f, flush);
}

TEST_P(Box2DRules, AShapeTooFarOutIsRefused) {
  const Body far = addBody(BodyType::kinematic, {150'000, 0});
  EXPECT_EQ(fitShape(far, Controller2D{}), Status::outOfRange);
}

#ifdef FOOTHOLD_BOX2D_3_2
TEST_P(Box2DRules, APlatformDoesNotMoveAlongALockedAxis) {
  const Body platform = addBlockBody(BodyType::kinematic, boxShape({-2, -1}, {2, 0}));
  b2Body_SetMotionLocks(platform, {true, false, false});
  Character& hero = join({0, 0});
  play(1, [&] { b2Body_SetLinearVelocity(platform, mirrored({3, 1})); });
  EXPECT_TRUE(isNear(feetOf(hero), placeOf(platform) + b2Vec2{0, 0.5f}, flush));
}
#endif

#endif

}  // namespace
}  // namespace foothold::test
