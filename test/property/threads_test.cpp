// ThreadSanitizer is the main witness here.
#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "property/playthrough.hpp"

namespace foothold::test {
namespace {

TEST(Threads, ManyMayMoveDifferentControllersBetweenSteps) {
  constexpr std::size_t threadCount = 4;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Random random{seed};
    const WorldPlan plan = planWorld(random, Movers::some);
    Playthrough game{plan, seed};
    for (int tick = 0; tick < 100; ++tick) {
      const auto tryMoves = [&](std::size_t index) {
        Controller2D controller = game.state.controller;
        const b2Vec2 wanted{0.3f * static_cast<float>(index) - 0.5f, -0.4f};
        return fingerprint(controller.move(game.world.character, wanted, plan.dt));
      };
      std::array<std::uint64_t, threadCount> results{};
      std::array<std::thread, threadCount> threads;
      for (std::size_t i = 0; i < threadCount; ++i)
        threads.at(i) = std::thread{[&, i] { results.at(i) = tryMoves(i); }};
      for (std::thread& thread : threads) thread.join();
      for (std::size_t i = 0; i < threadCount; ++i) ASSERT_EQ(results.at(i), tryMoves(i));
      game.step();
    }
  }
}

// The jobs are taken from the last, so that one thread differs from none.
ParallelFor onThreads(std::size_t threadCount, int& mostJobs) {
  return [threadCount, &mostJobs](int count, const std::function<void(int)>& job) {
    mostJobs = std::max(mostJobs, count);
    std::atomic<int> left{count};
    std::vector<std::thread> threads(threadCount);
    for (std::thread& thread : threads) {
      thread = std::thread{[&] {
        for (int index = --left; index >= 0; index = --left) job(index);
      }};
    }
    for (std::thread& thread : threads) thread.join();
  };
}

std::uint64_t playSpreadCrowds(const ParallelFor& parallelFor) {
  Random random{7};
  const WorldPlan plan = planWorld(random, Movers::some);
  RandomWorld world{plan, {}};
  const Body ground = world.stage.addBody(detail::box2d::BodyType::fixed, {0, 0});
  world.stage.addShape(ground, detail::box2d::boxShape({20, -1}, {400, 0}));
  world.stage.addShape(ground, {detail::box2d::Form::circle, {{60, 0}}, 20, {1, 1, 0}, true});
  Characters characters;
  for (int i = 0; i < 120; ++i) {
    const b2Vec2 place{i < 10 ? random.between(1, 10) : random.between(25, 200), random.between(1, 4)};
    characters.add(world.stage.addBody(detail::box2d::BodyType::kinematic, place));
  }
  std::uint64_t hash = 0;
  for (int tick = 0; tick < 100; ++tick) {
    world.driveMovers(tick);
    for (const CharacterId id : characters.ids()) {
      if (random.chance(0.1f))
        characters.get(id)->input = {random.between(-1, 1), random.chance(0.3f), random.chance(0.1f),
                                     random.chance(0.2f)};
    }
    characters.step(1.0f / 30, parallelFor);
    world.stage.step(1.0f / 30);
    for (const CharacterId id : characters.ids()) hash = fingerprint(characters.get(id)->result().move, hash);
    for (const Event& event : characters.events())
      hash = hash * 31 + event.character.index + std::uint64_t{event.other.index} * 7 +
             static_cast<unsigned>(event.kind);
  }
  return hash;
}

TEST(Threads, AStepOfCharactersGivesTheSameBitsOnAnyNumber) {
  const std::uint64_t expected = playSpreadCrowds({});
  for (const std::size_t threadCount : {1U, 2U, 5U}) {
    int mostJobs = 0;
    EXPECT_EQ(playSpreadCrowds(onThreads(threadCount, mostJobs)), expected) << threadCount;
    EXPECT_GT(mostJobs, 5);
  }
}

}  // namespace
}  // namespace foothold::test
