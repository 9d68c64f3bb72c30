#include "level/shapes.hpp"

#include "box2d/access.hpp"
#include "files/input.hpp"
#include "level/limits.hpp"
#include "level/outlines.hpp"
#include "level/pieces.hpp"

namespace foothold::detail::level {

using Form = LevelShape::Form;

namespace {

bool isOneThing(LevelRole role) { return role == LevelRole::pickup || role == LevelRole::goal; }

bool isConvex(const std::vector<b2Vec2>& points) {
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vec from = widen(points[i]);
    const Vec side = widen(points[(i + 1) % points.size()]) - from;
    const auto isOutside = [&](b2Vec2 point) { return dot(tangentOf(side), widen(point) - from) > 0; };
    if (std::any_of(points.begin(), points.end(), isOutside)) return false;
  }
  return true;
}

// Without the points that lie on a straight stretch, at which a crate could catch.
GridPath withoutStraights(const GridPath& path) {
  GridPath kept;
  for (const GridPoint point : path) {
    const std::size_t size = kept.size();
    const bool goesStraightOn =
        size > 1 && turnOf(kept[size - 2], kept[size - 1], point) == 0 &&
        dot(vecOf(kept[size - 1]) - vecOf(kept[size - 2]), vecOf(point) - vecOf(kept[size - 1])) >= 0;
    if (goesStraightOn) kept.pop_back();
    kept.push_back(point);
  }
  return kept;
}

}  // namespace

double shortestEdge() { return 0.0052 * box2d::unitsPerMetre(); }

double areaOf(const std::vector<b2Vec2>& points) {
  double twice = 0;
  for (std::size_t i = 2; i < points.size(); ++i)
    twice += dot(tangentOf(widen(points[i]) - widen(points[0])), widen(points[i - 1]) - widen(points[0]));
  return twice / 2;
}

bool isBuildable(const LevelShape& shape) {
  const std::vector<b2Vec2>& points = shape.points;
  const bool isClosed = shape.form == Form::loop || shape.form == Form::polygon;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const bool hasEdge = isClosed || i + 1 < points.size();
    if (!isFinite(points[i]) ||
        (hasEdge && !(lengthOf(widen(points[(i + 1) % points.size()]) - widen(points[i])) > shortestEdge())))
      return false;
  }
  if (shape.role == LevelRole::start || shape.role < LevelRole::solid || shape.role >= LevelRole::nothing)
    return false;
  if (shape.form == Form::circle)
    return points.size() == 1 && isFinite(shape.radius) && shape.radius > shortestEdge();
  if (shape.form == Form::line) return points.size() == 2;
  if (shape.form == Form::loop) return points.size() >= 3 && shape.role == LevelRole::solid;
  if (points.size() < 3 || points.size() > maxVertices) return false;
  // In floats, a longer sliver has no inside to speak of.
  constexpr double leastWidthByLength = 2e-6;
  double length = 0;
  for (const b2Vec2 point : points) length = std::max(length, largest(widen(point) - widen(points[0])));
  return areaOf(points) > std::max(shortestEdge() * shortestEdge(), leastWidthByLength * length * length) &&
         isConvex(points);
}

ShapeMaker::ShapeMaker(const LevelOptions& options, double pixelsPerTile)
    : pixelsPerTile_(pixelsPerTile), tileSize_(options.tileSize), isYDown_(options.yDown) {}

GridPoint ShapeMaker::toGrid(Vec pixels) const {
  const Vec tiles = pixels / pixelsPerTile_;
  if (!(largest(tiles) <= limits::coordinate))
    throw InputError{fmt::format("it is more than {} tiles from the level's corner", limits::coordinate)};
  return {static_cast<GridUnit>(std::floor(tiles.x * unitsPerTile + 0.5)),
          -static_cast<GridUnit>(std::floor(tiles.y * unitsPerTile + 0.5))};
}

b2Vec2 ShapeMaker::toWorld(GridPoint point) const {
  return narrow(vecOf({point.X, isYDown_ ? -point.Y : point.Y}) * (tileSize_ / unitsPerTile));
}

b2Vec2 ShapeMaker::toWorld(Vec pixels) const {
  return narrow(Vec{pixels.x, isYDown_ ? pixels.y : 0 - pixels.y} * (tileSize_ / pixelsPerTile_));
}

void ShapeMaker::countPoints(std::size_t count) {
  if ((points_ += count) > limits::points)
    throw InputError{fmt::format("the level's shapes have more than {} points", limits::points)};
}

GridPath ShapeMaker::toGrid(const Figure& figure) {
  GridPath path;
  for (const Vec point : figure.straightened(tolerance()).points) path.push_back(toGrid(point));
  countPoints(path.size());
  return path;
}

void ShapeMaker::addTileBox(LevelRole role, const Bounds& box) {
  const GridPoint first = toGrid(box.low);
  const GridPoint second = toGrid(box.high);
  if (first.X == second.X || first.Y == second.Y) return;
  std::vector<GridBox>& boxes = boxes_.at(static_cast<std::size_t>(role));
  // Tiles come row by row, so most join the one before.
  if (!boxes.empty() && boxes.back().right == first.X && boxes.back().top == first.Y &&
      boxes.back().bottom == second.Y) {
    boxes.back().right = second.X;
  } else {
    countPoints(4);
    boxes.push_back({first.X, second.Y, second.X, first.Y});
  }
}

