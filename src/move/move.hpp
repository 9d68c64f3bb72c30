// One box's move through one step. A lone move runs the phases straight through. `Characters` runs each phase
// for all the characters of an island before the next phase, in an order that `Crowd` chooses.
#pragma once

#include <foothold/sensors.hpp>

#include "move/contacts.hpp"
#include "move/impacts.hpp"
#include "move/memory.hpp"
#include "move/pushers.hpp"
#include "move/ride.hpp"

namespace foothold::detail {

/// What a character hangs from or climbs.
struct Hold {
  Shape shape{};
  b2Vec2 point{0, 0};
};

/// In the world's axes.
struct MoveRequest {
  b2Vec2 wanted{0, 0};
  bool dropsThrough = false;
  /// The box holds on to the wall that it moves to, so arriving at that wall is no collision.
  bool holdsWall = false;
  /// The direction in which the box presses without moving, as a climber does under a ceiling.
  b2Vec2 press{0, 0};
  /// Added to the move if the ground has been destroyed, so that the box does not stop dead for a step.
  b2Vec2 carryIfGroundIsGone{0, 0};
  Hold hold{};
  /// The character's velocity in the world. Needed because `wanted` may include corrections, such as a rope's
  /// pull or closing the gap to a crate.
  std::optional<b2Vec2> velocity{};
};

/// For a displacement that comes from the game, and not from a motor.
inline MoveRequest plainRequest(const Memory& memory, b2Vec2 wanted, float dt, const MoveOptions& options) {
  MoveRequest request{wanted, options.dropThrough};
  if (memory.contacts.footing != Footing::none) request.carryIfGroundIsGone = dt * memory.groundVelocity;
  return request;
}

/// What is left of a move along one axis, after a push along the same axis.
inline double remainderAfterPush(double wanted, double pushed) {
  return goSameWay(wanted, pushed) ? signOf(wanted) * std::max(0.0, std::abs(wanted) - std::abs(pushed))
                                   : wanted;
}

/// Vectors are in the box's frame, whose origin is where its centre starts.
class Move {
 public:
  /// The arguments must outlive the move. It writes to `result`, `memory` and some fields of `context`.
  Move(Context& context, const MoveRequest& request, Memory& memory, MoveResult& result, ObstacleSpace room);

  /// All the phases but `finish`, for a box with no neighbours.
  void runUpToFinish();

  // The phases, in order.

  /// Gets out of any solid, and finds the ground.
  void start();
  /// Goes along with the platform or crate underfoot.
  void ride();
  /// Gets out of the way of the solids that move, or is crushed.
  void takePushes();
  /// Makes that fraction of what is left of the box's own displacement.
  void travel(double share = 1);
  /// Fills in the result and the memory.
  void finish();

  const Context& context() const { return context_; }
  const MoveRequest& request() const { return request_; }
  const PoseCollector& poses() const { return poses_; }
  const Neighbourhood& nearby() const { return *nearby_; }
  Vec at() const { return box_.at; }
  bool isFree() const { return result_.condition == Condition::free; }
  /// How far `ride` will carry the box.
  Vec carry() const { return carrier_ ? carrier_->carry : Vec{0, 0}; }
  /// For a box that nothing carries: how far the level that it last rode, such as a train, would go in this
  /// step at the velocity that it had then.
  Vec travelOfLastLevel() const;

 protected:
  Obstacles now() const { return Obstacles{*nearby_}.withOpen(box_.dropLevel.get()).seenFrom(box_.at); }
  Obstacles afterStep() const { return now().afterStep(foresight_); }
  bool wasCrushed() const { return !isZero(widen(memory_.unmetPush)); }
  /// If so, the caller's displacement is relative to the world, and not to any ground that the box finds.
  bool wasInAir() const { return memory_.contacts.footing == Footing::none && memory_.hasMoved; }
  bool meetsMovers() const {
    return isFree() && !frameShift_ && (carrier_ || nearby_->hasMovers() || wasCrushed());
  }

  bool allowsFastPath() const;
  bool mayStayOnSameFace() const;
  Vec sliceOf(Vec displacement) const;
  Bounds regionFor(Vec displacement) const;
  Bounds firstRegion() const;
  void gather(const Bounds& centres);
  void ensureGathered(const Bounds& centres);

  void sweepOffsetChange();
  bool isInTheOpen() const;
  void depenetrate();
  void findCarrier();
  void findTopDownFloor();
  void shareMomentum();
  void foreseeCrateAhead();
  void rideOn(const Carrier& carrier);
  void countFrameShift(Vec shift);
  bool enterMovingFrame();
  Vec wantedAboveFloor() const;
  PushedBox pushedBox() const;
  void countPush(Vec displacement);
  double dropFromSliding() const;
  void refindGround();
  void addConveyorOnce();
  void moveOneSlice(const Obstacles& obstacles, Vec slice, bool isDropping);
  void travelBouncing(Vec displacement);
  PressInput pressure() const;
  b2Vec2 nextGroundVelocity(const KeptContacts& contacts) const;
  void remember(const KeptContacts& contacts);

  Context& context_;
  const MoveRequest& request_;
  Memory& memory_;
  MoveResult& result_;
  ObstacleSpace room_;
  Vec wanted_;
  /// The box's whole own displacement, for the collision flags. `wanted_` is what is left of it.
  Vec wholeWanted_;
  /// Whether `wanted_` undoes the ground's sideways carry, as for a box that lands or holds on to a ladder.
  bool cancelsCarry_;
  MoveState box_;
  /// The ground that the box started on, and how that ground carries it.
  Maybe<Support> floor_;
  Maybe<Carrier> carrier_;
  /// The neighbour that the box rides instead.
  Body carrierNeighbour_{};
  /// How far the box has gone along with neighbours: on that one's head, or beside them in the air.
  Vec crowdCarry_{0, 0};
  Foresight foresight_;
  /// Where the box was after `start`, before the level or a neighbour moved it.
  Vec started_{0, 0};
  /// The translation of the moving level that the box has joined in the air. See `enterMovingFrame`.
  Maybe<Vec> frameShift_;
  /// How far neighbours have carried or shoved the box.
  double neighbourCarry_ = 0;
  Maybe<SharedImpact> impact_;
  Vec parting_{0, 0};
  Vec pushed_{0, 0};
  Vec unmetPush_{0, 0};
  /// The level or a neighbour has moved, so the ground must be found again.
  bool isGroundStale_ = false;
  bool hasBegunTravel_ = false;
  bool metInvalidSurface_ = false;
  PoseCollector poses_;
  /// Always set. `gather` replaces it when the box needs another region.
  std::optional<Neighbourhood> nearby_;
};

}  // namespace foothold::detail
