// Stands in for the Box2D code that your game already has, on either version. Nothing here is Foothold's.
#pragma once

#include <box2d/box2d.h>

#include <cstdint>
#include <vector>

#ifdef b2_polygonRadius  // Box2D 2.4

class World {
 public:
  void addSensor(const std::vector<b2Vec2>& corners, std::uint16_t category) {
    addGround(corners, category, true);
  }

  void addGround(const std::vector<b2Vec2>& corners, std::uint16_t category = 1, bool isSensor = false) {
    b2PolygonShape polygon;
    polygon.Set(corners.data(), static_cast<int>(corners.size()));
    const b2BodyDef def;
    b2FixtureDef fixture;
    fixture.shape = &polygon;
    fixture.isSensor = isSensor;
    fixture.filter.categoryBits = category;
    world_.CreateBody(&def)->CreateFixture(&fixture);
  }

  b2Body* addKinematicBody(b2Vec2 position) {
    b2BodyDef def;
    def.type = b2_kinematicBody;
    def.position = position;
    return world_.CreateBody(&def);
  }

  static b2Vec2 positionOf(const b2Body* body) { return body->GetPosition(); }
  static b2Body* bodyOf(b2Fixture* shape) { return shape->GetBody(); }
  static void place(b2Body* body, b2Vec2 position) { body->SetTransform(position, 0); }
  static void disable(b2Body* body) { body->SetEnabled(false); }
  static void enable(b2Body* body, b2Vec2 velocity) {
    body->SetEnabled(true);
    body->SetAwake(true);
    body->SetLinearVelocity(velocity);
  }
  b2World* handle() { return &world_; }
  void step(float dt) { world_.Step(dt, 8, 3); }

 private:
  b2World world_{{0, -30}};
};

#else  // Box2D 3

class World {
 public:
  World() {
    b2WorldDef def = b2DefaultWorldDef();
    def.gravity = {0, -30};
    world_ = b2CreateWorld(&def);
  }
  ~World() { b2DestroyWorld(world_); }
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  void addSensor(const std::vector<b2Vec2>& corners, std::uint16_t category) {
    addGround(corners, category, true);
  }

  void addGround(const std::vector<b2Vec2>& corners, std::uint16_t category = 1, bool isSensor = false) {
    const b2Hull hull = b2ComputeHull(corners.data(), static_cast<int>(corners.size()));
    const b2Polygon polygon = b2MakePolygon(&hull, 0);
    const b2BodyDef body = b2DefaultBodyDef();
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.isSensor = isSensor;
    shape.filter.categoryBits = category;
    b2CreatePolygonShape(b2CreateBody(world_, &body), &shape, &polygon);
  }

  b2BodyId addKinematicBody(b2Vec2 position) {
    b2BodyDef def = b2DefaultBodyDef();
    def.type = b2_kinematicBody;
    def.position = position;
    return b2CreateBody(world_, &def);
  }

  static b2Vec2 positionOf(b2BodyId body) { return b2Body_GetPosition(body); }
  static b2BodyId bodyOf(b2ShapeId shape) { return b2Shape_GetBody(shape); }
  static void place(b2BodyId body, b2Vec2 position) { b2Body_SetTransform(body, position, b2Rot_identity); }
  static void disable(b2BodyId body) { b2Body_Disable(body); }
  static void enable(b2BodyId body, b2Vec2 velocity) {
    b2Body_Enable(body);
    b2Body_SetLinearVelocity(body, velocity);
  }
  b2WorldId handle() const { return world_; }
  void step(float dt) { b2World_Step(world_, dt, 4); }

 private:
  b2WorldId world_{};
};

#endif
