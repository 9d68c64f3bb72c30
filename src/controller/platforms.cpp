#include "controller/platforms.hpp"

#include "controller/glide.hpp"
#include "controller/shove.hpp"

namespace foothold::detail {
namespace {

// Following a corner of the box would change corners each time a plank rocks, and so creep along it.
Vec anchorUnder(const Support& support, Vec centre) {
  const Hit& floor = support.hit;
  if (support.wedge || floor.normal.x == 0 || floor.radius > 0) return floor.pointAt(centre);
  return {centre.x, (floor.level - floor.normal.x * centre.x) / floor.normal.y};
}

class Yielding {
 public:
  Yielding(Traveller& box, Vec before, Vec crush)
      : box_(box),
        setting_(box.setting),
        before_(before),
        carried_(box.at),
        crush_(crush),
        tolerated_(box.tolerances().rounding) {}

  Pushes run(Vec wanted) {
    std::optional<Hit> previous;
    while (const auto pusher = deepestPusher()) {
      const bool isBatted = pushed_.size() == maxPushes;
      const auto jam = isBatted ? Jam{*previous, -pusher->gap} : giveWayTo(*pusher);
      if (jam && jam->depth > setting_.tolerances.skin && crushes(*pusher)) {
        reportCrush(*pusher, jam->obstacle);
        return {box_.at - carried_, pusher->normal * jam->depth};
      }
      if (isBatted && jammed_) break;
      const bool isGround = box_.config().mode == Mode::platformer && pusher->normal.y > 0;
      const bool isOutrun = dot(wanted, pusher->normal) >= -pusher->gap;
      if (!isGround && !isOutrun) box_.touch(*pusher, box_.sideFacing(pusher->normal));
      // A jammed box puts up with a squeeze within the skin, and one-way pieces pass through it.
      if (jam) tolerated_ = setting_.tolerances.skin;
      jammed_ = jammed_ || jam;
      previous = pusher;
    }
    return {box_.at - carried_, {0, 0}};
  }

 private:
  std::optional<Jam> giveWayTo(const Hit& pusher) {
    const Source& source = pusher.source;
    pushed_.add(source.part);
    // The rest of a fast body may be beyond the box by now, and will have its own turn to push.
    const Body except = source.mobility == Mobility::driven ? source.body : Body{};
    return shove(box_, pusher.normal, -pusher.gap, {OneWays::fromAbove, Agent::pusher, except, source.part},
                 pusher);
  }

  // A box that has slid out of a piece's way is not crushed by it, however far behind its face it is.
  bool crushes(const Hit& pusher) {
    bool isInTheWay = false;
    box_.surroundings.forEach(Bounds{before_, before_}.including(box_.at), [&](const Piece& piece) {
      if (!(piece.source.part == pusher.source.part)) return;
      isInTheWay = overlapDeeperThan(setting_.tolerances.slop, piece, box_.at, setting_.half) ||
                   impactOn(piece, pathSeenFrom(piece), setting_.half, setting_.tolerances);
    });
    return isInTheWay && pusher.source.role == Role::solid;
  }

  // Seen from the piece, it is the box that moves, to where it is now.
  Path pathSeenFrom(const Piece& piece) const {
    return pathBetween(before_ + piece.source.motion.of(before_), box_.at);
  }

  // The solid that the box is furthest behind. Its `gap` is how far.
  std::optional<Hit> deepestPusher() {
    BestHit best;
    box_.surroundings.forEach(Bounds{before_, before_}.including(box_.at), [&](const Piece& piece) {
      const auto push = pushBy(piece);
      if (!push || push->gap >= -tolerated_) return;
      best.offer({push->gap, -push->normal.y, push->normal.x, 0}, piece, {0, 0, push->normal, push->gap},
                 setting_);
    });
    return best.hit();
  }

  Separation along(Vec normal, const Piece& piece) const {
    return {piece.planeFacing(normal, setting_.half).gapAt(box_.at), normal};
  }

