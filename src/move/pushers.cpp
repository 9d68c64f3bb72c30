#include "move/pushers.hpp"

#include "collision/clearance.hpp"
#include "collision/overlap.hpp"
#include "move/follow.hpp"
#include "move/shove.hpp"

namespace foothold::detail {
namespace {

// Works in the frame of a moving body, where the box goes from `at` to `goal` and slides round the body if it
// can. Returns the face that stops the box. Its `gap` is how far `goal` is behind that face.
Maybe<Hit> sweptPushFace(const Obstacles& obstacles, Body body, Vec at, Vec goal) {
  const Context& context = obstacles.context();
  const auto isOtherBody = [&](const Obstacle& obstacle, const Path& /*path*/) {
    return !same(obstacle.info.body, body);
  };
  const CastRules rules{Sight::exact, OneWays::fromFront, isOtherBody};
  Maybe<Hit> face;
  Maybe<Hit> first;
  // A corner that only clips the box does not push. A way round longer or wider than this is a square hit.
  const double leeway = std::min(context.half.x, context.half.y);
  const Path straight = pathBetween(at, goal);
  double travelled = 0;
  double widest = 0;
  for (LegBudget budget; budget.hasMore();) {
    const Path path = pathBetween(at, face ? at + alongSurface(goal - at, face->normal) : goal);
    if (path.length <= context.tolerances.rounding) break;
    const Leg leg = follow(obstacles, face.get(), path, rules);
    at = leg.end;
    travelled += leg.travelled;
    widest = std::max(widest, std::abs(dot(at - goal, tangentOf(straight.direction))));
    if (!first) first = leg.hit;
    if (!leg.hit && leg.travelled == path.length) break;
    budget.spend(leg.travelled);
    // In a concave part of the body, the goal may be in front of the second face. Then the first face pushes.
    if (leg.hit && face && dot(leg.hit->normal, goal - at) >= 0) break;
    face = leg.hit;
  }
  const bool hasGotRound = !face || largest(goal - at) <= leeway;
  if (hasGotRound && first && std::max(travelled - straight.length, widest) > leeway) {
    face = first;
    // The pusher has passed the box. Extend its face so that the push completes.
    face->span = {-infinity, infinity};
  }
  if (face) face->gap = face->gapAt(goal, context.half);
  return face;
}

// Takes the pushes one at a time, deepest first.
class PushResolver {
 public:
  PushResolver(const Obstacles& obstacles, MoveState& box, const PushedBox& pushed)
      : obstacles_(obstacles), context_(obstacles.context()), box_(box), pushed_(pushed) {}

  Pushes run() {
    const Vec start = box_.at;
    const double skin = context_.tolerances.skin;
    Maybe<Hit> previous;
    for (int count = 0; count <= maxPushes + 1; ++count) {
      const auto deepest = deepestPusher();
      if (!deepest) break;
      const Hit& pusher = deepest->face;
      // Running out of pushes is no crush if one face keeps pushing and the box is within a skin of clear.
      if (count == maxPushes && isZero(previous->normal - pusher.normal) && !isInMovingSolid(skin)) break;
      const Vec from = box_.at;
      const Shoved shoved = count < maxPushes ? shovedBy(pusher) : Shoved{from, Jam{*previous, -pusher.gap}};
      box_.at = shoved.at;
      // Getting out of the last step's crush takes no time, so restart the swept test from here.
      if (wasCrushed()) pushed_.before = box_.at;
      // A box that slid before it jammed may have got round the pusher, so it is not pinned yet.
      const bool isPinned = shoved.jam && largest(box_.at - from) <= skin;
      if (isPinned && hasSlidOff(pusher)) break;
      if (isPinned && shoved.jam->depth > skin && pusher.info.role == Role::solid) {
        const Hit& obstacle = shoved.jam->obstacle;
        box_.touch(context_, pusher);
        box_.touch(context_, obstacle);
        return {
            {0, 0}, pusher.normal * shoved.jam->depth, {pusher.info.part.shape, obstacle.info.part.shape}};
      }
      const bool isGround = context_.isPlatformer() && pusher.normal.y > 0;
      const double outrun = std::max(0.0, dot(pushed_.wanted, pusher.normal));
      const bool isOutrun = outrun > -pusher.gap - context_.tolerances.leastPress();
      if (!isGround && !isOutrun) box_.touch(context_, pusher);
      if (shoved.jam && ++jams_ == 1) firstJam_ = pusher.normal;
      previous = pusher;
    }
    return {box_.at - start, {0, 0}, {}};
  }

 private:
  bool wasCrushed() const { return !isZero(pushed_.unmet); }

  bool isInMovingSolid(double depth) const {
    return anyOverlap(obstacles_, box_.at, depth, [](const Obstacle& obstacle) {
      return obstacle.info.role == Role::solid && obstacle.info.mobility == Mobility::driven;
    });
  }

  // Whether the box has been squeezed out to the end of the pusher's face. It is then clear, and a jam beyond
  // that point is no crush.
  bool hasSlidOff(const Face& face) const {
    if (isInMovingSolid(context_.tolerances.slop)) return false;
    const Vec along = tangentOf(face.normal);
    const bool isSide = face.foot.low < face.foot.high;
    return isSide &&
           std::min(face.runout(box_.at, along), face.runout(box_.at, -along)) <= context_.tolerances.slop;
  }

