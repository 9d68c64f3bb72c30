#include "characters/crowd.hpp"

#include <tuple>
#include <utility>

#include "characters/drifts.hpp"
#include "characters/workspace.hpp"

namespace foothold::detail {
namespace {

// Enough for a box on tiles beside a wall. A pooled `Actor` that has once found more keeps a full
// `ObstacleSpace`.
constexpr std::size_t usualObstacles = 4;

// Lowest feet first, so that a carrier comes before its riders. The order of adding breaks only an exact tie.
auto orderOf(const Actor& actor) {
  const Vec place = actor.toOwn(actor.pose.position);
  return std::tuple{place.y - actor.half.y, place.x, actor.member().id.serial};
}

// The actor's own displacement in the world. On the ground, the downward part from gravity is left out.
Vec ownMoveOf(const Actor& actor) {
  const Vec wanted = actor.move->wanted();
  return actor.toWorld({wanted.x, actor.move->isOnGround() ? std::max(wanted.y, 0.0) : wanted.y});
}

void publishAsCarried(Actor& actor) {
  actor.syncBox();
  actor.carried = actor.moved;
}

}  // namespace

const std::vector<Actor*>& Crowd::step(const StepContext& step, Span<const Index> members) {
  enter(step, members);
  if (actors_.size() == 1) {
    Actor& actor = *actors_.front();
    actor.propose(obstacleStorageFor(actor));
    if (actor.move) actor.move->runUpToFinish();
    watchForNeighbours(actor);
    actor.finish();
    return actors_;
  }
  buildNeighbourLists(step);
  for (Actor* actor : actors_) actor->propose(obstacleStorageFor(*actor));
  start();
  findDrifts(actors_);
  separator_.part(actors_, step.dt);
  ride();
  takePushes();
  travel();
  for (Actor* actor : actors_) {
    actor->finish();
    actor->needsFullRoom = actor->needsFullRoom || (actor->move && !actor->move->nearby().keptAll());
  }
  return actors_;
}

void Crowd::enter(const StepContext& step, Span<const Index> members) {
  while (pool_.size() < members.size()) pool_.push_back(std::make_unique<Actor>());
  actors_.clear();
  for (const Index member : members) actors_.emplace_back(pool_[actors_.size()].get())->enter(step, member);
}

void Crowd::buildNeighbourLists(const StepContext& step) {
  std::sort(actors_.begin(), actors_.end(),
            [](const Actor* a, const Actor* b) { return orderOf(*a) < orderOf(*b); });
  std::size_t pairs = 0;
  for (Index rank = 0; rank < actors_.size(); ++rank) {
    actors_[rank]->memberStep->rank = actors_[rank]->rank = rank;
    pairs += step.work.islands.neighboursOf(actors_[rank]->index).size();
  }
  neighbours_.resize(pairs);
  Neighbour* next = neighbours_.data();
  for (Actor* actor : actors_) {
    Neighbour* const first = next;
    for (const Index member : step.work.islands.neighboursOf(actor->index)) {
      if (const auto neighbour = actor->classifyNeighbour(*actors_[step.work.memberSteps[member].rank]))
        *next++ = *neighbour;
    }
    std::sort(first, next,
              [](const Neighbour& a, const Neighbour& b) { return Actor::of(a).rank < Actor::of(b).rank; });
    actor->surroundings.neighbours = {first, static_cast<std::size_t>(next - first)};
    separator_.findOverlaps(*actor);
  }
  shover_.reset(actors_.size());
}

ObstacleSpace Crowd::obstacleStorageFor(Actor& actor) {
  if (&actor == actors_.front()) {
    if (!largeRoom_) largeRoom_ = std::make_unique<FixedRoom<>>();
    return largeRoom_->room();
  }
  actor.obstacles.resize((actor.needsFullRoom ? mostKept : usualObstacles) + 1);
  return {{actor.obstacles.data(), actor.obstacles.size()}, {}};
}

void Crowd::start() {
  for (Actor* actor : actors_) {
    if (!actor->move) continue;
    actor->move->start();
    actor->syncBox();
    for (const Neighbour& neighbour : actor->neighbours()) {
      if (!same(neighbour.box->body, actor->move->head())) continue;
      actor->carrier = &Actor::of(neighbour);
      actor->followed = actor->carrier->moved;
    }
  }
}

// Calls `act` for each actor that can move: carriers before their riders, and leaders before their followers.
// The search has its own stack, since a long row could overflow the call stack.
template <class OwnIntent, class Act>
void Crowd::inOrder(Round round, OwnIntent ownIntent, Act act) {
  plans_.assign(actors_.size(), {});
  for (const Actor* actor : actors_) {
    Plan& plan = plans_[actor->rank];
    if (!actor->canMove()) {
      plan.progress = Progress::done;
      continue;
    }
    plan.intent = ownIntent(*actor);
    if (const Actor* const carrier = actor->carrier)
      plan.intent += plans_[carrier->rank].intent + carrier->moved - actor->followed;
  }
  const auto await = [&](Actor* actor) {
    plans_[actor->rank].progress = Progress::pending;
    pending_.push_back(actor);
  };
  for (Actor* first : actors_) {
    if (plans_[first->rank].progress == Progress::waiting) await(first);
    while (!pending_.empty()) {
      Actor& actor = *pending_.back();
      if (Actor* const earlier = nextToGoBefore(actor, round)) {
        await(earlier);
        continue;
      }
      pending_.pop_back();
      plans_[actor.rank].progress = Progress::done;
      act(actor);
    }
  }
}

Actor* Crowd::nextToGoBefore(Actor& actor, Round round) {
  const auto isWaiting = [&](const Actor& other) { return plans_[other.rank].progress == Progress::waiting; };
  if (actor.carrier != nullptr && isWaiting(*actor.carrier)) return actor.carrier;
  Plan& plan = plans_[actor.rank];
  const Vec from = actor.move->at();
  while (!isZero(plan.intent) && plan.nextNeighbour < actor.neighbours().size()) {
    const Neighbour& neighbour = actor.neighbours()[plan.nextNeighbour++];
    Actor& other = Actor::of(neighbour);
    if (!isWaiting(other) || other.carrier == &actor || isZero(plans_[other.rank].intent)) continue;
    const auto meeting = actor.sweepAgainst(neighbour, from, from + actor.toOwn(plan.intent));
    if (!meeting || dot(plans_[other.rank].intent, meeting->normal) >= 0) continue;
    // A rider across two heads is lifted by the ride. Waiting for it would move it before its own carrier.
    const bool isLifted =
        round == Round::ride && other.carrier != nullptr && -actor.toOwn(meeting->normal).y >= diagonalCosine;
    if (!isLifted) return &other;
  }
  return nullptr;
}

void Crowd::followCarrier(Actor& actor) {
  if (actor.carrier == nullptr || !actor.canMove()) return;
  const Vec owed = actor.toOwn(actor.carrier->moved - std::exchange(actor.followed, actor.carrier->moved));
  if (isZero(owed)) return;
  const Vec pushedSinceFollow = actor.toOwn(std::exchange(actor.pushedSinceFollow, {0, 0}));
  const Vec carry = withoutNoise(
      {remainderAfterPush(owed.x, pushedSinceFollow.x), remainderAfterPush(owed.y, pushedSinceFollow.y)});
  if (carry.y > 0) shover_.clearWay(actor, actor.move->at(), actor.move->at() + carry, Yielding::thoseAbove);
  actor.move->followHead(carry);
  actor.syncBox();
}

void Crowd::followCarriers() {
  inOrder(
      Round::ride,
      [](const Actor& /*actor*/) {
        return Vec{0, 0};
      },
      [&](Actor& actor) { followCarrier(actor); });
}

// A rising platform lifts a whole stack of characters. A sliding platform shoves none aside: its rider stops
// at the first in the way.
void Crowd::ride() {
  const auto carryOf = [](const Actor& actor) { return actor.toWorld(actor.move->carry() + actor.drift); };
  const auto rideLevel = [&](Actor& actor) {
    MemberMove& move = *actor.move;
    const Vec carry = move.carry() + actor.drift;
    if (isZero(carry) && actor.carrier == nullptr) return;
    followCarrier(actor);
    if (carry.y > 0 && actor.context->isPlatformer())
      shover_.clearWay(actor, move.at(), move.at() + carry, Yielding::thoseAbove);
    isZero(actor.drift) ? move.ride() : move.drift(actor.drift);
    publishAsCarried(actor);
  };
  if (std::any_of(actors_.begin(), actors_.end(),
                  [&](const Actor* each) { return each->canMove() && !isZero(carryOf(*each)); }))
    inOrder(Round::ride, carryOf, rideLevel);
  // The rest come last: an airborne actor joins a moving level only once its neighbours have moved with it.
  for (Actor* actor : actors_) {
    if (!actor->canMove() || !isZero(actor->move->carry()) || actor->carrier != nullptr) continue;
    actor->move->ride();
    publishAsCarried(*actor);
  }
}

// One neighbour has stopped the actor short of `unhindered`. Shove the others only as far as the actor got,
// or they would drop back and bounce.
void Crowd::takeBackSpareShoves(Actor& actor, Vec from, Vec unhindered, Yielding yielding) {
  shover_.tryToClearWay(actor, from, actor.move->at(), yielding);
  if (!actor.isClearAt(actor.move->at())) shover_.tryToClearWay(actor, from, unhindered, yielding);
}

void Crowd::takePushes() {
  for (Actor* actor : actors_) {
    if (!actor->canMove()) continue;
    // Riders go with a pushed head first. Otherwise a rider would be pushed itself, which takes away from its
    // walk.
    if (actor->carrier != nullptr && !isZero(actor->carrier->moved - actor->followed)) followCarriers();
    MemberMove& move = *actor->move;
    const Vec from = move.at();
    const Vec unhindered = move.placeAfterPushes();
    shover_.tryToClearWay(*actor, from, unhindered, Yielding::all);
    move.takePushes();
    if (!move.isFree()) takeBackSpareShoves(*actor, from, unhindered, Yielding::all);
    shover_.keepShoves();
    actor->pushedSinceFollow += actor->toWorld(move.at() - from);
    actor->syncBox();
  }
  for (Actor* actor : actors_) actor->carried = actor->moved;
}

void Crowd::travel() {
  inOrder(Round::travel, ownMoveOf, [&](Actor& actor) {
    followCarrier(actor);
    advanceOncoming(actor);
    travelLifting(actor, 1);
  });
  // If the order had a cycle, a rider may have moved before its carrier.
  for (Actor* actor : actors_) followCarrier(*actor);
}

// An oncoming neighbour first moves to where the two would meet, or this actor would take the whole gap.
void Crowd::advanceOncoming(Actor& actor) {
  const Vec own = ownMoveOf(actor);
  for (const Neighbour& neighbour : actor.neighbours()) {
    Actor& other = Actor::of(neighbour);
    // A bouncing move cannot be split, since the first part may change its direction.
    if (plans_[other.rank].progress == Progress::done || other.config().mode == Mode::bounce) continue;
    const Vec theirs = ownMoveOf(other);
    const Vec from = actor.move->at();
    const auto meeting = actor.sweepAgainst(neighbour, from, from + actor.toOwn(own - theirs));
    if (meeting && meeting->share > 0 && dot(own, meeting->normal) < 0 && dot(theirs, meeting->normal) > 0)
      travelLifting(other, meeting->share);
  }
}

// A walk uphill lifts the riders on the actor's head, and with `carriesRiders` any rise lifts whoever is
// above. Try the move with them hidden. If they have no room to be lifted, redo it with them as obstacles.
void Crowd::travelLifting(Actor& actor, double share) {
  MemberMove& move = *actor.move;
  const bool liftsAll = actor.config().carriesRiders;
  const bool walks = move.wanted().y <= 0 && move.wanted().x != 0 && move.isOnGround();
  lifted_.clear();
  if (actor.context->isPlatformer() && (walks || (liftsAll && move.wanted().y > 0))) {
    const double skin = actor.context->tolerances.skin;
    for (Neighbour& neighbour : actor.neighbours()) {
      const double gap = neighbour.reachFor(*actor.context).low.y - move.at().y;
      if (!neighbour.isHidden && gap >= -skin && (liftsAll || gap <= skin)) lifted_.push_back(&neighbour);
    }
  }
  if (lifted_.empty()) {
    move.travel(share);
    return actor.syncBox();
  }

  const MemberMove::TravelSnapshot before = move.progress();
  for (Neighbour* neighbour : lifted_) neighbour->isHidden = true;
  move.travel(share);
  for (Neighbour* neighbour : lifted_) neighbour->isHidden = false;
  const Vec unhindered = move.at();
  shover_.tryToClearWay(actor, before.box.at, unhindered, Yielding::thoseAbove);
  // `isClearAt` allows an overlap within the slop, into which a slow climb would creep by fits and starts.
  const auto staysInTheWay = [&](const Neighbour* neighbour) {
    return actor.sweepAgainst(*neighbour, before.box.at, unhindered).has_value();
  };
  if (!actor.isClearAt(unhindered) || std::any_of(lifted_.begin(), lifted_.end(), staysInTheWay)) {
    move.goBackTo(before);
    move.travel(share);
    takeBackSpareShoves(actor, before.box.at, unhindered, Yielding::thoseAbove);
  }
  shover_.keepShoves();
  actor.syncBox();
}

}  // namespace foothold::detail
