// The Box2D side of the program that guards release 1.0. Never edit it.
#pragma once

#include <box2d/box2d.h>

class World10 {
 public:
#ifdef b2_polygonRadius
  void addBox(b2Vec2 low, b2Vec2 high) {
    b2BodyDef def;
    def.position = 0.5f * (low + high);
    b2PolygonShape box;
    box.SetAsBox((high.x - low.x) / 2, (high.y - low.y) / 2);
    world_.CreateBody(&def)->CreateFixture(&box, 0);
  }
  b2Body* addKinematicBody(b2Vec2 position) {
    b2BodyDef def;
    def.type = b2_kinematicBody;
    def.position = position;
    return world_.CreateBody(&def);
  }
  static b2Vec2 positionOf(const b2Body* body) { return body->GetPosition(); }
  void step(float dt) { world_.Step(dt, 8, 3); }

 private:
  b2World world_{{0, 0}};
#else
  World10() {
    const b2WorldDef def = b2DefaultWorldDef();
    world_ = b2CreateWorld(&def);
  }
  ~World10() { b2DestroyWorld(world_); }
  World10(const World10&) = delete;
  World10& operator=(const World10&) = delete;

  void addBox(b2Vec2 low, b2Vec2 high) {
    b2BodyDef def = b2DefaultBodyDef();
    def.position = 0.5f * (low + high);
    const b2ShapeDef shape = b2DefaultShapeDef();
    const b2Polygon box = b2MakeBox((high.x - low.x) / 2, (high.y - low.y) / 2);
    b2CreatePolygonShape(b2CreateBody(world_, &def), &shape, &box);
  }
  b2BodyId addKinematicBody(b2Vec2 position) {
    b2BodyDef def = b2DefaultBodyDef();
    def.type = b2_kinematicBody;
    def.position = position;
    return b2CreateBody(world_, &def);
  }
  static b2Vec2 positionOf(b2BodyId body) { return b2Body_GetPosition(body); }
  void step(float dt) { b2World_Step(world_, dt, 4); }

 private:
  b2WorldId world_{};
#endif
};
