// The last seconds of some characters' moves. Handles in it are only ever compared.
#pragma once

#include <deque>

#include "motor/memory.hpp"
#include "scenario/data.hpp"

namespace foothold::detail {

struct RecordedPart {
  Body body;
  box2d::BodyType type;
  BodyFrame frame;
  /// Set only where it matters: for a dynamic body, and a character that has a mass.
  std::optional<float> mass;
  ShapeData shape;
  Bounds bounds;
};

/// What it takes to make a move again through the motor.
struct RecordedButtons {
  MotorInput input;
  float timeScale;
  bool dropThrough;
  /// The controller's, before any crouch.
  Config configBefore;
  MotorConfig config;
  MotorMemory before;
  MotorMemory after;
};

struct RecordedMove {
  /// `CharacterId::serial`, or 0 for a lone move.
  std::uint32_t character;
  Config config;
  SavedMemory memoryBefore;
  SavedMemory memoryAfter;
  b2Vec2 position;
  b2Vec2 wanted;
  b2Vec2 displacement;
  float dt;
  bool dropThrough;
  bool hasShape;
  /// Every part in it was recorded.
  Bounds region;
  std::vector<RecordedPart> parts;
  /// The other characters in the region that did not simply block it, by serial.
  std::vector<std::pair<std::uint32_t, SurfaceKind>> sees;
  /// Unset if a replay of the motor could not be the same.
  std::optional<RecordedButtons> buttons{};
};

struct RecordedStep {
  float dt;
  std::vector<RecordedMove> moves;
};

class Recording {
 public:
  explicit Recording(float seconds) : seconds_(seconds) {}

  void add(RecordedStep step);
  void discardLast(int steps);

  const std::deque<RecordedStep>& steps() const { return steps_; }

 private:
  float seconds_;
  double heldSeconds_ = 0;
  std::deque<RecordedStep> steps_;
};

/// A scenario that makes the same moves among the same shapes, and expects the same paths.
std::string toScenarioJson(const std::deque<RecordedStep>& steps);

}  // namespace foothold::detail
