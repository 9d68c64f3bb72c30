// A scenario's world with its character in it, stepped one tick at a time.
#pragma once

#include <foothold/scenario.hpp>
#include <map>

#include "scenario/data.hpp"
#include "scenario/overlap.hpp"
#include "scenario/patrol.hpp"

namespace foothold::detail {

/// The path starts at the body's own pose, and starts over at its last time.
Waypoint poseOnPath(const BodyData& body, double time);

struct HeldRope {
  Shape sensor;
  Rope rope;
};

class Game {
 public:
  /// All that changes from tick to tick, beside the bodies.
  struct State {
    Controller2D controller;
    Motor motor;
    MotorResult last;
    bool usedMotor = false;
    int tick = 0;
    double time = 0;
    std::optional<HeldRope> heldRope{};
    std::vector<Patrol> patrols{};
  };

  struct Snapshot {
    State state;
    std::vector<box2d::BodyState> bodies;
  };

  struct Item {
    const BodyData& bodyData;
    const ShapeData& shape;
    Body body;
  };

  explicit Game(const ScenarioData& scenario);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  /// Applies what an input sets before its first tick.
  void begin(const Input& input);
  void tick(const Input& input);
  void respawn(b2Vec2 position);

  Snapshot save() const { return {state, stage_.save()}; }
  void restore(const Snapshot& snapshot);

  Body character() const { return character_; }
  b2Vec2 position() const { return narrow(box2d::positionOf(character_)); }
  overlap::Convex box() const { return overlap::characterBox(state.controller.config(), position()); }
  Vec centre() const;
  /// In the order of the scenario's.
  const std::vector<Body>& bodies() const { return bodies_; }
  const std::vector<Item>& items() const { return items_; }
  const Item& itemOf(Shape shape) const { return items_[itemIndex_.at(shape)]; }
  bool isAbsent(const ShapeData& shape) const;
  /// What a shape is to the character in the latest tick.
  SurfaceKind kindOf(const Item& item) const;
  /// How deep the box is in the solids that should keep it out, by a test that is not the controller's.
  double depthInSolids();
  /// Whether that is more than the skin allows, while the controller does not say so itself.
  bool isInsideSolid();

  State state;
  MoveOptions options;
  /// If set, every move goes through it.
  Recorder* recorder = nullptr;

 private:
  struct ByHandle {
    bool operator()(Shape a, Shape b) const { return box2d::precedes(a, b); }
  };

  void moveBodies(float dt);
  void moveCharacter(const Input& input, float dt);
  void fitShapeToBox();

  const ScenarioData& scenario_;
  box2d::Stage stage_;
  std::vector<Body> bodies_;
  std::vector<Item> items_;
  std::map<Shape, std::size_t, ByHandle> itemIndex_;
  Body character_{};
  /// The items that are chains which the box is passing from behind.
  std::vector<std::size_t> crossing_;
  overlap::Point previousCentre_;
};

}  // namespace foothold::detail
