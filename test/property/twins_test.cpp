// Worlds that differ in what must not matter: mirrored, scaled, turned, reordered or replayed.
#include "property/fingerprint.hpp"
#include "property/playthrough.hpp"
#include "support/scene.hpp"

namespace foothold::test {
namespace {

namespace box2d = detail::box2d;

constexpr std::uint64_t worldCount = 60;
constexpr int ticks = 400;

WorldPlan planFor(std::uint64_t seed, Movers movers) {
  Random random{seed};
  return planWorld(random, movers);
}

// Each move starts from the matching place, so that rounding cannot add up.
void expectMatchingMoves(const Placement& placement, float tolerance, Movers movers = Movers::none) {
  for (std::uint64_t seed = 0; seed < worldCount; ++seed) {
    const WorldPlan plan = planFor(seed, movers);
    Playthrough plain{plan, seed};
    Playthrough twin{plan, seed, placement};
    for (int tick = 0; tick < ticks; ++tick) {
      box2d::setPosition(twin.world.character, placement.point(plain.world.position()));
      const b2Vec2 wanted = plain.nextMove();
      twin.options = plain.options;
      const MoveResult expected = plain.step(wanted);
      const MoveResult actual = twin.step(placement.direction(wanted));
      ASSERT_TRUE(isNear(actual.displacement, placement.direction(expected.displacement), tolerance))
          << "seed " << seed << ", tick " << tick;
      ASSERT_EQ(actual.collisions.below, expected.collisions.below) << "seed " << seed << ", tick " << tick;
    }
  }
}

TEST(RandomWorlds, AMirroredWorldGivesTheMirroredMove) { expectMatchingMoves({-1}, noDrift); }

TEST(RandomWorlds, SoDoesAMirroredWorldThatMoves) { expectMatchingMoves({-1}, noDrift, Movers::some); }

TEST(RandomWorlds, AWorldScaledBy32GivesTheScaledMove) { expectMatchingMoves({1, 0, 32}, 32 * noDrift); }

TEST(RandomWorlds, AWorldTurnedWithUpGivesTheTurnedMove) {
  for (const float angle : {37.0f, 90.0f, 180.0f, 250.0f}) expectMatchingMoves({1, degrees(angle)}, skin);
}

void expectIdenticalRuns(const std::function<void(WorldPlan&, Placement&)>& change) {
  for (std::uint64_t seed = 0; seed < worldCount; ++seed) {
    WorldPlan plan = planFor(seed, Movers::some);
    plan.config.rayCasting = RayCasting::world;
    WorldPlan twinPlan = plan;
    Placement placement;
    change(twinPlan, placement);
    Playthrough plain{plan, seed};
    Playthrough twin{twinPlan, seed, placement};
    for (int tick = 0; tick < ticks; ++tick) {
      ASSERT_EQ(fingerprint(twin.step()), fingerprint(plain.step())) << "seed " << seed << ", tick " << tick;
    }
  }
}

TEST(Determinism, TwinRunsAreBitIdentical) {
  expectIdenticalRuns([](WorldPlan& /*plan*/, Placement& /*placement*/) {});
}

TEST(Determinism, TheBroadPhasesOrderDoesNotMatter) {
  expectIdenticalRuns(
      [](WorldPlan& /*plan*/, Placement& placement) { placement.reversesCreationOrder = true; });
}

TEST(Determinism, BatchedRaysAgreeWithWorldRays) {
  expectIdenticalRuns(
      [](WorldPlan& plan, Placement& /*placement*/) { plan.config.rayCasting = RayCasting::batched; });
}

TEST(Determinism, NothingDependsOnHowManyShapesAreNear) {
  for (std::uint64_t seed = 0; seed < worldCount / 2; ++seed) {
    const WorldPlan plan = planFor(seed, Movers::some);
    Playthrough plain{plan, seed};
    Playthrough twin{plan, seed};
    // Copies change no outline, but they fill each of the lists in which a move keeps what is near.
    twin.world.duplicateShapes(seed % 6 == 0 ? 100 : 15);
    for (int tick = 0; tick < ticks / 2; ++tick) {
      const MoveResult expected = plain.step();
      const MoveResult actual = twin.step();
      ASSERT_TRUE(isNear(actual.displacement, expected.displacement, 0))
          << "seed " << seed << ", tick " << tick;
    }
  }
}

TEST(Determinism, AReplayFromAnyTickIsBitIdentical) {
  for (std::uint64_t seed = 0; seed < worldCount; ++seed) {
    const WorldPlan plan = planFor(seed, Movers::some);
    Playthrough game{plan, seed};
    const auto play = [&](int count) {
      std::uint64_t hash = 0;
      for (int tick = 0; tick < count; ++tick) hash = fingerprint(game.step(), hash);
      return hash;
    };
    play(Random{seed}.wholeBetween(0, ticks));

    const Playthrough::State saved = game.state;
    const std::vector<box2d::BodyState> savedBodies = game.world.stage.save();
    const std::uint64_t first = play(ticks / 2);
    game.state = saved;
    Stage::restore(savedBodies);
    ASSERT_EQ(play(ticks / 2), first) << "seed " << seed;
  }
}

}  // namespace
}  // namespace foothold::test
