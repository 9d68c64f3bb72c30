/// \file
#pragma once

#include <foothold/vector.hpp>
#include <functional>
#include <optional>
#include <string>

namespace foothold {

/// How a shape that is no sensor meets the box.
enum class SurfaceKind {
  solid,      ///< Blocks from every side.
  oneWay,     ///< Blocks only what crosses it from above, or from `Surface::facing`.
  character,  ///< Blocks and can be ridden, but never pushes: its velocity may be a step out of date.
  ignored,    ///< Passed through, and not reported.
  trigger,    ///< Passed through, and reported among the sensors.
};

/// What a shape is to the character.
struct Surface {
  /// How it meets the box.
  SurfaceKind kind = SurfaceKind::solid;
  /// A conveyor's speed along its top, positive to the box's right.
  float speed = 0;
  /// The side that a one-way shape blocks from, as a direction in the world. Unset, it is `up`.
  std::optional<Vector> facing{};

  // The rest is for the motor.

  /// Scales acceleration and braking on this ground, 0 or more. Ice is about 0.1.
  float grip = 1;
  /// Whether its walls can be jumped off.
  bool canWallJump = true;
  /// Whether its walls can be climbed and its ledges hung from.
  bool canGrab = true;
};

/// Empty if the surface is valid, and otherwise a message that names the first bad field and its value.
FOOTHOLD_API std::string validate(const Surface& surface);

/// What a sensor is, beside something to report.
enum class Zone {
  none,    ///< Only reported.
  ladder,  ///< The motor climbs it.
  water,   ///< The motor swims in it.
  floor,   ///< It carries a top-down character whose centre is over it.
};

/// A ray that was cast, in world coordinates.
struct Ray {
  b2Vec2 from{0, 0};    ///< A skin inside the box.
  b2Vec2 to{0, 0};      ///< Its full length, whatever it hit.
  bool hit = false;     ///< Whether the next two are set.
  b2Vec2 point{0, 0};   ///< Of the nearest hit.
  b2Vec2 normal{0, 0};  ///< Of the nearest hit.
};

/// What may differ from one call to the next. The callbacks must not change the world.
struct MoveOptions {
  /// Fall through the one-way level underfoot. One move is enough.
  bool dropThrough = false;
  /// Has the last word on each non-sensor shape that passes the filters. `usual` is what applies without it.
  /// It may be asked about a shape several times in one move, and must answer the same.
  std::function<Surface(Shape shape, Surface usual)> classify;
  /// Is handed each ray, for debug drawing.
  std::function<void(const Ray& ray)> onRay;
  /// Has the last word on what each sensor is. `usual` is what the masks say.
  std::function<Zone(Shape sensor, Zone usual)> classifySensor{};
};

}  // namespace foothold
