#include "move/side_contacts.hpp"

#include "collision/rays.hpp"

namespace foothold::detail {
namespace {

void castRaysFrom(const Obstacles& obstacles, MoveState& box, Vec outward, int count) {
  const Context& context = obstacles.context();
  const double skin = context.tolerances.skin;
  const Vec along = absolute(tangentOf(outward));
  const double halfSpan = dot(along, context.half) - skin;
  const Vec middle = box.at + outward * (dot(absolute(outward), context.half) - skin);
  for (int i = 0; i < count && count > 2; ++i) {
    const Vec from = middle + along * (halfSpan * (2.0 * i / (count - 1) - 1));
    Best<float, box2d::RayHit> nearest;
    castRay(obstacles, Bounds{box.at, box.at}.grown(skin), from, from + outward * (2 * skin),
            [&](const Obstacle& obstacle, const box2d::RayHit& hit) {
              const bool faces = obstacle.info.role == Role::solid || outward.y < 0;
              if (faces && obstacle.info.mobility == Mobility::fixed && obstacle.isSolidFrom(box.at))
                nearest.offer(hit.fraction, obstacle, hit);
            });
    if (!nearest) continue;
    box.contacts.add({nearest.obstacle().info.part.shape,
                      nearest.value().point,
                      nearest.value().normal,
                      {0, 0},
                      sideFacing(context, -outward)});
  }
}

}  // namespace

void addSideContacts(const Obstacles& obstacles, MoveState& box) {
  const Config& config = obstacles.context().config;
  const Vec right{obstacles.context().handedness(), 0};
  if (box.collisions.below) castRaysFrom(obstacles, box, downward, config.verticalRayCount);
  if (box.collisions.above) castRaysFrom(obstacles, box, upward, config.verticalRayCount);
  if (box.collisions.left) castRaysFrom(obstacles, box, -right, config.horizontalRayCount);
  if (box.collisions.right) castRaysFrom(obstacles, box, right, config.horizontalRayCount);
}

}  // namespace foothold::detail
