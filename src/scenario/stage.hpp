// Builds and steps a world the same way on both versions, for scenarios, tools and tests. Games have their
// own.
#pragma once

#include <memory>
#include <vector>

#include "box2d/access.hpp"

namespace foothold::detail::box2d {

enum class Form {
  polygon,  // Convex and counter-clockwise, rounded by any radius.
  circle,
  capsule,
  edge,
  chain,  // Open. Every point is solid, and so is the side to the right of its direction.
  loop,
};

/// Whether a new static shape looks for bodies that it overlaps. Box2D 2.4 always does.
enum class ContactSearch { onCreation, none };

struct ShapeDef {
  Form form = Form::polygon;
  std::vector<b2Vec2> points;
  float radius = 0;
  Filter filter{1, ~std::uint64_t{0}, 0};
  bool sensor = false;
  float density = 1;
  float friction = 0.5f;
  ContactSearch search = ContactSearch::onCreation;
};

inline ShapeDef boxShape(b2Vec2 low, b2Vec2 high) {
  return {Form::polygon, {low, {high.x, low.y}, high, {low.x, high.y}}};
}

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
  /// Several shapes stand in for a chain on Box2D 3.1, and for a rounded form on Box2D 2.4.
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

// Shared by the two versions.

/// A chain's or loop's points, with a ghost point before and after.
inline std::vector<b2Vec2> withGhosts(const ShapeDef& def) {
  std::vector<b2Vec2> points = def.points;
  const std::size_t last = points.size() - 1;
  if (def.form == Form::loop) {
    points.insert(points.end(), {def.points[0], def.points[1]});
    points.insert(points.begin(), def.points[last]);
  } else {
    points.push_back(2.0f * def.points[last] - def.points[last - 1]);
    points.insert(points.begin(), 2.0f * def.points[0] - def.points[1]);
  }
  return points;
}

}  // namespace foothold::detail::box2d
