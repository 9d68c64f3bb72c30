// ThreadSanitizer is the main witness here.
#include <gtest/gtest.h>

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

}  // namespace
}  // namespace foothold::test
