#include "characters/separator.hpp"

#include <utility>

namespace foothold::detail {
namespace {

// In box widths per second, and per second squared. Ten characters at one point separate in a second and a
// half, at under half a run's speed.
constexpr double topPartingSpeed = 4;
constexpr double partingAcceleration = 16;

// A shallow vertical overlap is one character standing on the other's head. The move lifts the rider out.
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

// A separation begins at an overlap deeper than the skin, and then goes on until the overlap is gone.
bool mustPart(const Actor& a, const Actor& b, double depth) {
  const Tolerances tolerances = tolerancesBetween(a, b);
  const bool isAlreadyParting = MemoryAccess::of(a.before().controller).partingSpeed +
                                    MemoryAccess::of(b.before().controller).partingSpeed >
                                0;
  return depth > (isAlreadyParting ? tolerances.slop / 4 + tolerances.rounding : tolerances.skin) &&
         !isOnHead(a, b);
}

// How much further apart two actors must be along `axis`: negative if they have room to spare, and none if
// they do not constrain each other along that axis.
std::optional<double> separationNeeded(const Actor& a, const Actor& b, Vec axis) {
  const Vec depths = depthsBetween(a, b);
  const bool isSideways = std::abs(a.toOwn(axis).x) >= diagonalCosine;
  const double along = isSideways ? depths.x : depths.y;
  const double across = isSideways ? depths.y : depths.x;
  if (!mustPart(a, b, depthBetween(a, b))) {
    // Two that are further apart may not be listed as neighbours, and the result must not depend on that.
    const bool isInLine = across > tolerancesBetween(a, b).skin && across > along &&
                          -along <= fatMarginFor(lowest(a.half, b.half));
    return isInLine ? std::optional{std::min(along, 0.0)} : std::nullopt;
  }
  const bool partsSideways = a.config().mode == Mode::platformer || depths.x <= depths.y;
  // Separate only a pair that block each other. `classify` may let one of them pass through the other.
  const bool isMutual = !a.character->options.classify && !b.character->options.classify
                            ? a.member().isSolid && b.member().isSolid
                            : blocks(a, b) && blocks(b, a);
  return partsSideways == isSideways && isMutual ? std::optional{along} : std::nullopt;
}

// A runner may pass through the characters that it is deep inside, which are hidden from it. If one of those
// is pinned by a wall or a roof there is no way out, and the runner would be parted and run back in for ever.
WayThrough wayThrough(const Actor& actor, Vec inward) {
  WayThrough way = WayThrough::blocked;
  for (const Neighbour& neighbour : actor.neighbours()) {
    const Actor& other = Actor::of(neighbour);
    if (!neighbour.isHidden) continue;
    const Controller2D& last = other.before().controller;
    const KeptContacts& kept = MemoryAccess::of(last).contacts;
    const bool isRight = goSameWay(other.toOwn(inward).x, handednessOf(last.config(), other.toWorld(upward)));
    if (kept.above || (isRight ? kept.right : kept.left)) return WayThrough::blocked;
    way = WayThrough::open;
  }
  return way;
}

}  // namespace

void Separator::findOverlaps(Actor& actor) {
  for (Neighbour& neighbour : actor.neighbours()) {
    const Actor& other = Actor::of(neighbour);
    const double depth = depthBetween(actor, other);
    if (depth <= 0 || neighbour.role != Role::solid || !mustPart(actor, other, depth)) continue;
    neighbour.isHidden = depth > tolerancesBetween(actor, other).skin;
    if (reference_ == nullptr) reference_ = &actor;
  }
}

// Pushing everyone forward until none overlaps is one solution, and pushing everyone back is another. Their
// mean is a solution too, which spreads a crowd evenly and keeps its order.
void Separator::findShifts(const std::vector<Actor*>& actors, Vec axis) {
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
      if (const auto more = separationNeeded(actor, Actor::of(neighbour), axis))
        need.*way = std::max(need.*way, theirs.*way + *more);
    }
  };
  std::for_each(sorted_.begin(), sorted_.end(), [&](const Actor* actor) { take(*actor, &Need::forward); });
  std::for_each(sorted_.rbegin(), sorted_.rend(), [&](const Actor* actor) { take(*actor, &Need::back); });
  for (const Actor* actor : actors)
    shifts_[actor->rank] += axis * ((needs_[actor->rank].forward - needs_[actor->rank].back) / 2);
}

void Separator::part(const std::vector<Actor*>& actors, double dt) {
  const Actor* const reference = std::exchange(reference_, nullptr);
  if (reference == nullptr) return;
  shifts_.assign(actors.size(), {0, 0});
  findShifts(actors, reference->toWorld({1, 0}));
  findShifts(actors, reference->toWorld(upward));
  for (Actor* actor : actors) {
    Vec shift = withoutNoise(actor->toOwn(shifts_[actor->rank]));
    if (actor->config().mode == Mode::platformer) shift.y = 0;
    if (!actor->canMove() || isZero(shift)) continue;
    // Accelerate gently, and brake so as to stop just where the overlap ends.
    const double acceleration = partingAcceleration * 2 * actor->half.x;
    const double distance = lengthOf(shift);
    const double speed =
        std::min({MemoryAccess::of(actor->before().controller).partingSpeed + acceleration * dt,
                  topPartingSpeed * 2 * actor->half.x, std::sqrt(2 * acceleration * distance)});
    actor->partingSpeed = static_cast<float>(speed);
    actor->move->addParting(shift * std::min(1.0, speed * dt / distance),
                            wayThrough(*actor, actor->toWorld(-shift)), actor->drift);
  }
}

}  // namespace foothold::detail
