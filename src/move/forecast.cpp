#include "move/forecast.hpp"

#include <utility>

#include "collision/overlap.hpp"
#include "move/pushers.hpp"
#include "move/ride.hpp"
#include "move/shove.hpp"
#include "move/traps.hpp"
#include "move/vertical_pass.hpp"

namespace foothold::detail {
namespace {

Vec placeOf(const Member& member) { return member.bounds.centre() + widen(member.forecast.shift); }

// They follow from where the member is, so that whoever works out its place gets the same one.
Tolerances tolerancesOf(const Context& context, const Member& member) {
  const Bounds& bounds = member.bounds;
  return {context.config.skinWidth, largest(context.frame(bounds.centre())) + largest(bounds.half())};
}

// The level alone, as one member meets it.
class Level {
 public:
  Level(const Context& context, std::optional<Neighbourhood>& scratch)
      : context_(context), scratch_(scratch) {}

  /// How far its ground would take it, if it stands on the level.
  std::optional<Vec> carryOf(const Member& member) {
    const Obstacles now = around(member, {0, 0});
    const Vec at = member.bounds.centre();
    if (isTrapped(now, at)) return Vec{0, 0};
    Maybe<Carrier> carrier;
    if (context_.isPlatformer()) {
      const auto ground = findGround(now, at, own_->tolerances.skin);
      if (!ground) return std::nullopt;
      if (ground->support.carries()) carrier = carrierOf(ground->support, at);
    } else {
      carrier = raftUnder(now, at);
    }
    // A crate's velocity may change between one member's move and the next.
    return carrier && !isLoose(carrier->mobility) ? carriedBy(member, *carrier) : Vec{0, 0};
  }

  Vec carriedBy(const Member& member, const Carrier& carrier) {
    MoveState box;
    box.at = placeOf(member);
    ride(around(member, carrier.carry).afterStep({}), box, carrier);
    return box.at - placeOf(member);
  }

  Vec placeAfterPushes(const Member& member) {
    const Obstacles now = around(member, {0, 0});
    MoveState box;
    box.at = placeOf(member);
    if (!isTrapped(now, member.bounds.centre()))
      giveWayToPushers(now.afterStep({}), box, {member.bounds.centre(), {0, 0}, {0, 0}});
    return box.at;
  }

  Vec placeAfterShove(const Member& member, const Separation& wayOut) {
    const Obstacles later = around(member, wayOut.normal * -wayOut.gap).afterStep({});
    return shove(later, placeOf(member), wayOut, pushed).at;
  }

  Vec furthestTowards(const Member& member, Vec goal) {
    const Obstacles later = around(member, goal - placeOf(member)).afterStep({});
    const Path path = pathBetween(placeOf(member), goal);
    return endOf(path, cast(later, path, pushed));
  }

 private:
  static constexpr CastRules pushed{Sight::exact, OneWays::fromFront, Agent::pusher};

  Obstacles around(const Member& member, Vec travel) {
    own_.emplace(context_.as(member.body, member.bounds)).seesLevelOnly = true;
    own_->tolerances = tolerancesOf(context_, member);
    const Bounds centres = Bounds::between(member.bounds.centre(), placeOf(member)).swept(travel);
    return Obstacles{scratch_.emplace(*own_, centres.grown(3 * context_.tolerances.skin))};
  }

  // Which way a crushed character goes depends on how it got there, which only it knows.
  bool isTrapped(const Obstacles& now, Vec at) const {
    const auto trap = deepestTrap(now, at, Chains::solid);
    return trap && trap->depth > own_->tolerances.skin;
  }

  const Context& context_;
  std::optional<Context> own_;
  std::optional<Neighbourhood>& scratch_;
};

// Moves one member at a time, and never into another.
// NOLINTBEGIN(misc-no-recursion): each level of it is another member
class Jostle {
 public:
  Jostle(const Context& context, Crowd& crowd, std::optional<Neighbourhood>& scratch)
      : context_(context), crowd_(crowd), level_(context, scratch) {}

