#include "move/side_contacts.hpp"

#include "collision/trace.hpp"
#include "geometry/ray.hpp"

namespace foothold::detail {
namespace {

// Visits each ray of each side that reports contacts.
template <class Visit>
void forEachSideRay(const Context& context, const MoveState& box, Visit visit) {
  const double skin = context.tolerances.skin;
  const auto castFrom = [&](bool isTouching, Vec outward, int count) {
    if (!isTouching || count <= 2) return;
    const RayFan fan{box.at, context.half, skin, outward, count};
    for (int i = 0; i < count; ++i) visit(Path{fan.origin(i), outward, 2 * skin});
  };
  const Vec right{context.handedness, 0};
  castFrom(box.collisions.below, downward, context.config.verticalRayCount);
  castFrom(box.collisions.above, upward, context.config.verticalRayCount);
  castFrom(box.collisions.left, -right, context.config.horizontalRayCount);
  castFrom(box.collisions.right, right, context.config.horizontalRayCount);
}

}  // namespace

void addSideContacts(const Obstacles& obstacles, MoveState& box) {
  const Context& context = obstacles.context();
  const std::size_t room = ContactList::capacity - box.contacts.size();
  std::size_t hits = 0;
  forEachSideRay(context, box, [&](const Path& /*ray*/) { ++hits; });
  // `hits` is the number of rays so far. Subtract the misses only if the contacts might not all fit.
  if (hits > room)
    forEachSideRay(context, box, [&](const Path& ray) { hits -= trace(obstacles, ray, box.at) ? 0U : 1U; });

  // If the contacts do not all fit, list an even spread of them from the first to the last.
  const std::size_t listed = std::min(hits, room);
  std::size_t seen = 0;
  std::size_t added = 0;
  forEachSideRay(context, box, [&](const Path& ray) {
    const auto hit = trace(obstacles, ray, box.at);
    showRay(context, ray, hit);
    if (!hit || seen++ * (std::max<std::size_t>(listed, 2) - 1) < added * (hits - 1)) return;
    box.contacts.add(
        contactAt(context, hit->info, hit->point, hit->normal, sideFacing(context, -ray.direction)));
    ++added;
  });
  if (hits > room) markTruncated(box.contacts);
}

}  // namespace foothold::detail
