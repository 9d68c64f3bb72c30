// A rehearsed character: where it is, and which of its states a search takes for the same.
#include <set>

#include "navigation/drawn_graph.hpp"
#include "navigation/state_keys.hpp"

namespace foothold::detail {
namespace {

TEST(Walkers, MeasureFromTheirBoxWhicheverWayIsUp) {
  Config config;
  config.up = {-1, 0};
  config.offset = {0, 2};
  const Walker walker{Motor{}, Controller2D{config}, {12, 5}};
  EXPECT_TRUE(isAt(walker.centre(), {10, 5}));
  EXPECT_EQ(walker.distanceTo({10.69, 4.61}), 0);
  for (const double way : {-1.0, 1.0})
    EXPECT_NEAR(walker.distanceTo(Vec{10, 5} + Vec{3.7, 4.4} * way), 5, 1e-6);
}

TEST(Walkers, HaveLeftALevelThreeBoxesBeyondItButNeverAboveIt) {
  const auto hasLeftAt = [](float x, float y) {
    return Walker{Motor{}, Controller2D{}, {x, y}}.hasLeft({{10, 10}, {20, 20}});
  };
  EXPECT_FALSE(hasLeftAt(24.1f, 15) || hasLeftAt(5.9f, 5.9f) || hasLeftAt(15, 900));
  EXPECT_TRUE(hasLeftAt(24.3f, 15) && hasLeftAt(15, 5.7f) && hasLeftAt(5.7f, 900));
}

struct Fuelled : Ability {
  static constexpr const char* name = "fuelled";
  static constexpr Kind kind = Kind::passive;
  int charges = 4;
  float seconds = 1.1f;
  std::optional<float> aim;

  void fields(Fields& field) {
    field("charges", charges);
    field("seconds", seconds);
    field("aim", aim);
  }
};

using Change = std::function<void(Walker&, MotorMemory&)>;

// In cells of 0.5 m, and so of 5 m/s.
Place placeAfter(const Change& change, std::uint64_t phase = 0) {
  Walker walker{Motor{}, Controller2D{}, {4, 6}};
  walker.motor.add(Fuelled{});
  change(walker, MotorAccess::memoryOf(walker.motor));
  return placeOf(walker, 0.5, phase);
}

TEST(StateKeys, DifferWhereverWhatCanBeDoneNextDoes) {
  std::set<std::uint64_t> keys{placeAfter([](Walker&, MotorMemory&) {}, 12345).key};
  for (const Change& change : std::initializer_list<Change>{
           [](Walker&, MotorMemory&) {}, [](Walker&walker, MotorMemory&) { walker.position.x += 0.26f; },
           [](Walker&walker, MotorMemory&) { walker.position.y -= 0.26f; },
           [](Walker&, MotorMemory&memory) { memory.velocity.x = 2.6; },
           [](Walker&, MotorMemory&memory) { memory.frame.x = -2.6; },
           [](Walker&, MotorMemory&memory) { memory.stance = Stance::ground; },
           [](Walker&, MotorMemory&memory) { memory.isJumping = (memory.velocity.y = 1) > 0; },
           [](Walker&, MotorMemory&memory) { memory.builtIns.jump.coyote = 0.1f; },
           [](Walker&, MotorMemory&memory) { memory.builtIns.airJump.used = 1; },
           [](Walker&, MotorMemory&memory) { memory.builtIns.dash.isSpent = true; },
           [](Walker&, MotorMemory&memory) { memory.builtIns.dash.timeLeft = 0.1f; },
           [](Walker&, MotorMemory&memory) { memory.builtIns.dash.cooldown = 0.1f; },
           [](Walker&, MotorMemory&memory) { memory.size.standingHalfHeight = 0.7f; },
           [](Walker&, MotorMemory&memory) { memory.roster.running = BuiltIns::bit(BuiltIns::count); },
           [](Walker&walker, MotorMemory&) { walker.motor.get<Fuelled>()->charges = 5; },
           [](Walker&walker, MotorMemory&) { walker.motor.get<Fuelled>()->seconds = 2.1f; },
           [](Walker&walker, MotorMemory&) { walker.motor.get<Fuelled>()->aim = 0; }})
    EXPECT_TRUE(keys.insert(placeAfter(change).key).second) << keys.size();
}

TEST(StateKeys, AreTheSameWithinACellAndWithinAPowerOfTwo) {
  const Place usual = placeAfter([](Walker&, MotorMemory&) {});
  for (const Change& change : std::initializer_list<Change>{
           [](Walker&walker, MotorMemory&) {
             walker.position += b2Vec2{0.24f, -0.24f};
           },
           [](Walker&, MotorMemory&memory) {
             memory.velocity = {2.4, 2.4};
           },
           [](Walker&, MotorMemory&memory) { memory.velocity.x = -(memory.frame.x = 9); },
           [](Walker&, MotorMemory&memory) { memory.isJumping = true; },
           [](Walker&walker, MotorMemory&) { walker.motor.get<Fuelled>()->seconds = 1.9f; }})
    EXPECT_EQ(placeAfter(change).key, usual.key);
  EXPECT_EQ(placeAfter([](Walker& walker, MotorMemory&) { walker.position.x += 0.49f; }).patch, usual.patch);
  EXPECT_NE(placeAfter([](Walker& walker, MotorMemory&) { walker.position.x += 0.51f; }).patch, usual.patch);
}

}  // namespace
}  // namespace foothold::detail
