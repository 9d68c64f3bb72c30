#include "characters/parting.hpp"

#include <utility>

namespace foothold::detail {
namespace {

// In widths of the box, per second. Ten at one point are apart in a second and a half, at under half a run.
constexpr double topPartingSpeed = 4;
constexpr double partingAcceleration = 16;

// Feet that are only a little way into a head stand on it, and the move puts them on top.
bool isOnHead(const Actor& a, const Actor& b) {
  const Vec depths = depthsBetween(a, b);
  return a.config().mode == Mode::platformer &&
         depths.y < std::min(depths.x, std::min(a.half.y, b.half.y) / 4);
}

Tolerances tolerancesBetween(const Actor& a, const Actor& b) {
  return {std::max(a.config().skinWidth, b.config().skinWidth),
          std::max(largest(a.pose.position), largest(b.pose.position)) + largest(a.half + b.half)};
}

bool blocks(const Actor& blocker, const Actor& actor) {
  return std::any_of(actor.neighbours().begin(), actor.neighbours().end(),
                     [&](const Neighbour& each) { return each.box == &blocker && each.role == Role::solid; });
}

// An overlap that has begun to part goes on until it is gone. Otherwise a graze is left alone.
bool mustPart(const Actor& a, const Actor& b, double depth) {
  const Tolerances tolerances = tolerancesBetween(a, b);
  const bool isUnderWay = MemoryAccess::of(a.before().controller).partingSpeed +
                              MemoryAccess::of(b.before().controller).partingSpeed >
                          0;
  return depth > (isUnderWay ? tolerances.slop / 4 + tolerances.rounding : tolerances.skin) &&
         !isOnHead(a, b);
}

// How much further apart two must be along an axis. It is negative if they have room to spare, and there is
// none if they do not stand in a row that way.
std::optional<double> crowding(const Actor& a, const Actor& b, Vec axis) {
  const Vec depths = depthsBetween(a, b);
  const bool isSideways = std::abs(a.toOwn(axis).x) >= diagonalCosine;
  const double along = isSideways ? depths.x : depths.y;
  const double across = isSideways ? depths.y : depths.x;
  if (!mustPart(a, b, depthBetween(a, b)))
    return across > tolerancesBetween(a, b).skin && across > along ? std::optional{std::min(along, 0.0)}
                                                                   : std::nullopt;
  const bool partsSideways = a.config().mode == Mode::platformer || depths.x <= depths.y;
  // One that the other passes through, by its `classify`, is not moved on for it.
  const bool isMutual = !a.character->options.classify && !b.character->options.classify
                            ? a.member().isSolid && b.member().isSolid
                            : blocks(a, b) && blocks(b, a);
  return partsSideways == isSideways && isMutual ? std::optional{along} : std::nullopt;
}

}  // namespace

void Parter::findOverlaps(Actor& actor) {
  for (Neighbour& neighbour : actor.neighbours()) {
    const Actor& other = Actor::of(neighbour);
    const double depth = depthBetween(actor, other);
    if (depth <= 0 || neighbour.role != Role::solid || !mustPart(actor, other, depth)) continue;
    neighbour.isHidden = depth > tolerancesBetween(actor, other).skin;
    if (reference_ == nullptr) reference_ = &actor;
  }
}

// Pushing everyone forward until none overlaps is one way out, and pushing everyone back is another. Halfway
// between them is a way out too, which spreads a crowd evenly and keeps its order.
void Parter::findShifts(const std::vector<Actor*>& actors, Vec axis) {
  sorted_ = actors;
  std::sort(sorted_.begin(), sorted_.end(), [&](const Actor* a, const Actor* b) {
    return std::pair{dot(a->pose.position, axis), a->rank} < std::pair{dot(b->pose.position, axis), b->rank};
  });
  needs_.assign(actors.size(), {});
  for (Index place = 0; place < sorted_.size(); ++place) needs_[sorted_[place]->rank].place = place;

  const auto take = [&](const Actor& actor, double Need::*way) {
    Need& need = needs_[actor.rank];
    for (const Neighbour& neighbour : actor.neighbours()) {
      const Need& theirs = needs_[Actor::of(neighbour).rank];
      if (neighbour.role != Role::solid || (theirs.place < need.place) != (way == &Need::forward)) continue;
      if (const auto more = crowding(actor, Actor::of(neighbour), axis))
        need.*way = std::max(need.*way, theirs.*way + *more);
    }
  };
  std::for_each(sorted_.begin(), sorted_.end(), [&](const Actor* actor) { take(*actor, &Need::forward); });
  std::for_each(sorted_.rbegin(), sorted_.rend(), [&](const Actor* actor) { take(*actor, &Need::back); });
  for (const Actor* actor : actors)
    shifts_[actor->rank] += axis * ((needs_[actor->rank].forward - needs_[actor->rank].back) / 2);
}

void Parter::part(const std::vector<Actor*>& actors, double dt) {
  const Actor* const reference = std::exchange(reference_, nullptr);
  if (reference == nullptr) return;
  shifts_.assign(actors.size(), {0, 0});
  findShifts(actors, reference->toWorld({1, 0}));
  findShifts(actors, reference->toWorld(upward));
  for (Actor* actor : actors) {
    Vec shift = withoutNoise(actor->toOwn(shifts_[actor->rank]));
    if (actor->config().mode == Mode::platformer) shift.y = 0;
    if (!actor->canMove() || isZero(shift)) continue;
    // It speeds up gently, and slows so as to stop where it is clear.
    const double acceleration = partingAcceleration * 2 * actor->half.x;
    const double distance = lengthOf(shift);
    const double speed =
        std::min({MemoryAccess::of(actor->before().controller).partingSpeed + acceleration * dt,
                  topPartingSpeed * 2 * actor->half.x, std::sqrt(2 * acceleration * distance)});
    actor->partingSpeed = static_cast<float>(speed);
    actor->move->addParting(shift * std::min(1.0, speed * dt / distance));
  }
}

}  // namespace foothold::detail
