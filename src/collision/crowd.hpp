// The characters round the box, and those round them in turn: all who could jostle it in one step.
#pragma once

#include "collision/context.hpp"
#include "collision/obstacle.hpp"

namespace foothold::detail {

/// The furthest that the level is expected to move a character in one step.
inline double furthestJostle(Vec half, double longestThrow) { return std::max(2 * half.x, longestThrow); }

/// `Context::longestThrow`, given what a query for the box at `centres` noticed.
double longestThrowNear(const Context& context, const Bounds& centres, box2d::Glimpse glimpse);

/// Whether two characters allow for each other. It is the same both ways round.
inline bool areNeighbours(const Bounds& a, const Bounds& b, double longestThrow) {
  return a.grown(furthestJostle(lowest(a.half(), b.half()), longestThrow)).overlaps(b);
}

/// A character, known by its bounds alone.
struct Member {
  Body body;
  /// Before the step.
  Bounds bounds;
  bool isNearMover;
  Forecast forecast;
};

/// Each member finds the same crowd, in the same order, unless it is too large to hold.
class Crowd {
 public:
  Crowd() {}  // NOLINT(modernize-use-equals-default): clearing it would slow every move

  /// For a box with its centre anywhere in `centres`. The box is a member if others can see it.
  void gather(const Context& context, const Bounds& centres);

  Member* begin() { return members_.data(); }
  Member* end() { return begin() + count_; }
  const Member* find(Body body) const;
  bool isWhole() const { return isWhole_; }

 private:
  class Finder;

  void add(const Member& found);

  std::array<Member, maxCrowd> members_;
  std::size_t count_ = 0;
  // The first so many have had their own neighbours added.
  std::size_t searched_ = 0;
  bool isWhole_ = true;
};

}  // namespace foothold::detail
