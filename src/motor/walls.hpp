// Finding a wall beside the box, to jump off, hang from or climb.
#pragma once

#include "motor/step.hpp"

namespace foothold::detail {

struct Wall {
  /// -1 if it is on the left, and 1 on the right.
  double side;
  double gap;
  Vec velocity;
  Surface surface;
  Hold hold;
};

inline bool canGrab(const Surface& surface) {
  return surface.canGrab && surface.kind != SurfaceKind::character;
}

/// A face that leans more than about 6 degrees is a slope, which wall jumps must not climb.
bool isUpright(const Step& step, const Contact& contact);

/// Looks a little way to one side, so that letting go of a wall just before jumping off it still counts.
Probe lookBeside(const Step& step, double side, double height = 0);

/// The wall that a look found, if it is one.
std::optional<Wall> wallOf(const Step& step, const Probe& look);

std::optional<Wall> wallToGrab(const Step& step, double side);

/// The move that goes up the wall by `rise`, and holds on to it.
Vec moveOnWall(Step& step, const Wall& wall, double rise);

}  // namespace foothold::detail
