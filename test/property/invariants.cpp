#include "property/invariants.hpp"

#include <foothold/format.hpp>
#include <utility>

#include "property/random_world.hpp"

namespace foothold::test {
namespace {

namespace overlap = detail::overlap;
using detail::Vec;
using detail::widen;

constexpr int ticksPerWorld = 1000;

struct Tick {
  b2Vec2 start;
  b2Vec2 wanted;
  MoveResult result;
};

class Rules {
 public:
  Rules(const WorldPlan& plan, const Placement& placement, const RandomWorld& world)
      : plan_(plan),
        placement_(placement),
        world_(world),
        floatStep_(std::numeric_limits<float>::epsilon() *
                   (largest(widen(placement.origin)) + 3 * arenaSize)),
        // The documented limits: a graze, and the skin, each of which grows far from the origin.
        graze_(world.config.skinWidth / 16 + 1.5 * floatStep_),
        skin_(std::max<double>(world.config.skinWidth, 3 * graze_)) {}

  const char* firstBroken(const Tick& tick) {
    const MoveResult& result = tick.result;
    if (result.status != Status::ok || !detail::isFinite(result.displacement))
      return "refused, or not finite";
    const overlap::Convex box = overlap::characterBox(world_.config, world_.position());
    const double inLevel = overlap::depth(box, world_.solids, 1);
    const double inMovers = overlap::depth(box, world_.movingSolids(), arenaSize);
    if (inLevel > skin_ + floatStep_) return "inside the level";
    if (!isInArena()) return "through a bare edge";
    // A chain may pass over a box that is crushed or stuck, and is not solid from behind.
    mayBeBehindChain_ = result.condition != Condition::free || (mayBeBehindChain_ && inMovers > 0);
    const double inSolidMovers =
        mayBeBehindChain_ ? overlap::depth(box, world_.movingSolids(Loops::leftOut), 1) : inMovers;
    if (result.condition == Condition::free && inSolidMovers > skin_ + 2 * floatStep_)
      return "inside a moving solid";
    if (result.condition == Condition::crushed && inMovers < -skin_ - fastestMover())
      return "crushed in the open";
    const double depthBefore = std::exchange(depth_, std::max(inLevel, inMovers));
    if (result.condition == Condition::stuck && depthBefore < skin_ - 2 * floatStep_)
      return "stuck in the open";
    return plan_.movers.empty() ? firstBrokenAmongStillThings(tick, box, inLevel) : nullptr;
  }

 private:
  Vec toPlan(Vec direction) const { return detail::Rotation::by(-placement_.angle)(direction); }

  // A thin crusher can be through the box and beyond it by the end of the step.
  double fastestMover() const {
    constexpr double longestArm = 2.5;
    double travel = 0;
    for (const Mover& mover : plan_.movers) {
      travel =
          std::max(travel, lengthOf(widen(mover.velocity)) + longestArm * std::abs(mover.angularVelocity));
    }
    return travel * plan_.dt;
  }

  bool isInArena() const {
    const Vec at = toPlan(widen(world_.position()) - widen(placement_.origin));
    const Vec divider = widen(plan_.dividerTop - plan_.dividerFoot);
    return at.x > 0 && at.y > 0 && at.y < arenaSize &&
           dot(tangentOf(divider), at - widen(plan_.dividerFoot)) < 0;
  }

  double depthInAnything(const overlap::Convex& box) const {
    return std::max(overlap::depth(box, world_.solids, 1), overlap::depth(box, world_.oneWays, 1));
  }

  const char* firstBrokenAmongStillThings(const Tick& tick, const overlap::Convex& box,
                                          double inLevel) const {
    const MoveResult& result = tick.result;
    const Config& config = world_.config;
    const Vec wanted = toPlan(widen(tick.wanted));
    const Vec moved = toPlan(widen(result.displacement));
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
    if (onlyFalls && !result.collisions.below && moved.y >= toPlan(widen(result.recovery)).y)
      return "neither standing nor falling";

    const bool hasAssists = config.stepHeight > 0 || config.cornerCorrection > 0;
    const double longest = std::abs(wanted.x) + std::abs(wanted.y);
    // A lip may be met every few centimetres, and the steepest slopes turn a graze into many times its width.
    const double allowance = (4 + longest / 0.1) * skin_ / std::max(std::cos(config.maxClimbAngle), 0.1f);
    if (!hasAssists && lengthOf(moved) > longest + allowance) return "longer than was asked for";
    return nullptr;
  }

  const WorldPlan& plan_;
  const Placement& placement_;
  const RandomWorld& world_;
  double floatStep_;
  double graze_;
  double skin_;
  double depth_ = 0;
  bool mayBeBehindChain_ = false;
};

Placement randomPlacement(Random& random) {
  Placement placement;
  if (random.chance(0.3f)) placement.angle = random.between(0, degrees(360));
  const float distance = random.oneOf({0.0f, 0.0f, 1000.0f, 10000.0f});
  placement.origin = {random.between(-distance, distance), random.oneOf({-distance, distance})};
  return placement;
}

}  // namespace

WalkReport walkRandomWorld(std::uint64_t seed) {
  Random random{seed};
  const WorldPlan plan = planWorld(random, seed % 2 == 0 ? Movers::none : Movers::some);
  const Placement placement = randomPlacement(random);
  RandomWorld world{plan, placement};
  WalkReport report;
  if (!world.spawn(random)) return report;

  Rules rules{plan, placement, world};
  Controller2D controller{world.config};
  RandomPlayer player{seed};
  MoveOptions options;
  Tick tick{};
  for (int i = 0; i < ticksPerWorld; ++i) {
    world.driveMovers(i);
    tick.start = world.position();
    tick.wanted = placement.direction(player.nextMove(plan, tick.result.collisions, options));
    tick.result = controller.move(world.character, tick.wanted, plan.dt, options);
    applyDisplacement(world.character, tick.result.displacement, plan.dt);
    world.stage.step(plan.dt);

    ++report.moves;
    report.grounded += tick.result.collisions.below ? 1 : 0;
    report.carried += isZero(widen(tick.result.ground.velocity)) ? 0 : 1;
    report.crushed += tick.result.condition == Condition::crushed ? 1 : 0;
    if (const char* broken = rules.firstBroken(tick)) {
      report.failure =
          fmt::format("{}: seed {}, tick {}, from ({}, {}), wanted ({}, {}), {}\n  {}", broken, seed, i,
                      tick.start.x, tick.start.y, tick.wanted.x, tick.wanted.y, tick.result, world.config);
      break;
    }
  }
  return report;
}

}  // namespace foothold::test
