#include "controller/platforms.hpp"

#include "controller/glide.hpp"

namespace foothold::detail {
namespace {

// Following a corner of the box would change corners each time a plank rocks, and so creep along it.
Vec anchorUnder(const Hit& floor, Vec centre) {
  if (floor.normal.x == 0 || floor.radius > 0) return floor.pointAt(centre);
  return {centre.x, (floor.level - floor.normal.x * centre.x) / floor.normal.y};
}

class PushFinder {
 public:
  PushFinder(Traveller& box, Vec before, Vec crush)
      : box_(box), setting_(box.setting), before_(before), crush_(crush) {}

  /// The solid that the box is furthest behind. Its `gap` is how far.
  std::optional<Hit> deepest() {
    BestHit best;
    box_.surroundings.forEach(Bounds{before_, before_}.including(box_.at), [&](const Piece& piece) {
      const auto normal = pushNormal(piece);
      if (!normal) return;
      const double gap = piece.planeFacing(*normal, setting_.half).gapAt(box_.at);
      if (gap >= -setting_.tolerances.rounding) return;
      best.offer({gap, -normal->y, normal->x, 0}, piece, {0, 0, *normal, gap}, setting_);
    });
    return best.hit();
  }

 private:
  // Deep inside a crusher the nearest way out is through its far side, so it keeps pushing the way it did.
  // Whatever else the box is deep in is the other jaw.
  std::optional<Vec> crushingNormal(const Piece& piece, Vec centre) const {
    const Tolerances& tolerances = setting_.tolerances;
    if (isZero(crush_) || piece.source.role != Role::solid) return std::nullopt;
    const auto overlap = overlapDeeperThan(tolerances.slop, piece, centre, setting_.half);
    if (!overlap) return std::nullopt;
    if (overlap->gap >= -tolerances.skin) return overlap->normal;
    const Vec normal = unit(crush_);
    const double depth = -piece.planeFacing(normal, setting_.half).gapAt(centre);
    return depth <= lengthOf(crush_) + holdingDepth(setting_, piece) ? normal : -normal;
  }

  std::optional<Vec> pushNormal(const Piece& piece) {
    const Source& source = piece.source;
    if (source.role == Role::sensor || isLoose(source.mobility)) return std::nullopt;
    const Tolerances& tolerances = setting_.tolerances;
    // Seen from the piece, it is the box that moves, from here to where it is now.
    const Path path = pathBetween(before_ + source.motion.of(before_), box_.at);

    if (const auto normal = crushingNormal(piece, path.from)) return normal;
    if (source.mobility != Mobility::driven) return std::nullopt;

    auto impact = impactOn(piece, path, setting_.half, tolerances);
    if (!impact) {
      // A turning piece dips into the box without any motion of its centre.
      const auto overlap = overlapDeeperThan(tolerances.slop, piece, box_.at, setting_.half);
      if (!overlap) return std::nullopt;
      impact = Impact{path.length, 0, overlap->normal, overlap->gap};
    }
    if (!blocks(box_.surroundings, piece, path, *impact, OneWays::fromAbove)) return std::nullopt;
    return impact->normal;
  }

  Traveller& box_;
  const Setting& setting_;
  Vec before_;
  Vec crush_{0, 0};
};

void reportCrush(Traveller& box, const Hit& pusher, const Hit& obstacle) {
  box.result.condition = Condition::crushed;
  box.result.crush = {pusher.source.part.shape, obstacle.source.part.shape};
  box.touch(pusher, box.sideFacing(pusher.normal));
  box.touch(obstacle, box.sideFacing(obstacle.normal));
}

}  // namespace

void ride(Traveller& box, const Hit& floor) {
  Vec carry = floor.source.motion.of(anchorUnder(floor, box.at));
  // A character's velocity may be a step old, so its rider follows it down only once it has gone.
  if (floor.source.mobility == Mobility::character) carry.y = std::max(carry.y, 0.0);
  glide(box, carry, {OneWays::fromAbove, Agent::carrier, floor.source.body});
}

Pushes yieldToMovers(Traveller& box, Vec before, Vec wanted, Vec crush) {
  const Vec start = box.at;
  PushFinder finder{box, before, crush};
  std::optional<Hit> previous;
  for (int push = 0;; ++push) {
    const auto pusher = finder.deepest();
    if (!pusher) break;
    std::optional<Jam> jam;
    if (push == maxPushes) {
      jam = Jam{*previous, -pusher->gap};
    } else {
      SweepRules rules{OneWays::fromAbove, Agent::pusher};
      rules.exceptPart = pusher->source.part;
      jam = shove(box, pusher->normal, -pusher->gap, rules);
    }
    if (jam && jam->depth > box.tolerances().skin && pusher->source.role == Role::solid) {
      reportCrush(box, *pusher, jam->obstacle);
      return {box.at - start, pusher->normal * jam->depth};
    }
    const Side side = box.sideFacing(pusher->normal);
    const bool isGround = box.config().mode == Mode::platformer && pusher->normal.y > 0;
    if (!isGround && dot(wanted, pusher->normal) < -pusher->gap) box.touch(*pusher, side);
    if (jam) break;
    previous = pusher;
  }
  return {box.at - start, {0, 0}};
}

}  // namespace foothold::detail
