// The kernel: one box's move through one step. A lone move runs the phases straight through. `Characters`
// runs each phase for all the characters of an island before the next, in an order that it chooses.
#pragma once

#include <foothold/sensors.hpp>

#include "move/contacts.hpp"
#include "move/impacts.hpp"
#include "move/memory.hpp"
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
  /// The box holds on to the wall that its move leads to. Arriving there is then not being stopped by it.
  bool holdsWall = false;
  /// The sides that it presses with though it goes no further, as a climber does under a ceiling.
  b2Vec2 press{0, 0};
  /// Added to the move if the ground has been destroyed, so that its rider does not stop dead for a step.
  b2Vec2 carryIfGroundIsGone{0, 0};
  Hold hold{};
  /// The character's own, in the world, if `wanted` holds more than that: the pull of a rope, or a reach for
  /// a crate.
  std::optional<b2Vec2> velocity{};
};

/// For a displacement that comes from the game, and not from a motor.
inline MoveRequest plainRequest(const Memory& memory, b2Vec2 wanted, float dt, const MoveOptions& options) {
  return {wanted, options.dropThrough, false, {0, 0}, dt * memory.groundVelocity};
}

/// What is left of a move along one axis, after a push along the same axis.
inline double lessPush(double wanted, double pushed) {
  return goSameWay(wanted, pushed) ? signOf(wanted) * std::max(0.0, std::abs(wanted) - std::abs(pushed))
                                   : wanted;
}

/// Vectors are in the box's frame, whose origin is where its centre starts.
class Move {
 public:
  /// The arguments must outlive it. It writes to `result` and `memory` only.
  Move(Context& context, const MoveRequest& request, Memory& memory, MoveResult& result, Room room);

  /// All the phases but `finish`, for a box with no neighbours.
  void runUpToFinish();

  // The phases, in order.

  /// Gets out of any solid, and finds the ground.
  void start();
  /// Goes along with the platform or crate underfoot.
  void ride();
  /// Gets out of the way of the solids that move, or is crushed.
  void takePushes();
  /// Makes that share of what is left of its own move.
  void travel(double share = 1);
  /// Fills in the result and the memory.
  void finish();

  const Context& context() const { return context_; }
  const MoveRequest& request() const { return request_; }
  const PoseCollector& poses() const { return poses_; }
  const Neighbourhood& nearby() const { return *nearby_; }
  Vec at() const { return box_.at; }
  bool isFree() const { return result_.condition == Condition::free; }
  /// How far `ride` is to take it.
  Vec carry() const { return carrier_ ? carrier_->carry : Vec{0, 0}; }

 protected:
  Obstacles now() const { return Obstacles{*nearby_}.withOpen(box_.dropLevel.get()).seenFrom(box_.at); }
  Obstacles afterStep() const { return now().afterStep(foresight_); }
  bool wasCrushed() const { return !isZero(widen(memory_.unmetPush)); }
  bool meetsMovers() const {
    return isFree() && !joinedBy_ && (carrier_ || nearby_->hasMovers() || wasCrushed());
  }

  bool hasNothingToResume() const;
  bool mayStayOnSameFace() const;
  Vec sliceOf(Vec displacement) const;
  Bounds regionFor(Vec displacement) const;
  Bounds firstRegion() const;
  void gather(const Bounds& centres);
  void cover(const Bounds& centres);

  void swingRound();
  bool isInTheOpen() const;
  void getFree();
  void findCarrier();
  void findRaft();
  void shareMomentum();
  bool joinMovingLevel();
  void countPush(Vec displacement);
  void settleAfterLevel();
  void setOff();
  void moveOneSlice(const Obstacles& obstacles, Vec slice, bool isDropping);
  void travelBouncing(Vec displacement);
  Pressure pressure() const;
  void remember(const KeptContacts& contacts);

  Context& context_;
  const MoveRequest& request_;
  Memory& memory_;
  MoveResult& result_;
  Room room_;
  Vec wanted_;
  /// The whole of its own move, for the flags.
  Vec asked_;
  MoveState box_;
  /// What it started on, and how that carries it.
  Maybe<Support> floor_;
  Maybe<Carrier> carrier_;
  /// The neighbour that carries it instead, and how far it has.
  Body head_{};
  Vec headCarry_{0, 0};
  Foresight foresight_;
  /// Where it was before the level or a neighbour moved it.
  Vec started_{0, 0};
  /// How far it went along with a moving level while in the air.
  Maybe<Vec> joinedBy_;
  /// How far its neighbours have carried or shoved it.
  double jostled_ = 0;
  Maybe<SharedImpact> impact_;
  Vec parting_{0, 0};
  Vec pushed_{0, 0};
  Vec unmetPush_{0, 0};
  /// The level or a neighbour has moved, so the ground must be found again.
  bool isUnsettled_ = false;
  bool hasSetOff_ = false;
  bool metInvalidSurface_ = false;
  PoseCollector poses_;
  /// Never empty. It is replaced, between phases, when the box moves on.
  std::optional<Neighbourhood> nearby_;
};

}  // namespace foothold::detail
