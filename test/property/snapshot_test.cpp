// On Box2D 3.2, a snapshot of the world lets a rollback cover dynamic bodies.
#include "property/playthrough.hpp"
#include "support/scene.hpp"

namespace foothold::test {
namespace {

#ifdef FOOTHOLD_BOX2D_3_2

TEST(Determinism, AReplayAmongCratesFromASnapshotIsBitIdentical) {
  int crateContacts = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random{seed};
    WorldPlan plan = planWorld(random, Movers::some);
    plan.config.mass = 70;
    Playthrough game{plan, seed};
    Stage& stage = game.world.stage;
    fitShape(game.world.character, game.state.controller);
    for (int i = 0; i < 30; ++i) {
      const b2Vec2 place{random.between(1, 10), random.between(1, 15)};
      ShapeDef crate = boxShape({-0.3f, -0.3f}, {0.3f, 0.3f});
      crate.density = 50;
      stage.addShape(stage.addBody(BodyType::dynamic, place), crate);
    }
    const auto play = [&](int steps) {
      std::uint64_t hash = 0;
      for (int tick = 0; tick < steps; ++tick) {
        const b2Vec2 wanted = game.nextMove();
        const MoveResult result = game.step(wanted);
        pushBodies(result, {(1 / plan.dt) * wanted, 400, {0, -700}}, plan.dt);
        hash = fingerprint(result, hash);
        for (const Contact& contact : result.contacts)
          crateContacts += b2Body_GetType(b2Shape_GetBody(contact.shape)) == b2_dynamicBody ? 1 : 0;
      }
      return hash;
    };
    play(random.wholeBetween(0, 300));
    const Playthrough::State saved = game.state;
    const int size = b2World_Snapshot(stage.world(), nullptr, 0);
    std::vector<std::uint8_t> image(static_cast<std::size_t>(size));
    b2World_Snapshot(stage.world(), image.data(), size);

    const std::uint64_t first = play(300);
    game.state = saved;
    ASSERT_TRUE(b2World_Restore(stage.world(), image.data(), size));
    ASSERT_EQ(play(300), first) << "seed " << seed;
  }
  EXPECT_GT(crateContacts, 1000);
}

#endif

}  // namespace
}  // namespace foothold::test
