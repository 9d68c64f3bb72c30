// A step of the motor, in two halves with the move between them.
#pragma once

#include "motor/step.hpp"
#include "move/move.hpp"

namespace foothold::detail {

struct Proposal {
  MoveRequest request;
  /// `MotorResult::intendedVelocity` so far, and the part of it that is the level's.
  Vec intended{0, 0};
  Vec carried{0, 0};
  bool isDashing = false;
};

/// Decides the move and the box's size, for a step whose arguments have passed their checks. If the move is
/// then refused, throw the memory and the controller away.
Proposal propose(Step& step);

/// Takes in `result.move`, and fills in the rest of the result.
void conclude(Step& step, const Proposal& proposal, MotorResult& result);

/// Puts the memory on a clock that runs `timeScale` times as fast as the world's, which is above 0.
void setClock(MotorMemory& memory, float timeScale);

/// While its clock is stopped, the velocity that the character still has from the level, in the world's
/// terms. The controller adds that of any ground.
Vec inheritedVelocity(const MotorMemory& memory);

}  // namespace foothold::detail
