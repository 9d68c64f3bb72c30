// What the box meets first along a straight path.
#pragma once

#include "collision/hit.hpp"
#include "collision/passable.hpp"

namespace foothold::detail {

/// How a cast finds what is in its way. Both give the same result.
enum class Sight {
  exact,  // It measures every obstacle near the path. For side probes and queries.
  rays,   // It casts a fan of rays from each leading side, and adds what slips past them. For the passes.
};

/// Says whether a box on a path goes through an obstacle. Each phase of a move has its own.
using Passes = FunctionRef<bool(const Obstacle&, const Path&)>;

struct CastRules {
  Sight sight = Sight::exact;
  OneWays oneWays = OneWays::fromFront;
  /// Unset, every obstacle blocks.
  Passes passes{};
};

Maybe<Hit> cast(const Obstacles& obstacles, const Path& path, const CastRules& rules = {});

/// Where a cast ends.
inline Vec endOf(const Path& path, const Maybe<Hit>& hit) {
  return path.at(hit ? hit->distance : path.length);
}

/// As far along the path as the box can go.
inline Vec furthestAlong(const Obstacles& obstacles, const Path& path) {
  return endOf(path, cast(obstacles, path));
}

}  // namespace foothold::detail