  void carryAll() {
    for (Member& member : crowd_) {
      if (member.isNearMover) carryOf(member) = level_.carryOf(member);
    }
    for (Member& member : crowd_) passCarryUp(member);
    for (Member& member : crowd_) carry(member);
    // A floor that rises leaves no choice, whereas one that slides does.
    for (Member& member : crowd_) {
      if (context_.isPlatformer()) member.forecast.push.y = std::max(member.forecast.shift.y, 0.0f);
    }
  }

  void pushAll() {
    for (Member& member : crowd_) {
      if (member.isNearMover) approach(member, level_.placeAfterPushes(member), Force::push);
    }
  }

  void measureHeadroom() {
    const double highest = 2 * context_.half.y;
    for (Member& member : crowd_) {
      const Vec at = placeOf(member);
      if (at.y > context_.half.y)
        member.forecast.headroom =
            static_cast<float>(level_.furthestTowards(member, at + upward * highest).y - at.y);
    }
    for (Member& member : crowd_) passHeadroomDown(member);
  }

 private:
  enum class Force { carry, push };

  struct Meeting {
    Member* other;
    Impact impact;
  };

  std::optional<Vec>& carryOf(const Member& member) {
    return carries_[static_cast<std::size_t>(&member - crowd_.begin())];
  }

  // Two that are in each other already must be passing through by filter.
  std::optional<Impact> impactBetween(const Member& going, const Member& still, const Path& path) const {
    if (&still == &going || going.bounds.grown(-context_.tolerances.skin).overlaps(still.bounds))
      return std::nullopt;
    const Bounds reach = Bounds::around(placeOf(still), still.bounds.half() + going.bounds.half());
    if (!reach.grown(context_.tolerances.slop).overlaps(path.bounds())) return std::nullopt;
    return impactOn(Convex{reach, 0, 0, 0, 0, false, {}, {}}, path, going.bounds.half(),
                    tolerancesOf(context_, going));
  }

  std::optional<Meeting> firstInTheWay(const Member& member, const Path& path) {
    std::optional<Meeting> first;
    for (Member& other : crowd_) {
      const auto impact = impactBetween(member, other, path);
      if (impact && impact->distancePastGraze < (first ? first->impact.distancePastGraze : path.length))
        first = {&other, *impact};
    }
    return first;
  }

  void passCarryUp(Member& member) {
    if (!carryOf(member) || isZero(*carryOf(member)) || !context_.isPlatformer()) return;
    for (Member& rider : crowd_) {
      if (carryOf(rider) ||
          !impactBetween(rider, member, {placeOf(rider), downward, context_.tolerances.skin}))
        continue;
      carryOf(rider) = rider.isNearMover ? std::nullopt : level_.carryOf(rider);
      if (!carryOf(rider))
        carryOf(rider) = level_.carriedBy(rider, {*carryOf(member), Body{}, Mobility::driven});
      passCarryUp(rider);
    }
  }

  void passHeadroomDown(const Member& member) {
    for (Member& below : crowd_) {
      // A rider that follows a step late is a little way into its carrier, and the gap is then negative.
      const Vec apart = placeOf(member) - placeOf(below);
      const Vec gap = absolute(apart) - below.bounds.half() - member.bounds.half();
      const bool isUnder = gap.x < -context_.tolerances.slop && apart.y > below.bounds.half().y;
      const float room = static_cast<float>(gap.y) + member.forecast.headroom;
      if (!isUnder || room >= below.forecast.headroom) continue;
      below.forecast.headroom = room;
      passHeadroomDown(below);
    }
  }

  // Returns false if it has no carry still to take.
  bool carry(Member& member) {
    const Vec by = std::exchange(carryOf(member), std::nullopt).value_or(Vec{0, 0});
    approach(member, placeOf(member) + by, Force::carry);
    return !isZero(by);
  }

