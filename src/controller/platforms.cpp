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

// Seen from a moving body, it is the box that moves: from `at` to where it is now, sliding round the body if
// it can. Returns the face that it cannot get past, with how far behind that face it is as the gap.
Maybe<Hit> faceInTheWay(Traveller& box, Body body, Vec at) {
  SweepRules rules;
  rules.onlyBody = body;
  Maybe<Hit> face;
  for (LegBudget budget; budget.hasMore();) {
    const Path whole = pathBetween(at, face ? at + alongSurface(box.at - at, face->normal) : box.at);
    if (whole.length <= box.tolerances().rounding) break;
    const double onFace =
        face ? face->runout(at, whole.direction) + box.tolerances().pastVertex(face->radius) : infinity;
    const Path leg{at, whole.direction, std::min(whole.length, onFace)};
    auto hit = box.probe(leg, rules);
    at = hit ? leg.at(hit->distance) : leg.end();
    if (!hit && leg.length == whole.length) break;
    budget.spend(hit ? hit->distance : leg.length);
    // In a hollow of the body, the first face is the one to get out from behind.
    if (hit && face && dot(hit->normal, box.at - at) >= 0) break;
    face = hit;
  }
  if (face)
    face->gap = dot(face->normal, box.at) - dot(absolute(face->normal), box.setting.half) - face->level;
  return face;
}

class Yielding {
 public:
  Yielding(Traveller& box, Vec before, Vec crush)
      : box_(box),
        setting_(box.setting),
        before_(before),
        crush_(crush),
        tolerated_(box.tolerances().rounding) {}

  Pushes run(Vec wanted) {
    const Vec start = box_.at;
    Maybe<Hit> previous;
    for (int count = 0; count <= maxPushes + 1; ++count) {
      const auto pusher = deepestPusher();
      if (!pusher) break;
      const Vec from = box_.at;
      const auto jam = count < maxPushes ? giveWayTo(*pusher) : Maybe<Jam>{{*previous, -pusher->gap}};
      // Getting out of a crush is no part of the step's motion, so nothing can have come through the box on
      // the way.
      if (!isZero(crush_)) before_ += box_.at - from;
      // A box that slid before it jammed may have got round the pusher, so that is looked at again.
      const bool isPinned = jam && largest(box_.at - from) <= setting_.tolerances.skin;
      if (isPinned && jam->depth > setting_.tolerances.skin && pusher->source.role == Role::solid) {
        reportCrush(*pusher, jam->obstacle);
        return {box_.at - start, pusher->normal * jam->depth};
      }
      const bool isGround = box_.config().mode == Mode::platformer && pusher->normal.y > 0;
      const bool isOutrun = dot(wanted, pusher->normal) >= -pusher->gap;
      if (!isGround && !isOutrun) box_.touch(*pusher, box_.sideFacing(pusher->normal));
      // A jammed box puts up with a squeeze within the skin, and one-way pieces pass through it.
      if (jam) tolerated_ = setting_.tolerances.skin;
      jammed_ = jammed_ || jam;
      previous = pusher;
    }
    return {box_.at - start, {0, 0}};
  }

 private:
  Maybe<Jam> giveWayTo(const Hit& pusher) {
    const Source& source = pusher.source;
    // The rest of a fast body may be beyond the box by now, and will have its own turn to push.
    const Body except = source.mobility == Mobility::driven ? source.body : Body{};
    return shove(box_, pusher.normal, -pusher.gap, {OneWays::fromAbove, Agent::pusher, except, source.part},
                 pusher);
  }

  // The face that the box is furthest behind. Its `gap` is how far.
  Maybe<Hit> deepestPusher() {
    Maybe<Hit> deepest;
    Maybe<PieceOrder> order;
    box_.surroundings.forEach(Bounds{before_, before_}.including(box_.at), [&](const Piece& piece) {
      const auto push = pushBy(piece);
      if (!push || !pushes(*push) || (deepest && push->gap > deepest->gap)) return;
      if (deepest && push->gap == deepest->gap && *order < PieceOrder{piece}) return;
      deepest = push;
      order = PieceOrder{piece};
    });
    return deepest;
  }

  bool pushes(const Hit& face) const {
    return face.gap < -tolerated_ && !(jammed_ && face.source.role == Role::oneWay);
  }

  Maybe<Hit> pushBy(const Piece& piece) {
    const Source& source = piece.source;
    if (source.role == Role::sensor || isLoose(source.mobility)) return std::nullopt;
    const auto pushAlong = [&](Vec normal) {
      return Hit::on(piece, {0, 0, normal, piece.planeFacing(normal, setting_.half).gapAt(box_.at)},
                     setting_);
    };
    const Path path = pathBetween(before_ + source.motion.of(before_), box_.at);
    const auto overlap = overlapDeeperThan(setting_.tolerances.slop, piece, box_.at, setting_.half);
    if (overlap) {
      if (const auto normal = crushingNormal(piece, path.from)) return pushAlong(*normal);
    }
    if (source.mobility != Mobility::driven) return std::nullopt;

    // The piece has come through the box, however far beyond it it may have gone.
    if (impactOn(piece, path, setting_.half, setting_.tolerances)) {
      if (const auto face = faceInTheWay(box_, source.body, path.from); face && pushes(*face)) return face;
    }
    // Or it has turned, and dipped into the box without coming towards its centre.
    if (!overlap) return std::nullopt;
    const Impact impact =
        piece.oneSided ? Impact{0, 0, overlap->normal, separationOf(piece, path.from, setting_.half).gap}
                       : Impact{path.length, 0, overlap->normal, overlap->gap};
    if (!blocks(box_.surroundings, piece, path, impact, OneWays::fromAbove)) return std::nullopt;
    return pushAlong(overlap->normal);
  }

  // Deep inside a crusher the nearest way out is through its far side, so it keeps pushing the way it did.
  // Whatever else the box is deep in is another jaw, as is a crusher whose leading face has gone by.
  std::optional<Vec> crushingNormal(const Piece& piece, Vec centre) const {
    if (isZero(crush_) || piece.source.role != Role::solid) return std::nullopt;
    const auto overlap = overlapDeeperThan(setting_.tolerances.skin, piece, centre, setting_.half);
    if (!overlap) return std::nullopt;
    const Vec normal = unit(crush_);
    const double depth = -piece.planeFacing(normal, setting_.half).gapAt(centre);
    const bool isSameJaw = depth <= lengthOf(crush_) + holdingDepth(setting_, piece);
    return isSameJaw && isAbreast(piece, normal, centre) ? normal : overlap->normal;
  }

  bool isAbreast(const Piece& piece, Vec normal, Vec centre) const {
    const Interval face = faceOf(piece, normal, setting_.tolerances.slop);
    const double along = dot(tangentOf(normal), centre);
    const double halfSpan = dot(absolute(tangentOf(normal)), setting_.half);
    return face.low < along + halfSpan && along - halfSpan < face.high;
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
  Vec crush_;
  double tolerated_;
  bool jammed_ = false;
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
