// A scenario in memory. docs/scenarios.md describes the file.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scenario/saved_memory.hpp"
#include "scenario/stage.hpp"
#include "text/fields.hpp"

namespace foothold::detail {

inline constexpr int scenarioVersion = 3;

/// The name of the check by which a recording expects its own path.
inline constexpr const char* recordedPathName = "the recorded path";

namespace limits {
inline constexpr std::size_t fileBytes = std::size_t{64} << 20U;
inline constexpr int nesting = 16;
/// These four keep the parsed file, and Box2D's world, under 2 GB.
inline constexpr std::size_t itemsInOne = 1'000'000;
inline constexpr std::size_t arraysAndObjects = 6'000'000;
inline constexpr std::size_t parts = 1'500'000;
inline constexpr std::size_t overlappingPairs = 30'000'000;
inline constexpr int ticks = 1'000'000;
inline constexpr int characters = 10'000;
/// Box2D 3.1 asserts on a shape beyond 100,000, even one whose body is far out, turned and enlarged.
inline constexpr float coordinate = 25'000;
/// Steps of the motor in one search for a route.
inline constexpr std::int64_t usualBudget = 10'000'000;
inline constexpr float speed = 100'000;
/// Of gravity, and of a character's clock.
inline constexpr float scale = 1000;
/// Box2D's linear slop, under which it asserts.
inline constexpr float shortestSegment = 0.005f;
inline constexpr float smallestArea = 1e-6f;
}  // namespace limits

/// Ticks count from 1, and both ends are included.
struct TickRange {
  int first = 1;
  int last = 1;

  bool contains(int tick) const { return first <= tick && tick <= last; }
};

/// What a sensor is to the player.
enum class Purpose { hazard, goal, pickup };
constexpr auto namesOf(Purpose /*tag*/) { return names("hazard", "goal", "pickup"); }

struct ShapeData {
  std::string name;
  box2d::ShapeDef def;
  /// Unset, the character's settings decide.
  std::optional<SurfaceKind> kind;
  /// All but its kind.
  Surface surface;
  std::vector<TickRange> absent;

