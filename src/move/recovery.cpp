#include "move/recovery.hpp"

#include "collision/overlap.hpp"
#include "move/shove.hpp"

namespace foothold::detail {
namespace {

// The ways out of one obstacle, shortest first.
class Exits {
 public:
  Exits(const Intrusion& inside, Vec centre, double skin) {
    const Obstacle& obstacle = inside.obstacle;
    const auto add = [&](const Separation& way) {
      // A chain is left by its front, unless the box is only just over a segment's end.
      if (obstacle.oneSided && dot(way.normal, obstacle.front()) < 0 && -way.gap > skin) return;
      std::size_t place = count_++;
      for (; place > 0 && ways_[place - 1].gap < way.gap; --place) ways_[place] = ways_[place - 1];
      ways_[place] = way;
    };
    if (obstacle.radius > 0) add({inside.face.gap, inside.face.normal});
    obstacle.forEachPlane([&](const Plane& plane) { add({plane.gapAt(centre), plane.normal}); });
  }

  const Separation* begin() const { return ways_.data(); }
  const Separation* end() const { return begin() + count_; }

 private:
  std::array<Separation, maxVertices + 5> ways_{};  // The faces, the four sides of the bounds, and a curve.
  std::size_t count_ = 0;
};

// A search that leaves the deepest obstacle by each of its faces in turn, then whatever it is still inside.
class Escape {
 public:
  Escape(const Obstacles& obstacles, Vec start, Chains chains)
      : obstacles_(obstacles), tolerances_(obstacles.context().tolerances), chains_(chains), start_(start) {}

  Maybe<Intrusion> deepestTrap(Vec at) const {
    return deepestOverlap(obstacles_, at, [&](const Obstacle& obstacle, const Separation& way) {
      if (obstacle.info.role != Role::solid || isLoose(obstacle.info.mobility)) return false;
      if (chains_ == Chains::solid) return obstacle.isSolidFrom(at);
      // A box that is crossing one chain is still kept out of any other that it has only just sunk into.
      return blocks(obstacles_, obstacle, {at, -way.normal, 0}, {0, 0, way.normal, way.gap});
    });
  }

  std::optional<Vec> shortestWayOut(const Intrusion& inside, double limit) {
    limit_ = limit;
    leave(inside, start_, 1);
    return best_;
  }

 private:
  // NOLINTNEXTLINE(misc-no-recursion): maxRecoveryDepth bounds it
  void leave(const Intrusion& inside, Vec from, int level) {
    CastRules rules;
    rules.exceptPart = inside.obstacle.info.part;
    for (const Separation& way : Exits{inside, from, tolerances_.skin}) {
      if (tries_ == maxRecoveryTries) return;
      if (-way.gap + dot(from - start_, way.normal) > limit_) continue;
      ++tries_;
      const Shoved out = shove(obstacles_, from, way, rules);
      const double distance = lengthOf(out.at - start_);
      if (out.jam || distance > limit_) continue;
      const auto next = deepestTrap(out.at);
      if (!next) {
        best_ = out.at;
        limit_ = distance - tolerances_.rounding;
      } else if (level < maxRecoveryDepth) {
        leave(*next, out.at, level + 1);
      }
    }
  }

  const Obstacles& obstacles_;
  const Tolerances& tolerances_;
  Chains chains_;
  Vec start_;
  std::optional<Vec> best_;
  double limit_ = 0;
  int tries_ = 0;
};

}  // namespace

std::optional<Vec> recover(const Obstacles& obstacles, Vec from, Chains chains) {
  const Context& context = obstacles.context();
  Escape escape{obstacles, from, chains};
  const auto inside = escape.deepestTrap(from);
  if (!inside) return from;
  // An overlap within the skin does no harm, so it is left alone if the only way out is a long one.
  const double skin = context.tolerances.skin;
  if (-inside->face.gap <= skin) return escape.shortestWayOut(*inside, 2 * skin).value_or(from);
  const std::optional<float>& longest = context.config.maxRecovery;
  return escape.shortestWayOut(*inside, longest ? *longest : 2 * largest(context.half));
}

Vec backOffFromCrate(const Obstacles& obstacles, Vec from) {
  Interval needed{0, 0};
  forEachOverlap(obstacles, from, obstacles.context().tolerances.skin,
                 [&](const Obstacle& obstacle, const Separation& way) {
                   const bool isCrate =
                       obstacle.info.mobility == Mobility::dynamic && obstacle.info.role == Role::solid;
                   if (!isCrate || std::abs(way.normal.x) < diagonalCosine) return;
                   const double shift = -way.gap / way.normal.x;
                   needed = {std::min(needed.low, shift), std::max(needed.high, shift)};
                 });
  const double shift = needed.low + needed.high;
  return shift == 0 ? from : furthestAlong(obstacles, {from, {signOf(shift), 0}, std::abs(shift)});
}

bool isCrossingChain(const Obstacles& obstacles, Vec at) {
  const Neighbourhood& nearby = obstacles.nearby();
  if (!nearby.hasOneSided() && nearby.covers({at, at})) return false;
  return anyOverlap(obstacles, at, obstacles.context().tolerances.skin,
                    [](const Obstacle& obstacle) { return obstacle.oneSided; });
}

}  // namespace foothold::detail
