// This program replaces operator new, so it holds no other tests.
#include <gtest/gtest.h>

#include <cstdlib>
#include <cstring>
#include <foothold/route.hpp>
#include <new>

#include "moves/glide.hpp"
#include "property/playthrough.hpp"

namespace {

long allocations = 0;
std::size_t bytesHeld = 0;

// Each block begins with its size.
constexpr std::size_t header = 16;

}  // namespace

// Out of line, or GCC takes the block for one that malloc handed straight to the caller.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  auto* block = static_cast<char*>(std::malloc(header + size));
  if (block == nullptr) return nullptr;
  std::memcpy(block, &size, sizeof size);
  ++allocations;
  bytesHeld += header + size;
  return block + header;
}

void* operator new(std::size_t size) {
  void* memory = operator new(size, std::nothrow);
  if (memory == nullptr) throw std::bad_alloc{};
  return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
  if (memory == nullptr) return;
  char* block = static_cast<char*>(memory) - header;
  std::size_t size = 0;
  std::memcpy(&size, block, sizeof size);
  bytesHeld -= header + size;
  std::free(block);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }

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

TEST(Allocation, ACharacterTakesUnderThreeKilobytesAndASteadyStepNone) {
  namespace box2d = detail::box2d;
  constexpr int spread = 1000;
  constexpr int inRow = 8;
  box2d::Stage stage;
  const Body level = stage.addBody(box2d::BodyType::fixed, {0, 0});
  for (int tile = -20; tile < 4 * spread + 20; ++tile) {
    const auto x = static_cast<float>(tile);
    stage.addShape(level, box2d::boxShape({x, -1}, {x + 1, 0}));
  }
  const Body wall = stage.addBody(box2d::BodyType::kinematic, {-15, 0});
  stage.addShape(wall, box2d::boxShape({-1, 0}, {0, 5}));
  box2d::setLinearVelocity(wall, {0.5f, 0});
  std::vector<Body> bodies;
  for (int i = -inRow; i < spread; ++i) {
    const auto place = static_cast<float>(i);
    bodies.push_back(
        stage.addBody(box2d::BodyType::kinematic, {i < 0 ? 0.8f * place - 8.2f : 4 * place, 0.7f}));
  }

  Characters characters;
  for (const Body body : bodies) characters.add(body);
  // Before any step, the lists of touches and events that all of them share are empty.
  const std::size_t bytesBefore = bytesHeld;
  const Characters snapshot = characters;
  EXPECT_LT((bytesHeld - bytesBefore) / snapshot.ids().size(), 3000U);
  for (const CharacterId id : characters.ids()) characters.get(id)->motor().add(Glide{});
  const auto play = [&](int ticks) {
    long made = 0;
    for (int tick = 0; tick < ticks; ++tick) {
      for (std::size_t i = inRow; i < bodies.size(); ++i)
        characters.get(characters.ids()[i])->input = {tick % 60 < 30 ? 1.0f : -1, tick % 60 < 10};
      const long before = allocations;
      EXPECT_EQ(characters.step(1.0f / 60), Status::ok);
      made += allocations - before;
      stage.step(1.0f / 60);
    }
    return made;
  };
  play(120);
  EXPECT_EQ(play(60), 0);
}

TEST(Allocation, ASearchKeepsToItsMemory) {
  detail::box2d::Stage stage;
  stage.addShape(stage.addBody(detail::box2d::BodyType::fixed, {0, 0}),
                 detail::box2d::boxShape({-500, -1}, {500, 0}));
  const Body body = stage.addBody(detail::box2d::BodyType::kinematic, {0, 0.7f});
  for (const std::size_t memory : {std::size_t{64} << 10U, std::size_t{1} << 20U}) {
    const std::size_t before = bytesHeld;
    RouteSearch search{Motor{}, Controller2D{}, {0, 0.7f}, 1.0f / 60, {{0, 50}, 10'000'000, memory}};
    std::size_t most = 0;
    while (search.advance(body, 100).state == RouteState::searching)
      most = std::max(most, bytesHeld - before);
    EXPECT_LE(most, memory);
    EXPECT_GT(most, memory / 4);
  }
}

}  // namespace
}  // namespace foothold::test
