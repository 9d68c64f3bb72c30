#pragma once

#include "box2d/shape_def.hpp"

namespace foothold::detail::box2d {

inline Shape attach(Body body, const b2Shape& shape, const ShapeDef& def) {
  b2FixtureDef fixture;
  fixture.shape = &shape;
  fixture.density = def.density;
  fixture.friction = def.friction;
  fixture.isSensor = def.sensor;
  fixture.filter.categoryBits = static_cast<uint16>(def.filter.category);
  fixture.filter.maskBits = static_cast<uint16>(def.filter.mask);
  fixture.filter.groupIndex = static_cast<int16>(def.filter.group);
  return body->CreateFixture(&fixture);
}

inline Shape attachPolygon(Body body, const std::vector<b2Vec2>& points, const ShapeDef& def) {
  b2PolygonShape polygon;
  polygon.m_count = static_cast<int32>(points.size());
  fillPolygon(points, polygon.m_vertices, polygon.m_normals, polygon.m_centroid);
  return attach(body, polygon, def);
}

// The same solid as a rounded form: a circle on each vertex, and a bar along each side.
inline std::vector<Shape> attachRounded(Body body, const ShapeDef& def) {
  std::vector<Shape> shapes;
  const std::size_t count = def.points.size();
  const std::size_t sides = count > 2 ? count : count - 1;
  for (const b2Vec2 point : def.points) {
    b2CircleShape circle;
    circle.m_p = point;
    circle.m_radius = def.radius;
    shapes.push_back(attach(body, circle, def));
  }
  for (std::size_t i = 0; i < sides; ++i) {
    const b2Vec2 a = def.points[i];
    const b2Vec2 b = def.points[(i + 1) % count];
    const b2Vec2 out = narrow(unit(tangentOf(widen(b) - widen(a))) * def.radius);
    shapes.push_back(attachPolygon(body, {a + out, b + out, b - out, a - out}, def));
  }
  if (count > 2) shapes.push_back(attachPolygon(body, def.points, def));
  return shapes;
}

inline Body makeBody(World world, BodyType type, b2Vec2 position, float angle) {
  b2BodyDef def;
  def.type = static_cast<b2BodyType>(type);
  def.position = position;
  def.angle = angle;
  return world->CreateBody(&def);
}

inline std::vector<Shape> makeShape(Body body, const ShapeDef& def) {
  if (def.radius > 0) return attachRounded(body, def);
  if (def.form == Form::polygon) return {attachPolygon(body, def.points, def)};
  if (def.form == Form::edge) {
    b2EdgeShape edge;
    edge.SetTwoSided(def.points[0], def.points[1]);
    return {attach(body, edge, def)};
  }
  const std::vector<b2Vec2> points = withGhosts(def);
  b2ChainShape chain;
  chain.CreateChain(&points[1], static_cast<int32>(points.size() - 2), points.front(), points.back());
  return {attach(body, chain, def)};
}

}  // namespace foothold::detail::box2d
