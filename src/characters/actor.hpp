// One character while its island is being stepped: its motor, its move, and its box as the others see it.
#pragma once

#include "characters/clusters.hpp"
#include "characters/kicks.hpp"
#include "characters/member_move.hpp"
#include "motor/arbiter.hpp"

namespace foothold::detail {

/// What all the actors of a step share.
struct StepContext {
  const Store& store;
  Workspace& work;
  float dt;
};

/// Where a path runs into a neighbour.
struct NeighbourHit {
  /// Out of the neighbour, in the world's axes.
  Vec normal;
  /// How far into the neighbour the path would end.
  double depth;
  /// The fraction of the path that comes before the neighbour.
  double share;
};

/// Displacements are in the world's axes, and places in the frame of the actor's own move.
class Actor : public CharacterBox {
 public:
  /// Binds this actor to a member whose body exists, and undoes any earlier run of that member in this step.
  void enter(const StepContext& step, Index member);
  /// How this actor treats `other`: as solid, one-way or a sensor. None if it ignores `other`.
  std::optional<Neighbour> classifyNeighbour(Actor& other);

  /// Gets the request from the motor or the game, and builds `move`. A refused or paused actor has none.
  void propose(ObstacleSpace room);
  /// Updates the box that the neighbours see to where the move has got to.
  void syncBox();
  /// Ends the move, and hands the result to the motor.
  void finish();

  static Actor& of(const Neighbour& neighbour) { return static_cast<Actor&>(*neighbour.box); }
  Span<Neighbour> neighbours() const { return surroundings.neighbours; }
  /// Null if the shape is no neighbour's.
  const Actor* neighbourWith(Shape reported) const;
  /// Whether the actor has a move and is neither crushed nor stuck.
  bool canMove() const { return move && move->isFree(); }
  Vec toWorld(Vec direction) const { return pose.rotation(direction); }
  Vec toOwn(Vec direction) const { return pose.rotation.inverse()(direction); }
  const Config& config() const { return character->controller().config(); }
  bool hasMotor() const { return isMotorDriven(*character); }
  /// `askedVelocity`, combined with the velocity of any push in the last step. For a touch's closing speed.
  Vec approachVelocity() const;
  const Member& member() const { return step_->store.members[index]; }
  const QueryCluster& cluster() const;
  const Undo& before() const;

  /// Where this actor's box, going from `from` to `to`, hits a neighbour that is solid and not hidden.
  std::optional<NeighbourHit> sweepAgainst(const Neighbour& neighbour, Vec from, Vec to) const;
  /// Whether this actor's box at `place` would overlap no solid neighbour. Hidden neighbours do not count.
  bool isClearAt(Vec place) const;

  Index index = 0;
  Character* character = nullptr;
  MemberStep* memberStep = nullptr;
  Surroundings surroundings{};
  Maybe<Context> context;
  Maybe<MemberMove> move;
  /// The velocity in the world that the move asks for, before any collision.
  Vec askedVelocity{0, 0};
  float partingSpeed = 0;
  /// How far the level that the actor rides, or last rode, goes in this step. See `drifts.hpp`.
  Vec levelTravel{0, 0};
  /// The part of that which an airborne actor makes along with its neighbours, in its own frame.
  Vec drift{0, 0};
  Kicks kicks;
  /// The neighbour that this actor stands on, and how much of that neighbour's `moved` it has followed.
  Actor* carrier = nullptr;
  Vec followed{0, 0};
  /// How far pushes and lifts have moved this actor since it last followed. That counts towards following.
  Vec pushedSinceFollow{0, 0};
  /// This actor's index in the island, lowest feet first.
  Index rank = 0;
  /// Storage for the move's obstacles. An island's first actor uses `Crowd::largeRoom_` instead.
  std::vector<Obstacle> obstacles;
  bool needsFullRoom = false;

 private:
  // Whether a shape that Box2D reports is a member's.
  struct IsMemberShape {
    const Store* store;
    box2d::World world;
    bool operator()(Shape shape, Body body) const;
  };

  Status checkInput() const;
  bool isPaused() const;
  void reportPause() const;
  MoveRequest requestWithoutMotor();
  void readBoxFromConfig();
  void kickDebris();
  void updateNeighbourVelocities(MoveResult& result) const;
  void describeMoveWithoutMotor(MotorResult& result) const;
  void refuse(Status status);

  const StepContext* step_ = nullptr;
  IsMemberShape isMemberShape_{};
  OwnBody own_;
  Maybe<Arbiter> arbiter_;
  MoveRequest request_;
  Status status_ = Status::ok;
};

/// The result of a character that is left out of a step.
void reportNoMove(Character& character, Status status, const LastResult& last);

/// The penetration of two boxes along each axis of `a`. A negative depth is a gap.
inline Vec depthsBetween(const CharacterBox& a, const CharacterBox& b) {
  const Rotation toA = a.pose.rotation.inverse();
  return a.half + toA.after(b.pose.rotation).halfAround(b.half) -
         absolute(toA(b.pose.position - a.pose.position));
}

/// The least penetration along any axis of either box.
inline double depthBetween(const CharacterBox& a, const CharacterBox& b) {
  const Vec depths = lowest(depthsBetween(a, b), depthsBetween(b, a));
  return std::min(depths.x, depths.y);
}

}  // namespace foothold::detail
