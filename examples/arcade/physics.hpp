// Stands in for the Box2D code that your game already has, its contact listener included. The y axis points
// down. Nothing here is Foothold's.
#pragma once

#include <box2d/box2d.h>

#include <cstdint>
#include <deque>
#include <functional>

/// Each shape's user data.
enum class Kind { level, player, enemy, coin, bullet, crate, crusher };

inline b2BodyType bodyTypeOf(Kind kind) {
  if (kind == Kind::level || kind == Kind::coin) return b2_staticBody;
  return kind == Kind::bullet || kind == Kind::crate ? b2_dynamicBody : b2_kinematicBody;
}

#ifdef b2_polygonRadius  // Box2D 2.4

class Physics : b2ContactListener {
 public:
  Physics() { world_.SetContactListener(this); }

  b2Body* add(Kind kind, b2Vec2 position, b2Vec2 half, b2Vec2 velocity = {0, 0}) {
    b2BodyDef body;
    body.type = bodyTypeOf(kind);
    body.position = position;
    body.linearVelocity = velocity;
    body.bullet = kind == Kind::bullet;
    body.gravityScale = body.bullet ? 0 : 1;
    b2PolygonShape box;
    box.SetAsBox(half.x, half.y);
    b2FixtureDef fixture;
    fixture.shape = &box;
    fixture.density = 10;
    fixture.isSensor = kind == Kind::coin;
    fixture.userData.pointer = static_cast<std::uintptr_t>(kind);
    return world_.CreateBody(&body)->CreateFixture(&fixture)->GetBody();
  }

  static Kind kindOf(b2Fixture* shape) { return static_cast<Kind>(shape->GetUserData().pointer); }
  static b2Vec2 positionOf(const b2Body* body) { return body->GetPosition(); }
  static void teleport(b2Body* body, b2Vec2 position) { body->SetTransform(position, 0); }
  static void destroyBodyOf(b2Fixture* shape) { shape->GetBody()->GetWorld()->DestroyBody(shape->GetBody()); }
  void step(float dt) { world_.Step(dt, 8, 3); }

  std::function<void(Kind, Kind)> onContact;

 private:
  void BeginContact(b2Contact* contact) override {
    onContact(kindOf(contact->GetFixtureA()), kindOf(contact->GetFixtureB()));
  }

  b2World world_{{0, 30}};
};

#else  // Box2D 3

class Physics {
 public:
  Physics() {
    b2WorldDef def = b2DefaultWorldDef();
    def.gravity = {0, 30};
    world_ = b2CreateWorld(&def);
  }
  ~Physics() { b2DestroyWorld(world_); }
  Physics(const Physics&) = delete;
  Physics& operator=(const Physics&) = delete;

  b2BodyId add(Kind kind, b2Vec2 position, b2Vec2 half, b2Vec2 velocity = {0, 0}) {
    b2BodyDef body = b2DefaultBodyDef();
    body.type = bodyTypeOf(kind);
    body.position = position;
    body.linearVelocity = velocity;
    body.isBullet = kind == Kind::bullet;
    body.gravityScale = body.isBullet ? 0 : 1;
    const b2Polygon box = b2MakeBox(half.x, half.y);
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.density = 10;
    shape.isSensor = kind == Kind::coin;
    shape.enableContactEvents = true;
    shape.userData = &kinds_.emplace_back(kind);
    return b2Shape_GetBody(b2CreatePolygonShape(b2CreateBody(world_, &body), &shape, &box));
  }

  static Kind kindOf(b2ShapeId shape) { return *static_cast<const Kind*>(b2Shape_GetUserData(shape)); }
  static b2Vec2 positionOf(b2BodyId body) { return b2Body_GetPosition(body); }
  static void teleport(b2BodyId body, b2Vec2 position) {
    b2Body_SetTransform(body, position, b2Rot_identity);
  }
  static void destroyBodyOf(b2ShapeId shape) { b2DestroyBody(b2Shape_GetBody(shape)); }

  void step(float dt) {
    b2World_Step(world_, dt, 4);
    const b2ContactEvents events = b2World_GetContactEvents(world_);
    for (int i = 0; i < events.beginCount; ++i)
      onContact(kindOf(events.beginEvents[i].shapeIdA), kindOf(events.beginEvents[i].shapeIdB));
  }

  std::function<void(Kind, Kind)> onContact;

 private:
  b2WorldId world_{};
  std::deque<Kind> kinds_;
};

#endif
