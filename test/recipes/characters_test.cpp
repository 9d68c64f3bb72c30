// The recipes that use `Characters`.
#include <foothold/navigation.hpp>

#include "recipes/recipe.hpp"

namespace foothold::test {
namespace {

TEST_F(Recipe, TheReadmesPlayerLandsRunsAndJumps) {
  floor();
  spawn({0, 1});
#include "readme.inc"
  float stickX = 0;
  bool jumpHeld = false;
  int thuds = 0;
  const auto playThud = [&](float speed) { thuds += speed > 0 ? 1 : 0; };
  const auto step = [&] {
#include "readme-step.inc"
  };
  repeat(1, step);
  EXPECT_EQ(thuds, 1);
  stickX = 1;
  jumpHeld = true;
  repeat(0.38f, step);
  EXPECT_NEAR(positionOf(body).y, 0.7f + 2.4f, 0.01f);
  EXPECT_EQ(player.motor().velocity().x, 7);
}

TEST_F(Recipe, AnEnemyChasesOverAGap) {
  block({-5, -1}, {1, 0});
  block({4, -1}, {12, 0});
  spawn({0, 0});
  Character& enemy = join();
  const b2Vec2 playerPosition{10, 0.8f};
#include "chase.inc"
  Pursuit pursuit = Pursuit::following;
  repeat(3, [&] {
#include "chase-step.inc"
    pursuit = guidance.pursuit;
    characters.step(dt);
  });
  EXPECT_EQ(pursuit, Pursuit::arrived);
  EXPECT_TRUE(isNear(positionOf(body), playerPosition, 0.1f));
}

TEST_F(Recipe, AStepKeepsARiderOnItsLift) {
  const Body lift = addBlockBody(BodyType::kinematic, boxShape({-2, 3.5f}, {2, 4.5f}));
  spawn({0, 4.5f});
  join();
  repeat(2 * dt, [&] {
#include "step.inc"
  });
  EXPECT_NEAR(y(), 5.5f, noDrift);
}

TEST_F(Recipe, ACharacterIsAddedOnlyOnce) {
  std::string reported;
  const auto report = [&](const std::string& message) { reported += message; };
  spawn({0, 0});
  for (int i = 0; i < 2; ++i) {
#include "add.inc"
  }
  EXPECT_EQ(characters.ids().size(), 1U);
  EXPECT_EQ(reported, describe(Status::alreadyAdded));
}

TEST_F(Recipe, EventsTellOfACoinALandingAndACrush) {
  floor();
  const auto isCoin = is(add(sensor(boxShape({-1, 0.5f}, {1, 0.7f}))));
  setVelocity(addBlockBody(BodyType::kinematic, boxShape({-1, 4}, {1, 5})), {0, -3});
  std::string story;
  const auto playThud = [&](float /*speed*/) { story += "thud "; };
  const auto collectLater = [&](Shape /*coin*/) { story += "coin "; };
  const b2Vec2 start{30, 0.8f};
  spawn({0, 1});
  join();
  repeat(1, [&] {
    characters.step(dt);
#include "events.inc"
  });
  EXPECT_EQ(story, "coin thud ");
  EXPECT_TRUE(isNear(positionOf(body), start, noDrift));
}

TEST_F(Recipe, ASwordHitsOnlyTheOneInFront) {
  characters.add(addBody(BodyType::kinematic, {-1.2f, 0.8f}));
  const CharacterId ahead = characters.add(addBody(BodyType::kinematic, {1.2f, 0.8f}));
  spawn({0, 0});
  const Character& player = join();
  std::vector<CharacterId> victims;
  const auto hurt = [&](CharacterId victim, b2Vec2 /*point*/) { victims.push_back(victim); };
#include "hitbox.inc"
  EXPECT_TRUE(victims == std::vector<CharacterId>{ahead});
}

TEST_F(Recipe, AHordeWalksThroughThePlayerWhoIsToldOfEach) {
  floor();
#include "horde.inc"
  for (int i = 0; i < 3; ++i)
    characters.get(characters.add(addBody(BodyType::kinematic, {-2, 0.7f}), zombie))->input.run = 1;
  spawn({0, 0});
  const Character& player = join();
  int met = 0;
  repeat(1, [&] {
    characters.step(dt);
    for (const Event& event : player.events()) met += event.kind == EventKind::entered ? 1 : 0;
  });
  EXPECT_EQ(met, 3);
  EXPECT_EQ(x(), 0);
}

TEST_F(Recipe, TheGamesPoolRunsTheJobs) {
  struct {
    void parallelFor(int count, const std::function<void(int)>& job) {
      jobs += count;
      while (count > 0) job(--count);
    }
    int jobs = 0;
  } pool;
  for (float x = 0; characters.ids().size() < 200; x += 5)
    characters.add(addBody(BodyType::kinematic, {x, 0}));
#include "threads.inc"
  EXPECT_GT(pool.jobs, 1);
  for (const CharacterId id : characters.ids())
    EXPECT_LT(characters.get(id)->result().move.displacement.y, 0);
}

TEST_F(Recipe, AnEnemyIsStompedFromAboveAndHurtsFromTheSide) {
  floor();
  CharacterDef still;
  still.drive = Drive::displacements;
  const CharacterId victim = characters.add(addBody(BodyType::kinematic, {0, 0.7f}), still);
  Character& enemy = *characters.get(characters.add(addBody(BodyType::kinematic, {20, 0.7f}), still));
  int stomps = 0;
  const auto destroyLater = [&](Body /*corpse*/) { ++stomps; };
  float safeTime = 0;
  spawn({0, 1.5f});
  Character& player = join();
  const auto step = [&] {
#include "stomp.inc"
  };
  repeat(0.1f, step);
  EXPECT_TRUE(stomps == 1 && player.motor().velocity().y > 0 && characters.get(victim) == nullptr);
  player.teleport({19, 0.8f});
  player.input.run = 1;
  repeat(0.2f, step);
  EXPECT_TRUE(stomps == 1 && player.motor().velocity().x == -6);
  // From underneath, facing right, it is thrown backwards too.
  enemy.teleport({9, 2.5f});
  player.teleport({9, 0.8f});
  player.input = {0, true};
  safeTime = 0;
  repeat(0.1f, step);
  EXPECT_TRUE(stomps == 1 && player.motor().velocity().x == -6);
}

}  // namespace
}  // namespace foothold::test