  Shoved shovedBy(const Hit& pusher) const {
    const ShapeInfo& info = pusher.info;
    // Ignore the pusher's other shapes: they may be beyond the box by now, and will push in their own turn.
    const auto passes = [&](const Obstacle& obstacle, const Path& path) {
      return obstacle.info.part == info.part ||
             (info.mobility == Mobility::driven && same(obstacle.info.body, info.body)) ||
             yieldsToPush(context_, obstacle, path);
    };
    return shove(obstacles_, box_.at, {pusher.gap, pusher.normal}, {Sight::exact, OneWays::fromFront, passes},
                 &pusher);
  }

  Maybe<Intrusion> deepestPusher() {
    followedBody_ = Body{};
    return deepestObstacle(obstacles_, Bounds::between(pushed_.before, box_.at),
                           [&](const Obstacle& obstacle) {
                             auto face = pushingFace(obstacle);
                             if (face && !pushes(*face)) face.reset();
                             return face;
                           });
  }

  // Once jammed, the box tolerates a skin of penetration and lets one-way platforms through. After a single
  // jam, that applies only to pushes along the jam's normal.
  bool pushes(const Hit& face) const {
    const bool isJammed = jams_ > 1 || std::abs(dot(face.normal, firstJam_)) >= leastPushGain;
    if (!isJammed) return face.gap < -context_.tolerances.rounding;
    return face.gap < -context_.tolerances.skin && face.info.role != Role::oneWay;
  }

  Maybe<Hit> pushingFace(const Obstacle& obstacle) {
    const ShapeInfo& info = obstacle.info;
    if (isLoose(info.mobility)) return std::nullopt;
    const auto faceWith = [&](Vec normal) {
      return Hit::on(obstacle, Separation{obstacle.planeFacing(normal, context_.half).gapAt(box_.at), normal},
                     context_);
    };
    // The box's path relative to the obstacle.
    const Path path = pathBetween(pushed_.before + info.motion.of(pushed_.before), box_.at);
    const auto overlap = overlapDeeperThan(context_.tolerances.slop, obstacle, box_.at, context_.half);
    if (overlap) {
      if (const auto normal = crushingNormal(obstacle, path.from)) return faceWith(*normal);
    }
    if (info.mobility != Mobility::driven) return std::nullopt;

    // The obstacle has swept into the box, or right through it.
    if (impactOn(obstacle, path, context_.half, context_.tolerances)) {
      if (!same(followedBody_, info.body))
        faceOfBody_ = sweptPushFace(obstacles_, info.body, path.from, box_.at);
      followedBody_ = info.body;
      if (faceOfBody_ && pushes(*faceOfBody_)) return faceOfBody_;
    }
    // Or the obstacle has rotated into the box without moving towards the box's centre.
    if (!overlap) return std::nullopt;
    const Impact impact = obstacle.oneSided ? Impact{0, 0, overlap->normal,
                                                     separationOf(obstacle, path.from, context_.half).gap}
                                            : Impact{path.length, 0, overlap->normal, overlap->gap};
    if (!blocks(obstacles_, obstacle, path, impact)) return std::nullopt;
    return faceWith(overlap->normal);
  }

  // Deep inside a crusher the nearest way out may be its far side, so keep the last step's push normal. Any
  // other solid that a crushed box is deep in pushes along the shortest way out.
  std::optional<Vec> crushingNormal(const Obstacle& obstacle, Vec centre) const {
    if (!wasCrushed() || obstacle.info.role != Role::solid) return std::nullopt;
    const auto overlap = overlapDeeperThan(context_.tolerances.skin, obstacle, centre, context_.half);
    if (!overlap) return std::nullopt;
    const Vec normal = unit(pushed_.unmet);
    const double depth = -obstacle.planeFacing(normal, context_.half).gapAt(centre);
    const bool isTheCrusher = depth <= lengthOf(pushed_.unmet) + holdingDepth(context_, obstacle);
    return isTheCrusher && isAcrossFrom(obstacle, normal, centre) ? normal : overlap->normal;
  }

  // False once the crusher's leading face has slid off to one side of the box.
  bool isAcrossFrom(const Obstacle& obstacle, Vec normal, Vec centre) const {
    const Interval span = Face::of(obstacle, normal, context_.half, context_.tolerances.slop).span;
    const double along = dot(tangentOf(normal), centre);
    const double halfSpan = dot(absolute(tangentOf(normal)), context_.half);
    return span.low < along + halfSpan && along - halfSpan < span.high;
  }

  const Obstacles& obstacles_;
  const Context& context_;
  MoveState& box_;
  PushedBox pushed_;
  int jams_ = 0;
  Vec firstJam_{0, 0};
  // Every shape of a body gives the same `sweptPushFace`, and a dense chain has many.
  Body followedBody_{};
  Maybe<Hit> faceOfBody_;
};

}  // namespace

bool yieldsToPush(const Context& context, const Obstacle& obstacle, const Path& path) {
  const Mobility mobility = obstacle.info.mobility;
  if (mobility == Mobility::dynamic)
    return !overlapDeeperThan(context.tolerances.skin + obstacle.margin, obstacle, path.from, context.half) &&
           canBeShovedAlong(context, obstacle, path);
  // A neighbour cannot see a box that has no shape, and so makes no room for it.
  return mobility == Mobility::neighbour ? !context.own.isSolid() : isCharacter(mobility);
}

Pushes giveWayToPushers(const Obstacles& obstacles, MoveState& box, const PushedBox& pushed) {
  return PushResolver{obstacles, box, pushed}.run();
}

}  // namespace foothold::detail
