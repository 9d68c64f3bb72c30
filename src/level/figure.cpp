#include "level/figure.hpp"

#include "geometry/trigonometry.hpp"

namespace foothold::detail::level {
namespace {

// A multiple of four, so that a polygon has the whole width and height of its curve.
int sidesFor(double radius, double tolerance) {
  return 4 *
         static_cast<int>(std::clamp(std::ceil(pi * std::sqrt(radius / (2 * tolerance)) / 4), 2.0, 256.0));
}

Vec directionOfTurns(double turns) {
  const Vec direction = directionAt(2 * pi * turns);
  return std::fmod(4 * turns, 1) == 0 ? Vec{std::round(direction.x), std::round(direction.y)} : direction;
}

}  // namespace

Affine Affine::turn(double degrees) {
  const Vec direction = directionOfTurns(degrees / 360);
  return {direction, -tangentOf(direction)};
}

Figure Figure::rectangle(Vec size) {
  if (isZero(size)) return {Kind::point, {{0, 0}}};
  if (size.x == 0 || size.y == 0) return {Kind::line, {{0, 0}, size}};
  return {Kind::polygon, {{0, 0}, {size.x, 0}, size, {0, size.y}}};
}

Figure Figure::ellipse(Vec size) {
  if (size.x == 0 || size.y == 0) return rectangle(size);
  return {Kind::ellipse, {size / 2, {size.x, size.y / 2}, {size.x / 2, size.y}}};
}

Figure Figure::capsule(Vec size) {
  if (size.x <= 0 || size.y <= 0 || size.x == size.y) return ellipse(size);
  constexpr double toleranceInPixels = 0.05;
  const double radius = std::min(size.x, size.y) / 2;
  const int quarter = sidesFor(radius, toleranceInPixels) / 4;
  const Vec inner = size / 2 - Vec{radius, radius};
  Figure figure;
  for (int corner = 0; corner < 4; ++corner) {
    const Vec centre =
        size / 2 + Vec{corner == 0 || corner == 3 ? inner.x : -inner.x, corner < 2 ? inner.y : -inner.y};
    for (int i = 0; i <= quarter; ++i)
      figure.points.push_back(centre + directionOfTurns((corner + 1.0 * i / quarter) / 4) * radius);
  }
  return figure;
}

Figure Figure::placed(const Affine& transform) const {
  Figure moved = *this;
  for (Vec& point : moved.points) point = transform(point);
  return moved;
}

Figure Figure::grown(double margin) const {
  const Bounds all = bounds();
  const Vec half = highest(all.half(), {margin, margin});
  return placed(Affine::shift(all.centre())
                    .after(Affine::scale({1 + margin / half.x, 1 + margin / half.y}))
                    .after(Affine::shift(-all.centre())));
}

Figure Figure::straightened(double tolerance) const {
  if (kind != Kind::ellipse) return *this;
  const Affine fromCircle{points[1] - points[0], points[2] - points[0], points[0]};
  const int sides = sidesFor(std::max(lengthOf(fromCircle.x), lengthOf(fromCircle.y)), tolerance);
  Figure polygon;
  for (int i = 0; i < sides; ++i) polygon.points.push_back(fromCircle(directionOfTurns(1.0 * i / sides)));
  return polygon;
}

std::optional<double> Figure::radius() const {
  if (kind != Kind::ellipse) return std::nullopt;
  const Vec first = points[1] - points[0];
  const Vec second = points[2] - points[0];
  constexpr double rounding = 1e-6;
  const double stray = std::min(lengthOf(second - tangentOf(first)), lengthOf(second + tangentOf(first)));
  return stray <= rounding * lengthOf(first) ? std::optional{lengthOf(first)} : std::nullopt;
}

std::optional<Bounds> Figure::box() const {
  if (kind != Kind::polygon || points.size() != 4) return std::nullopt;
  const auto isCorner = [&](Vec point, Vec a, Vec b) { return point.x == a.x && point.y == b.y; };
  const bool isUpright =
      (isCorner(points[1], points[0], points[2]) && isCorner(points[3], points[2], points[0])) ||
      (isCorner(points[1], points[2], points[0]) && isCorner(points[3], points[0], points[2]));
  return isUpright ? std::optional{bounds()} : std::nullopt;
}

Bounds Figure::bounds() const {
  if (kind == Kind::ellipse) {
    const Vec first = points[1] - points[0];
    const Vec second = points[2] - points[0];
    return Bounds::around(points[0], {lengthOf({first.x, second.x}), lengthOf({first.y, second.y})});
  }
  Bounds all{points[0], points[0]};
  for (const Vec point : points) all = all.including(point);
  return all;
}

}  // namespace foothold::detail::level
