// What a lone move can tell of another character from the level round it. That character's velocity is not
// enough, since it may be the last step's.
#pragma once

#include "collision/context.hpp"

namespace foothold::detail {

/// How far the platform or raft under a character with those bounds takes it in the coming step.
Vec carryOfPassenger(const Context& context, Body character, const Bounds& bounds);

/// How far that character could be lifted before it met the level, up to the height of the box.
double headroomOf(const Context& context, Body character, const Bounds& bounds);

}  // namespace foothold::detail
