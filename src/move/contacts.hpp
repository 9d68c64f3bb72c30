// The contacts that last from one move to the next. A contact begins when a surface stops the box. It lasts
// while the box presses that way and the surface stays within a skin, so jitter changes no collision flag.
#pragma once

#include "move/memory.hpp"
#include "move/state.hpp"

namespace foothold::detail {

/// Finds the ground at the start of a move, and puts the box flush on it. Returns what carries the box in
/// this step: that ground, or the edge of a stair that the box has only just left (see `edgeSupportUnder`).
Maybe<Support> resumeGroundContact(const Obstacles& obstacles, MoveState& box, const Memory& memory,
                                   Vec wanted);

/// A wedge between two steep faces sinks as they draw apart. Puts the box back in such a wedge, if that has
/// sunk about as far as in the last move. Otherwise the box would fall and land in every other step.
void followWedge(const Obstacles& obstacles, MoveState& box, const Memory& memory);

/// Which way the box presses.
struct PressInput {
  /// The box's own displacement, and how far its ground carries it.
  Vec wanted;
  Vec carry;
  /// `MoveRequest::press`.
  Vec press;
};

/// Adds contacts for the walls and the ceiling that the box still presses against. Returns the contacts to
/// keep for the next move.
KeptContacts keepContacts(const Obstacles& obstacles, MoveState& box, const KeptContacts& last,
                          const PressInput& pressure);

}  // namespace foothold::detail
