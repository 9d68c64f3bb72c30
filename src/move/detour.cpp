#include "move/detour.hpp"

#include "move/crates.hpp"

namespace foothold::detail {
namespace {

bool isDetourSurface(const Context& context, const Hit& hit, Vec forward, Vec aside) {
  if (aside.y > 0) return context.isWalkable(hit.info, hit.normal);
  if (aside.y < 0) return -hit.normal.y >= diagonalCosine;
  return forward.y > 0 ? !context.slopes.isCeiling(hit.normal) : !context.isWalkable(hit.info, hit.normal);
}

}  // namespace

Maybe<Detour> findDetour(const Obstacles& obstacles, const Blocked& blocked, Vec aside, double reach) {
  const Context& context = obstacles.context();
  const Tolerances& tolerances = context.tolerances;
  const auto& [at, forward, face] = blocked;
  const double contactDepth = dot(absolute(aside), context.half) + dot(aside, face.pointAt(at) - at);
  if (contactDepth > reach + tolerances.slop) return std::nullopt;

  const auto headroom = castPastSunkCrates(obstacles, {at, aside, reach});
  const double room = headroom ? headroom->distance : reach;
  if (room <= tolerances.rounding) return std::nullopt;
  const Vec shifted = at + aside * room;

  // The top of a leaning or curved riser starts further ahead, so look ever further. A riser that is longer
  // than it is high is a slope, which ends the search.
  const double longestRun = std::min(dot(absolute(forward), context.half), reach);
  double run = tolerances.pastVertex();
  while (run < 2 * longestRun) {
    if (const auto ahead = castPastSunkCrates(obstacles, {shifted, forward, run})) {
      if (!isDetourSurface(context, *ahead, forward, aside)) return std::nullopt;
      return Detour{aside, room, ahead->distance, *ahead};
    }
    const auto landing = castPastSunkCrates(obstacles, {shifted + forward * run, -aside, room});
    if (!landing || room - landing->distance <= tolerances.rounding) return std::nullopt;
    if (isDetourSurface(context, *landing, forward, aside)) {
      return Detour{aside, room - landing->distance, run, *landing};
    }
    run *= 2;
  }
  return std::nullopt;
}

std::optional<Vec> nudgePastCorner(const Obstacles& obstacles, const Blocked& blocked, double reach) {
  auto detour = findDetour(obstacles, blocked, tangentOf(blocked.forward), reach);
  const auto other = findDetour(obstacles, blocked, -tangentOf(blocked.forward), reach);
  if (other && (!detour || other->shift < detour->shift)) detour = other;
  if (!detour) return std::nullopt;
  return blocked.at + detour->aside * detour->shift;
}

std::optional<Vec> pastLip(const Obstacles& obstacles, Vec at, const Face& face) {
  // A lip always hits a flat side of the box, so the contact normal is along one of the box's axes.
  const Vec normal = face.normal;
  if (std::min(std::abs(normal.x), std::abs(normal.y)) > angleAllowance) return std::nullopt;
  const Vec forward{-std::round(normal.x), -std::round(normal.y)};
  return nudgePastCorner(obstacles, {at, forward, face}, obstacles.context().tolerances.skin);
}

}  // namespace foothold::detail
