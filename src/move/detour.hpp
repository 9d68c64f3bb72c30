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

/// Looks for a shift of at most `reach` along `aside` after which the box can go on, alongside a surface
/// that would not have stopped it.
Maybe<Detour> findDetour(const Obstacles& obstacles, const Blocked& blocked, Vec aside, double reach);

/// Where the shorter of the detours to either side puts the box.
std::optional<Vec> dodge(const Obstacles& obstacles, const Blocked& blocked, double reach);

/// Where the box is clear of a lip lower than the skin, whichever way it is going.
std::optional<Vec> pastLip(const Obstacles& obstacles, Vec at, const Face& face);

/// `follow`, for a box that is going sideways. The side of a one-way platform is no wall, but where `rules`
/// let it be seen, it stops a box that is within a skin of its top: that is a lip, with more ground above it.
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
