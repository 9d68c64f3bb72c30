#include "collision/cast.hpp"

#include "collision/rays.hpp"

namespace foothold::detail {
namespace {

// Measures the obstacles that it is shown, and keeps the one that stops the box first.
class FirstHit {
 public:
  FirstHit(const Obstacles& obstacles, const Path& path, const CastRules& rules)
      : obstacles_(obstacles), context_(obstacles.context()), path_(path), rules_(rules) {}

  void measure(const Obstacle& obstacle) {
    if (givesWay(obstacle)) return;
    const auto impact = impactOn(obstacle, path_, context_.half, context_.tolerances);
    if (!impact || (best_ && impact->distancePastGraze > best_.rank()[0])) return;
    if (!blocks(obstacles_, obstacle, path_, *impact, rules_.oneWays)) return;
    // Of surfaces met at once, the flatter wins, and then the one that is most squarely in the way.
    const Vec toObstacle = obstacle.bounds(context_.half).nearestTo(path_.from) - path_.from;
    const double offCentre = std::abs(dot(toObstacle, tangentOf(path_.direction)));
    best_.offer({impact->distancePastGraze, -impact->normal.y, offCentre, impact->normal.x}, obstacle,
                *impact);
  }

  Maybe<Hit> result() const {
    if (!best_) return std::nullopt;
    return {std::in_place, [&] { return Hit::on(best_.obstacle(), best_.value(), context_); }};
  }

 private:
  bool givesWay(const Obstacle& obstacle) const {
    const ShapeInfo& info = obstacle.info;
    if (same(info.body, rules_.exceptBody) || info.part == rules_.exceptPart) return true;
    if (!same(rules_.onlyBody, Body{}) && !same(rules_.onlyBody, info.body)) return true;
    const auto overlaps = [&](double depth) {
      return overlapDeeperThan(depth, obstacle, path_.from, context_.half);
    };
    switch (info.mobility) {
      case Mobility::dynamic:
        return rules_.agent == Agent::pusher && !overlaps(context_.tolerances.skin);
      case Mobility::character:
        return rules_.agent == Agent::pusher || (rules_.agent == Agent::carrier && !info.motion.isStill());
      case Mobility::characterAhead:
        // One that has already moved in this step kept clear of this box. If it seems not to have, its
        // velocity is the last step's.
        return rules_.agent == Agent::pusher || overlaps(context_.tolerances.slop);
      default:
        return false;
    }
  }

  const Obstacles& obstacles_;
  const Context& context_;
  const Path& path_;
  const CastRules& rules_;
  Best<std::array<double, 4>, Impact> best_;
};

}  // namespace

Maybe<Hit> cast(const Obstacles& obstacles, const Path& path, const CastRules& rules) {
  const Tolerances& tolerances = obstacles.context().tolerances;
  const Bounds centres = path.bounds().grown(2 * tolerances.rounding);
  FirstHit first{obstacles, path, rules};
  obstacles.forEachBlocker(
      centres, [&](const Bounds& reach) { return mayStop(reach, path, centres, tolerances.slop); },
      [&](const Obstacle& obstacle) {
        if (cornerRaysFind(obstacles, path, obstacle)) first.measure(obstacle);
      });
  return first.result();
}

}  // namespace foothold::detail
