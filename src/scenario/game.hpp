// A scenario's world with its characters in it, stepped one tick at a time.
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

/// How far a list of inputs has been played.
struct InputCursor {
  std::size_t input = 0;
  int tick = 0;
};

class Game {
 public:
  /// All that changes from tick to tick, beside the bodies.
  struct State {
    Characters characters;
    /// By `ScenarioData::others`.
    std::vector<InputCursor> cursors;
    bool usedMotor = false;
    int tick = 0;
    double time = 0;
    std::optional<HeldRope> heldRope{};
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

  /// Before the first tick of a scenario that `isStepwise`.
  void playStepwise();
  /// Applies what an input sets before its first tick.
  void begin(const Input& input);
  void tick(const Input& input);
  /// The two halves of `tick`. In between, `endTickAt` can overrule a character's move.
  void moveCharacters(const Input& input);
  void stepWorld(const Input& input);
  void endTickAt(std::size_t number, b2Vec2 position) { players_[number].recordedEnd = position; }
  void respawn(b2Vec2 position);

  Snapshot save() const { return {state, stage_.save()}; }
  void restore(const Snapshot& snapshot);

  /// By its number. The calls below are about the scenario's own.
  Character& player(std::size_t number = 0) { return *state.characters.get(players_[number].id); }
  const Character& player(std::size_t number = 0) const { return *state.characters.get(players_[number].id); }
  Controller2D& controller() { return player().controller(); }
  const Controller2D& controller() const { return player().controller(); }
  Motor& motor() { return player().motor(); }
  const Motor& motor() const { return player().motor(); }
  const MotorResult& last() const { return player().result(); }
  /// Why a character's move in the latest tick was refused, if it was.
  Status statusOf(std::size_t number) const {
    return players_[number].refusal != Status::ok ? players_[number].refusal
                                                  : player(number).result().move.status;
  }
  Body character() const { return player().body(); }
  b2Vec2 position() const { return narrow(box2d::positionOf(character())); }
  overlap::Convex box() const { return overlap::characterBox(controller().config(), position()); }
  Vec centre() const;
  /// In the order of the scenario's.
  const std::vector<Body>& bodies() const { return bodies_; }
  const std::vector<Item>& items() const { return items_; }
  /// The shape of the scenario's own character has a blank one.
  const Item& itemOf(Shape shape) const;
  bool touches(Purpose purpose, const MoveResult& move) const;
  bool isAbsent(const ShapeData& shape) const;
  /// What a shape is to the character in the latest tick.
  SurfaceKind kindOf(const Item& item) const;
  /// How deep the box is in the solids that should keep it out, by a test that is not the controller's.
  double depthInSolids();
  /// Whether that is more than the skin allows, while the controller does not say so itself.
  bool isInsideSolid();

  State state;
  /// If set, every move goes through it.
  Recorder* recorder = nullptr;

 private:
  struct ByHandle {
    bool operator()(Shape a, Shape b) const { return box2d::precedes(a, b); }
  };

  struct Player {
    CharacterId id;
    /// Its `Input::sees` for this tick.
    std::vector<Regard> sees{};
    std::optional<b2Vec2> recordedEnd{};
    Status refusal = Status::ok;
  };

  void addBody(const BodyData& data);
  CharacterId addCharacter(Body body, const CharacterData& data, int number);
  Surface classify(int number, Shape shape, Surface usual) const;
  void moveBodies(float dt);
  void press(std::size_t number, const Input& input, const MotorInput& buttons);
  void pressOthers();
  const std::vector<std::size_t>& itemsNear(const Bounds& box);

  const ScenarioData& scenario_;
  box2d::Stage stage_;
  std::vector<Body> bodies_;
  std::vector<Item> items_;
  std::map<Shape, std::size_t, ByHandle> itemIndex_;
  std::vector<Player> players_;
  std::vector<CharacterId> patrols_;
  const BodyData blankBody_{};
  const ShapeData blankShape_{};
  const Item blankItem_{blankBody_, blankShape_, {}};
  /// The items that are chains which the box is passing from behind.
  std::vector<std::size_t> crossing_;
  overlap::Point previousCentre_;
  /// By item. One that can move has none.
  std::vector<std::optional<Bounds>> itemBounds_;
  std::optional<Bounds> nearArea_;
  std::vector<std::size_t> nearItems_;
};

}  // namespace foothold::detail
