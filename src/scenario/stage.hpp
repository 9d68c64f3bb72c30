// Builds and steps a world the same way on both versions, for scenarios, tools and tests. Games have their
// own.
#pragma once

#include <memory>
#include <vector>

#include "box2d/making.hpp"

namespace foothold::detail::box2d {

/// Exactly what Box2D keeps of a body's place and motion.
struct BodyState {
  Body body;
  b2Transform transform;
  float angle;  // Box2D 2.4 works the transform out from it.
  Velocity velocity;
};

class Stage {
 public:
  /// How many category bits this Box2D has.
  static const int categoryBits;

  explicit Stage(b2Vec2 gravity = {0, 0});
  ~Stage();
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  Body addBody(BodyType type, b2Vec2 position, float angle = 0);
  std::vector<Shape> addShape(Body body, const ShapeDef& def);
  /// Hinges a body to another, or to the world.
  void pin(Body body, b2Vec2 point, Body to = {});
  static void setPose(Body body, b2Vec2 position, float angle);
  /// With its centre at the origin, and no inertia.
  static void setMass(Body body, float mass);
  static bool isAwake(Body body);
  static void disable(Body body);
  void destroy(Body body);
  static void destroy(Shape shape);
  void setGravity(b2Vec2 gravity);
  /// Raises the world's speed limit to that, where Box2D has a setting for it.
  void allowSpeed(float speed);
  void step(float dt, int subSteps = 4);

  /// Of every body that can move.
  std::vector<BodyState> save() const;
  static void restore(const std::vector<BodyState>& states);

  World world() const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

inline void setVelocity(Body body, const Velocity& velocity) {
  setLinearVelocity(body, narrow(velocity.linear));
  setAngularVelocity(body, static_cast<float>(velocity.angular));
}

}  // namespace foothold::detail::box2d
