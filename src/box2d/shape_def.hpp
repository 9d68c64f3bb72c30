// A shape that either version of Box2D can make.
#pragma once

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
