// What the box meets first along a straight path.
#pragma once

#include "collision/hit.hpp"
#include "collision/passable.hpp"

namespace foothold::detail {

/// Who is moving the box, which decides what gives way to it.
enum class Agent {
  itself,
  carrier,  // The level. Whatever it carries alike is not in the way.
  pusher,   // A character gives way if it has room. So does a crate, unless it is already sunk in the box.
  secondPusher,  // The same, once the first try has ended where another character is heading. None gives way.
};

/// How a cast finds what is in its way. Both give the same result.
enum class Sight {
  exact,  // It measures every obstacle near the path. For side probes and queries.
  rays,   // It casts a fan of rays from each leading side, and adds what slips past them. For the passes.
};

/// Which dynamic bodies count as ground.
enum class Crates {
  unlessSunkIn,  // One that has flown into the box is no floor, if it has room to be pushed away.
  evenSunkIn,    // The one that it stands on may have bounced.
  leftOut,
};

struct CastRules {
  Sight sight = Sight::exact;
  OneWays oneWays = OneWays::fromFront;
  Agent agent = Agent::itself;
  Body exceptBody{};
  box2d::Part exceptPart{};
  Body onlyBody{};
  /// Leaves out the kinematic bodies that slide by this much, since the box keeps its distance from them.
  Vec exceptSliding{0, 0};
  Crates crates = Crates::unlessSunkIn;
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
