#include "controller/glide.hpp"

#include "controller/detour.hpp"
#include "controller/touches.hpp"

namespace foothold::detail {
namespace {

// A lip is always met square on, by a side of the box.
bool passLip(Traveller& box, const Hit& hit) {
  if (std::min(std::abs(hit.normal.x), std::abs(hit.normal.y)) > angleAllowance) return false;
  const Vec forward{-std::round(hit.normal.x), -std::round(hit.normal.y)};
  return dodge(box, hit, forward, box.tolerances().skin);
}

bool pointsInto(Vec direction, const std::optional<Vec>& normal) {
  return normal && dot(direction, *normal) < -parallelSine;
}

}  // namespace

void glide(Traveller& box, Vec displacement, const SweepRules& rules) {
  Vec wanted = displacement;
  std::optional<Hit> wall;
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

std::optional<Jam> shove(Traveller& box, Vec normal, double depth, const SweepRules& rules) {
  // Ground lifts straight up, or a tilted platform would work its rider downhill.
  const bool lifts = rules.agent == Agent::pusher && box.config().mode == Mode::platformer &&
                     box.slopes().isWalkable(normal);
  Vec direction = lifts ? upward : normal;
  std::optional<Vec> previous;
  for (int leg = 0;; ++leg) {
    const double gain = dot(direction, normal);
    const auto hit = box.advance(direction, depth / gain, rules);
    if (!hit) return std::nullopt;
    depth -= hit->distance * gain;
    if (depth <= box.tolerances().rounding) return std::nullopt;
    if (leg == maxPushes) return Jam{*hit, depth};
    if (rules.agent == Agent::pusher && passLip(box, *hit)) continue;
    const Vec along = alongSurface(normal, hit->normal);
    if (lengthOf(along) < leastPushGain || pointsInto(unit(along), previous)) return Jam{*hit, depth};
    direction = unit(along);
    previous = hit->normal;
  }
}

}  // namespace foothold::detail
