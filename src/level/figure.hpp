// What an editor has drawn, in its pixels, with y down.
#pragma once

#include <optional>
#include <vector>

#include "geometry/bounds.hpp"

namespace foothold::detail::level {

/// Where the axes and the origin go.
struct Affine {
  Vec x{1, 0};
  Vec y{0, 1};
  Vec origin{0, 0};

  static Affine shift(Vec by) { return {{1, 0}, {0, 1}, by}; }
  static Affine scale(Vec by) { return {{by.x, 0}, {0, by.y}}; }
  /// Clockwise on the screen. Quarter turns are exact.
  static Affine turn(double degrees);

  Vec operator()(Vec point) const { return x * point.x + y * point.y + origin; }
  Affine after(const Affine& first) const {
    return {x * first.x.x + y * first.x.y, x * first.y.x + y * first.y.y, (*this)(first.origin)};
  }
};

struct Figure {
  enum class Kind {
    polygon,
    line,
    point,
    ellipse,  // Its centre, and the ends of two radii that were square to each other before any transform.
  };

  Kind kind = Kind::polygon;
  std::vector<Vec> points;

  /// These start at the origin. With no area, each is a line or a point.
  static Figure rectangle(Vec size);
  static Figure ellipse(Vec size);
  static Figure capsule(Vec size);

  Figure placed(const Affine& transform) const;
  /// Stretched so that its bounds are that much further out on each side.
  Figure grown(double margin) const;
  /// An ellipse as a polygon, within `tolerance` of it. Any other as it is.
  Figure straightened(double tolerance) const;
  /// Its radius, if it is a circle.
  std::optional<double> radius() const;
  /// Its bounds, if it is an upright rectangle.
  std::optional<Bounds> box() const;
  Bounds bounds() const;
};

}  // namespace foothold::detail::level
