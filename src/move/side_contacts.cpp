#include "move/side_contacts.hpp"

#include "collision/trace.hpp"
#include "geometry/ray.hpp"

namespace foothold::detail {
namespace {

// Visits each ray of each side that reports contacts, and what it hits.
template <class Visit>
void forEachSideRay(const Obstacles& obstacles, const MoveState& box, Visit visit) {
  const Context& context = obstacles.context();
  const double skin = context.tolerances.skin;
  const auto castFrom = [&](bool isTouching, Vec outward, int count) {
    if (!isTouching || count <= 2) return;
    const RayFan fan{box.at, context.half, skin, outward, count};
    for (int i = 0; i < count; ++i) {
      const Path ray{fan.origin(i), outward, 2 * skin};
      visit(ray, trace(obstacles, ray, box.at));
    }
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
  forEachSideRay(obstacles, box,
                 [&](const Path& /*ray*/, const Maybe<Traced>& hit) { hits += hit ? 1U : 0U; });

  // If they do not all fit, those that are listed are spread evenly from the first to the last.
  const std::size_t listed = std::min(hits, room);
  std::size_t seen = 0;
  std::size_t added = 0;
  forEachSideRay(obstacles, box, [&](const Path& ray, const Maybe<Traced>& hit) {
    showRay(context, ray, hit);
    if (!hit || seen++ * (std::max<std::size_t>(listed, 2) - 1) < added * (hits - 1)) return;
    box.contacts.add(
        contactAt(context, hit->info, hit->point, hit->normal, sideFacing(context, -ray.direction)));
    ++added;
  });
  if (hits > room) markTruncated(box.contacts);
}

}  // namespace foothold::detail
