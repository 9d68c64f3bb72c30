// What a lone move can tell of another character from the level round it. That character's velocity is not
// enough, since it may be the last step's.
#pragma once

#include "box2d/access.hpp"

namespace foothold::detail {

struct Context;

/// Reading a character's shape asks these, and they read shapes in turn. They look at the level only, with a
/// context that has no `Passengers`, so the nesting ends there.
struct Passengers {
  /// How far the platform or raft under a character with those bounds takes it in the coming step.
  Vec (*carryOf)(const Context& context, Shape character, const Bounds& bounds);
  /// How far that character could be lifted before it met the level, up to the height of the box.
  double (*headroomOf)(const Context& context, Shape character, const Bounds& bounds);
};

FOOTHOLD_API extern const Passengers passengersOfLevel;

}  // namespace foothold::detail
