#include "characters/shoves.hpp"

namespace foothold::detail {

Shover::Mark& Shover::markOf(const Actor& actor) {
  Mark& mark = marks_[actor.rank];
  if (mark.call != call_) mark = {call_};
  return mark;
}

void Shover::clearWay(Actor& actor, Vec from, Vec to, Yielding yielding) {
  if (isZero(to - from) || !actor.member().isSolid) return;
  ++call_;
  markOf(actor).isPending = true;
  pending_.assign(1, {&actor, from, to, {}, 0, false});
  while (!pending_.empty()) {
    const Pending& top = pending_.back();
    if (top.nextNeighbour < top.actor->neighbours().size()) {
      shoveNext(pending_.size() == 1 ? yielding : Yielding::all);
    } else if (pending_.size() > 1) {
      complete();
    } else {
      pending_.clear();
    }
  }
}

void Shover::tryToClearWay(Actor& actor, Vec from, Vec to, Yielding yielding) {
  for (; !tried_.empty(); tried_.pop_back()) {
    const BeforeShove& last = tried_.back();
    last.actor->move->goBackTo(last.move);
    last.actor->pushedSinceFollow = last.pushedSinceFollow;
    last.actor->syncBox();
  }
  isTrying_ = true;
  clearWay(actor, from, to, yielding);
  isTrying_ = false;
}

void Shover::shoveNext(Yielding yielding) {
  Pending& pusher = pending_.back();
  const Neighbour& neighbour = pusher.actor->neighbours()[pusher.nextNeighbour++];
  const auto meeting = pusher.actor->sweepAgainst(neighbour, pusher.from, pusher.to);
  if (!meeting) return;
  Actor& other = Actor::of(neighbour);
  Mark& mark = markOf(other);
  const Vec way = -meeting->normal;
  const bool mustYield = yielding == Yielding::all || pusher.actor->toOwn(way).y >= diagonalCosine;
  if (!mustYield || !other.canMove() || mark.isPending || mark.shoves == maxPushes ||
      dot(mark.jam, way) >= diagonalCosine) {
    pusher.isBlocked = true;
    return;
  }
  ++mark.shoves;
  mark.isPending = true;
  const Shove shove{withoutNoise(other.toOwn(way)), meeting->depth};
  pending_.push_back(
      {&other, other.move->at(), other.move->placeAfter(shove, Among::levelOnly), shove, 0, false});
}

// Moves the top pending actor, now that the actors in its way have made what room they can.
void Shover::complete() {
  const Pending shoved = pending_.back();
  pending_.pop_back();
  Pending& pusher = pending_.back();
  Actor& actor = *shoved.actor;
  const bool hasRoom = !shoved.isBlocked && actor.isClearAt(shoved.to);
  const Vec place = hasRoom ? shoved.to : actor.move->placeAfter(shoved.shove, Among::neighbours);
  if (isTrying_) tried_.push_back({&actor, actor.move->progress(), actor.pushedSinceFollow});
  actor.move->takeShove(shoved.shove, pusher.actor->shape, place);
  actor.pushedSinceFollow += actor.toWorld(place - shoved.from);
  actor.syncBox();

  Mark& mark = markOf(actor);
  mark.isPending = false;
  if (dot(place - shoved.from, shoved.shove.normal) >= shoved.shove.depth - actor.context->tolerances.slop)
    return;
  mark.jam = actor.toWorld(shoved.shove.normal);
  pusher.isBlocked = true;
}

}  // namespace foothold::detail
