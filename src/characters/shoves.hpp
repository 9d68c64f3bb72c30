// Passing a push along a row, or a lift up a stack. The furthest character moves first, and each moves only
// into free space, so no two ever overlap. One that is blocked stays, and blocks the one behind it.
#pragma once

#include "characters/actor.hpp"

namespace foothold::detail {

/// Which of those in the way must make room.
enum class Yielding { all, thoseAbove };

class Shover {
 public:
  void reset(std::size_t actorCount) { marks_.assign(actorCount, {}); }

  /// Shoves aside the neighbours that are in the way of a path of the actor's box, and theirs in turn.
  void clearWay(Actor& actor, Vec from, Vec to, Yielding yielding);

 private:
  // An actor that is waiting for those in its way.
  struct Pending {
    Actor* actor;
    Vec from;
    Vec to;
    Shove shove;
    std::size_t nextNeighbour;
    bool isBlocked;
  };

  // What the current call has done with an actor.
  struct Mark {
    unsigned call = 0;
    int shoves = 0;
    bool isPending = false;
    /// The way in which it could go no further, in the world's axes.
    Vec jam{0, 0};
  };

  Mark& markOf(const Actor& actor);
  void shoveNext(Yielding yielding);
  void complete();

  // A row may be too long for the call stack.
  std::vector<Pending> pending_;
  std::vector<Mark> marks_;
  unsigned call_ = 0;
};

}  // namespace foothold::detail
