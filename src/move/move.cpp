// The phases of a move, in order.
#include "move/move.hpp"

#include "collision/overlap.hpp"
#include "collision/sensors.hpp"
#include "move/horizontal_pass.hpp"
#include "move/pushers.hpp"
#include "move/recovery.hpp"
#include "move/report.hpp"
#include "move/ride.hpp"
#include "move/slide.hpp"
#include "move/vertical_pass.hpp"

namespace foothold::detail {
namespace {

// A push that goes the way the box wanted to go counts towards its move, rather than adding to it.
double lessPush(double wanted, double pushed) {
  return wanted * pushed > 0 ? signOf(wanted) * std::max(0.0, std::abs(wanted) - std::abs(pushed)) : wanted;
}

class Move {
 public:
  Move(const Context& context, Vec wanted, const Memory& memory, MoveResult& result)
      : context_(context),
        memory_(memory),
        result_(result),
        wanted_(withoutNoise(wanted)),
        nearby_(std::in_place, context, firstRegion()) {}

  Memory run() {
    recallDrop();
    if (!isZero(widen(memory_.swing))) swingRound();
    if (isInTheOpen()) {
      crossTheOpen();
    } else if (getFree()) {
      findFooting();
      followMovingSolids();
      if (result_.condition == Condition::free) travel();
    }
    report(result_.condition == Condition::stuck ? now() : afterStep(), box_, wanted_, result_);
    result_.collisions.slopeAngleOld = memory_.slopeAngle;
    if (!metInvalidSurface_) return nextMemory();
    result_.status = Status::invalidSurface;
    return memory_;
  }

 private:
  Obstacles now() const { return Obstacles{*nearby_}.withOpen(box_.dropLevel.get()); }
  Obstacles afterStep() const { return now().afterStep(carrier_); }
  void gather(const Bounds& centres) {
    metInvalidSurface_ |= nearby_.emplace(context_, centres).hasInvalidSurface();
  }

  bool wasCrushed() const { return !isZero(widen(memory_.unmetPush)); }

  Vec slice() const {
    const int slices = sliceCount(wanted_, context_.half);
    return slices == 1 ? wanted_ : wanted_ * (1.0 / slices);
  }

  // Everywhere that one slice usually takes the box's centre. Going beyond costs time, not correctness.
  Bounds regionFor(Vec slice) const {
    const double slopeRise = context_.isPlatformer() ? std::abs(slice.x) : 0;
    return Bounds::around(box_.at, {0, slopeRise}).swept(slice).grown(3 * context_.tolerances.skin);
  }

  // The ground will probably carry the box as it did last time, and one gather can allow for that.
  Bounds firstRegion() const {
    const Bounds region = regionFor(slice());
    if (memory_.carry == 0) return region;
    return region.grown(std::min<double>(memory_.carry, largest(context_.half)) + context_.tolerances.skin);
  }

  // Nothing is near, and there is no ground to look for further off.
  bool isInTheOpen() const {
    return nearby_->isEmpty() && sliceCount(wanted_, context_.half) == 1 &&
           memory_.footing != Footing::loose && memory_.turn == 0 && isZero(box_.at);
  }

  void crossTheOpen() {
    // The passes would find nothing, but a game that draws the rays still wants them.
    if (context_.options.onRay) travel();
    box_.at = wanted_;
  }

  void recallDrop() {
    if (isZero(widen(memory_.dropNormal)) || wanted_.y > 0) return;
    const double offset = memory_.dropSpeed * context_.dt - memory_.dropGap;
    box_.dropLevel =
        DropLevel{{unit(context_.directionToLocal(memory_.dropNormal)), offset}, memory_.dropSpeed};
  }

  // A sharp turn of `up` moves a box that is offset from its body, and that must not take it through a solid.
  void swingRound() {
    const Path swing = pathBetween(-context_.directionToLocal(memory_.swing), {0, 0});
    const auto hit = cast(now(), swing);
    if (!hit) return;
    box_.at = endOf(swing, hit);
    result_.recovery = context_.directionToWorld(box_.at);
    gather(regionFor(slice()));
  }

  bool getFree() {
    const auto any = [](const Obstacle& /*obstacle*/) { return true; };
    if (wasCrushed() || !anyOverlap(now(), box_.at, context_.tolerances.slop, any)) return true;
    const Chains chains = memory_.crossingChain ? Chains::beingCrossed : Chains::solid;
    // The search for a way out of a deep overlap looks all round.
    if (const auto trap = deepestTrap(now(), box_.at, chains); trap && trap->depth > context_.tolerances.skin)
      gather(regionFor(slice()).grown(2 * largest(context_.half)));
    const Obstacles obstacles = now();
    if (const auto free = recover(obstacles, box_.at, chains)) {
      box_.at = backOffFromCrate(obstacles, *free);
      result_.recovery = context_.directionToWorld(box_.at);
      return true;
    }
    result_.condition = Condition::stuck;
    addSensors(obstacles, {box_.at, box_.at}, result_.sensors);
    return false;
  }

  void findFooting() {
    if (!context_.isPlatformer() || wasCrushed()) return;
    const Obstacles obstacles = now();
    if (memory_.footing == Footing::none) {
      const double graze = context_.tolerances.slop;
      if (wanted_.y <= 0 && findGround(obstacles, box_.at, graze))
        settle(obstacles, box_, graze, Sight::rays);
      return;
    }
    // Turning `up` tilts the box, which lifts it off the ground by up to this much.
    const double turnDrop = memory_.turn * (context_.half.x + context_.half.y + std::abs(wanted_.x));
    settle(obstacles, box_, context_.tolerances.skin + turnDrop, Sight::rays);
    if (!box_.ground && wanted_.y <= 0 && context_.config.stickToGround) stepOffSliver(obstacles, box_);
    if (box_.ground || memory_.footing != Footing::loose) return;
    // A crate or a character does not go exactly where its velocity said.
    const auto landing = findGround(obstacles, box_.at, context_.half.y);
    if (landing && isLoose(landing->support.hit.info.mobility)) land(obstacles, box_, *landing);
  }

