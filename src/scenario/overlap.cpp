#include "scenario/overlap.hpp"

namespace foothold::detail::overlap {
namespace {

Point toPoint(b2Vec2 v) { return {v.x, v.y}; }
double inner(Point a, Point b) { return a.real() * b.real() + a.imag() * b.imag(); }
double size(Point a) { return std::sqrt(inner(a, a)); }

double furthestAlong(const Convex& shape, Point axis) {
  double furthest = inner(shape.points[0], axis);
  for (const Point point : shape.points) furthest = std::max(furthest, inner(point, axis));
  return furthest;
}

double overlapAlong(const Convex& a, const Convex& b, Point axis) {
  return std::min(furthestAlong(a, axis) + furthestAlong(b, -axis),
                  furthestAlong(a, -axis) + furthestAlong(b, axis));
}

template <class Measure>
double leastOverSides(const Convex& shape, Measure measure) {
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t i = 0; i < shape.points.size(); ++i) {
    const Point side = shape.points[(i + 1) % shape.points.size()] - shape.points[i];
    if (side != Point{}) least = std::min(least, measure(shape.points[i], side));
  }
  return least;
}

double leastOverlap(const Convex& sides, const Convex& other) {
  return leastOverSides(sides, [&](Point /*start*/, Point side) {
    return overlapAlong(sides, other, Point{-side.imag(), side.real()} / size(side));
  });
}

double leastDistance(const Convex& sides, const Convex& corners) {
  return leastOverSides(sides, [&](Point start, Point side) {
    double least = std::numeric_limits<double>::infinity();
    for (const Point corner : corners.points) {
      const double share = std::clamp(inner(corner - start, side) / inner(side, side), 0.0, 1.0);
      least = std::min(least, size(start + share * side - corner));
    }
    return least;
  });
}

}  // namespace

Bounds boundsOf(const Convex& shape) {
  Bounds bounds{{infinity, infinity}, {-infinity, -infinity}};
  for (const Point point : shape.points) bounds = bounds.including(Vec{point.real(), point.imag()});
  return bounds;
}

Convex characterBox(const Config& config, b2Vec2 position) {
  const Point up = toPoint(config.up) / size(toPoint(config.up));
  const bool isClockwise =
      config.rightSide == RightSide::plusX ? config.up.y >= 0 : config.rightSide == RightSide::clockwise;
  const Point right = up * Point{0, isClockwise ? -1.0 : 1.0};
  const Point centre = toPoint(position) + right * double{config.offset.x} + up * double{config.offset.y};
  const Point across = right * double{config.halfExtents.x};
  const Point along = up * double{config.halfExtents.y};
  return {
      {centre - across - along, centre + across - along, centre + across + along, centre - across + along}};
}

std::vector<Convex> partsOf(const box2d::ShapeDef& shape, Body body) {
  const Pose pose = box2d::poseOf(body);
  std::vector<Point> points;
  points.reserve(shape.points.size() + 1);
  for (const b2Vec2 point : shape.points) {
    points.push_back(Point{pose.position.x, pose.position.y} +
                     toPoint(point) * Point{pose.rotation.cosine, pose.rotation.sine});
  }
  if (shape.form != box2d::Form::chain && shape.form != box2d::Form::loop) return {{points, shape.radius}};
  if (shape.form == box2d::Form::loop) points.push_back(points[0]);
  std::vector<Convex> segments;
  for (std::size_t i = 1; i < points.size(); ++i) segments.push_back({{points[i - 1], points[i]}});
  return segments;
}

double depth(const Convex& a, const Convex& b) {
  const double overlap = std::min(leastOverlap(a, b), leastOverlap(b, a));
  return a.radius + b.radius + (overlap >= 0 ? overlap : -std::min(leastDistance(a, b), leastDistance(b, a)));
}

double depth(const Convex& box, const std::vector<Convex>& parts, double beyond) {
  const Bounds around = boundsOf(box).grown(beyond + box.radius);
  double deepest = -beyond;
  for (const Convex& part : parts) {
    if (!boundsOf(part).grown(part.radius).overlaps(around)) continue;
    deepest = std::max(deepest, depth(box, part));
  }
  return deepest;
}

}  // namespace foothold::detail::overlap
