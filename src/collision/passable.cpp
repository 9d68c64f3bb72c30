#include "collision/passable.hpp"

#include "collision/overlap.hpp"

namespace foothold::detail {
namespace {

// A box that is partway through a surface made of several shapes must not catch on the joints between them.
bool catchesOnJoint(const Obstacles& obstacles, const Obstacle& obstacle, Vec centre, Vec normal) {
  if (normal.x != 0 && normal.y != 0) return false;
  const Context& context = obstacles.context();
  const Tolerances& tolerances = context.tolerances;
  const Face face = Face::of(obstacle, normal, context.half, tolerances.slop);
  if (face.span.high - face.span.low > tolerances.slop) return false;
  const Bounds joint = Bounds::around(face.pointAt(centre), {tolerances.skin, tolerances.skin});
  const ShapeInfo& info = obstacle.info;
  return anyOverlap(obstacles, centre, tolerances.skin, [&](const Obstacle& other) {
    const bool isAlike = other.info.role == info.role &&
                         (info.role == Role::oneWay || (other.oneSided && same(other.info.body, info.body)));
    return isAlike && other.hasVertexIn(joint) &&
           overlapDeeperThan(holdingDepth(context, other), other, centre, context.half);
  });
}

bool isBeingDroppedThrough(const Obstacles& obstacles, const Path& path, const Impact& impact) {
  if (obstacles.dropLevel() == nullptr) return false;
  const auto& [plane, speed] = *obstacles.dropLevel();
  const Context& context = obstacles.context();
  return largest(impact.normal - plane.normal) <= angleAllowance &&
         std::abs(plane.gapAt(path.from) - impact.gap) <=
             context.tolerances.skin + std::abs(speed) * context.dt;
}

bool oneWayBlocks(const Context& context, const Obstacle& obstacle, const Path& path, const Impact& impact,
                  OneWays oneWays) {
  // Depth is measured the way that it faces, because that is how far the box would be moved to rest on it.
  const ShapeInfo& info = obstacle.info;
  const Vec normal = impact.normal;
  const Vec facing = widen(info.facing);
  if (-impact.gap >
      std::max(holdingDepth(context, obstacle) * dot(normal, facing), context.tolerances.pastVertex()))
    return false;
  if (oneWays == OneWays::notUnderfoot && facing.y > angleAllowance &&
      separationOf(obstacle, path.from, context.half).gap <= context.tolerances.skin) {
    return false;
  }
  if (!info.facesUp()) return info.isFront(normal) && dot(path.direction, facing) < 0;
  if (oneWays == OneWays::alsoFromSides || context.isWalkable(info, normal)) return true;
  return info.isFront(normal) && context.slopes.isFalling(path.direction);
}

}  // namespace

bool passableBlocks(const Obstacles& obstacles, const Obstacle& obstacle, const Path& path,
                    const Impact& impact, OneWays oneWays) {
  const Context& context = obstacles.context();
  const Vec stop = path.at(impact.distance);
  if (impact.gap < -holdingDepth(context, obstacle) || !obstacle.isSolidFrom(stop)) return false;
  if (obstacle.info.role == Role::oneWay && (!oneWayBlocks(context, obstacle, path, impact, oneWays) ||
                                             isBeingDroppedThrough(obstacles, path, impact))) {
    return false;
  }
  if (oneWays == OneWays::alsoAtJoints && std::abs(impact.gap) <= context.tolerances.slop) return true;
  return !catchesOnJoint(obstacles, obstacle, stop, impact.normal);
}

}  // namespace foothold::detail
