// The phases of a move, in order.
#include "move/move.hpp"

#include "collision/floors.hpp"
#include "collision/overlap.hpp"
#include "collision/sensors.hpp"
#include "move/crates.hpp"
#include "move/footing.hpp"
#include "move/forecast.hpp"
#include "move/horizontal_pass.hpp"
#include "move/impacts.hpp"
#include "move/pushers.hpp"
#include "move/recall.hpp"
#include "move/recovery.hpp"
#include "move/report.hpp"
#include "move/ride.hpp"
#include "move/slide.hpp"
#include "move/vertical_pass.hpp"

namespace foothold::detail {
namespace {

// A push that goes the way the box wanted to go counts towards its move, rather than adding to it.
double lessPush(double wanted, double pushed) {
  return goSameWay(wanted, pushed) ? signOf(wanted) * std::max(0.0, std::abs(wanted) - std::abs(pushed))
                                   : wanted;
}

class Move {
 public:
  Move(Context& context, Vec wanted, const Memory& memory, MoveResult& result)
      : context_(context),
        memory_(memory),
        result_(result),
        wanted_(withoutNoise(wanted)),
        nearby_(std::in_place, context, firstRegion()) {}

  Memory run() {
    forecastCrowd();
    // A crate that trembles at the slope limit must not be ground only in every other step.
    if (memory_.footing == Footing::loose &&
        memory_.slopeAngle > context_.config.maxClimbAngle - angleAllowance)
      context_.slopes = context_.slopes.lenient();
    if (wanted_.y <= 0) box_.dropLevel = recallDrop(context_, memory_);
    swingRound();
    if (isInTheOpen()) {
      crossTheOpen();
    } else if (getFree()) {
      findCarrier();
      shareMomentum();
      if (!joinMovingLevel()) followMovingSolids();
      if (result_.condition == Condition::free) travel();
    }
    report(result_.condition == Condition::stuck ? now() : afterStep(), box_, wanted_, result_);
    result_.collisions.slopeAngleOld = memory_.slopeAngle;
    if (metInvalidSurface_) result_.status = Status::invalidSurface;
    return metInvalidSurface_ ? memory_ : nextMemory();
  }

 private:
  Obstacles now() const { return Obstacles{*nearby_}.withOpen(box_.dropLevel.get()); }
  Obstacles afterStep() const { return now().afterStep(foresight_); }
  void gather(const Bounds& centres) {
    metInvalidSurface_ |= nearby_.emplace(context_, centres).hasInvalidSurface();
  }
  void cover(const Bounds& centres) {
    if (!nearby_->covers(centres)) gather(centres);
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
    const double carry = std::min<double>(memory_.carry, largest(context_.half));
    return regionFor(slice()).grown(carry == 0 ? 0 : carry + context_.tolerances.skin);
  }

  void forecastCrowd() {
    if (!nearby_->hasCharacters() && !nearby_->glimpse().hasCharacters) return;
    // It follows loose ground that has dropped away, and must know of those down there.
    const Vec drop = downward * (memory_.footing == Footing::loose ? context_.half.y : 0);
    if (!forecast(context_, firstRegion().swept(drop), crowd_, nearby_)) return;
    context_.crowd = &crowd_;
    gather(firstRegion());
  }

