#include "controller/detour.hpp"

namespace foothold::detail {
namespace {

bool letsPass(const Slopes& slopes, Vec normal, Vec forward, Vec aside) {
  if (aside.y > 0) return slopes.isWalkable(normal);
  if (aside.y < 0) return -normal.y >= diagonalCosine;
  return forward.y > 0 ? !slopes.isCeiling(normal) : !slopes.isWalkable(normal);
}

}  // namespace

Maybe<Detour> findDetour(Traveller& box, const Hit& obstacle, Vec forward, Vec aside, double reach) {
  const Tolerances& tolerances = box.tolerances();
  const Vec half = box.setting.half;
  const double contactDepth = dot(absolute(aside), half) + dot(aside, obstacle.pointAt(box.at) - box.at);
  if (contactDepth > reach + tolerances.slop) return std::nullopt;

  const auto headroom = box.probe({box.at, aside, reach});
  const double room = headroom ? headroom->distance : reach;
  if (room <= tolerances.rounding) return std::nullopt;
  const Vec shifted = box.at + aside * room;

  // A riser that leans or curves has its landing further in. One that is longer than it is high is a slope.
  const double longestRun = std::min(dot(absolute(forward), half), reach);
  double run = tolerances.pastVertex();
  while (run < 2 * longestRun) {
    if (const auto ahead = box.probe({shifted, forward, run})) {
      if (!letsPass(box.slopes(), ahead->normal, forward, aside)) return std::nullopt;
      return Detour{aside, room, ahead->distance, *ahead};
    }
    const auto landing = box.probe({shifted + forward * run, -aside, room});
    if (!landing || room - landing->distance <= tolerances.rounding) return std::nullopt;
    if (letsPass(box.slopes(), landing->normal, forward, aside)) {
      return Detour{aside, room - landing->distance, run, *landing};
    }
    run *= 2;
  }
  return std::nullopt;
}

bool dodge(Traveller& box, const Hit& obstacle, Vec forward, double reach) {
  auto detour = findDetour(box, obstacle, forward, tangentOf(forward), reach);
  const auto other = findDetour(box, obstacle, forward, -tangentOf(forward), reach);
  if (other && (!detour || other->shift < detour->shift)) detour = other;
  if (detour) box.at += detour->aside * detour->shift;
  return static_cast<bool>(detour);
}

// A lip is always met square on, by a side of the box.
bool passLip(Traveller& box, const Hit& obstacle) {
  const Vec normal = obstacle.normal;
  if (std::min(std::abs(normal.x), std::abs(normal.y)) > angleAllowance) return false;
  return dodge(box, obstacle, {-std::round(normal.x), -std::round(normal.y)}, box.tolerances().skin);
}

}  // namespace foothold::detail
