// This program replaces operator new, so it holds no other tests.
#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "property/playthrough.hpp"

namespace {
long allocations = 0;
}

void* operator new(std::size_t size) {
  ++allocations;
  void* memory = std::malloc(size + 1);
  if (memory == nullptr) throw std::bad_alloc{};
  return memory;
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return std::malloc(size + 1); }

namespace foothold::test {
namespace {

TEST(Allocation, AMoveMakesNone) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const long beforeBuilding = allocations;
    Random random{seed};
    WorldPlan plan = planWorld(random, Movers::some);
    // A floor of more shapes than a move can keep.
    for (int i = 0; i < 1500 && seed % 4 == 0; ++i) {
      plan.shapes.push_back({detail::box2d::Form::circle, {{0.005f * static_cast<float>(i), 0}}, 0.02f});
    }
    Playthrough game{plan, seed};
    ASSERT_GT(allocations, beforeBuilding) << "the counter should see the world being built";
    for (int tick = 0; tick < 300; ++tick) {
      const b2Vec2 wanted = game.nextMove();
      const long before = allocations;
      EXPECT_EQ(game.state.controller.move(game.world.character, wanted, plan.dt).status, Status::ok);
      ASSERT_EQ(allocations, before);
      game.step(wanted);
    }
  }
}

TEST(Allocation, AStepOfTheMotorMakesNoneWhateverItsCallbacksHold) {
  MotorConfig settings;
  settings.canGrabLedges = true;
  settings.wallClimbSpeed = 3;
  const std::array<long, 16> tooLargeToCopyInPlace{};
  MoveOptions options;
  options.classify = [=](Shape /*shape*/, Surface usual) {
    return tooLargeToCopyInPlace[0] == 0 ? usual : Surface{};
  };
  options.classifySensor = [=](Shape /*sensor*/, Zone /*usual*/) {
    return tooLargeToCopyInPlace[0] == 0 ? Zone::ladder : Zone::none;
  };
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random{seed};
    WorldPlan plan = planWorld(random, Movers::some);
    plan.config.mode = Mode::platformer;
    plan.shapes.push_back({detail::box2d::Form::circle, {{5, 0}}, 3, {1, 1, 0}, true});
    Playthrough game{plan, seed};
    Motor motor{settings};
    for (int tick = 0; tick < 300; ++tick) {
      const MotorInput input{tick % 100 < 50 ? 1.0f : -1, random.chance(0.1f), random.chance(0.3f), false,
                             random.between(-1, 1)};
      game.step([&] {
        const long before = allocations;
        const MotorResult result =
            motor.step(game.state.controller, game.world.character, input, plan.dt, options);
        EXPECT_EQ(allocations, before);
        return result.move;
      });
    }
  }
}

}  // namespace
}  // namespace foothold::test
