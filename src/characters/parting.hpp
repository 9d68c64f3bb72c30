// Characters that start a step inside each other. They do not block each other, and drift apart.
#pragma once

#include "characters/actor.hpp"

namespace foothold::detail {

class Parter {
 public:
  /// Hides those that an actor is inside from it. Call it for each actor, before any of them looks round.
  void findOverlaps(Actor& actor);
  /// Adds a share of the way out to each actor's move.
  void part(const std::vector<Actor*>& actors, double dt);

 private:
  // How far an actor would have to go along an axis if only it and those ahead of it moved, and against it.
  struct Need {
    double forward = 0;
    double back = 0;
    Index place = 0;
  };

  void findShifts(const std::vector<Actor*>& actors, Vec axis);

  /// The first that overlaps another, whose axes are used for all. Null if there is none.
  const Actor* reference_ = nullptr;
  std::vector<Actor*> sorted_;
  // By rank.
  std::vector<Need> needs_;
  std::vector<Vec> shifts_;
};

}  // namespace foothold::detail
