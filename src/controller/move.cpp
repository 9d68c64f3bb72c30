#include "controller/move.hpp"

#include "controller/glide.hpp"
#include "controller/horizontal.hpp"
#include "controller/platforms.hpp"
#include "controller/recovery.hpp"
#include "controller/touches.hpp"
#include "controller/vertical.hpp"

namespace foothold::detail {
namespace {

using Footing = ControllerState::Footing;

// Turning a float vector into the box's frame leaves a trace on the other axis, which is no jump or step.
Vec withoutNoise(Vec wanted) {
  const double noise = parallelSine * largest(wanted);
  return {std::abs(wanted.x) > noise ? wanted.x : 0, std::abs(wanted.y) > noise ? wanted.y : 0};
}

// A push that goes the way the box wanted to go counts towards its move, rather than adding to it.
double lessPush(double wanted, double pushed) {
  return wanted * pushed > 0 ? signOf(wanted) * std::max(0.0, std::abs(wanted) - std::abs(pushed)) : wanted;
}

class Move {
 public:
  Move(const Setting& setting, Vec wanted, ControllerState::Memory& memory, MoveResult& result)
      : box_(setting, result), setting_(setting), memory_(memory), wanted_(withoutNoise(wanted)) {}

  void run() {
    box_.surroundings.gather(firstRegion());
    recallDrop();
    if (isInTheOpen()) {
      box_.at = wanted_;
    } else if (getFree()) {
      findFooting();
      followMovingSolids();
      if (box_.result.condition == Condition::free) travel();
    }
    report();
    remember();
  }

 private:
  bool isPlatformer() const { return box_.config().mode == Mode::platformer; }
  bool wasCrushed() const { return !isZero(widen(memory_.crush)); }

  Vec slice() const {
    const int slices = sliceCount(wanted_, setting_.half);
    return slices == 1 ? wanted_ : wanted_ * (1.0 / slices);
  }

  // Nothing is near, and no ground is to be looked for further off, so no ray is needed.
  bool isInTheOpen() const {
    return box_.surroundings.isEmpty() && sliceCount(wanted_, setting_.half) == 1 &&
           memory_.footing != Footing::loose && memory_.turn == 0;
  }

  // Everywhere that one slice usually takes the box's centre. Going beyond costs time, not correctness.
  Bounds regionFor(Vec slice) const {
    const double slopeRise = isPlatformer() ? std::abs(slice.x) : 0;
    const Bounds path = Bounds::around(box_.at, {0, slopeRise}).swept(slice);
    return path.grown(3 * box_.tolerances().skin);
  }

  // The ground will probably carry the box as it did last time, and one gather can allow for that.
  Bounds firstRegion() const {
    const Bounds region = regionFor(slice());
    if (memory_.carry == 0) return region;
    return region.grown(std::min<double>(memory_.carry, largest(setting_.half)) + box_.tolerances().skin);
  }

  void recallDrop() {
    if (isZero(widen(memory_.dropNormal)) || wanted_.y > 0) return;
    const double offset = memory_.dropSpeed * setting_.dt - memory_.dropGap;
    box_.surroundings.dropLevel = {{unit(setting_.directionToLocal(memory_.dropNormal)), offset},
                                   memory_.dropSpeed};
  }

  bool getFree() {
    if (wasCrushed() || !overlapsAnything(box_)) return true;
    if (recover(box_, memory_.crossingChain ? Chains::beingCrossed : Chains::solid)) {
      backOffFromCrate(box_);
      box_.result.recovery = setting_.directionToWorld(box_.at);
      return true;
    }
    box_.result.condition = Condition::stuck;
    collectSensors(box_, box_.at, Timing::afterStep);
    return false;
  }

  void findFooting() {
    if (!isPlatformer() || wasCrushed()) return;
    if (memory_.footing == Footing::none) {
      if (wanted_.y <= 0) settle(box_, box_.tolerances().slop);
      return;
    }
    const double turnDrop = memory_.turn * (setting_.half.x + setting_.half.y + std::abs(wanted_.x));
    settle(box_, box_.tolerances().skin + turnDrop);
    if (box_.ground || memory_.footing != Footing::loose) return;
    // A crate or a character does not go exactly where its velocity said.
    const auto landing = findGround(box_, setting_.half.y);
    if (landing && isLoose(landing->support.hit.source.mobility)) land(box_, *landing);
  }

  void followMovingSolids() {
    const bool isCarried = box_.ground && box_.ground->carries();
    box_.surroundings.lookAhead(isCarried ? box_.ground->hit.source.body : Body{});
    if (!isCarried && !box_.surroundings.hasMovers() && !wasCrushed()) return;
    const Vec before = box_.at;
    const Maybe<Support> floor = box_.ground;
    const Vec carry = isCarried ? floor->hit.source.motion.of(before) : Vec{0, 0};
    box_.surroundings.refresh(regionFor(slice()).swept(carry));
    carry_ = largest(carry);
    if (isCarried) ride(box_, *floor);

    const Pushes pushes = yieldToMovers(box_, before, wanted_, setting_.directionToLocal(memory_.crush));
    crush_ = pushes.crush;
    wanted_.x = lessPush(wanted_.x, pushes.displacement.x);
    if (!floor) wanted_.y = lessPush(wanted_.y, pushes.displacement.y);
    collectSensors(box_, before, Timing::duringStep);

    if (!isPlatformer()) return;
    box_.ground.reset();
    if (box_.result.condition == Condition::crushed) return;
    const double swing = floor ? setting_.swing(floor->hit.source.motion) : 0;
    settle(box_, floor ? box_.tolerances().skin + swing : box_.tolerances().slop);
  }

