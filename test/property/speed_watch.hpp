// Watches that each step's gain in a character's speed has a cause.
#pragma once

#include <foothold/foothold.hpp>

#include "motor/memory.hpp"

namespace foothold::test {

class SpeedWatch {
 public:
  /// After the buttons and any launch. A load or a pause leaves the character no contacts of `lastMove`.
  void beforeStep(const Character& character, const MoveResult& lastMove) {
    before_ = lengthOf(detail::widen(character.motor().velocity()));
    effort_ = std::abs(detail::MotorAccess::memoryOf(character.motor()).push.effort);
    // What it holds is no contact, and a dash in the air keeps the speed of what it left.
    const double inherited = lengthOf(detail::MotorAccess::memoryOf(character.motor()).frame);
    lastSurface_ = std::max(fastestSurface(lastMove), inherited);
  }

  /// No mover or crate is faster than `fastestBody`.
  bool gainedFromNowhere(const Character& character, float dt, double fastestBody) const {
    using detail::widen;
    const MotorResult& result = character.result();
    const MotorConfig& feel = character.motor().config();
    const double jump = 2.0 * feel.jumpHeight / feel.timeToApex;
    const double acceleration =
        feel.runSpeed / feel.brakingTime + jump / feel.timeToApex * feel.fallGravityScale;
    // A climb, and a jump from it, start at full speed.
    double cause = std::max<double>(before_, std::hypot(feel.runSpeed, feel.climbSpeed));
    if (result.events.jumped != Jump::none) cause += std::hypot(jump, feel.wallJumpSpeed);
    if (result.state == MotorState::dashing) cause = std::max<double>(cause, feel.dashSpeed);
    // It takes up the pace of a crate that it has just pushed.
    cause += acceleration * dt + std::min(effort_, fastestBody);
    // A rope turns the wind into a swing.
    if (character.input.rope) cause += lengthOf(widen(character.input.wind));
    // Its velocity is relative to its ground, and it may have left one surface for another. The ground that
    // it was placed on is in no earlier move.
    const detail::MotorMemory& memory = detail::MotorAccess::memoryOf(character.motor());
    const double held = std::min(fastestBody, lengthOf(memory.frame));
    const double left = std::min(fastestBody, lengthOf(memory.earlierGround.value_or(detail::Vec{0, 0})));
    cause += std::max(lastSurface_, left) + std::max(fastestSurface(result.move), held) +
             lengthOf(widen(result.move.velocityChange));
    return lengthOf(widen(character.motor().velocity())) > cause;
  }

 private:
  static double fastestSurface(const MoveResult& move) {
    double fastest = 0;
    for (const Contact& contact : move.contacts)
      fastest = std::max(fastest, lengthOf(detail::widen(contact.velocity)));
    return fastest;
  }

  double before_ = 0;
  double effort_ = 0;
  double lastSurface_ = 0;
};

}  // namespace foothold::test
