#include "move/slide.hpp"

#include "collision/sensors.hpp"
#include "move/detour.hpp"
#include "move/follow.hpp"

namespace foothold::detail {

void slideBy(const Obstacles& obstacles, MoveState& box, Vec displacement, const CastRules& rules) {
  const Context& context = obstacles.context();
  Vec remaining = displacement;
  Maybe<Hit> wall;
  for (LegBudget budget; !isZero(remaining) && budget.hasMore();) {
    const Vec sliding = wall ? alongSurface(remaining, wall->normal) : remaining;
    const double length = lengthOf(sliding);
    if (length <= parallelSine * lengthOf(remaining)) return;
    const Leg leg = follow(obstacles, wall.get(), {box.at, sliding / length, length}, rules);
    box.at = leg.end;
    budget.spend(leg.travelled);
    remaining = remaining * (1 - leg.travelled / length);

    if (const Maybe<Hit>& hit = leg.hit) {
      if (const auto clear = pastLip(obstacles, box.at, *hit)) {
        box.at = *clear;
        continue;
      }
      box.touch(context, *hit);
      const bool isInCorner = wall && leg.travelled <= leg.runout + context.tolerances.slop &&
                              dot(alongSurface(remaining, hit->normal), wall->normal) < 0;
      if (isInCorner) return;
    }
    wall = leg.hit;
  }
}

void bounce(const Obstacles& obstacles, MoveState& box, Flight& flight, double length, SensorList& sensors) {
  const Context& context = obstacles.context();
  flight.length -= length;
  for (LegBudget budget; length > 0 && budget.hasMore();) {
    const Path path{box.at, flight.direction, length};
    const auto hit = cast(obstacles, path, {Sight::rays});
    box.at = endOf(path, hit);
    addSensors(obstacles, {path.from, box.at}, sensors);
    if (!hit) return;
    budget.spend(hit->distance);
    box.touch(context, *hit);
    flight.direction = flight.direction - hit->normal * (2 * dot(flight.direction, hit->normal));
    length = (length - hit->distance) * context.config.restitution;
    flight.length *= context.config.restitution;
  }
}

}  // namespace foothold::detail