  // A sharp turn of `up` moves a box that is offset from its body, and that must not take it through a solid.
  void swingRound() {
    if (isZero(widen(memory_.swing))) return;
    const Path swing = pathBetween(-context_.directionToLocal(memory_.swing), {0, 0});
    const auto hit = cast(now(), swing);
    if (!hit) return;
    box_.at = endOf(swing, hit);
    result_.recovery = context_.directionToWorld(box_.at);
    gather(regionFor(slice()));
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

  bool getFree() {
    const auto any = [](const Obstacle& /*obstacle*/) { return true; };
    if (wasCrushed() || !anyOverlap(now(), box_.at, context_.tolerances.slop, any)) return true;
    const Chains chains = memory_.crossingChain ? Chains::beingCrossed : Chains::solid;
    const auto trap = deepestTrap(now(), box_.at, chains);
    // The search for a way out of a deep overlap looks all round.
    if (trap && trap->depth > context_.tolerances.skin)
      gather(regionFor(slice()).grown(2 * largest(context_.half)));
    if (const auto free = recover(now(), box_.at, chains)) {
      box_.at = memory_.wasPushing ? backOffFromCrate(now(), *free) : *free;
      result_.recovery = context_.directionToWorld(box_.at);
      return true;
    }
    result_.condition = Condition::stuck;
    result_.crush.pusher = trap->part.shape;
    box_.at = retreatFrom(afterStep(), box_.at).value_or(box_.at);
    addSensors(now(), {box_.at, box_.at}, result_.sensors);
    return false;
  }

  void findCarrier() {
    if (wasCrushed()) return;
    if (context_.isPlatformer()) {
      floor_ = findFooting(now(), box_, memory_, wanted_);
      // Ground that has dropped away may have taken the box to where other things are moving.
      if (!nearby_->covers({box_.at, box_.at})) gather(regionFor(slice()));
      const bool isCrate = floor_ && floor_->hit.info.mobility == Mobility::dynamic;
      if (isCrate) box_.crates = Crates::evenSunkIn;
      if (floor_ && floor_->carries())
        carrier_ = isCrate ? rideOnCrate(now(), *floor_, box_.at) : carrierOf(*floor_, box_.at);
      if (carrier_ && memory_.footing != Footing::loose) dropSpentRise(context_, *carrier_);
      // The game took the box to be in the air, so its move is not relative to this ground.
      if (carrier_ && memory_.footing == Footing::none && memory_.hasMoved) wanted_.x -= carrier_->carry.x;
    } else if (const auto raft =
                   context_.config.mode == Mode::topDown ? floorUnder(now(), box_.at) : std::nullopt) {
      carrier_ = raftUnder(now(), box_.at);
      const Contact under = contactAt(context_, *raft, box_.at, {0, 0}, Side::below);
      result_.ground = {raft->body, under.shape, under.point, under.normal, under.velocity};
    }
  }

  void shareMomentum() {
    if (context_.config.mass == 0 || context_.dt == 0 || wasCrushed()) return;
    const Knock knock = takeHit(now(), box_.at, carrier_ ? carrier_->carry : Vec{0, 0}, wanted_,
                                recallImpact(context_, memory_));
    impact_ = knock.impact;
    wanted_ += knock.velocityChange * context_.dt;
    result_.velocityChange = context_.directionToWorld(knock.velocityChange);
  }

  // A box in the air, among things that all slide as one, goes along with them and then makes the rest of its
  // move. So it meets them just as it would if they stood still.
  bool joinMovingLevel() {
    if (floor_ || carrier_ || !nearby_->hasMovers() || wasCrushed() || context_.config.mode == Mode::bounce)
      return false;
    const auto slide = commonSlide(now(), regionFor(slice()));
    if (!slide || sliceCount(absolute(wanted_) + absolute(*slide), context_.half) > maxSlicesInMovingLevel)
      return false;
    const Vec rest = wanted_ - *slide;
    const Bounds region = regionFor(rest).swept(*slide);
    cover(region);
    if (!commonSlide(now(), region) || retreatFrom(afterStep(), box_.at + *slide)) return false;

    const auto significant = [&](double length) {
      return std::abs(length) > context_.tolerances.rounding ? length : 0;
    };
    joinedAt_ = box_.at;
    box_.at += *slide;
    wanted_ = {significant(rest.x), significant(rest.y)};
    carry_ = largest(*slide);
    foresight_.allDynamic = true;
    return true;
  }

  void followMovingSolids() {
    if (!carrier_ && !nearby_->hasMovers() && !wasCrushed()) return;
    const Vec before = box_.at;
    const Vec carry = carrier_ ? carrier_->carry : Vec{0, 0};
    if (carrier_) foresight_ = {carrier_->body, carrier_->mobility != Mobility::dynamic};
    carry_ = largest(carry);
    const Bounds region = regionFor(slice()).swept(carry);
    cover(region);

    const Obstacles obstacles = afterStep();
    if (carrier_) ride(obstacles, box_, *carrier_);
    takePushes(obstacles, before);
    addSensors(obstacles, {before, box_.at, Stretch::When::duringStep}, result_.sensors);

    box_.ground.reset();
    if (!context_.isPlatformer() || result_.condition == Condition::crushed) return;
    const Tolerances& tolerances = context_.tolerances;
    if (!floor_) return settle(obstacles, box_, tolerances.slop);
    const Hit& floor = floor_->hit;
    const double dip = spinsUnderfoot(floor, before, tolerances) ? 0 : context_.cornerDip(floor.info.motion);
    CastRules rules;
    rules.crates = isLoose(floor.info.mobility) ? Crates::evenSunkIn : Crates::leftOut;
    settle(obstacles, box_, tolerances.skin + dip, rules);
  }

  void takePushes(const Obstacles& obstacles, Vec before) {
    PushedBox pushed{before, wanted_, context_.directionToLocal(memory_.unmetPush)};
    Pushes pushes = giveWayToPushers(obstacles, box_, pushed);
    if (const auto place = retreatFrom(obstacles, box_.at)) {
      box_.startAgainAt(*place);
      pushed.agent = Agent::secondPusher;
      pushes = giveWayToPushers(obstacles, box_, pushed);
    }
    wanted_.x = lessPush(wanted_.x, pushes.displacement.x);
    if (!floor_) wanted_.y = lessPush(wanted_.y, pushes.displacement.y);
    unmetPush_ = pushes.unmet;
    result_.crush = pushes.crush;
    if (!isZero(pushes.unmet)) result_.condition = Condition::crushed;
  }

  // A long move is cut into slices, so that the two passes stay close to the straight line.
  void travel() {
    if (box_.ground && box_.ground->hit.info.surfaceSpeed != 0)
      wanted_.x += conveyorTravel(afterStep(), box_);
    if (context_.config.mode == Mode::bounce) return travelBouncing();
    const int slices = sliceCount(wanted_, context_.half);
    const Vec each = slice();
    for (int i = 0; i < slices; ++i) {
      const Vec start = box_.at;
      if (i > 0) gather(regionFor(each));
      const Obstacles obstacles = afterStep();
      moveOneSlice(obstacles, each, i == 0 && context_.options.dropThrough);
      if (!joinedAt_) addSensors(obstacles, {start, box_.at}, result_.sensors);
      if (isZero(box_.at - start)) break;
    }
    // Going with the level and back again was only a way of working the move out.
    if (joinedAt_) addSensors(afterStep(), {*joinedAt_, box_.at, Stretch::When::duringStep}, result_.sensors);
  }

  void moveOneSlice(const Obstacles& obstacles, Vec slice, bool isDropping) {
    if (!context_.isPlatformer()) return slideBy(obstacles, box_, slice, {Sight::rays});
    box_.slidingOn.reset();
    if (slice.y > 0) box_.ground.reset();
    const Vec start = box_.at;
    const double lift = walk(obstacles, box_, slice.x, std::max(slice.y, 0.0));
    if (lift > 0) return rise(obstacles, box_, lift, slice.x);
    if (isDropping && slice.y <= 0 && dropThrough(obstacles, box_, -slice.y)) return;
    if (box_.ground) return;
    const double depth = std::max(-slice.y, 0.0);
    const bool wasOnCrate = box_.crates == Crates::evenSunkIn;
    fall(obstacles, box_, wasOnCrate ? fallClearOfCrate(obstacles, start, box_.at, depth) : depth);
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

  Footing nextFooting() const {
    if (!box_.ground) return Footing::none;
    const Mobility mobility = box_.ground->hit.info.mobility;
    // A box that hovers has not landed on a head that is only expected under it.
    if (mobility == Mobility::characterAhead && memory_.footing == Footing::none && wanted_.y == 0)
      return Footing::none;
    return isLoose(mobility) ? Footing::loose : Footing::firm;
  }

  Memory nextMemory() const {
    Memory next;
    next.hasMoved = true;
    next.footing = nextFooting();
    next.crossingChain = result_.condition == Condition::free && isCrossingChain(afterStep(), box_.at);
    next.wasPushing = box_.isPushing;
    next.slopeAngle = result_.collisions.slopeAngle;
    next.carry = static_cast<float>(carry_);
    next.unmetPush = context_.directionToWorld(unmetPush_);
    if (impact_) rememberImpact(context_, *impact_, next);
    if (box_.dropLevel && !box_.ground) rememberDrop(context_, *box_.dropLevel, box_.at, next);
    return next;
  }

  Context& context_;
  const Memory& memory_;
  MoveResult& result_;
  Vec wanted_;
  MoveState box_;
  Crowd crowd_;
  // What it started on, and how that carries it.
  Maybe<Support> floor_;
  Maybe<Carrier> carrier_;
  Foresight foresight_;
  Maybe<Vec> joinedAt_;
  Maybe<SharedImpact> impact_;
  double carry_ = 0;
  Vec unmetPush_{0, 0};
  // Never empty. It is replaced, between phases, when the box moves on.
  std::optional<Neighbourhood> nearby_;
  bool metInvalidSurface_ = nearby_->hasInvalidSurface();
};

}  // namespace

void runMove(Context& context, Vec wanted, Memory& memory, MoveResult& result) {
  memory = Move{context, wanted, memory, result}.run();
}

}  // namespace foothold::detail
