#include "property/rules.hpp"

#include <numeric>
#include <utility>

namespace foothold::test {
namespace {

namespace overlap = detail::overlap;
using detail::Vec;
using detail::widen;
using overlap::Point;

// The box has come to where it is by a displacement. If its centre would cross the solid on a straight line,
// it must have gone round one side, and no path round a side is shorter than that by its furthest corner.
double shortestWayRound(const overlap::Convex& solid, const overlap::Convex& box, Vec displacement) {
  const Point by{displacement.x, displacement.y};
  const Point end = overlap::centreOf(box);
  if (by == Point{} || overlap::depth({{end - by, end}}, std::vector{solid}, 0) <= 0) return 0;
  std::array<double, 2> bySide{};
  for (const Point vertex : solid.points) {
    for (const Point corner : box.points) {
      const Point past = vertex - corner;
      double& longest = bySide.at((std::conj(by) * past).imag() > 0 ? 1 : 0);
      longest = std::max(longest, std::abs(past) + std::abs(past + by));
    }
  }
  return std::min(bySide[0], bySide[1]);
}

// A shorter move cannot take the box from one side of a solid to the other.
bool isLongerThanBox(Vec displacement, const Config& config) {
  return lengthOf(displacement) > std::min(config.halfExtents.x, config.halfExtents.y);
}

bool hasFlagWithoutContact(const MoveResult& result) {
  const auto lacks = [&](bool isRaised, Side side) {
    return isRaised && std::none_of(result.contacts.begin(), result.contacts.end(),
                                    [&](const Contact& contact) { return contact.side == side; });
  };
  const CollisionInfo& is = result.collisions;
  return !result.contacts.truncated() &&
         (lacks(is.above, Side::above) || lacks(is.left, Side::left) || lacks(is.right, Side::right));
}

}  // namespace

Rules::Rules(const WorldPlan& plan, const Placement& placement, const RandomWorld& world, Company company)
    : plan_(plan),
      placement_(placement),
      world_(world),
      company_(company),
      floatStep_(std::numeric_limits<float>::epsilon() * (largest(widen(placement.origin)) + 3 * arenaSize)),
      graze_(world.config.skinWidth / 16 + 1.5 * floatStep_),
      skin_(std::max<double>(world.config.skinWidth, 3 * graze_)) {}

const char* Rules::firstBroken(const Tick& tick) {
  const MoveResult& result = tick.result;
  if (result.status != Status::ok || !detail::isFinite(result.displacement)) return "refused, or not finite";
  if (hasFlagWithoutContact(result)) return "a flag with no contact";
  const overlap::Convex box = tick.box();
  const double inLevel = overlap::depth(box, world_.solids, 2 * skin_);
  const double inMovers = overlap::depth(box, world_.movingSolids(), 2 * skin_ + fastestMover());
  if (inLevel > skin_ + floatStep_) return "inside the level";
  if (!world_.isInArena(tick.end + tick.config.offset.y * tick.config.up)) return "through a bare edge";
  if (wentThroughASolid(tick, box)) return "through a solid";
  // A chain may pass over a box that is crushed or stuck, and is not solid from behind.
  mayBeBehindChain_ = result.condition != Condition::free || (mayBeBehindChain_ && inMovers > 0);
  const double inSolidMovers =
      mayBeBehindChain_ ? overlap::depth(box, world_.movingSolids(Loops::leftOut), 1) : inMovers;
  if (result.condition == Condition::free && inSolidMovers > skin_ + 2 * floatStep_)
    return "inside a moving solid";
  const double depthBefore = std::exchange(depth_, std::max(inLevel, inMovers));
  if (result.condition == Condition::stuck && depthBefore < skin_ - 2 * floatStep_)
    return "stuck in the open";
  if (company_ == Company::some) return nullptr;
  // A thin crusher can be through the box and beyond it by the end of the step.
  if (result.condition == Condition::crushed && inMovers < -skin_ - fastestMover())
    return "crushed in the open";
  return plan_.movers.empty() ? firstBrokenAmongStillThings(tick, box, inLevel) : nullptr;
}

double Rules::fastestMover() const {
  double travel = 0;
  for (std::size_t i = 0; i < plan_.movers.size(); ++i) travel = std::max(travel, world_.travelOf(i));
  return travel;
}

double Rules::longestPath(const Tick& tick) const {
  const Config& config = tick.config;
  const Vec wanted = absolute(toPlan(tick.wanted));
  const double asked = wanted.x + wanted.y;
  // A lip may be met every few centimetres, and the steepest slopes turn a graze into many times its width.
  const double lips = (4 + asked / 0.1) * skin_ / std::max(std::cos(config.maxClimbAngle), 0.1f);
  const double assists = (2 + asked / config.halfExtents.x) * (config.stepHeight + config.cornerCorrection);
  return asked + lips + assists;
}

Vec Rules::toPlan(b2Vec2 direction) const {
  return detail::Rotation::by(-placement_.angle)(widen(direction));
}

bool Rules::wentThroughASolid(const Tick& tick, const overlap::Convex& box) const {
  const Vec moved = widen(tick.result.displacement);
  if (lengthOf(moved) + fastestMover() <= std::min(tick.config.halfExtents.x, tick.config.halfExtents.y))
    return false;
  // A mover that is near may have added to the path, there and back. A one-way one carries the box too.
  std::vector<double> detours;
  for (std::size_t i = 0; i < plan_.movers.size(); ++i) {
    const double reach = world_.travelOf(i) + lengthOf(moved);
    detours.push_back(overlap::depth(box, world_.partsOf(i), reach + skin_) > -reach - skin_ ? 2 * reach : 0);
  }
  const double longest = std::accumulate(detours.begin(), detours.end(), longestPath(tick) + 4 * skin_);
  const auto crosses = [&](const std::vector<overlap::Convex>& solids, Vec by, double allowed) {
    return isLongerThanBox(by, tick.config) &&
           std::any_of(solids.begin(), solids.end(), [&](const overlap::Convex& solid) {
             return shortestWayRound(solid, box, by) > allowed;
           });
  };
  if (crosses(world_.solids, moved, longest)) return true;
  if (mayBeBehindChain_ || tick.result.condition != Condition::free) return false;
  for (std::size_t i = 0; i < plan_.movers.size(); ++i) {
    const Vec shift =
        detail::box2d::motionOf(world_.movers()[i], plan_.dt, tick.config.subSteps).of(widen(tick.start));
    const double past = std::max(lengthOf(shift), lengthOf(moved - shift));
    if (crosses(world_.solidsOf(i), moved - shift, longest - detours[i] + past)) return true;
  }
  return false;
}

double Rules::depthInAnything(const overlap::Convex& box) const {
  return std::max(overlap::depth(box, world_.solids, 2 * skin_),
                  overlap::depth(box, world_.oneWays, 2 * skin_));
}

const char* Rules::firstBrokenAmongStillThings(const Tick& tick, const overlap::Convex& box,
                                               double inLevel) const {
  const MoveResult& result = tick.result;
  const Config& config = tick.config;
  const Vec wanted = toPlan(tick.wanted);
  const Vec moved = toPlan(result.displacement);
  if (inLevel > 2 * graze_ + floatStep_) return "more than grazing the level";
  if (result.collisions.below && config.mode == Mode::platformer && depthInAnything(box) < -skin_) {
    return "standing on nothing";
  }
  Config around = config;
  around.halfExtents += detail::narrow(absolute(wanted) * 0.5 + Vec{2 * skin_, 2 * skin_});
  const bool wasInTheOpen =
      depthInAnything(overlap::characterBox(around, tick.start + 0.5f * tick.wanted)) < 0;
  if (wasInTheOpen && largest(moved - wanted) > graze_) return "held up in the open";

  const bool onlyFalls =
      config.mode == Mode::platformer && std::abs(wanted.x) < 1e-6 && wanted.y < -2 * skin_;
  if (onlyFalls && !result.collisions.below && moved.y >= toPlan(result.recovery).y)
    return "neither standing nor falling";
  const bool hasAssists = config.stepHeight > 0 || config.cornerCorrection > 0;
  return !hasAssists && lengthOf(moved) > longestPath(tick) ? "longer than was asked for" : nullptr;
}

}  // namespace foothold::test