  std::optional<Separation> pushBy(const Piece& piece) {
    const Source& source = piece.source;
    if (source.role == Role::sensor || isLoose(source.mobility)) return std::nullopt;
    if (jammed_ && source.role == Role::oneWay) return std::nullopt;
    const Path path = pathSeenFrom(piece);
    const auto overlap = overlapDeeperThan(setting_.tolerances.slop, piece, box_.at, setting_.half);
    if (overlap) {
      if (const auto normal = crushingNormal(piece, path.from)) return along(*normal, piece);
    }
    if (source.mobility != Mobility::driven) return std::nullopt;
    if (const auto push = sweptPush(piece, path); push && push->gap < -tolerated_) return push;

    // A turning piece dips into the box without coming towards its centre.
    if (!overlap) return std::nullopt;
    const double gapBefore = separationOf(piece, path.from, setting_.half).gap;
    const Impact impact{piece.oneSided ? 0 : path.length, 0, overlap->normal,
                        piece.oneSided ? gapBefore : overlap->gap};
    return blocks(box_.surroundings, piece, path, impact, OneWays::fromAbove) ? overlap : std::nullopt;
  }

  // The face that reached the box first, however far beyond it that face has gone since.
  std::optional<Separation> sweptPush(const Piece& piece, const Path& path) {
    if (std::find(pushed_.begin(), pushed_.end(), piece.source.part) != pushed_.end()) return std::nullopt;
    const Path unpushed = pathBetween(path.from, carried_);
    const auto impact = impactOn(piece, unpushed, setting_.half, setting_.tolerances);
    if (!impact || !blocks(box_.surroundings, piece, unpushed, *impact, OneWays::fromAbove))
      return std::nullopt;
    // Another push may have taken the box out of its way already.
    if (!pushed_.empty() && !impactOn(piece, path, setting_.half, setting_.tolerances)) return std::nullopt;
    Separation push = along(impact->normal, piece);

    // A face that also moves across the box pushes only until it has slid off.
    const Vec rest = unpushed.direction * (unpushed.length - impact->distance);
    const Hit face = Hit::on(piece, *impact, setting_);
    const double sliding = std::abs(dot(rest, tangentOf(face.normal)));
    const double runout = face.looseRunout(unpushed.at(impact->distance), rest, setting_.tolerances);
    if (sliding > runout) push.gap -= dot(rest, face.normal) * (1 - runout / sliding);
    return push;
  }

  // Deep inside a crusher the nearest way out is through its far side, so it keeps pushing the way it did.
  // Whatever else the box is deep in is another jaw.
  std::optional<Vec> crushingNormal(const Piece& piece, Vec centre) const {
    if (isZero(crush_) || piece.source.role != Role::solid) return std::nullopt;
    const auto overlap = overlapDeeperThan(setting_.tolerances.skin, piece, centre, setting_.half);
    if (!overlap) return std::nullopt;
    const Vec normal = unit(crush_);
    const double depth = -piece.planeFacing(normal, setting_.half).gapAt(centre);
    return depth <= lengthOf(crush_) + holdingDepth(setting_, piece) ? normal : overlap->normal;
  }

  void reportCrush(const Hit& pusher, const Hit& obstacle) {
    box_.result.condition = Condition::crushed;
    box_.result.crush = {pusher.source.part.shape, obstacle.source.part.shape};
    box_.touch(pusher, box_.sideFacing(pusher.normal));
    box_.touch(obstacle, box_.sideFacing(obstacle.normal));
  }

  Traveller& box_;
  const Setting& setting_;
  Vec before_;
  Vec carried_;
  Vec crush_;
  double tolerated_;
  bool jammed_ = false;
  BoundedList<box2d::Part, maxPushes> pushed_;
};

}  // namespace

void ride(Traveller& box, const Support& support) {
  const Source& carrier = support.hit.source;
  Vec carry = carrier.motion.of(anchorUnder(support, box.at));
  // A character's velocity may be a step old, so its rider follows it down only once it has gone.
  if (carrier.mobility == Mobility::character) carry.y = std::max(carry.y, 0.0);
  glide(box, carry, {OneWays::fromAbove, Agent::carrier, carrier.body});
}

Pushes yieldToMovers(Traveller& box, Vec before, Vec wanted, Vec crush) {
  return Yielding{box, before, crush}.run(wanted);
}

}  // namespace foothold::detail