  // What a sensor does to the character.
  std::optional<Purpose> purpose;
  std::optional<Zone> zone;
  b2Vec2 wind{0, 0};
  std::optional<b2Vec2> spring;
  /// Where the rope hangs from that is caught here, in its body's frame.
  std::optional<b2Vec2> ropeAnchor;
};

struct Waypoint {
  float time = 0;
  b2Vec2 position{0, 0};
  float angle = 0;
};

/// A body's pose and velocity, to be set before a tick.
struct BodyFrame {
  int tick = 1;
  b2Vec2 position{0, 0};
  float angle = 0;
  b2Vec2 velocity{0, 0};
  float angularVelocity = 0;
};

struct Hinge {
  b2Vec2 at{0, 0};
  /// The index of an earlier body. Unset, it is hinged to the world.
  std::optional<std::size_t> to;
};

struct BodyData {
  std::string name;
  box2d::BodyType type = box2d::BodyType::fixed;
  BodyFrame start;
  std::vector<Hinge> hinges;
  /// Set for another character: the `run` that it starts with.
  std::optional<float> patrol;
  /// Set for the body that stands for one of `ScenarioData::others`: its number.
  std::optional<int> character;
  /// The number of the only character that meets it.
  std::optional<int> seenBy;
  std::vector<Waypoint> path;
  std::vector<BodyFrame> frames;
  /// Of a dynamic body that has frames, for what it does to the character.
  std::optional<float> mass;
  std::vector<ShapeData> shapes;
};

/// What another character is to this one, where the filters would say otherwise.
struct Regard {
  int character = 0;
  SurfaceKind kind = SurfaceKind::ignored;
};

struct Input {
  int ticks = 1;
  MotorInput buttons;
  /// Holds the rope of a sensor that has one.
  bool grab = false;
  /// Goes straight to the controller, in place of the motor.
  std::optional<b2Vec2> move;
  bool dropThrough = false;
  std::optional<float> dt;
  float timeScale = 1;
  /// The character is disabled.
  bool absent = false;
  std::vector<Regard> sees;
  /// Where the tick leaves the body, whatever its move says.
  std::optional<b2Vec2> recordedEnd;
  // Set before the first of the ticks.
  std::optional<b2Vec2> position;
  std::optional<Config> config;
  std::optional<SavedMemory> memory;
  std::optional<MotorConfig> motor;
  /// From `Motor::save`.
  std::optional<std::string> motorState;
  std::optional<b2Vec2> up;
  std::optional<b2Vec2> setVelocity;
  std::optional<b2Vec2> launch;
  float lockTime = 0;
  std::optional<b2Vec2> addVelocity;
  std::optional<float> stun;
  bool triggerJump = false;
  bool refill = false;
};

struct Expectation {
  std::string name;
  /// Unset, the last tick.
  std::optional<TickRange> ticks;
  std::optional<b2Vec2> position;
  std::optional<b2Vec2> xRange;
  std::optional<b2Vec2> yRange;
  /// The position after each tick, from the first.
  std::vector<b2Vec2> path;
  std::optional<float> tolerance;
  std::array<std::optional<bool>, 4> touching;  // By Side.
  std::optional<Condition> condition;
  std::optional<MotorState> state;
  std::optional<std::string> sensor;
  /// Whether it touches any.
  std::optional<bool> hazard;
  std::optional<bool> goal;
  /// Set if the box must be outside every solid.
  bool clear = false;
};

/// That the character can get somewhere from its start, or cannot.
struct ReachExpectation {
  std::string name;
  bool isReachable = true;
  /// Unset, it is about every sensor that is called `sensor`.
  std::optional<b2Vec2> point;
  std::string sensor;
  std::int64_t budget = limits::usualBudget;
};

struct Label {
  std::string text;
  b2Vec2 at{0, 0};
};

struct CharacterData {
  b2Vec2 position{0, 0};
  Config config;
  MotorConfig motor;
  bool hasShape = true;
  std::optional<float> strength{};
  std::optional<float> weight{};
};

/// A further character. The scenario's own has the number 0, and these follow from 1.
struct OtherCharacter {
  CharacterData character;
  std::vector<Input> inputs;
  std::vector<Expectation> expectations;
};

struct ScenarioData {
  std::string name;
  float dt = 1.0f / 60;
  b2Vec2 gravity{0, -30};
  /// The first holds the file's top-level shapes.
  std::vector<BodyData> bodies{1};
  std::vector<b2Vec2> spawns;
  std::vector<Label> labels;
  CharacterData character;
  std::vector<Input> inputs;
  std::vector<Expectation> expectations;
  std::vector<ReachExpectation> reachExpectations;
  std::vector<OtherCharacter> others;
  /// Set by a migration: each `Input::move` already holds any carry by ground that has gone.
  bool movesHoldLostCarry = false;
  /// Whether its inputs are played with `StepwiseMotion`.
  bool isStepwise = false;

  int tickCount() const {
    int count = 0;
    for (const Input& input : inputs) count += input.ticks;
    return count;
  }
};

/// A shape's keys for the fields of its `Surface`, but for the kind.
template <class Visit>
void forEachField(const Surface& /*tag*/, Visit&& visit) {
  visit("surfaceSpeed", &Surface::speed);
  visit("facing", &Surface::facing);
  visit("grip", &Surface::grip);
  visit("canWallJump", &Surface::canWallJump);
  visit("canGrab", &Surface::canGrab);
}

namespace box2d {
constexpr auto namesOf(BodyType /*tag*/) { return names("static", "kinematic", "dynamic"); }
constexpr auto namesOf(Form /*tag*/) {
  return names("polygon", "circle", "capsule", "edge", "chain", "loop");
}
}  // namespace box2d

}  // namespace foothold::detail