  void followMovingSolids() {
    const bool isCarried = box_.ground && box_.ground->carries();
    if (!isCarried && !nearby_->hasMovers() && !wasCrushed()) return;
    const Vec before = box_.at;
    const Maybe<Support> floor = box_.ground;
    const Vec carry = isCarried ? floor->hit.info.motion.of(before) : Vec{0, 0};
    if (isCarried) carrier_ = floor->hit.info.body;
    carry_ = largest(carry);
    const Bounds region = regionFor(slice()).swept(carry);
    if (!nearby_->covers(region)) gather(region);

    const Obstacles obstacles = afterStep();
    if (isCarried) ride(obstacles, box_, *floor);
    takePushes(obstacles, before, static_cast<bool>(floor));
    addSensors(obstacles, {before, box_.at, Stretch::When::duringStep}, result_.sensors);

    box_.ground.reset();
    if (!context_.isPlatformer() || result_.condition == Condition::crushed) return;
    const Tolerances& tolerances = context_.tolerances;
    settle(obstacles, box_,
           floor ? tolerances.skin + context_.cornerDip(floor->hit.info.motion) : tolerances.slop);
  }

  void takePushes(const Obstacles& obstacles, Vec before, bool wasStanding) {
    const Pushes pushes =
        giveWayToPushers(obstacles, box_, {before, wanted_, context_.directionToLocal(memory_.unmetPush)});
    wanted_.x = lessPush(wanted_.x, pushes.displacement.x);
    if (!wasStanding) wanted_.y = lessPush(wanted_.y, pushes.displacement.y);
    unmetPush_ = pushes.unmet;
    result_.crush = pushes.crush;
    if (!isZero(pushes.unmet)) result_.condition = Condition::crushed;
  }

  // A long move is cut into slices, so that the two passes stay close to the straight line.
  void travel() {
    if (box_.ground) wanted_.x += conveyorTravel();
    if (context_.config.mode == Mode::bounce) return travelBouncing();
    const int slices = sliceCount(wanted_, context_.half);
    const Vec each = slice();
    for (int i = 0; i < slices; ++i) {
      const Vec start = box_.at;
      if (i > 0) gather(regionFor(each));
      const Obstacles obstacles = afterStep();
      if (context_.isPlatformer()) {
        runPasses(obstacles, each, i == 0 && context_.options.dropThrough);
      } else {
        slideBy(obstacles, box_, each, {Sight::rays});
      }
      addSensors(obstacles, {start, box_.at}, result_.sensors);
      if (isZero(box_.at - start)) break;
    }
  }

  void runPasses(const Obstacles& obstacles, Vec slice, bool isDropping) {
    box_.slidingOn.reset();
    if (slice.y > 0) box_.ground.reset();
    const double lift = walk(obstacles, box_, slice.x, std::max(slice.y, 0.0));
    if (lift > 0) return rise(obstacles, box_, lift);
    if (isDropping && slice.y <= 0 && dropThrough(obstacles, box_, -slice.y)) return;
    if (!box_.ground) fall(obstacles, box_, std::max(-slice.y, 0.0));
  }

  double conveyorTravel() const {
    const double limit = static_cast<double>(maxMoveInSkins) * context_.config.skinWidth;
    return std::clamp(box_.ground->hit.info.surfaceSpeed * context_.dt, -limit, limit);
  }

  void travelBouncing() {
    const Path whole = pathBetween({0, 0}, wanted_);
    Flight flight{whole.direction, whole.length};
    while (flight.length > 0) {
      const double length = std::min(flight.length, 2 * std::min(context_.half.x, context_.half.y));
      const Bounds here{box_.at, box_.at};
      if (!nearby_->covers(here.swept(flight.direction * length)))
        gather(here.grown(length + context_.tolerances.skin));
      bounce(afterStep(), box_, flight, length, result_.sensors);
    }
    addSensors(afterStep(), {box_.at, box_.at}, result_.sensors);
  }

  Memory nextMemory() const {
    Memory next;
    next.hasMoved = true;
    if (box_.ground) next.footing = isLoose(box_.ground->hit.info.mobility) ? Footing::loose : Footing::firm;
    next.crossingChain = result_.condition == Condition::free && isCrossingChain(afterStep(), box_.at);
    next.slopeAngle = result_.collisions.slopeAngle;
    next.carry = static_cast<float>(carry_);
    next.unmetPush = context_.directionToWorld(unmetPush_);

    const Maybe<DropLevel>& drop = box_.dropLevel;
    if (drop && !box_.ground && drop->plane.gapAt(box_.at) >= -2 * lengthOf(context_.half)) {
      next.dropNormal = context_.directionToWorld(drop->plane.normal);
      next.dropGap = static_cast<float>(drop->plane.gapAt(box_.at));
      next.dropSpeed = static_cast<float>(drop->speed);
    }
    return next;
  }

  const Context& context_;
  const Memory& memory_;
  MoveResult& result_;
  Vec wanted_;
  MoveState box_;
  Body carrier_{};
  double carry_ = 0;
  Vec unmetPush_{0, 0};
  // Never empty. It is replaced, between phases, when the box moves on.
  std::optional<Neighbourhood> nearby_;
  bool metInvalidSurface_ = nearby_->hasInvalidSurface();
};

}  // namespace

void runMove(const Context& context, Vec wanted, Memory& memory, MoveResult& result) {
  memory = Move{context, wanted, memory, result}.run();
}

}  // namespace foothold::detail
