// The driver of the motor's tests. Inputs and velocities are given as if nothing were mirrored.
#pragma once

#include "support/scene.hpp"

namespace foothold::test {

// The default motor, by mechanics: a jump of 2.4 m in 0.38 s, and a fall that is half as heavy again.
inline constexpr float takeOffSpeed = 2 * 2.4f / 0.38f;
inline constexpr float riseGravity = takeOffSpeed / 0.38f;
inline constexpr float fallGravity = 1.5f * riseGravity;

inline constexpr std::uint64_t ladderBit = 4;
inline constexpr std::uint64_t waterBit = 8;

inline constexpr MotorInput forward{1};
inline constexpr MotorInput jumping{0, true};
inline constexpr MotorInput crouching{0, false, true};
inline constexpr MotorInput dashing{0, false, false, true};

constexpr MotorInput climbing(float climb, MotorInput others = {}) {
  others.climb = climb;
  return others;
}

inline ShapeDef zone(std::uint64_t category, b2Vec2 low, b2Vec2 high) {
  ShapeDef shape = sensor(boxShape(low, high));
  shape.filter.category = category;
  return shape;
}

class MotorScene : public Scene {
 public:
  using Scene::Scene;

  void start(b2Vec2 feet) {
    ASSERT_EQ(validate(settings), "");
    motor = Motor{settings};
    spawn(feet);
    step({});
    events.clear();
    peak = y();
  }

  void step(MotorInput input) {
    input.run *= variant.mirror;
    input.wind = mirrored(input.wind);
    if (input.velocity) input.velocity = mirrored(*input.velocity);
    if (input.rope) input.rope->anchor = mirrored(input.rope->anchor);
    stepAsGiven(input);
  }

  void stepAsGiven(const MotorInput& input) {
    last = motor.step(controller, body, input, dt, options);
    result = last.move;
    ASSERT_EQ(applyDisplacement(body, result.displacement, dt), Status::ok);
    ASSERT_EQ(result.status, Status::ok);
    if (beforeStep) beforeStep();
    stage.step(dt);
    ASSERT_LE(depthIn(BodyType::fixed), flush);
    peak = std::max(peak, y());
    noteEvents();
  }

  void hold(float seconds, const MotorInput& input, const std::function<void()>& afterEachTick = {}) {
    for (long i = 0; i < std::lround(seconds / dt) && !testing::Test::HasFailure(); ++i) {
      step(input);
      if (afterEachTick) afterEachTick();
    }
  }

  void until(const std::function<bool()>& isDone, const MotorInput& input) {
    for (int i = 0; i < 5 * variant.rate && !isDone(); ++i) step(input);
    ASSERT_TRUE(isDone()) << fmt::format("at {}, {}: {}", x(), y(), last);
  }

  void until(MotorState state, const MotorInput& input) {
    until([&] { return last.state == state; }, input);
  }

  /// Holds an input, and checks that the state stays the same throughout.
  void stay(MotorState state, float seconds, const MotorInput& input) {
    hold(seconds, input,
         [&] { ASSERT_EQ(last.state, state) << fmt::format("at {}, {}: {}", x(), y(), last); });
  }

  b2Vec2 velocity() const { return mirrored(motor.velocity()); }
  b2Vec2 speed() const { return (1 / dt) * moved(); }

  MotorConfig settings;
  Motor motor;
  MotorResult last;
  float peak = -1000;
  std::string events;

 private:
  void noteEvents() {
    const MotorEvents& now = last.events;
    if (now.jumped != Jump::none) events += fmt::format("{} ", now.jumped);
    for (const auto& [happened, word] : {std::pair{now.landed, "landed "},
                                         {now.hitHead, "head "},
                                         {now.dashed, "dash "},
                                         {now.droppedThrough, "drop "},
                                         {now.letGo, "off "},
                                         {now.grabbed, "grab "},
                                         {now.climbedOver, "over "},
                                         {now.enteredWater, "splash "},
                                         {now.leftWater, "dry "}}) {
      if (happened) events += word;
    }
  }
};

class MotorTest : public testing::TestWithParam<Variant>, public MotorScene {
 protected:
  MotorTest() : MotorScene(GetParam()) {}
};

inline std::vector<Variant> with144Hz() {
  std::vector<Variant> all = variants();
  all.push_back({1, 144});
  return all;
}

/// Runs a test in a level at rest and in one that moves. Positions in the level come from `place`.
class MovingLevelTest : public testing::TestWithParam<std::tuple<Variant, bool>>, public MotorScene {
 protected:
  MovingLevelTest() : MotorScene(std::get<Variant>(GetParam())) {}

  Shape build(const ShapeDef& shape) { return add(level, shape); }
  Shape solid(b2Vec2 low, b2Vec2 high) { return build(boxShape(low, high)); }
  /// The level sets off with the character in it.
  void enter(b2Vec2 feet) {
    setVelocity(level, {0, 0});
    start(placeOf(level) + feet);
    setVelocity(level, travel);
    step({});
  }
  b2Vec2 place() const { return feet() - placeOf(level); }

  Body level = addBody(BodyType::kinematic);
  b2Vec2 travel = std::get<bool>(GetParam()) ? b2Vec2{-3, 1} : b2Vec2{0, 0};
};

}  // namespace foothold::test

// NOLINTBEGIN(bugprone-macro-parentheses): a type's name cannot stand in parentheses
#define FOOTHOLD_MOTOR_SUITE(Name)                  \
  class Name : public foothold::test::MotorTest {}; \
  INSTANTIATE_TEST_SUITE_P(, Name, testing::ValuesIn(with144Hz()), testing::PrintToStringParamName())
#define FOOTHOLD_MOVING_LEVEL_SUITE(Name)                 \
  class Name : public foothold::test::MovingLevelTest {}; \
  INSTANTIATE_TEST_SUITE_P(, Name, testing::Combine(testing::ValuesIn(variants()), testing::Bool()))
// NOLINTEND(bugprone-macro-parentheses)