void ShapeMaker::add(LevelRole role, const Figure& figure, Owner object) {
  if (role == LevelRole::start || role == LevelRole::nothing || figure.points.empty()) return;
  if (figure.kind == Figure::Kind::point) {
    if (isOneThing(role) || role == LevelRole::hazard)
      addCircle(role, figure.points[0], pixelsPerTile_ / 2, object);
  } else if (const auto radius = figure.radius(); radius && role != LevelRole::ladder) {
    addCircle(role, figure.points[0], *radius, object);
  } else if (figure.kind == Figure::Kind::line) {
    addLines(role, toGrid(figure), object);
  } else {
    addArea(role, toGrid(figure), object);
  }
}

void ShapeMaker::addCircle(LevelRole role, Vec centre, double radius, Owner object) {
  if (radius > limits::coordinate / 4 * pixelsPerTile_)
    throw InputError{fmt::format("its radius is more than {} tiles", limits::coordinate / 4)};
  keep({role,
        Form::circle,
        {toWorld(toGrid(centre))},
        static_cast<float>(radius * tileSize_ / pixelsPerTile_),
        object});
}

void ShapeMaker::addArea(LevelRole role, const GridPath& polygon, Owner object) {
  GridPaths paths = untangled(polygon);
  if (paths.empty()) return;
  for (const GridPath& path : paths) countPoints(path.size());
  if (role == LevelRole::solid) return solidGroups_.push_back(std::move(paths));
  const GridBox bounds = GridBox::round(polygon);
  if (role == LevelRole::ladder) {
    // The row within a third of a tile of the top, since a ladder that leans ends in a corner.
    GridPath top;
    std::copy_if(polygon.begin(), polygon.end(), std::back_inserter(top),
                 [&](GridPoint point) { return point.Y >= bounds.top - unitsPerTile / 3; });
    ladderTops_.push_back({GridBox::round(top).left, bounds.top, GridBox::round(top).right, bounds.top});
    ladderFeet_.push_back({bounds.left, bounds.bottom, bounds.right, bounds.bottom});
  }
  if (paths.size() == 1 && isSimple(paths[0])) return addClosed(role, Form::polygon, paths[0], object);
  // Pieces of a pickup would each be picked up, and those of a platform would be floors inside it.
  if (isOneThing(role)) return addClosed(role, Form::polygon, bounds.corners(), object);
  if (role == LevelRole::oneWay) return addTops(paths, object);
  for (const GridPath& strip : stripsOf(paths)) addClosed(role, Form::polygon, strip, object);
}

void ShapeMaker::addTops(const GridPaths& paths, Owner object) {
  for (const GridPath& path : paths) {
    for (std::size_t i = 0; i < path.size(); ++i) {
      const GridPoint next = path[(i + 1) % path.size()];
      if (next.X < path[i].X) addLines(LevelRole::oneWay, {path[i], next}, object);
    }
  }
}

void ShapeMaker::addLines(LevelRole role, const GridPath& path, Owner object) {
  const std::vector<b2Vec2> points = spacedPointsOf(withoutStraights(path));
  for (std::size_t i = 1; i < points.size(); ++i)
    keep({role, Form::line, {points[i - 1], points[i]}, 0, object});
}

std::vector<b2Vec2> ShapeMaker::spacedPointsOf(const GridPath& path) const {
  std::vector<b2Vec2> points;
  for (const GridPoint each : path) {
    const b2Vec2 point = toWorld(each);
    if (points.empty() || lengthOf(widen(point) - widen(points.back())) > shortestEdge())
      points.push_back(point);
  }
  return points;
}

void ShapeMaker::addClosed(LevelRole role, Form form, const GridPath& path, Owner object) {
  std::vector<b2Vec2> points = spacedPointsOf(path);
  while (points.size() > 1 && lengthOf(widen(points.back()) - widen(points.front())) <= shortestEdge())
    points.pop_back();
  if (isYDown_) std::reverse(points.begin(), points.end());
  keep({role, form, std::move(points), 0, object});
}

// What is too small for Box2D is too small to matter.
void ShapeMaker::keep(LevelShape shape) {
  if (!isBuildable(shape)) return;
  if ((parts_ += shape.form == Form::loop ? shape.points.size() : 1) > limits::parts)
    throw InputError{fmt::format("the level has more than {} shapes and segments", limits::parts)};
  shapes_.push_back(std::move(shape));
}

// Unless another ladder goes on from there.
void ShapeMaker::addLadderTops() {
  mergeAlongRows(ladderTops_);
  mergeAlongRows(ladderFeet_);
  for (const GridBox& top : ladderTops_) {
    const auto isBefore = [&](const GridBox& foot) {
      return std::pair{foot.top, foot.right} < std::pair{top.top, top.right};
    };
    const auto foot = std::partition_point(ladderFeet_.begin(), ladderFeet_.end(), isBefore);
    if (foot == ladderFeet_.end() || foot->top != top.top || foot->left > top.left)
      addLines(LevelRole::oneWay, {{top.left, top.top}, {top.right, top.top}}, std::nullopt);
  }
}

std::vector<LevelShape> ShapeMaker::finish() {
  for (std::size_t index = 0; index < boxes_.size(); ++index) {
    const auto role = static_cast<LevelRole>(index);
    std::vector<GridBox>& boxes = boxes_[index];
    mergeAlongRows(boxes);
    if (role != LevelRole::oneWay) mergeAlongColumns(boxes);
    if (role == LevelRole::solid) continue;
    for (const GridBox& box : boxes) addArea(role, box.corners(), std::nullopt);
  }
  addLadderTops();
  for (const GridPath& loop : outlinesOf(boxes_[static_cast<std::size_t>(LevelRole::solid)], solidGroups_))
    addClosed(LevelRole::solid, Form::loop, loop, std::nullopt);
  std::stable_sort(shapes_.begin(), shapes_.end(),
                   [](const LevelShape& a, const LevelShape& b) { return a.role < b.role; });
  return std::move(shapes_);
}

}  // namespace foothold::detail::level
