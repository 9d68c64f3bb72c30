// The contacts that last from one move to the next. A contact begins when a surface stops the box. It is kept
// while the box presses that way and the surface stays within reach, so a tremble in either changes no flag.
#pragma once

#include "move/memory.hpp"
#include "move/state.hpp"

namespace foothold::detail {

/// Takes up the ground contact at the start of a move, and puts the box flush on it. Returns what carries the
/// box in this step, which may also be the last sliver of a tread that it no longer stands on.
Maybe<Support> resumeGroundContact(const Obstacles& obstacles, MoveState& box, const Memory& memory,
                                   Vec wanted);

/// Which way the box presses.
struct Pressure {
  /// Its own move, and how far its ground carries it.
  Vec wanted;
  Vec carry;
  /// `MoveRequest::press`.
  Vec press;
};

/// Adds the walls and the ceiling that the box is still pressed to, and returns all that the move ends with.
KeptContacts keepContacts(const Obstacles& obstacles, MoveState& box, const KeptContacts& last,
                          const Pressure& pressure);

}  // namespace foothold::detail
