// Passing a push along a row, or a lift up a stack. The furthest character moves first, and each moves only
// into free space, so no two ever overlap. A blocked character stops short, and blocks its own pusher.
#pragma once

#include "characters/actor.hpp"

namespace foothold::detail {

/// Which of the neighbours in the way must make room.
enum class Yielding { all, thoseAbove };

class Shover {
 public:
  void reset(std::size_t actorCount) { marks_.assign(actorCount, {}); }

  /// Shoves aside the neighbours that block the actor's path from `from` to `to`, and theirs in turn.
  void clearWay(Actor& actor, Vec from, Vec to, Yielding yielding);
  /// The same, but first undoes the last `tryToClearWay`, unless `keepShoves` has been called since.
  void tryToClearWay(Actor& actor, Vec from, Vec to, Yielding yielding);
  void keepShoves() { tried_.clear(); }

 private:
  // An actor that is waiting for the neighbours in its way to move.
  struct Pending {
    Actor* actor;
    Vec from;
    Vec to;
    Shove shove;
    std::size_t nextNeighbour;
    bool isBlocked;
  };

  // What the current `clearWay` has done with an actor.
  struct Mark {
    unsigned call = 0;
    int shoves = 0;
    bool isPending = false;
    /// The direction in which the actor was blocked, in the world's axes.
    Vec jam{0, 0};
  };

  // An actor as it was before a shove of the last `tryToClearWay`.
  struct BeforeShove {
    Actor* actor;
    MemberMove::TravelSnapshot move;
    Vec pushedSinceFollow;
  };

  Mark& markOf(const Actor& actor);
  void shoveNext(Yielding yielding);
  void complete();

  // An explicit stack, since a long row could overflow the call stack.
  std::vector<Pending> pending_;
  std::vector<Mark> marks_;
  std::vector<BeforeShove> tried_;
  bool isTrying_ = false;
  unsigned call_ = 0;
};

}  // namespace foothold::detail
