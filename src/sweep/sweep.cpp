#include "sweep/sweep.hpp"

#include "sweep/rays.hpp"

namespace foothold::detail {
namespace {

bool hasVertexNear(const Piece& piece, Vec point, double distance) {
  for (std::size_t i = 0; i < piece.vertexCount; ++i) {
    if (largest(piece.vertices[i] - point) <= distance) return true;
  }
  return false;
}

// A box that is partway through a surface made of several pieces must not catch on the joints between them.
bool catchesOnJoint(Surroundings& surroundings, const Piece& piece, Vec centre, const Impact& impact) {
  const Setting& setting = surroundings.setting();
  const Tolerances& tolerances = setting.tolerances;
  if (impact.normal.x != 0 && impact.normal.y != 0) return false;
  const Hit hit = Hit::on(piece, impact, setting);
  if (hit.face.high - hit.face.low > tolerances.slop) return false;
  const Vec vertex = hit.pointAt(centre);
  bool isJoint = false;
  surroundings.forEach({centre, centre}, [&](const Piece& other) {
    const bool isAlike =
        other.source.role == piece.source.role &&
        (piece.source.role == Role::oneWay || (other.oneSided && same(other.source.body, piece.source.body)));
    isJoint = isJoint || (isAlike && hasVertexNear(other, vertex, tolerances.skin) &&
                          overlapDeeperThan(holdingDepth(setting, other), other, centre, setting.half));
  });
  return isJoint;
}

bool isBeingDroppedThrough(const Surroundings& surroundings, const Path& path, const Impact& impact) {
  if (!surroundings.dropLevel) return false;
  const auto& [plane, speed] = *surroundings.dropLevel;
  const Setting& setting = surroundings.setting();
  return largest(impact.normal - plane.normal) <= angleAllowance &&
         std::abs(plane.gapAt(path.from) - impact.gap) <=
             setting.tolerances.skin + std::abs(speed) * setting.dt;
}

bool oneWayBlocks(const Setting& setting, const Piece& piece, const Path& path, const Impact& impact,
                  OneWays oneWays) {
  // Measured upward, because that is how far the box would be lifted to stand on it.
  const Vec normal = impact.normal;
  if (-impact.gap > std::max(holdingDepth(setting, piece) * normal.y, setting.tolerances.pastVertex()))
    return false;
  if (oneWays == OneWays::notUnderfoot &&
      separationOf(piece, path.from, setting.half).gap <= setting.tolerances.skin) {
    return false;
  }
  if (oneWays == OneWays::alsoFromSides || setting.slopes.isWalkable(normal)) return true;
  return normal.y > angleAllowance && setting.slopes.isFalling(path.direction);
}

bool isExempt(const Piece& piece, Vec centre, const SweepRules& rules, const Setting& setting) {
  const Source& source = piece.source;
  if (source.role == Role::sensor || same(source.body, rules.exceptBody)) return true;
  if (source.part == rules.exceptPart) return true;
  if (!same(rules.onlyBody, Body{}) && !same(rules.onlyBody, source.body)) return true;
  const auto overlaps = [&](double depth) { return overlapDeeperThan(depth, piece, centre, setting.half); };
  switch (source.mobility) {
    case Mobility::dynamic:
      return rules.agent == Agent::pusher && !overlaps(setting.tolerances.skin);
    case Mobility::character:
      return rules.agent == Agent::pusher || (rules.agent == Agent::carrier && !source.motion.isStill());
    case Mobility::intent:
      // A character that has moved already has kept clear of this box, so that velocity is an old one.
      return rules.agent == Agent::pusher || overlaps(setting.tolerances.slop);
    default:
      return false;
  }
}

// A box that stays outside a piece's bounds, or only grazes them, cannot be stopped by it.
bool isNearPath(const Piece& piece, const Path& path, const Bounds& centres, const Tolerances& tolerances) {
  const auto staysOutside = [&](double from, double direction, double low, double high) {
    return (direction >= 0 && from >= high - tolerances.slop) ||
           (direction <= 0 && from <= low + tolerances.slop);
  };
  const Bounds& reach = piece.reach;
  return !staysOutside(path.from.y, path.direction.y, reach.low.y, reach.high.y) &&
         !staysOutside(path.from.x, path.direction.x, reach.low.x, reach.high.x) && reach.overlaps(centres);
}

}  // namespace

double holdingDepth(const Setting& setting, const Piece& piece) {
  return setting.tolerances.skin + setting.swing(piece.source.motion);
}

bool blocks(Surroundings& surroundings, const Piece& piece, const Path& path, const Impact& impact,
            OneWays oneWays) {
  if (!piece.isPassable()) return true;
  const Setting& setting = surroundings.setting();
  const Vec stop = path.at(impact.distance);
  if (impact.gap < -holdingDepth(setting, piece) || !piece.isSolidFrom(stop)) return false;
  if (piece.source.role == Role::oneWay && (!oneWayBlocks(setting, piece, path, impact, oneWays) ||
                                            isBeingDroppedThrough(surroundings, path, impact))) {
    return false;
  }
  return !catchesOnJoint(surroundings, piece, stop, impact);
}

Maybe<Hit> sweep(Surroundings& surroundings, const Path& path, const SweepRules& rules) {
  const Setting& setting = surroundings.setting();
  const Bounds centres = path.bounds().grown(2 * setting.tolerances.rounding);
  CornerRays rays{surroundings, path};
  BestHit best;
  surroundings.forEach(centres, [&](const Piece& piece) {
    if (!isNearPath(piece, path, centres, setting.tolerances)) return;
    if (isExempt(piece, path.from, rules, setting) || !rays.find(piece)) return;
    const auto impact = impactOn(piece, path, setting.half, setting.tolerances);
    if (!impact || !best.couldWin(impact->urgency)) return;
    if (!blocks(surroundings, piece, path, *impact, rules.oneWays)) return;
    // Of surfaces met at once, the flatter wins, and then the one that is most squarely in the way.
    const Vec toPiece = piece.bounds(setting.half).nearestTo(path.from) - path.from;
    const double offCentre = std::abs(dot(toPiece, tangentOf(path.direction)));
    best.offer({impact->urgency, -impact->normal.y, offCentre, impact->normal.x}, piece, *impact);
  });
  return best.hit(setting);
}

}  // namespace foothold::detail
