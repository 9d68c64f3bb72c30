// Getting past a low obstacle by shifting aside. Lips, steps and corner correction are all this one test.
#pragma once

#include "move/follow.hpp"

namespace foothold::detail {

struct Detour {
  Vec aside;
  double shift;
  /// How far forward the box must go before it is on the landing.
  double run;
  Hit landing;
};

/// The box at `at`, going `forward` along one of its axes, has been stopped by `face`.
struct Blocked {
  Vec at;
  Vec forward;
  const Face& face;
};

/// Looks for a shift of at most `reach` along `aside` that takes the box past the blocking face. The surface
/// that the box then meets must be passable, such as walkable ground after a step up.
Maybe<Detour> findDetour(const Obstacles& obstacles, const Blocked& blocked, Vec aside, double reach);

/// Where the shorter of the detours to either side puts the box.
std::optional<Vec> nudgePastCorner(const Obstacles& obstacles, const Blocked& blocked, double reach);

/// Where the box is clear of `face`, if that is a lip lower than the skin. It works along either axis.
std::optional<Vec> pastLip(const Obstacles& obstacles, Vec at, const Face& face);

/// `follow`, for a box that is going sideways. The side of a one-way platform normally lets the box through.
/// If `rules` report that side and its top is within a skin, it counts as a hit, so that the box can step up.
inline Leg followMindingLips(const Obstacles& obstacles, const Face* face, const Path& path,
                             CastRules rules) {
  const Context& context = obstacles.context();
  Leg leg = follow(obstacles, face, path, rules);
  const bool isOneWaySide =
      leg.hit && leg.hit->info.role == Role::oneWay && !context.isWalkable(leg.hit->info, leg.hit->normal);
  const Vec forward{signOf(path.direction.x), 0};
  if (isOneWaySide && !findDetour(obstacles, {leg.end, forward, *leg.hit}, upward, context.tolerances.skin)) {
    rules.oneWays = OneWays::fromFront;
    leg = follow(obstacles, face, path, rules);
  }
  return leg;
}

}  // namespace foothold::detail
