#include "controller/glide.hpp"

#include "controller/detour.hpp"
#include "controller/touches.hpp"

namespace foothold::detail {
void glide(Traveller& box, Vec displacement, const SweepRules& rules) {
  Vec wanted = displacement;
  Maybe<Hit> wall;
  for (LegBudget budget; !isZero(wanted) && budget.hasMore();) {
    const Vec sliding = wall ? alongSurface(wanted, wall->normal) : wanted;
    const double whole = lengthOf(sliding);
    if (whole <= parallelSine * lengthOf(wanted)) return;
    const Vec direction = sliding / whole;
    const double runout = wall ? wall->runout(box.at, direction) : infinity;
    const double length = wall ? std::min(whole, runout + box.tolerances().pastVertex(wall->radius)) : whole;
    const auto hit = box.advance(direction, length, rules);
    const double travelled = hit ? hit->distance : length;
    budget.spend(travelled);
    wanted = wanted * (1 - travelled / whole);
    if (hit && passLip(box, *hit)) continue;
    if (hit) box.touch(*hit, box.sideFacing(hit->normal));
    if (hit && wall && travelled <= runout + box.tolerances().slop) {
      const Vec next = alongSurface(wanted, hit->normal);
      if (dot(next, wall->normal) < 0) return;
    }
    wall = hit;
  }
}

void bounce(Traveller& box, Vec& direction, double length, double& rest) {
  for (LegBudget budget; length > 0 && budget.hasMore();) {
    const Vec start = box.at;
    const auto hit = box.advance(direction, length);
    collectSensors(box, start, Timing::afterStep);
    if (!hit) return;
    budget.spend(hit->distance);
    box.touch(*hit, box.sideFacing(hit->normal));
    direction = direction - hit->normal * (2 * dot(direction, hit->normal));
    length = (length - hit->distance) * box.config().restitution;
    rest *= box.config().restitution;
  }
}

}  // namespace foothold::detail
