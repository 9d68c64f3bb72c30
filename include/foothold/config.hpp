/// \file
#pragma once

#include <cstdint>
#include <foothold/vector.hpp>
#include <optional>
#include <string>

namespace foothold {

/// The longest move, in skin widths: 15 km at the default skin.
inline constexpr float maxMoveInSkins = 1e6f;

/// How a move treats what it meets.
enum class Mode {
  platformer,  ///< Ground, slopes, walls and ceilings.
  topDown,     ///< A straight line that slides along whatever it meets.
  bounce,      ///< A straight line that is reflected by whatever it meets.
};

/// How fast a slope is walked.
enum class SlopeSpeed {
  constant,    ///< As fast along a slope as on the flat.
  projected,   ///< Slower uphill, by the cosine of the slope.
  horizontal,  ///< The same sideways speed on any slope, so faster along it.
};

/// How a pass finds what is in its way.
enum class RayCasting {
  world,    ///< Each pass casts its fan of rays through the world.
  batched,  ///< The same results with no rays, from the shapes that the move has gathered. Faster.
};

/// Which side of the box is its right.
enum class RightSide {
  plusX,             ///< The one that faces +x, so it changes sides as `up` turns past the horizontal.
  clockwise,         ///< `{up.y, -up.x}`, which turns with `up`. For planets in a y-up game.
  counterClockwise,  ///< `{-up.y, up.x}`. The same in a y-down game.
};

/// Lengths are in the world's units and angles in radians. The defaults suit metres.
struct Config {
  /// Half the box's width and height. Each is greater than `skinWidth`.
  b2Vec2 halfExtents{0.4f, 0.7f};
  /// From the body's origin to the box's centre: x towards the box's right, y along `up`.
  b2Vec2 offset{0, 0};
  /// How far inside the box the rays start, above 0. Lower lips are passed, and all tolerances follow it.
  float skinWidth = 0.015f;
  /// Any non-zero direction. The box is aligned to it.
  b2Vec2 up{0, 1};
  /// For `offset`, the flags, conveyors and the motor's `run`.
  RightSide rightSide = RightSide::plusX;

  /// A platformer, unless this says otherwise.
  Mode mode = Mode::platformer;
  /// The share of the move that survives a bounce, 0 to 1. Used by `Mode::bounce` only.
  float restitution = 1;

  /// The steepest walkable slope, itself included. 0 to 89 degrees. On a dynamic body it is at most 45.
  float maxClimbAngle = degrees(80);
  /// Used by `Mode::platformer` only.
  SlopeSpeed slopeSpeed = SlopeSpeed::constant;
  /// Follow the ground over crests, downhill and down stairs. Turn it off to let ramps launch.
  bool stickToGround = true;
  /// The highest riser that is walked up or down. 0 or more.
  float stepHeight = 0.1f;
  /// The widest overlap with a corner that a box in the air is nudged past. 0 or more.
  float cornerCorrection = 0;
  /// The furthest a box is moved to get it out of solids. Unset, it is the box's longer side.
  std::optional<float> maxRecovery;

  /// The character's own category, which meets a shape's mask under Box2D's usual rules. Not 0. Left at their
  /// defaults, this and the next two come from the body's own shape. Box2D 2.4 has 16 bits for each.
  std::uint64_t category = 1;
  /// As Box2D's group index: shapes of the same negative group never block, and of the same positive one
  /// always.
  int group = 0;
  /// The categories that block.
  std::uint64_t collisionMask = ~std::uint64_t{0};
  /// Those among them that block only from above.
  std::uint64_t oneWayMask = 0;
  /// Other characters of these categories are passed through, and still reported as touches. In `Characters`
  /// it is enough that one of the two says so.
  std::uint64_t passThroughMask = 0;
  /// The categories of sensor that are reported.
  std::uint64_t sensorMask = ~std::uint64_t{0};
  /// For `Mode::topDown`: the categories of sensor that are floors, and carry it. They must be in
  /// `sensorMask`.
  std::uint64_t floorMask = 0;

  /// It shares momentum with dynamic bodies by this mass, 0 or more. With 0, none moves it.
  float mass = 70;
  /// Dynamic bodies lighter than this do not block. 0 or more.
  float minBlockingMass = 0;
  /// Its jumps and climbs lift other characters that are in the way, if those have room. Otherwise they are a
  /// ceiling.
  bool carriesRiders = false;

  /// Evenly spaced rays in a sideways fan, 2 (the corners) to 1024. More rays only report more contacts.
  int horizontalRayCount = 2;
  /// The same for a fan that goes up or down.
  int verticalRayCount = 2;
  /// It changes the cost of a move, and never its result.
  RayCasting rayCasting = RayCasting::world;
  /// The count that the game gives `b2World_Step`, 1 to 1024. It changes how far platforms turn in a step.
  /// Box2D 2.4 has no sub-steps, and ignores it.
  int subSteps = 4;
};

/// Empty if the settings are valid, and otherwise a message that names the first bad field and its value.
FOOTHOLD_API std::string validate(const Config& config);

/// For other units, such as pixels: lengths times `factor`, and masses times its square, as Box2D's are at
/// the same densities. A factor that is not above 0 gives settings that `validate` refuses.
[[nodiscard]] FOOTHOLD_API Config scaled(const Config& config, float factor);

}  // namespace foothold
