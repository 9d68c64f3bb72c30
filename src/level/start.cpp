// Where a character can begin.
#include <foothold/level.hpp>
#include <tuple>

#include "geometry/bounds.hpp"

namespace foothold {
namespace detail::level {
namespace {

// The level as a character sees it: mirrored if that one's up is -y.
class Ground {
 public:
  Ground(const Level& level, double up) : level_(level), up_(up) {}

  Vec seen(b2Vec2 point) const { return {point.x, point.y * up_}; }

  /// With the open side of each on its right.
  template <class Visit>
  void forEachEdge(LevelRole role, Visit visit) const {
    for (const LevelShape& shape : level_.shapes) {
      for (std::size_t i = 0; shape.role == role && shape.points.size() > 1 && i < shape.points.size(); ++i) {
        const Vec from = seen(shape.points[i]);
        const Vec to = seen(shape.points[(i + 1) % shape.points.size()]);
        up_ > 0 ? visit(from, to) : visit(to, from);
      }
    }
  }

  /// The least rise that takes a box out of the solids, or infinity if that is more than `most`.
  double riseToClear(Bounds box, double most) const {
    std::vector<Interval> blocked;
    std::vector<std::pair<double, int>> crossings;
    forEachEdge(LevelRole::solid, [&](Vec from, Vec to) {
      if (std::max(from.x, to.x) <= box.low.x || std::min(from.x, to.x) >= box.high.x) return;
      const auto heightAt = [&](double x) {
        return from.y + (to.y - from.y) * std::clamp((x - from.x) / (to.x - from.x), 0.0, 1.0);
      };
      const auto [low, high] = from.x == to.x ? std::minmax({from.y, to.y})
                                              : std::minmax({heightAt(box.low.x), heightAt(box.high.x)});
      blocked.push_back({low - box.high.y, high - box.low.y});
      const double x = box.centre().x;
      if ((from.x <= x) != (to.x <= x))
        crossings.emplace_back(heightAt(x) - box.centre().y, to.x < from.x ? -1 : 1);
    });
    // Between an underside and the top above it, the box is wholly inside.
    std::sort(crossings.begin(), crossings.end(), [](const auto& a, const auto& b) {
      return a.first != b.first ? a.first < b.first : a.second > b.second;
    });
    int depth = 0;
    for (std::size_t i = 0; i + 1 < crossings.size(); ++i) {
      if ((depth += crossings[i].second) > 0) blocked.push_back({crossings[i].first, crossings[i + 1].first});
    }
    std::sort(blocked.begin(), blocked.end(), [](Interval a, Interval b) { return a.low < b.low; });
    double rise = 0;
    for (const Interval range : blocked) {
      if (range.low < rise) rise = std::max(rise, range.high);
    }
    return rise <= most ? rise : infinity;
  }

  /// A point on each floor, from the left. Roofs that have the level's top less than `headroom` above them
  /// come last.
  std::vector<Vec> floors(double halfWidth, double headroom) const {
    std::vector<Vec> points;
    for (const LevelRole role : {LevelRole::solid, LevelRole::oneWay}) {
      forEachEdge(role, [&](Vec from, Vec to) {
        const Vec along = from - to;
        if (along.x > std::abs(along.y))
          points.push_back(to + along * std::min(0.5, 1.25 * halfWidth / along.x));
      });
    }
    const auto keyOf = [&](Vec point) { return std::tuple{point.y > -headroom, point.x, point.y}; };
    std::sort(points.begin(), points.end(), [&](Vec a, Vec b) { return keyOf(a) < keyOf(b); });
    return points;
  }

 private:
  const Level& level_;
  double up_;
};

}  // namespace
}  // namespace detail::level

b2Vec2 Level::startFor(const Config& config) const {
  using namespace detail;
  const level::Ground ground{*this, signOf(config.up.y)};
  const Vec half = widen(config.halfExtents);
  const auto riseAt = [&](Vec feet, double most) {
    // A wall or a roof that it only touches is not in the way.
    const double skin = config.skinWidth;
    return ground.riseToClear({feet - Vec{half.x - skin, 0}, feet + Vec{half.x - skin, 2 * half.y - skin}},
                              most);
  };
  const auto bodyAt = [&](Vec feet) {
    const Vec body = feet + Vec{0, half.y} - widen(config.offset);
    return narrow({body.x, body.y * signOf(config.up.y)});
  };
  if (start && *start < objects.size()) {
    const Bounds area = Bounds::between(ground.seen(objects[*start].low), ground.seen(objects[*start].high));
    // A point may mark the box's middle or its top, and stand beside a wall.
    for (const double across : {0.0, half.x, -half.x}) {
      for (const double down : {0.0, half.y, 2 * half.y}) {
        const Vec feet{area.centre().x + across, area.low.y - down};
        if (const double rise = riseAt(feet, std::max(half.y, 2 * area.half().y)); rise < infinity)
          return bodyAt(feet + Vec{0, rise});
      }
    }
    const Vec feet{area.centre().x, area.low.y};
    return bodyAt(feet + Vec{0, riseAt(feet, infinity)});
  }
  constexpr std::size_t mostTries = 200;
  const std::vector<Vec> floors = ground.floors(half.x, 2 * half.y);
  for (std::size_t i = 0; i < std::min(floors.size(), mostTries); ++i) {
    if (const double rise = riseAt(floors[i], half.x); rise < infinity)
      return bodyAt(floors[i] + Vec{0, rise});
  }
  const Vec feet = floors.empty() ? Vec{0, 0} : floors.front();
  return bodyAt(feet + Vec{0, riseAt(feet, infinity)});
}

}  // namespace foothold
