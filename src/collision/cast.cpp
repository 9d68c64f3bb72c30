#include "collision/cast.hpp"

#include "collision/trace.hpp"
#include "geometry/ray.hpp"

namespace foothold::detail {
namespace {

// Measures the obstacles that it is shown, and keeps the one that stops the box first.
class FirstHit {
 public:
  FirstHit(const Obstacles& obstacles, const Path& path, const CastRules& rules)
      : obstacles_(obstacles), context_(obstacles.context()), path_(path), rules_(rules) {}

  void measure(const Obstacle& obstacle) {
    if ((best_ && &best_.obstacle() == &obstacle) || (rules_.passes && rules_.passes(obstacle, path_)))
      return;
    const auto impact = impactOn(obstacle, path_, context_.half, context_.tolerances);
    if (!impact || (best_ && impact->distancePastGraze > best_.rank()[0])) return;
    if (!blocks(obstacles_, obstacle, path_, *impact, rules_.oneWays)) return;
    // Of surfaces met at once, the flatter wins, and then the one that is most squarely in the way.
    const Vec toObstacle = obstacle.bounds(context_.half).nearestTo(path_.from) - path_.from;
    const double offCentre = std::abs(dot(toObstacle, tangentOf(path_.direction)));
    // A head that is level with the floor must not become the ground, and carry the box off.
    const double handicap = isCharacter(obstacle.info.mobility) ? context_.tolerances.rounding : 0;
    best_.offer({impact->distancePastGraze + handicap, -impact->normal.y, offCentre, impact->normal.x},
                obstacle, *impact);
  }

  Maybe<Hit> result() const {
    if (!best_) return std::nullopt;
    return {std::in_place, [&] { return Hit::on(best_.obstacle(), best_.value(), context_); }};
  }

 private:
  const Obstacles& obstacles_;
  const Context& context_;
  const Path& path_;
  const CastRules& rules_;
  Best<std::array<double, 4>, Impact> best_;
};

// Visits the rays of each side that leads along the path.
template <class Visit>
void forEachRay(const Context& context, const Path& path, Visit visit) {
  const auto castFan = [&](Vec outward, int count) {
    const RayFan fan{path.from, context.half, context.tolerances.skin, outward, count};
    for (int i = 0; i < count; ++i)
      visit(Path{fan.origin(i), path.direction, path.length + rayOvershoot(context.tolerances)});
  };
  if (path.direction.x != 0) castFan({signOf(path.direction.x), 0}, context.config.horizontalRayCount);
  if (path.direction.y != 0) castFan({0, signOf(path.direction.y)}, context.config.verticalRayCount);
}

// The world's rays see a shape where it is now, and a curve only roughly. Where there are too many shapes
// to keep, measuring the rest is cheaper than matching them to a ray's hits.
bool isRayTarget(const Obstacle& obstacle) {
  return obstacle.isKept && obstacle.info.mobility == Mobility::fixed && obstacle.radius == 0;
}

// The obstacles that are near enough to a path to stop the box.
class Corridor {
 public:
  Corridor(const Obstacles& obstacles, const Path& path)
      : obstacles_(obstacles),
        path_(path),
        centres_(path.bounds().grown(2 * obstacles.context().tolerances.rounding)) {}

  template <class Visit>
  void forEach(Visit&& visit) const {
    const double slop = obstacles_.context().tolerances.slop;
    obstacles_.forEachBlocker(
        centres_, [&](const Bounds& reach) { return mayStop(reach, path_, centres_, slop); }, visit);
  }

  // Casts a ray through the world, and visits those that it hits. One that could hit none of them is spared.
  template <class Visit>
  void castWorldRay(const Path& ray, Visit&& visit) const {
    const Context& context = obstacles_.context();
    const Bounds line = ray.bounds();
    std::array<const Obstacle*, mostKept> targets;
    std::size_t count = 0;
    obstacles_.forEachKeptBlocker(
        [&](const Bounds& reach) {
          return line.overlaps({reach.low + context.half, reach.high - context.half}) &&
                 mayStop(reach, path_, centres_, context.tolerances.slop);
        },
        [&](const Obstacle& obstacle) {
          if (isRayTarget(obstacle) && rayMayHit(obstacle, ray, context.half)) targets[count++] = &obstacle;
        });
    if (count == 0) return;
    box2d::castRay(context.world, context.pointToWorld(ray.from), context.pointToWorld(ray.end()),
                   [&](Shape shape) {
                     for (std::size_t i = count; i-- > 0;) {
                       if (!same(targets[i]->info.part.shape, shape)) continue;
                       visit(*targets[i]);
                       targets[i] = targets[--count];
                     }
                     return count > 0;
                   });
  }

 private:
  const Obstacles& obstacles_;
  const Path& path_;
  Bounds centres_;
};

}  // namespace

Maybe<Hit> cast(const Obstacles& obstacles, const Path& path, const CastRules& rules) {
  const Context& context = obstacles.context();
  const bool hasRays = rules.sight == Sight::rays;
  if (hasRays && context.options.onRay)
    forEachRay(context, path,
               [&](const Path& ray) { showRay(context, ray, trace(obstacles, ray, path.from)); });

  const Corridor corridor{obstacles, path};
  FirstHit first{obstacles, path, rules};
  const auto measure = [&](const Obstacle& obstacle) { first.measure(obstacle); };
  if (hasRays && context.config.rayCasting == RayCasting::world) {
    forEachRay(context, path, [&](const Path& ray) { corridor.castWorldRay(ray, measure); });
    corridor.forEach([&](const Obstacle& obstacle) {
      if (!isRayTarget(obstacle) || slipsPastRays(obstacle, path, context.half, context.tolerances))
        measure(obstacle);
    });
  } else {
    corridor.forEach(measure);
  }
  return first.result();
}

}  // namespace foothold::detail
