#include "property/invariants.hpp"

#include <foothold/format.hpp>

#include "property/rules.hpp"

namespace foothold::test {
namespace {

constexpr int ticksPerWorld = 1000;

Placement randomPlacement(Random& random) {
  Placement placement;
  if (random.chance(0.3f)) placement.angle = random.between(0, degrees(360));
  const float distance = random.oneOf({0.0f, 0.0f, 1000.0f, 10000.0f});
  placement.origin = {random.between(-distance, distance), random.oneOf({-distance, distance})};
  return placement;
}

}  // namespace

WalkReport walkRandomWorld(std::uint64_t seed) {
  Random random{seed};
  const WorldPlan plan = planWorld(random, seed % 2 == 0 ? Movers::none : Movers::some);
  const Placement placement = randomPlacement(random);
  RandomWorld world{plan, placement};
  WalkReport report;
  if (!world.spawn(random)) return report;

  Rules rules{plan, placement, world, Company::none};
  Controller2D controller{world.config};
  RandomPlayer player{seed};
  MoveOptions options;
  Tick tick{};
  tick.config = world.config;
  for (int i = 0; i < ticksPerWorld; ++i) {
    world.driveMovers(i);
    tick.start = world.position();
    tick.wanted = placement.direction(player.nextMove(plan, tick.result.collisions, options));
    tick.result = controller.move(world.character, tick.wanted, plan.dt, options);
    applyDisplacement(world.character, tick.result.displacement, plan.dt);
    world.stage.step(plan.dt);

    tick.end = world.position();
    report.count(tick.result);
    if (const char* broken = rules.firstBroken(tick)) {
      report.failure =
          fmt::format("{}: seed {}, tick {}, from ({}, {}), wanted ({}, {}), {}\n  {}", broken, seed, i,
                      tick.start.x, tick.start.y, tick.wanted.x, tick.wanted.y, tick.result, world.config);
      break;
    }
  }
  return report;
}

}  // namespace foothold::test
