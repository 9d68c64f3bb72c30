#include "move/recovery.hpp"

#include "collision/overlap.hpp"
#include "move/shove.hpp"

namespace foothold::detail {
namespace {

// A depth-first search for the shortest depenetration. It tries each way out of the deepest solid, and then
// each way out of whatever the box is still in.
class DepenetrationSearch {
 public:
  DepenetrationSearch(const Obstacles& obstacles, Vec start, Chains chains)
      : obstacles_(obstacles), tolerances_(obstacles.context().tolerances), chains_(chains), start_(start) {}

  std::optional<Vec> shortestWayOut(const Trap& inside, double limit) {
    limit_ = limit;
    leave(inside, start_, 1);
    return best_;
  }

 private:
  // NOLINTNEXTLINE(misc-no-recursion): maxRecoveryDepth bounds it
  void leave(const Trap& inside, Vec from, int level) {
    const auto isBeingLeft = [&](const Obstacle& obstacle, const Path& /*path*/) {
      return obstacle.info.part == inside.part;
    };
    const CastRules rules{Sight::exact, OneWays::fromFront, isBeingLeft};
    for (const Separation& way : inside.waysOut) {
      if (tries_ == maxRecoveryTries) return;
      if (-way.gap + dot(from - start_, way.normal) > limit_) continue;
      ++tries_;
      const Shoved out = shove(obstacles_, from, way, rules);
      const double distance = lengthOf(out.at - start_);
      if (out.jam || distance > limit_) continue;
      const auto next = deepestTrap(obstacles_, out.at, chains_);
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

std::optional<Vec> recover(const Obstacles& obstacles, const Trap& inside, Vec from, Chains chains) {
  const Context& context = obstacles.context();
  DepenetrationSearch escape{obstacles, from, chains};
  // An overlap within the skin does no harm, so it is left alone if the only way out is a long one.
  if (inside.depth <= context.tolerances.deepestSqueeze())
    return escape.shortestWayOut(inside, 2 * context.tolerances.skin).value_or(from);
  const std::optional<float>& longest = context.config.maxRecovery;
  return escape.shortestWayOut(inside, longest ? *longest : 2 * largest(context.half));
}

Vec backOffFromCrate(const Obstacles& obstacles, Vec from) {
  if (!obstacles.context().own.isSolid()) return from;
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

Vec riseOutOfHead(const Obstacles& obstacles, Vec at) {
  const Context& context = obstacles.context();
  double depth = 0;
  forEachOverlap(
      obstacles, at, context.tolerances.skin, [&](const Obstacle& other, const Separation& /*way*/) {
        if (other.info.mobility == Mobility::character && other.reach.centre().y < at.y - context.half.y)
          depth = std::max(depth, other.reach.high.y - at.y);
      });
  return depth > 0 ? furthestAlong(obstacles, {at, upward, depth}) : at;
}

bool isCrossingChain(const Obstacles& obstacles, Vec at) {
  return anyOverlap(obstacles, at, obstacles.context().tolerances.skin,
                    [](const Obstacle& obstacle) { return obstacle.oneSided; });
}

}  // namespace foothold::detail
