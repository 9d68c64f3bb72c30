// An overlap test for checking the controller, with which it shares no geometry code.
#pragma once

#include <complex>
#include <foothold/config.hpp>
#include <vector>

#include "scenario/stage.hpp"

namespace foothold::detail::overlap {

using Point = std::complex<double>;

/// A point, a segment or a convex polygon, grown by a radius.
struct Convex {
  std::vector<Point> points;
  double radius = 0;
};

/// Of its points, without the radius.
Bounds boundsOf(const Convex& shape);

/// The box of a character whose body is at `position`.
Convex characterBox(const Config& config, b2Vec2 position);

inline Point centreOf(const Convex& box) { return (box.points[0] + box.points[2]) / 2.0; }

/// The convex parts of a shape, with its body where it is now.
std::vector<Convex> partsOf(const box2d::ShapeDef& shape, Body body);

/// How deep two things are in each other. If they are apart, minus the distance between them.
double depth(const Convex& a, const Convex& b);

/// The greatest depth in any of the parts, or `-beyond` if all are further off than that.
double depth(const Convex& box, const std::vector<Convex>& parts, double beyond);

}  // namespace foothold::detail::overlap
