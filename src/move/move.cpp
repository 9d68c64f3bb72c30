#include "move/move.hpp"

#include <utility>

#include "collision/floors.hpp"
#include "collision/overlap.hpp"
#include "collision/sensors.hpp"
#include "move/contacts.hpp"
#include "move/crates.hpp"
#include "move/horizontal_pass.hpp"
#include "move/memory_axes.hpp"
#include "move/recovery.hpp"
#include "move/report.hpp"
#include "move/same_face.hpp"
#include "move/slide.hpp"
#include "move/vertical_pass.hpp"

namespace foothold::detail {

Move::Move(Context& context, const MoveRequest& request, Memory& memory, MoveResult& result,
           ObstacleSpace room)
    : context_(context),
      request_(request),
      memory_(memory),
      result_(result),
      room_(room),
      wanted_(withoutNoise(context.directionToLocal(request.wanted))),
      wholeWanted_(wanted_),
      cancelsCarry_(!same(request.hold.shape, Shape{})) {
  box_.holdsWall = request.holdsWall;
  if (context.lastPoses.bodies != nullptr) context.poses = &poses_;
  context.lastCarry = memory.carry;
  if (memory.wasPushing) context.cratePush = cratePushFrom(context, memory);
  gather(firstRegion());
  // If the game has moved the ground with `SetTransform`, the query may have missed it. Gather more widely.
  const Body ground = memory.contacts.ground;
  const bool hasGroundJumped = context.lastPoses.has(ground) && !nearby_->mayHave(ground);
  context.jumpAllowance = hasGroundJumped ? 2 * largest(context.half) : poses_.longestJump();
  if (context.jumpAllowance > 0) gather(firstRegion());
}

void Move::runUpToFinish() {
  // The passes would find nothing, but a game that draws the rays still wants them.
  if (isInTheOpen() && !context_.options.onRay && allowsFastPath()) {
    box_.at = wanted_;
    return;
  }
  if (mayStayOnSameFace() && allowsFastPath() && walkOnSameFace(*nearby_, box_, wanted_.x)) return;
  start();
  ride();
  takePushes();
  travel();
}

bool Move::allowsFastPath() const {
  return isZero(widen(memory_.swing)) && isZero(widen(memory_.dropNormal)) && !wasCrushed() &&
         !now().hasNeighbours() && (!nearby_->isEmpty() || isZero(widen(request_.carryIfGroundIsGone)));
}

// `walkOnSameFace` casts no rays, so it is used only if the game has not asked for any.
bool Move::mayStayOnSameFace() const {
  const Config& config = context_.config;
  return config.rayCasting == RayCasting::batched && !context_.options.onRay && context_.isPlatformer() &&
         config.stickToGround && memory_.contacts.footing == Footing::firm && memory_.turn == 0 &&
         wanted_.y <= 0 && !request_.dropsThrough && sliceCount(wanted_, context_.half) == 1;
}

// Gathering.

// A long move is cut into slices, so that the two passes stay close to the straight line.
Vec Move::sliceOf(Vec displacement) const {
  const int slices = sliceCount(displacement, context_.half);
  return slices == 1 ? displacement : displacement * (1.0 / slices);
}

// The region in which a displacement usually keeps the box's centre. Leaving it only costs another query.
Bounds Move::regionFor(Vec displacement) const {
  const double slopeRise = context_.isPlatformer() ? std::abs(displacement.x) : 0;
  return Bounds::around(box_.at, {0, slopeRise}).swept(displacement).grown(3 * context_.tolerances.skin);
}

// The ground will probably carry the box as far as in the last move. Allowing for that saves a query.
Bounds Move::firstRegion() const {
  const double carry = std::min<double>(memory_.carry, largest(context_.half));
  return regionFor(sliceOf(wanted_)).grown(carry == 0 ? 0 : carry + context_.tolerances.skin);
}

void Move::gather(const Bounds& centres) {
  metInvalidSurface_ |= nearby_.emplace(context_, centres, room_).hasInvalidSurface();
}

void Move::ensureGathered(const Bounds& centres) {
  if (!nearby_->covers(centres)) gather(centres);
}

// The start.

void Move::start() {
  // Widen the slope limit for a crate underfoot, so that one rocking at the limit stays ground. The extra
  // angle is a skin over the box's longer side.
  double& limit = context_.slopes.crateCosine;
  if (memory_.contacts.footing == Footing::loose)
    limit -= std::sqrt(1 - limit * limit) * context_.tolerances.skin / (2 * largest(context_.half));
  if (wanted_.y <= 0) box_.dropLevel = recallDrop(context_, memory_);
  sweepOffsetChange();
  if (!wasCrushed()) {
    depenetrate();
    if (isFree() && context_.isPlatformer()) findCarrier();
    if (isFree() && context_.config.mode == Mode::topDown) findTopDownFloor();
    if (isFree()) shareMomentum();
  }
  const bool hasLostGround = memory_.contacts.footing != Footing::none && !floor_ && isFree() &&
                             !isZero(widen(request_.carryIfGroundIsGone));
  if (hasLostGround) {
    wanted_ += context_.directionToLocal(request_.carryIfGroundIsGone);
    ensureGathered(regionFor(sliceOf(wanted_)));
  }
  started_ = box_.at;
  wholeWanted_ = wanted_;
  foreseeCrateAhead();
}

// A sharp turn of `up` swings an offset box round its body's origin. Sweep that motion, so that the box does
// not pass through a solid.
void Move::sweepOffsetChange() {
  if (isZero(widen(memory_.swing))) return;
  const Path swing = pathBetween(-context_.directionToLocal(memory_.swing), {0, 0});
  const auto hit = cast(now(), swing);
  if (!hit) return;
  box_.at = endOf(swing, hit);
  result_.recovery = context_.directionToWorld(box_.at);
  gather(regionFor(sliceOf(wanted_)));
}

// Nothing is near, and there is no ground to look for further off.
bool Move::isInTheOpen() const {
  return nearby_->isEmpty() && sliceCount(wanted_, context_.half) == 1 &&
         memory_.contacts.footing != Footing::loose && memory_.turn == 0;
}

void Move::depenetrate() {
  const auto any = [](const Obstacle& /*obstacle*/) { return true; };
  if (!anyOverlap(now(), box_.at, context_.tolerances.slop, any)) return;
  const Chains chains = memory_.crossingChain ? Chains::beingCrossed : Chains::solid;
  const auto trap = deepestTrap(now(), box_.at, chains);
  // The search for a way out of a deep overlap looks all round.
  if (trap && trap->depth > context_.tolerances.skin)
    gather(regionFor(sliceOf(wanted_)).grown(2 * largest(context_.half)));
  if (const auto free = trap ? recover(now(), *trap, box_.at, chains) : box_.at) {
    box_.at = memory_.wasPushing ? backOffFromCrate(now(), *free) : *free;
    result_.recovery = context_.directionToWorld(box_.at);
    return;
  }
  result_.condition = Condition::stuck;
  result_.crush.pusher = trap->part.shape;
  addSensors(now(), {box_.at, box_.at}, result_.sensors);
}

void Move::findCarrier() {
  floor_ = resumeGroundContact(now(), box_, memory_, wanted_);
  // Snapping down to ground that has dropped may have taken the box out of the gathered region.
  if (!nearby_->covers({box_.at, box_.at})) gather(regionFor(sliceOf(wanted_)));
  if (!floor_) return;
  const ShapeInfo& info = floor_->hit.info;
  const Footing footing = memory_.contacts.footing;
  if (info.mobility == Mobility::neighbour) {
    // A box that stands on both a neighbour and the level is carried by the level.
    if (!wasInAir() && !floor_->wedge &&
        !findGround(now().withoutNeighbours(), box_.at, context_.tolerances.slop))
      carrierNeighbour_ = info.body;
    isGroundStale_ = true;
    return;
  }
  const bool isCrate = info.mobility == Mobility::dynamic;
  if (isCrate) box_.crates = DynamicGround::evenSunkIn;
  if (floor_->carries())
    carrier_ = isCrate ? rideOnCrate(now(), *floor_, box_.at) : carrierOf(*floor_, box_.at);
  if (!carrier_) return;
  // The box has only just met this character, whose upward velocity may be a step old. Rise no further than
  // the level lifts that character.
  if (info.mobility == Mobility::character && footing != Footing::loose)
    carrier_->carry.y = std::min<double>(carrier_->carry.y, std::max(info.carried.y, 0.0f));
  // Make the move relative to the new ground. Skip a carry that is only jitter: cancelling that would press
  // the box against a wall that it only rests beside.
  if (wasInAir() && std::abs(carrier_->carry.x) > context_.tolerances.leastPress()) {
    wanted_.x -= carrier_->carry.x;
    cancelsCarry_ = true;
  }
}

void Move::findTopDownFloor() {
  const auto raft = floorUnder(now(), box_.at);
  if (!raft) return;
  if (raft->moves) carrier_ = Carrier{raft->motion.of(box_.at), raft->body, raft->mobility};
  const Contact under = contactAt(context_, *raft, box_.at, {0, 0}, Side::below);
  result_.ground = {raft->body, under.shape, under.point, under.normal, under.velocity};
}

void Move::shareMomentum() {
  if (!nearby_->hasCrates() || !context_.takesMomentum() || context_.dt == 0) return;
  const ImpactResponse knock = resolveImpact(now(), box_, carry(), wanted_, recallImpact(context_, memory_));
  impact_ = knock.impact;
  wanted_ += knock.velocityChange * context_.dt;
  result_.velocityChange = context_.directionToWorld(knock.velocityChange);
}

Vec Move::travelOfLastLevel() const {
  // A head that the box has only just landed on does not carry it yet.
  const bool isUncarried = !floor_ || (wasInAir() && floor_->hit.info.mobility == Mobility::neighbour);
  if (!isUncarried || isZero(widen(memory_.groundVelocity))) return {0, 0};
  return withoutSlight(recallGroundTravel(context_, memory_), context_.tolerances.leastPress());
}

// A crate on the train that the box has jumped from goes along with the box. If it is ahead, or being pushed,
// collide with it where it will be. Otherwise the box would lose or gain a step of the train's speed.
void Move::foreseeCrateAhead() {
  if (!nearby_->hasCrates() || !isFree() || floor_) return;
  const Vec inherited{travelOfLastLevel().x, 0};
  if (inherited.x == 0) return;
  const double furthest = goSameWay(wanted_.x - inherited.x, inherited.x) ? wanted_.x : inherited.x;
  const Path path = pathBetween(box_.at, box_.at + Vec{furthest, 0});
  ensureGathered(path.bounds());
  const auto hit = cast(now().withoutNeighbours(), path);
  const bool drawsAway = hit && hit->info.mobility == Mobility::dynamic &&
                         dot(hit->info.motion.translation, inherited) > dot(inherited, inherited) / 2;
  foresight_.allDynamic =
      (drawsAway || memory_.wasPushing) && !meetsPinnedCrate(now().withoutNeighbours(), path);
}

// What the level does to the box.

void Move::ride() {
  if (!meetsMovers() || enterMovingFrame()) return;
  ensureGathered(regionFor(sliceOf(wanted_)).swept(carry()));
  if (!carrier_) return;
  const Vec goal = box_.at + carrier_->carry;
  foresight_ = {carrier_->body, carrier_->mobility != Mobility::dynamic &&
                                    !meetsPinnedCrate(now(), pathBetween(box_.at, goal))};
  rideOn(*carrier_);
  // The crate has left a blocked box behind but may yet stop too, so collide with the crate where it is now.
  if (context_.own.isSolid() && std::abs(goal.x - box_.at.x) > context_.tolerances.skin)
    foresight_.carrier = Body{};
}

// Whatever blocks the ride becomes a contact, with two exceptions that add the rest of the ride to the box's
// own move. A move that cancels the carry must cancel only as much as the box was carried. And a neighbour
// that is in the way may be about to move on, as one does that runs beside the train.
void Move::rideOn(const Carrier& carrier) {
  const Ride ride = rideWith(afterStep(), box_.at, carrier);
  const auto isNeighbour = [&](const Contact& contact) {
    return isWall(contact) && context_.surroundings != nullptr &&
           context_.surroundings->isNeighbour(box2d::bodyOf(contact.shape));
  };
  const double rest = box_.at.x + carrier.carry.x - ride.end.x;
  box_.at = ride.end;
  if (!hasBegunTravel_ &&
      (cancelsCarry_ || std::any_of(ride.contacts.begin(), ride.contacts.end(), isNeighbour))) {
    if (std::abs(rest) > context_.tolerances.rounding) wanted_.x += rest;
    return;
  }
  for (const Contact& contact : ride.contacts) box_.touch(context_, contact);
}

// If everything near an airborne box translates as one, as in a lift, move the box along first and make the
// rest of the move relative to that. Collisions then work as they do in a static level.
bool Move::enterMovingFrame() {
  if (floor_ || carrier_ || wasCrushed() || !isZero(pushed_) || context_.config.mode == Mode::bounce)
    return false;
  const auto slide = sharedTranslation(now(), regionFor(sliceOf(wanted_)));
  if (!slide) return false;
  // Among neighbours, the box may have drifted part of the way already.
  const Vec shift = *slide - (box_.at - started_);
  if (sliceCount(absolute(wanted_) + absolute(shift), context_.half) > maxSlicesInMovingLevel) return false;
  const Bounds region = regionFor(wanted_ - shift).swept(shift);
  ensureGathered(region);
  const auto isOther = [](const Obstacle& obstacle) { return isCharacter(obstacle.info.mobility); };
  if (!sharedTranslation(now(), region) ||
      anyOverlap(afterStep(), box_.at + shift, context_.tolerances.slop, isOther))
    return false;

  frameShift_ = *slide;
  box_.at += shift;
  isGroundStale_ = false;
  countFrameShift(shift);
  foresight_.allDynamic = true;
  return true;
}

// The box has gone along with a moving level, so the rest of its move is relative to that level.
void Move::countFrameShift(Vec shift) {
  wholeWanted_ = wanted_ = withoutSlight(wanted_ - shift, context_.tolerances.rounding);
}

// The floor stops a move downward, so that part cannot outrun a push from above.
Vec Move::wantedAboveFloor() const { return {wanted_.x, floor_ ? std::max(wanted_.y, 0.0) : wanted_.y}; }

PushedBox Move::pushedBox() const {
  return {started_, wantedAboveFloor(), context_.directionToLocal(memory_.unmetPush)};
}

void Move::takePushes() {
  if (!meetsMovers()) return;
  const Pushes pushes = giveWayToPushers(afterStep(), box_, pushedBox());
  countPush(pushes.displacement);
  unmetPush_ = pushes.unmet;
  result_.crush = pushes.crush;
  isGroundStale_ = true;
  if (!isZero(pushes.unmet)) result_.condition = Condition::crushed;
}

// A push that goes the way the box wanted to go counts towards its move, rather than adding to it.
void Move::countPush(Vec displacement) {
  pushed_ += displacement;
  wanted_.x = remainderAfterPush(wanted_.x, displacement.x);
  if (!floor_) wanted_.y = remainderAfterPush(wanted_.y, displacement.y);
}

// A push, or a wall that blocks the ride, takes the box sideways over its ground. Downhill, that falls away.
// A steep face that pushes also lifts the box, which must slide back down that face.
double Move::dropFromSliding() const {
  if (hasBegunTravel_ || !context_.config.stickToGround) return 0;
  const Vec normal = floor_->normal();
  return std::max(0.0, (box_.at - started_ - carry()).x * normal.x / normal.y + pushed_.y);
}

void Move::refindGround() {
  if (!std::exchange(isGroundStale_, false)) return;
  const Obstacles obstacles = afterStep();
  addSensors(obstacles, {started_, box_.at, Stretch::When::duringStep}, result_.sensors);
  box_.ground.reset();
  if (!context_.isPlatformer() || !isFree()) return;
  const Tolerances& tolerances = context_.tolerances;
  if (!floor_) {
    // A rising box lands on no crate when nothing else moves, so a mover that is merely near must not make
    // it.
    const DynamicGround crates = wanted_.y > 0 ? DynamicGround::leftOut : DynamicGround::unlessSunkIn;
    return settle(obstacles, box_, tolerances.slop, {Sight::exact, OneWays::fromFront, crates});
  }
  const Hit& floor = floor_->hit;
  const DynamicGround crates =
      isLoose(floor.info.mobility) ? DynamicGround::evenSunkIn : DynamicGround::leftOut;
  settle(obstacles, box_, tolerances.skin + dropFromTurning(context_, floor, started_) + dropFromSliding(),
         {Sight::exact, OneWays::fromFront, crates});
  if (!box_.ground && floor_->wedge) followWedge(obstacles, box_, memory_);
}

// Its own move.

void Move::addConveyorOnce() {
  if (std::exchange(hasBegunTravel_, true)) return;
  if (box_.ground && box_.ground->hit.info.surfaceSpeed != 0 && !wasInAir()) {
    const double belt = conveyorTravel(afterStep(), box_);
    wanted_.x += belt;
    wholeWanted_.x += belt;
  }
}

void Move::travel(double share) {
  refindGround();
  if (!isFree()) return;
  const bool isDropping = request_.dropsThrough && !hasBegunTravel_;
  addConveyorOnce();
  const Vec part = wanted_ * share;
  wanted_ = wanted_ - part;
  if (context_.config.mode == Mode::bounce) return travelBouncing(part);
  const int slices = sliceCount(part, context_.half);
  const Vec slice = sliceOf(part);
  for (int i = 0; i < slices; ++i) {
    const Vec from = box_.at;
    if (i > 0) gather(regionFor(slice));
    const Obstacles obstacles = afterStep();
    moveOneSlice(obstacles, slice, i == 0 && isDropping);
    if (!frameShift_) addSensors(obstacles, {from, box_.at}, result_.sensors);
    if (isZero(box_.at - from)) break;
  }
  // The shift by `frameShift_` was only a change of frame, so test the sensors along the net path.
  if (frameShift_) addSensors(afterStep(), {started_, box_.at, Stretch::When::duringStep}, result_.sensors);
}

void Move::moveOneSlice(const Obstacles& obstacles, Vec slice, bool isDropping) {
  if (!context_.isPlatformer()) return slideBy(obstacles, box_, slice, {Sight::rays});
  box_.slidingOn.reset();
  if (slice.y > 0) box_.ground.reset();
  const double lift = walk(obstacles, box_, slice.x, std::max(slice.y, 0.0));
  if (lift > 0) return rise(obstacles, box_, lift, slice.x);
  if (isDropping && slice.y <= 0 && dropThrough(obstacles, box_, -slice.y)) return;
  if (!box_.ground) fall(obstacles, box_, std::max(-slice.y, 0.0));
}

void Move::travelBouncing(Vec displacement) {
  const Path whole = pathBetween({0, 0}, displacement);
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

// The end.

PressInput Move::pressure() const {
  const bool presses = !isZero(widen(request_.press));
  return {wholeWanted_, frameShift_ ? *frameShift_ : carry() + crowdCarry_,
          presses ? withoutNoise(context_.directionToLocal(request_.press)) : Vec{0, 0}};
}

void Move::finish() {
  context_.poses = nullptr;
  // Find the ground again if a neighbour has moved the box since `travel`. A rising move stays in the air.
  if (wholeWanted_.y <= 0 || !hasBegunTravel_) refindGround();
  const Obstacles obstacles = result_.condition == Condition::stuck ? now() : afterStep();
  const KeptContacts contacts = context_.isPlatformer() && isFree()
                                    ? keepContacts(obstacles, box_, memory_.contacts, pressure())
                                    : KeptContacts{};
  if (!isZero(parting_) && !(box_.stop && dot(box_.stop->normal, parting_) < 0))
    result_.recovery += context_.directionToWorld(parting_);
  report(obstacles, box_, wholeWanted_, result_);
  result_.collisions.slopeAngleOld = memory_.slopeAngle;
  if (metInvalidSurface_) {
    result_ = {};
    result_.status = Status::invalidSurface;
  } else {
    remember(contacts);
  }
}

// A head's own velocity may leap for a step, so take that of the level under the head.
b2Vec2 Move::nextGroundVelocity(const KeptContacts& contacts) const {
  if (!isFree()) return {0, 0};
  if (context_.dt == 0) return memory_.groundVelocity;
  if (!box_.ground) {
    const bool leavesPlatform = floor_ && carrier_ && !isCharacter(carrier_->mobility);
    return leavesPlatform ? context_.directionToWorld(carry() / context_.dt) : memory_.groundVelocity;
  }
  return isCharacter(box_.ground->hit.info.mobility) ? contacts.velocityUnderHead : result_.ground.velocity;
}

void Move::remember(const KeptContacts& contacts) {
  const bool isCrossing = isFree() && (nearby_->hasOneSided() || !nearby_->covers({box_.at, box_.at})) &&
                          isCrossingChain(afterStep(), box_.at);
  const b2Vec2 groundVelocity = nextGroundVelocity(contacts);
  memory_ = {};
  memory_.groundVelocity = groundVelocity;
  memory_.contacts = contacts;
  memory_.hasMoved = true;
  memory_.crossingChain = isCrossing;
  memory_.wasPushing = box_.isPushing;
  memory_.slopeAngle = result_.collisions.slopeAngle;
  const double wedgeDrop = box_.ground && box_.ground->wedge ? -box_.at.y : 0;
  memory_.carry = static_cast<float>(
      std::max({largest(frameShift_ ? *frameShift_ : carry()), neighbourCarry_, wedgeDrop}));
  if (!isZero(unmetPush_)) memory_.unmetPush = context_.directionToWorld(unmetPush_);
  if (impact_) rememberImpact(context_, *impact_, memory_);
  if (box_.dropLevel && !box_.ground) rememberDrop(context_, *box_.dropLevel, box_.at, memory_);
}

}  // namespace foothold::detail
