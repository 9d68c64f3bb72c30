// A move that its neighbours can act on between the phases: they carry it, shove it and part from it.
#pragma once

#include "move/move.hpp"

namespace foothold::detail {

/// A push from a neighbour: the box must gain `depth` along `normal`.
struct Shove {
  Vec normal;
  double depth;
};

enum class Among { levelOnly, neighbours };

class MemberMove : public Move {
 public:
  using Move::Move;

  /// Goes along with the neighbour that it stands on.
  void followHead(Vec carry);
  /// Adds a way out of other characters to its own move. It is reported as recovery, and not as speed.
  void addParting(Vec displacement);
  /// Where `takePushes` or a shove would leave the box, if it had no neighbours.
  Vec placeAfterPushes();
  Vec placeAfter(const Shove& push, Among among);
  /// Takes a shove from `pusher`, which ends at `place`.
  void takeShove(const Shove& push, Shape pusher, Vec place);

  /// All that `travel` changes, so that it can be tried and undone.
  struct Progress {
    MoveState box;
    Vec wanted;
    SensorList sensors;
    bool hasSetOff;
    bool isUnsettled;
  };
  Progress progress() const { return {box_, wanted_, result_.sensors, hasSetOff_, isUnsettled_}; }
  void goBackTo(const Progress& progress);

  bool isOnGround() const { return static_cast<bool>(box_.ground) || (floor_ && isUnsettled_); }
  /// What is left of its own move.
  Vec wanted() const { return wanted_; }
  /// How far solids and neighbours have pushed it.
  Vec pushed() const { return pushed_; }
  /// The neighbour that carries it, if one does.
  Body head() const { return head_; }
};

}  // namespace foothold::detail
