// One character while its island is being stepped: its motor, its move, and its box as the others see it.
#pragma once

#include "characters/kicks.hpp"
#include "characters/member_move.hpp"
#include "characters/patches.hpp"
#include "motor/arbiter.hpp"

namespace foothold::detail {

/// What all the actors of a step share.
struct StepContext {
  const Store& store;
  Workspace& work;
  float dt;
};

/// Where a path runs into a neighbour.
struct Meeting {
  /// Out of the neighbour, in the world's axes.
  Vec normal;
  /// How far into the neighbour the path would end.
  double depth;
  /// Of the path, up to the neighbour.
  double share;
};

/// Displacements are in the world's axes, and places in the frame of the actor's own move.
class Actor : public CharacterBox {
 public:
  /// Takes up a member whose body exists, as it was before the step.
  void enter(const StepContext& step, Index member);
  /// What another is to it, if anything.
  std::optional<Neighbour> regard(Actor& other);

  /// Asks the motor or the game for the move, and sets it up. An actor that is refused has no `move`.
  void propose(Room room);
  /// Shows the others where its move has got to.
  void publish();
  /// Ends the move, and hands it to the motor.
  void finish();

  static Actor& of(const Neighbour& neighbour) { return static_cast<Actor&>(*neighbour.box); }
  Span<Neighbour> neighbours() const { return surroundings.neighbours; }
  /// Whether it has a move that is neither crushed nor stuck.
  bool canMove() const { return move && move->isFree(); }
  Vec toWorld(Vec direction) const { return pose.rotation(direction); }
  Vec toOwn(Vec direction) const { return pose.rotation.inverse()(direction); }
  const Config& config() const { return character->controller().config(); }
  bool hasMotor() const { return character->drive == Drive::buttons && config().mode == Mode::platformer; }
  /// `askedVelocity`, and that of any push that it was under.
  Vec approachVelocity() const;
  const Member& member() const { return step_->store.members[index]; }
  const Patch& patch() const;
  const Undo& before() const;

  /// Where a path of its box meets a neighbour that blocks it.
  std::optional<Meeting> meet(const Neighbour& neighbour, Vec from, Vec to) const;
  /// Whether its box would overlap none of those at `place`.
  bool isClearAt(Vec place) const;

  Index index = 0;
  Character* character = nullptr;
  Turn* turn = nullptr;
  Surroundings surroundings{};
  Maybe<Context> context;
  Maybe<MemberMove> move;
  /// In the world, before anything stops it.
  Vec askedVelocity{0, 0};
  float partingSpeed = 0;
  Kicks kicks;
  /// The neighbour that it stands on, and how much of that one's `moved` it has gone along with.
  Actor* carrier = nullptr;
  Vec followed{0, 0};
  /// How far it has been pushed or lifted since, which counts towards going along.
  Vec forced{0, 0};
  /// Its place among the island's actors.
  Index rank = 0;
  /// For its move's obstacles, unless it is lent a larger room.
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
  void fitBox();
  void kickDebris();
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

/// How deep two boxes are in each other along each axis of the first. A negative depth is a gap.
inline Vec depthsBetween(const CharacterBox& a, const CharacterBox& b) {
  const Rotation toA = a.pose.rotation.inverse();
  return a.half + toA.after(b.pose.rotation).halfAround(b.half) -
         absolute(toA(b.pose.position - a.pose.position));
}

/// The least of those, by the axes of either box.
inline double depthBetween(const CharacterBox& a, const CharacterBox& b) {
  const Vec depths = lowest(depthsBetween(a, b), depthsBetween(b, a));
  return std::min(depths.x, depths.y);
}

}  // namespace foothold::detail