  bool makeWay(Member& member, const Separation& wayOut, Force force) {
    if (force == Force::carry) return carry(member);
    if (shovesLeft_ == 0) return false;
    --shovesLeft_;
    const Vec before = placeOf(member);
    approach(member, level_.placeAfterShove(member, wayOut), force);
    return dot(placeOf(member) - before, wayOut.normal) >= -wayOut.gap - tolerancesOf(context_, member).slop;
  }

  // Part of a longer move is made at once. Those who move later could not tell where it began, or whom it
  // shoves.
  bool isDriven(const Member& member, Vec goal) const {
    return lengthOf(goal - member.bounds.centre()) <= box2d::longestDrive(context_.world, context_.worldStep);
  }

  // The level lets it reach `goal`. Those in the way move first if they can, and it slides along the rest.
  void approach(Member& member, Vec goal, Force force) {
    const double rounding = tolerancesOf(context_, member).rounding;
    for (int leg = 0; leg < maxIdleLegs && largest(goal - placeOf(member)) > rounding; ++leg) {
      const auto meeting = firstInTheWay(member, pathBetween(placeOf(member), goal));
      if (!meeting) return moveTo(member, goal, force);
      Member& other = *meeting->other;
      const Vec normal = meeting->impact.normal;
      const auto depthAtGoal = [&] {
        return dot(normal, placeOf(other) - goal) +
               dot(absolute(normal), other.bounds.half() + member.bounds.half());
      };
      if (areNeighbours(member.bounds, other.bounds, context_.longestThrow) && isDriven(member, goal) &&
          makeWay(other, {-depthAtGoal(), -normal}, force))
        continue;
      goal = level_.furthestTowards(member, goal + normal * std::max(depthAtGoal(), 0.0));
    }
  }

  static void moveTo(Member& member, Vec place, Force force) {
    Forecast& forecast = member.forecast;
    if (force == Force::push) forecast.push = narrow(widen(forecast.push) + place - placeOf(member));
    forecast.shift = narrow(place - member.bounds.centre());
  }

  const Context& context_;
  Crowd& crowd_;
  Level level_;
  // By member, until it has been carried.
  std::array<std::optional<Vec>, maxCrowd> carries_{};
  // The far members of a crowd that is too large would not know of a shove.
  int shovesLeft_ = crowd_.isWhole() ? maxShovesInCrowd : 0;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

bool forecast(Context& context, const Bounds& centres, Crowd& crowd, std::optional<Neighbourhood>& nearby) {
  if (context.worldStep == 0) return false;
  context.longestThrow = longestThrowNear(context, centres, nearby->glimpse());
  if (!nearby->hasCharacters() && context.longestThrow <= furthestJostle(context.half, 0)) return false;
  crowd.gather(context, centres);
  // A fast platform must not make one crowd of all in sight, too large to be pushed.
  if (!crowd.isWhole() && std::exchange(context.longestThrow, 0) > furthestJostle(context.half, 0))
    crowd.gather(context, centres);

  Jostle jostle{context, crowd, nearby};
  jostle.carryAll();
  jostle.pushAll();
  if (context.config.carriesRiders) jostle.measureHeadroom();
  nearby.reset();
  return true;
}

std::optional<Vec> retreatFrom(const Obstacles& obstacles, Vec at) {
  const Context& context = obstacles.context();
  const Member* const self = context.crowd != nullptr ? context.crowd->find(context.self) : nullptr;
  // With nobody near, those who are further off expect it to stay where it is.
  const Vec place = self != nullptr ? placeOf(*self) : Vec{0, 0};
  const bool isTaken = anyOverlap(obstacles, at, context.tolerances.slop, [&](const Obstacle& other) {
    // One that has moved in this step kept out of the box's place. If it seems not to have, it has yet to
    // move.
    return isCharacter(other.info.mobility) && !context.lifts(other.reach.centre(), at) &&
           !overlapDeeperThan(context.tolerances.slop, other, place, context.half);
  });
  return isTaken && box2d::hasSolidShape(context.self) ? std::optional{place} : std::nullopt;
}

}  // namespace foothold::detail