  void travel() {
    if (box_.ground) wanted_.x += conveyorTravel();
    if (box_.config().mode == Mode::bounce) return travelBouncing();
    const int slices = sliceCount(wanted_, setting_.half);
    const Vec each = slice();
    for (int i = 0; i < slices; ++i) {
      const Vec start = box_.at;
      if (i > 0) box_.surroundings.gather(regionFor(each));
      if (isPlatformer()) {
        runPasses(each, i == 0 && setting_.options.dropThrough);
      } else {
        glide(box_, each);
      }
      collectSensors(box_, start, Timing::afterStep);
      if (isZero(box_.at - start)) break;
    }
  }

  double conveyorTravel() const {
    const double limit = static_cast<double>(maxMoveInSkins) * box_.config().skinWidth;
    return std::clamp(box_.ground->hit.source.surfaceSpeed * setting_.dt, -limit, limit);
  }

  void runPasses(Vec slice, bool dropping) {
    box_.slidingOn.reset();
    if (slice.y > 0) box_.ground.reset();
    const double lift = walk(box_, slice.x, std::max(slice.y, 0.0));
    if (lift > 0) return rise(box_, lift);
    if (dropping && slice.y <= 0 && dropThrough(box_, -slice.y)) return;
    if (!box_.ground) fall(box_, std::max(-slice.y, 0.0));
  }

  void travelBouncing() {
    double rest = lengthOf(wanted_);
    Vec direction = rest > 0 ? wanted_ / rest : downward;
    do {
      const double length = std::min(rest, 2 * std::min(setting_.half.x, setting_.half.y));
      rest -= length;
      if (!box_.surroundings.covers(Bounds{box_.at, box_.at}.swept(direction * length))) {
        box_.surroundings.gather(Bounds{box_.at, box_.at}.grown(length + box_.tolerances().skin));
      }
      bounce(box_, direction, length, rest);
    } while (rest > 0);
    collectSensors(box_, box_.at, Timing::afterStep);
  }

  void report() {
    MoveResult& result = box_.result;
    result.displacement = setting_.directionToWorld(box_.at);
    result.collisions.slopeAngleOld = memory_.slopeAngle;
    // Whatever it is stuck in holds it, and a game that knew no better would pile up fall speed.
    if (isPlatformer() && result.condition != Condition::crushed)
      result.collisions.below = result.condition == Condition::stuck;
    if (box_.ground) {
      reportGround(*box_.ground);
    } else if (box_.slidingOn) {
      result.collisions.slidingDownSlope = true;
      result.collisions.slopeAngle = angleOf(*box_.slidingOn);
    }
    castSideRays(box_);
  }

  void reportGround(const Support& ground) {
    const Hit& floor = ground.hit;
    const Vec normal = ground.normal();
    const Contact contact = box_.contactWith(floor, Side::below);
    box_.touch(contact);
    if (ground.wedge) box_.touch(ground.wedge->contact);
    const b2Vec2 belt = setting_.directionToWorld(tangentOf(normal) * floor.source.surfaceSpeed);
    box_.result.ground = {floor.source.body, contact.shape, contact.point, setting_.directionToWorld(normal),
                          contact.velocity + belt};
    CollisionInfo& collisions = box_.result.collisions;
    collisions.slopeAngle = angleOf(normal);
    if (std::abs(normal.x) <= angleAllowance) return;
    collisions.climbingSlope = wanted_.x * normal.x < 0;
    collisions.descendingSlope = wanted_.x * normal.x > 0;
  }

  static float angleOf(Vec normal) {
    return normal.x == 0 ? 0
                         : std::atan2(static_cast<float>(std::abs(normal.x)), static_cast<float>(normal.y));
  }

  void remember() {
    Footing footing = Footing::none;
    if (box_.ground) footing = isLoose(box_.ground->hit.source.mobility) ? Footing::loose : Footing::firm;
    const bool crossing = box_.result.condition == Condition::free && isCrossingChain(box_);
    memory_ = {footing,
               crossing,
               box_.result.collisions.slopeAngle,
               0,
               static_cast<float>(carry_),
               setting_.directionToWorld(crush_)};

    const std::optional<DropLevel>& drop = box_.surroundings.dropLevel;
    if (!drop || box_.ground || drop->plane.gapAt(box_.at) < -2 * lengthOf(setting_.half)) return;
    memory_.dropNormal = setting_.directionToWorld(drop->plane.normal);
    memory_.dropGap = static_cast<float>(drop->plane.gapAt(box_.at));
    memory_.dropSpeed = static_cast<float>(drop->speed);
  }

  Traveller box_;
  const Setting& setting_;
  ControllerState::Memory& memory_;
  Vec wanted_;
  Vec crush_{0, 0};
  double carry_ = 0;
};

}  // namespace

void runMove(const Setting& setting, Vec wanted, ControllerState::Memory& memory, MoveResult& result) {
  Move{setting, wanted, memory, result}.run();
}

}  // namespace foothold::detail
