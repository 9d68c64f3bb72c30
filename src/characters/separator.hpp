// Characters that start a step inside each other. They do not block each other, and drift apart.
#pragma once

#include "characters/actor.hpp"

namespace foothold::detail {

class Separator {
 public:
  /// Hides from `actor` the neighbours that it is inside. Call it for every actor before any of them casts.
  void findOverlaps(Actor& actor);
  /// Adds this step's part of the separation to each actor's move.
  void part(const std::vector<Actor*>& actors, double dt);

 private:
  // How far an actor would have to go along an axis if all were pushed only forward, or only back.
  struct Need {
    double forward = 0;
    double back = 0;
    Index place = 0;
  };

  void findShifts(const std::vector<Actor*>& actors, Vec axis);

  /// The first actor that overlaps another. Its axes are used for all. Null if there is none.
  const Actor* reference_ = nullptr;
  std::vector<Actor*> sorted_;
  // By rank.
  std::vector<Need> needs_;
  std::vector<Vec> shifts_;
};

}  // namespace foothold::detail
