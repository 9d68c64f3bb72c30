/// \file
/// Finding a wall beside the box, to jump off, hang from or climb.
#pragma once

#include <foothold/ability/step.hpp>

namespace foothold::ability {

/// A face within about 6 degrees of upright. One that leans more is a slope, which wall jumps must not climb.
struct Wall {
  double side;      ///< -1 if it is on the left, and 1 on the right.
  double gap;       ///< From the box.
  Vec velocity;     ///< Where the box would meet it.
  Surface surface;  ///< What it is to the character.
  Shape shape;      ///< Good for this step only.
  b2Vec2 point;     ///< In the world.
};

/// Whether a face with that normal is a wall.
FOOTHOLD_API bool isUpright(Vec normal);

/// The wall within eight skins of that side, so that one which it has only just left still counts.
FOOTHOLD_API std::optional<Wall> wallBeside(const Step& step, double side);

/// The same, if it is neither a character nor debris, and its `Surface` can be grabbed.
FOOTHOLD_API std::optional<Wall> wallToGrab(const Step& step, double side);

/// How far the box can go up a wall.
struct WallRise {
  double rise;      ///< No more than was asked for.
  bool reachesTop;  ///< That brings its feet level with the top.
};

/// It stops under a ceiling and at the top, and unless it is pulling up, under a part that cannot be grabbed.
FOOTHOLD_API WallRise riseAlong(const Step& step, const Wall& wall, double rise);

/// Holds on to the wall, and decides the move: up to it, and along it by as much of `wanted` as `rise` is.
FOOTHOLD_API void moveOnWall(Step& step, Stance stance, const Wall& wall, double rise, double wanted);

}  // namespace foothold::ability
