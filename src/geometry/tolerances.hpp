// Every tolerance and iteration cap. Lengths follow the skin, so that a game may use any unit.
#pragma once

#include <limits>

#include "geometry/vec.hpp"

namespace foothold::detail {

/// The share of the skin that `Tolerances::slop` is, apart from rounding.
inline constexpr double grazeInSkins = 1.0 / 16;
/// A hold that moves by less in a step is only trembling in Box2D's solver.
inline constexpr double leastMotionInSkins = 1.0 / 256;

struct Tolerances {
  /// One float step at the box's position. A smaller gap cannot be closed, so it counts as none.
  double rounding;
  /// An overlap up to this deep is a graze. It lets seams pass and a box fit a gap of its own size.
  double slop;
  /// The configured skin, but never so thin that a graze could swallow the start of a ray.
  double skin;

  Tolerances(double skinWidth, double furthestCoordinate)
      : rounding(std::numeric_limits<float>::epsilon() * furthestCoordinate),
        slop(skinWidth * grazeInSkins + 1.5 * rounding),
        skin(std::max(skinWidth, 3 * slop)) {}

  /// The overlap that a move may find: the skin that the last one allowed, before both bodies were rounded.
  double deepestSqueeze() const { return skin + 2 * rounding; }
  /// A push or a ride that presses by less is only rounding, or a tremble, and begins no contact.
  double leastPress() const { return std::max(skin * leastMotionInSkins, 4 * rounding); }
  /// How far to go past a vertex for the next surface to be more than a graze.
  double pastVertex() const { return 2 * slop; }
  /// The same on a curve: the tangent leaves the surface by one slop.
  double pastVertex(double radius) const {
    return radius > 0 ? std::max(pastVertex(), std::sqrt(2 * radius * slop)) : pastVertex();
  }
};

/// The relative error of a float vector that has been turned into other axes, with room to spare.
inline constexpr double axisNoise = 1e-6;
/// Sine of the angle under which a direction runs along a surface. Float vectors are good to about 1e-7.
inline constexpr double parallelSine = 1e-5;
/// Radians by which a slope may miss an angle and still count as having it: a millimetre in a metre.
inline constexpr double angleAllowance = 1e-3;
/// Sine of the slope (about 3.6 degrees) under which a floor or a rocking crate counts as nearly level.
inline constexpr double nearlyLevelSine = 1.0 / 16;
/// Cosine of 45 degrees and the allowance, where a face turns from more of a ceiling to more of a wall.
inline constexpr double diagonalCosine = 0.7064;
/// A surface that turns a push aside by more than this cosine (about 75 degrees) stops it instead.
inline constexpr double leastPushGain = 0.25;
/// The sine of a change of `up` (about 45 degrees) past which the ground is forgotten.
inline constexpr double sharpestTurn = 0.7;
/// A crate underfoot that is slower is only trembling in Box2D's solver.
inline constexpr double trembleInSkinsPerSecond = 1;

/// Coordinates beyond this would overflow Box2D's own arithmetic.
inline constexpr double furthestCoordinate = 1e9;
/// The share of Box2D's speed limit that is used, so that rounding cannot trip it.
inline constexpr double speedLimitShare = 0.999;

/// Legs in one pass over one slice. It is reached only on ground with a vertex every millimetre or two.
inline constexpr int maxLegs = 512;
/// Legs in a row that go nowhere. Each turns along a new surface, and only a few meet in one point.
inline constexpr int maxIdleLegs = 8;
/// Pushes in one move. Past this the box is being knocked to and fro between solids, which is a crush.
inline constexpr int maxPushes = 16;
/// Solids that are left one after another on a way out, and all the ways tried.
inline constexpr int maxRecoveryDepth = 4;
inline constexpr int maxRecoveryTries = 256;
/// A longer move than this many slices is not worked out in the frame of a moving level.
inline constexpr int maxSlicesInMovingLevel = 8;
/// Newton steps to a curved surface. A graze is the slowest case, and halves its error each step.
inline constexpr int maxCurveSteps = 32;

/// Zeroes each component that is no larger than `least`.
inline Vec withoutSlight(Vec v, double least) {
  return {std::abs(v.x) > least ? v.x : 0, std::abs(v.y) > least ? v.y : 0};
}

/// Turning a float vector into the box's axes leaves a trace on the other axis, which would pass for a jump
/// or a step. This removes it.
inline Vec withoutNoise(Vec v) { return withoutSlight(v, axisNoise * largest(v)); }

}  // namespace foothold::detail
