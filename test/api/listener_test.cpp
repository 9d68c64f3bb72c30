// What a game's contact listener still hears of a kinematic character: the table in the manual.
#include "support/scene.hpp"

namespace foothold::test {
namespace {

namespace box2d = detail::box2d;

#ifdef b2_polygonRadius

constexpr bool isVersion3 = false;

class Listener : b2ContactListener {
 public:
  explicit Listener(box2d::World world) { world->SetContactListener(this); }
  static void enable(Shape /*shape*/) {}
  void collect() {}
  std::vector<std::pair<Shape, Shape>> begun;

 private:
  void BeginContact(b2Contact* contact) override {
    begun.emplace_back(contact->GetFixtureA(), contact->GetFixtureB());
  }
};

#else

constexpr bool isVersion3 = true;

class Listener {
 public:
  explicit Listener(box2d::World world) : world_(world) {}
  static void enable(Shape shape) {
    b2Shape_EnableSensorEvents(shape, true);
    b2Shape_EnableContactEvents(shape, true);
  }
  void collect() {
    const b2ContactEvents contacts = b2World_GetContactEvents(world_);
    for (int i = 0; i < contacts.beginCount; ++i)
      begun.emplace_back(contacts.beginEvents[i].shapeIdA, contacts.beginEvents[i].shapeIdB);
    const b2SensorEvents sensors = b2World_GetSensorEvents(world_);
    for (int i = 0; i < sensors.beginCount; ++i)
      begun.emplace_back(sensors.beginEvents[i].sensorShapeId, sensors.beginEvents[i].visitorShapeId);
  }
  std::vector<std::pair<Shape, Shape>> begun;

 private:
  box2d::World world_;
};

#endif

enum class Other { solid, sensor, solidThatComes };
enum class Ear { ownShape, follower };

// The character walks into a shape, or stands while that comes at it.
bool isHeard(Ear ear, BodyType type, Other other) {
  Stage stage;
  Listener listener{stage.world()};
  Controller2D controller;
  const Body body = stage.addBody(BodyType::kinematic, {0, 0});
  const Body follower = stage.addBody(BodyType::dynamic, {0, 0});
  fitShape(body, controller);
  const Shape own = ear == Ear::ownShape
                        ? solidShapeOf(body)
                        : stage.addShape(follower, sensor(boxShape({-0.45f, -0.75f}, {0.45f, 0.75f})))[0];
  const Body owner = stage.addBody(type, {2, 0});
  const ShapeDef box = boxShape({-0.5f, -0.5f}, {0.5f, 0.5f});
  const Shape shape = stage.addShape(owner, other == Other::sensor ? sensor(box) : box)[0];
  if (other == Other::solidThatComes) box2d::setLinearVelocity(owner, {-3, 0});
  for (const Shape each : {own, shape}) Listener::enable(each);

  const float dt = 1.0f / 60;
  for (int tick = 0; tick < 60; ++tick) {
    const MoveResult result = controller.move(body, {other == Other::solidThatComes ? 0 : 3 * dt, 0}, dt);
    applyDisplacement(body, result.displacement, dt);
    box2d::setPosition(follower, positionOf(body));
    box2d::setLinearVelocity(follower, (1 / dt) * result.displacement);
    stage.step(dt);
    listener.collect();
  }
  return std::any_of(listener.begun.begin(), listener.begun.end(), [&](const std::pair<Shape, Shape>& pair) {
    return (same(pair.first, own) && same(pair.second, shape)) ||
           (same(pair.first, shape) && same(pair.second, own));
  });
}

TEST(Listener, HearsLittleOfTheCharactersOwnShape) {
  for (const BodyType type : {BodyType::fixed, BodyType::kinematic}) {
    EXPECT_FALSE(isHeard(Ear::ownShape, type, Other::solid));
    EXPECT_EQ(isHeard(Ear::ownShape, type, Other::sensor), isVersion3);
  }
  EXPECT_FALSE(isHeard(Ear::ownShape, BodyType::kinematic, Other::solidThatComes));
  // On 2.4 the box stops just where a contact begins, so rounding decides.
  EXPECT_FALSE(isVersion3 && isHeard(Ear::ownShape, BodyType::dynamic, Other::solid));
  EXPECT_TRUE(isHeard(Ear::ownShape, BodyType::dynamic, Other::solidThatComes));
  EXPECT_TRUE(isHeard(Ear::ownShape, BodyType::dynamic, Other::sensor));
}

TEST(Listener, HearsEverythingOfASensorThatFollowsIt) {
  for (const BodyType type : {BodyType::fixed, BodyType::kinematic, BodyType::dynamic}) {
    for (const Other other : {Other::solid, Other::sensor}) EXPECT_TRUE(isHeard(Ear::follower, type, other));
  }
  for (const BodyType type : {BodyType::kinematic, BodyType::dynamic})
    EXPECT_TRUE(isHeard(Ear::follower, type, Other::solidThatComes));
}

}  // namespace
}  // namespace foothold::test
