// Each contact is resolved relative to its surface: a wall cuts the speed to the wall's own, not to zero.
#include <utility>

#include "box2d/access.hpp"
#include "controller/push.hpp"
#include "motor/arbiter.hpp"
#include "move/memory.hpp"

namespace foothold::detail {
namespace {

// A crate or another character can slow the character, but only the level can take it along.
bool isPartOfLevel(const Arbiter& step, const Contact& contact) {
  return !box2d::isDynamic(contact.shape) && !step.isCharacter(box2d::bodyOf(contact.shape));
}

const KeptContacts& keptContacts(const Arbiter& step) { return MemoryAccess::of(step.controller).contacts; }

// The speed that closes the gap to a surface in one step. The box may keep that much, to stay in contact.
double speedToClose(const Arbiter& step, std::optional<float> gap) { return gap.value_or(0) / step.dt; }

// The velocity that a rider inherits on leaving another character's head. That character's velocity spikes on
// a push or a stair, so take the least of three steps. The level's own velocity is kept in full.
Vec despikedVelocityOf(const Arbiter& step, Vec head) {
  const MotorMemory& memory = step.memory;
  const Vec level = step.velocityOf(keptContacts(step).velocityUnderHead);
  const Vec last = memory.ground.value_or(memory.velocity + memory.carried());
  const Vec earlier = memory.earlierGround.value_or(last);
  return level + slowedTowards(slowedTowards(head - level, last - level), earlier - level);
}

void takeKnock(Arbiter& step, const MoveResult& move) {
  MotorMemory& memory = step.memory;
  memory.shove = 0;
  if (isZero(widen(move.velocityChange)) || memory.isGripping()) return;
  const Vec change = step.velocityOf(move.velocityChange);
  if (change.x != 0)
    memory.shove = static_cast<float>(signOf(change.x) * tractionFor(step.site.body, move.load));
  memory.velocity += change;
  // A small impact, such as a pellet's, is no launch, and must not leave the character unable to brake.
  constexpr double leastThrow = 0.1;
  if (std::abs(change.x) <= leastThrow * step.config.runSpeed) return;
  memory.isFlying = true;
  step.stopMode(Reason::launched);
}

void land(Arbiter& step, Vec frame) {
  MotorMemory& memory = step.memory;
  step.events.landed = true;
  step.events.landingSpeed = static_cast<float>(std::max(0.0, memory.ground->y - memory.velocity.y));
  const double ownSpeed = memory.velocity.x;
  step.takeStance(Stance::ground, frame);
  if (!step.config.keepPlatformVelocity) memory.velocity.x = ownSpeed;
}

// How fast a floor rises under a box, from its velocity relative to the box's sideways motion. A slope that
// slides away rises less. One that slides in is not counted as faster, or a steep one would fling the box.
double riseUnder(Vec floorVelocity, Vec normal) {
  return floorVelocity.y + std::min(0.0, floorVelocity.x * normal.x / normal.y);
}

void applyGround(Arbiter& step, const MoveResult& move) {
  MotorMemory& memory = step.memory;
  const bool isBelow = move.collisions.below;
  const Vec ground = step.velocityOf(move.ground.velocity);
  const bool isHead =
      !isZero(ground) && box2d::exists(move.ground.body) && step.isCharacter(move.ground.body);
  const Vec frame = isHead ? despikedVelocityOf(step, ground) : ground;
  memory.jump.stompBaseSpeed = static_cast<float>(step.velocityOf(keptContacts(step).velocityUnderHead).y);
  memory.earlierGround = memory.ground;
  memory.ground = isBelow ? std::optional{ground} : std::nullopt;
  if (isBelow) memory.groundNormal = step.toOwn(move.ground.normal);
  if (memory.stance == Stance::air && isBelow && memory.velocity.y <= std::max(0.0, ground.y)) {
    land(step, frame);
  } else if (memory.stance == Stance::ground && (!isBelow || memory.velocity.y > 0)) {
    step.leaveForAir();
  } else if (memory.stance == Stance::water && isBelow) {
    // A crate's jitter must not lift the swimmer off it, so only the level can take a swimmer along.
    const double floorSpeed =
        riseUnder(ground - memory.frame - Vec{memory.velocity.x, 0}, memory.groundNormal);
    const bool isCrate = box2d::isDynamic(move.ground.shape);
    memory.velocity.y = std::max(memory.velocity.y, isCrate ? std::min(floorSpeed, 0.0) : floorSpeed);
  }
  if (memory.stance != Stance::ground) return;
  memory.frame = frame;
  // The ground stops the sum of velocity and wind, so cancel any updraught, or the character would hop.
  memory.velocity.y = isZero(widen(step.input.wind)) ? 0 : -std::max(0.0, step.toOwn(step.input.wind).y);
  memory.grip = step.options.classify ? step.surfaceOf(move.ground.shape).grip : 1;
}

// Slows a blocked run to the speed that the obstacle allows.
void slowRunTo(Arbiter& step, double speed) {
  MotorMemory& memory = step.memory;
  memory.velocity.x = slowedTowards(memory.velocity.x, speed);
  // A crate that cannot move still jitters, so a speed this low counts as standing still.
  constexpr double leastPace = 0.02;
  memory.isStalled = std::abs(memory.velocity.x) < leastPace * step.config.runSpeed;
}

// How the box travels for each unit of its run, on the way to `side`. On the ground it follows the slope.
Vec travelPerRun(const Arbiter& step, double side) {
  const MotorMemory& memory = step.memory;
  if (!memory.ground || memory.stance == Stance::air) return {1, 0};
  const Vec along = tangentOf(memory.groundNormal);
  if (step.box.slopeSpeed == SlopeSpeed::horizontal) return along / along.x;
  return step.box.slopeSpeed == SlopeSpeed::projected && goSameWay(along.y, side) ? along * along.x : along;
}

// The run that keeps pace with a surface that is in its way.
double paceWith(const Arbiter& step, Vec velocity, Vec normal, double side) {
  const Vec relative = velocity - step.memory.frame;
  const double approach = dot(travelPerRun(step, side), normal);
  return side * approach < -angleAllowance ? dot(relative, normal) / approach : relative.x;
}

// A run uphill into the ceiling can climb no faster than the ceiling draws away from the ground. The box may
// be lifting a crate or a character, so one of those counts only if it has stopped the box.
void slowRunUphill(Arbiter& step, const Contact& ceiling, const MoveResult& move) {
  const MotorMemory& memory = step.memory;
  const double side = signOf(memory.velocity.x);
  const Vec heading = tangentOf(memory.groundNormal) * side;
  const Vec normal = step.toOwn(ceiling.normal);
  if (memory.stance != Stance::ground || heading.y <= nearlyLevelSine ||
      dot(heading, normal) >= -nearlyLevelSine)
    return;
  const double progress = side * (step.toOwn(move.displacement).x - memory.frame.x * step.dt);
  if (isPartOfLevel(step, ceiling) || progress < step.leastMotion())
    slowRunTo(step, paceWith(step, step.velocityOf(ceiling.velocity), normal, side));
}

// Whether the box got as far towards a surface as that velocity takes it.
bool hasKeptUpWith(const Arbiter& step, Vec velocity, const Contact& contact, const MoveResult& move) {
  const Vec shortfall = velocity * step.dt - step.toOwn(move.displacement);
  return -dot(shortfall, step.toOwn(contact.normal)) < step.leastMotion();
}

// On a train or a lift, another character stops an airborne one's own motion, but leaves it the velocity that
// both have from the level.
bool keepsInherited(const Arbiter& step, const Contact& contact, const MoveResult& move) {
  return step.memory.stance == Stance::air && hasKeptUpWith(step, step.memory.frame, contact, move) &&
         step.isCharacter(box2d::bodyOf(contact.shape));
}

void applyCeiling(Arbiter& step, const Contact& ceiling, const MoveResult& move, bool wasLifting) {
  MotorMemory& memory = step.memory;
  double& speed = memory.velocity.y;
  const Vec normal = step.toOwn(ceiling.normal);
  // A sloping roof also stops a swimmer's sideways drift, which would push the swimmer down over and over.
  if (memory.stance == Stance::water && step.steering() == 0 && std::abs(normal.x) > angleAllowance &&
      goOppositeWays(normal.x, memory.velocity.x))
    memory.velocity.x = 0;
  slowRunUphill(step, ceiling, move);
  double limit = step.velocityOf(ceiling.velocity).y + speedToClose(step, keptContacts(step).above);
  // Under a roof that slopes up, a swimmer keeps the upward speed that the move achieved.
  if (memory.stance == Stance::water && goSameWay(normal.x, memory.velocity.x))
    limit = std::max(limit, step.toOwn(move.displacement).y / step.dt);
  limit -= memory.carried().y;
  if (memory.stance == Stance::ground || speed <= limit) return;
  // A crate overhead is pushed only after the move, so keep the speed for one step to see how fast it lifts.
  memory.isLifting = speed > 0 && memory.stance == Stance::air && box2d::isDynamic(ceiling.shape);
  if (memory.isLifting && !wasLifting) return;
  memory.isBlockedByCeiling = memory.isBlockedByCeiling || speed > step.apexSpeed();
  const double rest = keepsInherited(step, ceiling, move) ? memory.frame.y : 0;
  speed = isPartOfLevel(step, ceiling) ? limit : slowedInFrame(rest, speed, limit);
}

// The upward speed that a crate or a character counts as having for a wall slide. It is limited, or two
// characters that slide down each other would outrun `maxFallSpeed`, or climb faster than their lift.
double speedOfLooseWall(const Arbiter& step, const Contact& wall, double upward) {
  const MotorConfig& config = step.config;
  const double fastest =
      config.maxFallSpeed > 0 ? std::max(0.0f, config.maxFallSpeed - config.wallSlideSpeed) : infinity;
  const double highest = std::max(step.memory.frame.y, step.levelVelocitySharedWith(wall.shape).y);
  return std::max(std::min(upward, highest), -fastest);
}

// The velocity that a dynamic body will have once it has shared momentum with the character that has just hit
// it. A character that steers into the body uses `keepUpWithCrate` in its next step instead.
Vec velocityAfterImpact(const Arbiter& step, const Contact& wall, const Load& load) {
  const Vec velocity = step.velocityOf(wall.velocity);
  if (load.impactMass == 0 || !box2d::isDynamic(wall.shape)) return velocity;
  const double share = load.impactMass / (load.impactMass + box2d::massOf(box2d::bodyOf(wall.shape)));
  return {velocity.x + (step.memory.velocity.x + step.memory.frame.x - velocity.x) * share, velocity.y};
}

// The run that keeps pace with a wall that has that velocity. A walker follows the ground, so a wall that
// leans changes its pace. Anyone else slides along the wall, and the lean of a rocking crate is no guide.
double paceWithWall(const Arbiter& step, const Contact& wall, Vec velocity, double side) {
  const bool heedsLean = step.memory.stance == Stance::ground && isPartOfLevel(step, wall);
  return paceWith(step, velocity, heedsLean ? step.toOwn(wall.normal) : Vec{-side, 0}, side);
}

bool isSlowedBy(const Arbiter& step, const Contact& wall, double pace, double side) {
  if (!goSameWay(step.memory.velocity.x - pace, side)) return false;
  // A character ahead reports its mean speed over the step, so compare mean speeds.
  const double gain = side * (step.meanSpeed() - pace) * step.dt;
  if (gain < step.leastMotion() && goSameWay(pace, side) && step.isCharacter(box2d::bodyOf(wall.shape)))
    return false;
  // A swimmer keeps its speed against a slope: one step's acceleration is too little to keep the contact.
  return step.memory.stance != Stance::water || !step.steersTowards(side) ||
         isUpright(step.toOwn(wall.normal));
}

// The speed that is needed to stay in contact: against a headwind, and along a wall that leans away.
double speedToKeepContact(const Arbiter& step, double side) {
  const double headwind = std::max(0.0, -side * step.toOwn(step.input.wind).x);
  const Stance stance = step.memory.stance;
  const bool staysInTouch = (stance == Stance::air || stance == Stance::water) && step.steersTowards(side);
  const KeptContacts& kept = keptContacts(step);
  return headwind + (staysInTouch ? speedToClose(step, side < 0 ? kept.left : kept.right) : 0);
}

// The sideways velocity that an airborne character still inherits after it has hit a wall with that speed.
double inheritedAfter(const Arbiter& step, const Contact& wall, double wallSpeed, const MoveResult& move) {
  const double inherited = step.memory.frame.x;
  if (isPartOfLevel(step, wall) && step.config.keepPlatformVelocity) return wallSpeed;
  if (keepsInherited(step, wall, move)) return inherited;
  // A wall that is not in the way of the train that the box jumped from slows it relative to that train.
  const Vec level = step.levelVelocity();
  const double rest = hasKeptUpWith(step, level, wall, move) ? level.x : 0;
  return slowedInFrame(rest, inherited, wallSpeed);
}

void applyWall(Arbiter& step, const Contact& wall, const MoveResult& move) {
  MotorMemory& memory = step.memory;
  const Load& load = move.load;
  const double side = wall.side == Side::left ? -1 : 1;
  const Vec velocity =
      step.steersTowards(side) ? step.velocityOf(wall.velocity) : velocityAfterImpact(step, wall, load);
  const bool isInAir = memory.stance == Stance::air;
  const bool slides = isInAir && isUpright(step.toOwn(wall.normal)) && step.steersTowards(side);
  if (slides)
    memory.wallSpeed = isPartOfLevel(step, wall) ? velocity.y : speedOfLooseWall(step, wall, velocity.y);
  if (box2d::isDynamic(wall.shape) && step.steersTowards(side) && goSameWay(step.effort(), side))
    memory.push.effort = step.effort();
  if (!isSlowedBy(step, wall, paceWithWall(step, wall, velocity, side), side)) return;
  // The wall changes the inherited velocity first, and the pace is relative to that.
  if (isInAir) memory.frame.x = inheritedAfter(step, wall, velocity.x, move);
  slowRunTo(step, paceWithWall(step, wall, velocity, side) + side * speedToKeepContact(step, side));
  memory.isFlying = memory.isFlying && load.impactMass > 0 && box2d::isDynamic(wall.shape);
}

}  // namespace

void applyContacts(Arbiter& step, const MoveResult& move) {
  MotorMemory& memory = step.memory;
  takeKnock(step, move);
  applyGround(step, move);
  const bool wasLifting = std::exchange(memory.isLifting, false);
  const bool wasHeldDown = std::exchange(memory.isBlockedByCeiling, false);
  const bool wasStalled = std::exchange(memory.isStalled, false);
  const PushMemory lastPush = std::exchange(memory.push, {});
  memory.wallSpeed.reset();
  for (const Contact& contact : move.contacts) {
    if (contact.side == Side::above) applyCeiling(step, contact, move, wasLifting);
    if (isWall(contact)) applyWall(step, contact, move);
  }
  // The first step of a lift gets back the speed that gravity took. A dash, or any other mode, lost none.
  if (memory.isLifting && !wasLifting && runningMode(step.motor) == 0)
    memory.velocity.y += step.gravity * step.dt;
  step.events.hitHead = memory.isBlockedByCeiling && !wasHeldDown;
  if (memory.push.effort != 0)
    memory.push.isCrateAccelerating = lastPush.isCrateAccelerating || (lastPush.effort == 0 && !wasStalled);
  if (move.condition == Condition::free) return;
  memory.velocity = {0, 0};
  // The jump ends too, or cutting it would bring back the speed of the lift that it began on.
  memory.isJumping = false;
  if (memory.stance != Stance::air) return;
  memory.frame = {0, 0};
  memory.jump.apexSpeed = 0;
}

}  // namespace foothold::detail
