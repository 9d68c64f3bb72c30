// The last seconds of a character's moves. Handles in it are only ever compared.
#pragma once

#include <deque>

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

struct RecordedMove {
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
};

class Recording {
 public:
  explicit Recording(float seconds) : seconds_(seconds) {}

  /// Call it after the move and before the world changes.
  void add(const Controller2D& before, const Controller2D& after, Body body, b2Vec2 wanted, float dt,
           const MoveOptions& options, const MoveResult& result);
  void discardLast(int moves);

  const std::deque<RecordedMove>& moves() const { return moves_; }

 private:
  float seconds_;
  double heldSeconds_ = 0;
  std::deque<RecordedMove> moves_;
};

/// A scenario that makes the same moves among the same shapes, and expects the same path.
ScenarioData toScenario(const std::deque<RecordedMove>& moves);

}  // namespace foothold::detail
