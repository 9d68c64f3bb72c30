#include "controller/recovery.hpp"

#include "controller/shove.hpp"

namespace foothold::detail {
namespace {

// The ways out of one piece, shortest first.
struct Exits {
  box2d::Part part;
  std::array<Separation, box2d::maxVertices + 5> ways;
  std::size_t count = 0;
  double depth = 0;

  Exits(const Piece& piece, const Separation& shortest, Vec centre, double skin)
      : part(piece.source.part), ways(), depth(-shortest.gap) {
    const auto add = [&](const Separation& way) {
      // A chain is left by its front, unless the box is only just over a segment's end.
      if (piece.oneSided && dot(way.normal, piece.front()) < 0 && -way.gap > skin) return;
      std::size_t place = count++;
      for (; place > 0 && ways[place - 1].gap < way.gap; --place) ways[place] = ways[place - 1];
      ways[place] = way;
    };
    if (piece.radius > 0) add(shortest);
    piece.forEachPlane([&](const Plane& plane) { add({plane.gapAt(centre), plane.normal}); });
  }
};

// A search that leaves the deepest piece by each of its faces in turn, then whatever it is still inside.
class Escape {
 public:
  Escape(Traveller& box, Chains chains) : box_(box), chains_(chains), start_(box.at) {}

  Maybe<Exits> deepestOverlap() {
    Maybe<Exits> deepest;
    Maybe<PieceOrder> order;
    box_.surroundings.forEach({box_.at, box_.at}, [&](const Piece& piece) {
      const auto overlap = overlapDeeperThan(box_.tolerances().slop, piece, box_.at, box_.setting.half);
      if (!overlap || !traps(piece, *overlap) || (deepest && -overlap->gap < deepest->depth)) return;
      if (deepest && -overlap->gap == deepest->depth && *order < PieceOrder{piece}) return;
      deepest = Exits{piece, *overlap, box_.at, box_.tolerances().skin};
      order = PieceOrder{piece};
    });
    return deepest;
  }

  std::optional<Vec> shortestWayOut(const Exits& exits, double limit) {
    limit_ = limit;
    leave(exits, 1);
    return best_;
  }

 private:
  bool traps(const Piece& piece, const Separation& overlap) const {
    if (piece.source.role != Role::solid || isLoose(piece.source.mobility)) return false;
    if (chains_ == Chains::solid) return piece.isSolidFrom(box_.at);
    // Crossing one chain is no licence to sink into another.
    return blocks(box_.surroundings, piece, {box_.at, -overlap.normal, 0},
                  {0, 0, overlap.normal, overlap.gap}, OneWays::fromAbove);
  }

  void leave(const Exits& exits, int level) {  // NOLINT(misc-no-recursion): maxRecoveryDepth bounds it
    const Vec from = box_.at;
    for (std::size_t i = 0; i < exits.count && tries_ < maxRecoveryTries; ++i) {
      const Separation& way = exits.ways[i];
      if (-way.gap + dot(from - start_, way.normal) > limit_) continue;
      ++tries_;
      SweepRules rules;
      rules.exceptPart = exits.part;
      const bool moved = !shove(box_, way.normal, -way.gap, rules);
      const double distance = lengthOf(box_.at - start_);
      if (moved && distance <= limit_) {
        const auto next = deepestOverlap();
        if (!next) {
          best_ = box_.at;
          limit_ = distance - box_.tolerances().rounding;
        } else if (level < maxRecoveryDepth) {
          leave(*next, level + 1);
        }
      }
      box_.at = from;
    }
  }

  Traveller& box_;
  Chains chains_;
  Vec start_;
  std::optional<Vec> best_;
  double limit_ = 0;
  int tries_ = 0;
};

}  // namespace

bool recover(Traveller& box, Chains chains) {
  Escape escape{box, chains};
  const auto exits = escape.deepestOverlap();
  if (!exits) return true;
  // The skin is allowed for, so an overlap within it is not worth a jump to somewhere else.
  const double skin = box.tolerances().skin;
  const bool isShallow = exits->depth <= skin;
  const double longest = box.config().maxRecovery ? *box.config().maxRecovery : 2 * largest(box.setting.half);
  const auto wayOut = escape.shortestWayOut(*exits, isShallow ? 2 * skin : longest);
  if (!wayOut) return isShallow;
  box.at = *wayOut;
  return true;
}

void backOffFromCrate(Traveller& box) {
  Interval needed{0, 0};
  box.surroundings.forEach({box.at, box.at}, [&](const Piece& piece) {
    if (piece.source.mobility != Mobility::dynamic || piece.source.role != Role::solid) return;
    const auto overlap = overlapDeeperThan(box.tolerances().skin, piece, box.at, box.setting.half);
    if (!overlap || std::abs(overlap->normal.x) < diagonalCosine) return;
    const double shift = -overlap->gap / overlap->normal.x;
    needed = {std::min(needed.low, shift), std::max(needed.high, shift)};
  });
  const double shift = needed.low + needed.high;
  if (shift != 0) box.advance({signOf(shift), 0}, std::abs(shift));
}

bool isCrossingChain(Traveller& box) {
  if (!box.surroundings.hasOneSided()) return false;
  bool crossing = false;
  box.surroundings.forEach({box.at, box.at}, [&](const Piece& piece) {
    crossing = crossing ||
               (piece.oneSided && overlapDeeperThan(box.tolerances().skin, piece, box.at, box.setting.half));
  });
  return crossing;
}

}  // namespace foothold::detail
