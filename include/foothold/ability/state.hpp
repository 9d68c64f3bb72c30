/// \file
#pragma once

#include <cstdint>
#include <foothold/ability/vec.hpp>
#include <foothold/result.hpp>
#include <optional>

namespace foothold::ability {

/// What holds the character.
enum class Stance : std::uint8_t {
  air,           ///< Nothing.
  ground,        ///< It stands.
  water,         ///< It swims.
  ladder,        ///< It grips a ladder.
  ledge,         ///< It hangs.
  wall,          ///< It grips a wall.
  pullingUp,     ///< From a ledge.
  steppingOver,  ///< The top of a ledge or a wall.
  custom,        ///< It grips something, for a game's own ability.
};

/// What all of a motor's abilities share. Timers hold the seconds that are left.
struct State {
  /// Relative to `frame`. In the air only x is: gravity works on the speed in the world.
  Vec velocity{0, 0};
  /// The velocity of what holds the character, or in the air of what last did.
  Vec frame{0, 0};
  /// The velocity of the ground, if the box touches any, even while it climbs or swims.
  std::optional<Vec> ground;
  /// The normal of that ground.
  Vec groundNormal{0, 1};
  /// The upward speed of the upright wall that it steers into in the air.
  std::optional<double> wallSpeed;
  /// `Surface::grip` of the ground.
  float grip = 1;
  /// Which way a dynamic body shoved it in the last step, times the acceleration with which its feet can
  /// resist.
  float shove = 0;
  float lock = 0;          ///< From `Motor::launch`.
  float stun = 0;          ///< From `Motor::stun`.
  float steeringLock = 0;  ///< Only steering is ignored, as after a wall jump.
  float regrabLock = 0;    ///< Nothing takes hold.
  /// Change it with `Step::hold` and `Step::letGo`.
  Stance stance = Stance::air;
  bool facesLeft = false;  ///< Or right.
  /// Thrown, so that it is not braked in the air.
  bool isFlying = false;
  /// From take-off until the button is let go or something else takes over.
  bool isJumping = false;

  /// Whether it holds on to something.
  bool isGripping() const { return stance >= Stance::ladder; }
  /// What to add to `velocity` to have it in the world's terms.
  Vec carried() const { return stance == Stance::air ? Vec{frame.x, 0} : frame; }
};

/// Takes `dt` off a timer. Steps never add up to a time exactly, so it ends if only rounding would be left.
inline void countDown(float& timer, double dt) {
  constexpr double roundingInSteps = 1e-3;
  timer = timer - dt > roundingInSteps * dt ? static_cast<float>(timer - dt) : 0;
}

}  // namespace foothold::ability
