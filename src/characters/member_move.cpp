#include "characters/member_move.hpp"

#include "move/crates.hpp"
#include "move/pushers.hpp"
#include "move/shove.hpp"

namespace foothold::detail {

void MemberMove::followHead(Vec carry) {
  ensureGathered(regionFor(sliceOf(wanted_)).swept(carry));
  crowdCarry_ += carry;
  rideOn({carry, carrierNeighbour_, Mobility::neighbour, box_.at - started_});
  isGroundStale_ = true;
  neighbourCarry_ = largest(box_.at - started_);
}

void MemberMove::drift(Vec travel) {
  ensureGathered(regionFor(sliceOf(wanted_ - travel)).swept(travel));
  const Vec from = box_.at;
  foresight_.allDynamic = !meetsPinnedCrate(now(), pathBetween(from, from + travel));
  const Vec end = rideWith(afterStep(), from, {travel, Body{}, Mobility::driven}).end;
  // The box's own move may undo the drift, so the drift must not take it through a static one-way shape.
  const auto moves = [](const Obstacle& obstacle, const Path& /*path*/) { return obstacle.info.moves; };
  if (cast(afterStep().withoutNeighbours(), pathBetween(end, from),
           {Sight::exact, OneWays::fromFront, moves}))
    return;
  box_.at = end;
  // A shortfall from rounding must not become a move against the neighbour that caused it.
  const Vec made = travel - withoutSlight(from + travel - box_.at, context_.tolerances.leastPress());
  crowdCarry_ += made;
  countFrameShift(made);
  isGroundStale_ = true;
}

void MemberMove::addParting(Vec displacement, WayThrough way, Vec drift) {
  if (way == WayThrough::blocked && goOppositeWays(wanted_.x - drift.x, displacement.x)) wanted_.x = drift.x;
  wanted_ += displacement;
  parting_ = displacement;
  ensureGathered(regionFor(sliceOf(wanted_)));
}

Vec MemberMove::placeAfterPushes() {
  if (!meetsMovers()) return box_.at;
  MoveState trial;
  trial.at = box_.at;
  giveWayToPushers(afterStep().withoutNeighbours(), trial, pushedBox());
  return trial.at;
}

Vec MemberMove::placeAfter(const Shove& push, Among among) {
  ensureGathered(regionFor(sliceOf(wanted_)).swept(push.normal * push.depth));
  const auto passes = [&](const Obstacle& obstacle, const Path& path) {
    return yieldsToPush(context_, obstacle, path);
  };
  // A neighbour's side pushes as a wall does, over lips and up slopes.
  const Face side{push.normal, 0, 0, {-infinity, infinity}, {0, 0}, 0};
  const Obstacles obstacles = among == Among::neighbours ? afterStep() : afterStep().withoutNeighbours();
  return shove(obstacles, box_.at, {-push.depth, push.normal}, {Sight::exact, OneWays::fromFront, passes},
               &side)
      .at;
}

void MemberMove::takeShove(const Shove& push, Shape pusher, Vec place) {
  const bool isGround = context_.isPlatformer() && push.normal.y > 0;
  const bool isOutrun = std::max(0.0, dot(wantedAboveFloor(), push.normal)) >
                        dot(place - box_.at, push.normal) - context_.tolerances.leastPress();
  countPush(place - box_.at);
  box_.at = place;
  isGroundStale_ = true;
  neighbourCarry_ = largest(place - started_);
  // A head that catches up with a rising box lifts it, so the box is not rising from that ground.
  if (isGround && hasBegunTravel_) wholeWanted_.y = std::min(wholeWanted_.y, 0.0);
  if (isGround || isOutrun) return;
  // The pusher has not moved yet, but will end flush with the box. `Actor` fills in its velocity then.
  const Vec point = place - push.normal * dot(absolute(push.normal), context_.half);
  box_.touch(context_, {pusher,
                        context_.pointToWorld(point),
                        context_.directionToWorld(push.normal),
                        {0, 0},
                        sideFacing(context_, push.normal)});
}

void MemberMove::goBackTo(const TravelSnapshot& progress) {
  box_ = progress.box;
  wanted_ = progress.wanted;
  wholeWanted_ = progress.wholeWanted;
  pushed_ = progress.pushed;
  neighbourCarry_ = progress.neighbourCarry;
  result_.sensors = progress.sensors;
  hasBegunTravel_ = progress.hasBegunTravel;
  isGroundStale_ = progress.isGroundStale;
  ensureGathered(regionFor(sliceOf(wanted_)));
}

}  // namespace foothold::detail
