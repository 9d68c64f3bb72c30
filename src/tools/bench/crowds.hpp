// The crowds that are timed, each stepped through `Characters`.
#pragma once

#include "tools/bench/courses.hpp"

namespace foothold::bench {

enum class Layout {
  spread,     // Running to and fro on tiles, 4 m apart.
  pushedRow,  // Flush with each other, in front of a wall that moves.
  horde,      // Running to and fro in 20 m, all of one negative group.
  onePoint,   // Starting inside each other.
  heap,       // One that runs to and fro in a hollow of a heap. The count is that of the crates.
};

class Crowd {
 public:
  Crowd(Layout layout, int count);

  /// Sets the buttons for the next step.
  void press();
  /// The plain fan of eight rays for each character, from where it is.
  float castFans() const;
  void stepWorld() { stage_.step(dt); }

  Characters characters;

 private:
  Stage stage_;
  bool runs_;
  int tick_ = 0;
};

/// Runs the jobs on this thread and one more.
void onTwoThreads(int count, const std::function<void(int)>& job);

}  // namespace foothold::bench
