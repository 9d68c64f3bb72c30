#pragma once

#include "box2d/shape_def.hpp"

namespace foothold::detail::box2d {

inline b2Rot toRot(Rotation rotation) {
  return {static_cast<float>(rotation.cosine), static_cast<float>(rotation.sine)};
}

inline std::vector<Shape> attachChain(Body body, const ShapeDef& def, const b2ShapeDef& shape) {
  const std::vector<b2Vec2> points = withGhosts(def);
  b2ChainDef chain = b2DefaultChainDef();
  chain.points = points.data();
  chain.count = static_cast<int>(points.size());
  chain.filter = shape.filter;
  chain.materials = &shape.material;
  std::vector<Shape> segments(points.size() - 3);
  b2Chain_GetSegments(b2CreateChain(body, &chain), segments.data(), static_cast<int>(segments.size()));
  return segments;
}

inline Body makeBody(World world, BodyType type, b2Vec2 position, float angle) {
  b2BodyDef def = b2DefaultBodyDef();
  def.type = static_cast<b2BodyType>(type);
  def.position = position;
  def.rotation = toRot(Rotation::by(angle));
  return b2CreateBody(world, &def);
}

inline std::vector<Shape> makeShape(Body body, const ShapeDef& def) {
  b2ShapeDef shape = b2DefaultShapeDef();
  shape.density = def.density;
  shape.material.friction = def.friction;
  shape.isSensor = def.sensor;
  shape.invokeContactCreation = def.search == ContactSearch::onCreation;
  shape.filter = {def.filter.category, def.filter.mask, def.filter.group};
  // Otherwise each shape of a large level would have the whole body's mass worked out again.
  shape.updateBodyMass = typeOf(body) != BodyType::fixed;
  if (def.form == Form::polygon) {
    b2Polygon polygon{};
    polygon.count = static_cast<int>(def.points.size());
    polygon.radius = def.radius;
    fillPolygon(def.points, polygon.vertices, polygon.normals, polygon.centroid);
    return {b2CreatePolygonShape(body, &shape, &polygon)};
  }
  if (def.form == Form::circle) {
    const b2Circle circle{def.points[0], def.radius};
    return {b2CreateCircleShape(body, &shape, &circle)};
  }
  if (def.form == Form::capsule) {
    const b2Capsule capsule{def.points[0], def.points[1], def.radius};
    return {b2CreateCapsuleShape(body, &shape, &capsule)};
  }
  if (def.form == Form::edge) {
    const b2Segment segment{def.points[0], def.points[1]};
    return {b2CreateSegmentShape(body, &shape, &segment)};
  }
  return attachChain(body, def, shape);
}

}  // namespace foothold::detail::box2d
