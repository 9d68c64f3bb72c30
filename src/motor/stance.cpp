// What holds the character, and how that carries it.
#include "motor/arbiter.hpp"
#include "move/memory.hpp"

namespace foothold {
namespace detail {

void changeStance(MotorMemory& memory, Stance stance, Vec frame) {
  const Vec carriedBefore = memory.carried();
  memory.stance = stance;
  memory.frame = frame;
  memory.velocity += carriedBefore - memory.carried();
  memory.jump.apexSpeed = stance == Stance::air ? std::min(frame.y, 0.0) : 0;
}

void Arbiter::takeStance(Stance stance, Vec frame) {
  const bool wasGripping = state.isGripping();
  const bool wasInWater = state.stance == Stance::water;
  // A game that keeps no platform's velocity leaves it behind with the platform.
  if (!config.keepPlatformVelocity && stance == Stance::air) state.frame = {0, 0};
  changeStance(memory, stance, frame);
  events.grabbed = events.grabbed || (!wasGripping && state.isGripping());
  events.letGo = events.letGo || (wasGripping && !state.isGripping());
  events.enteredWater = events.enteredWater || (!wasInWater && stance == Stance::water);
  events.leftWater = events.leftWater || (wasInWater && stance != Stance::water);
  if (wasGripping && !state.isGripping()) stop(runningMode(motor) & ~current_, Reason::replaced);
}

// The floor's velocity at the feet in the coming step. None unless the box stands on a static or kinematic
// part of the level.
std::optional<Vec> Arbiter::velocityOfFloor() const {
  const ability::Sighting floor = cast({0, 0}, {0, -skin()});
  if (!floor || floor.side != Side::below) return std::nullopt;
  const Body body = box2d::bodyOf(floor.shape);
  if (box2d::isDynamic(floor.shape) || isCharacter(body)) return std::nullopt;
  if (site.isRehearsal) return Vec{0, 0};
  const Vec feet = centreInWorld() - widen(memory.axes.up) * half().y;
  const Vec turning = box2d::velocityAt(body, feet) - box2d::velocityAt(body, widen(floor.point));
  const Vec belt = tangentOf(floor.normal) * surfaceOf(floor.shape).speed;
  return floor.velocity + velocityOf(narrow(turning)) + belt / memory.timeScale;
}

Vec Arbiter::levelVelocity() const {
  return config.keepPlatformVelocity ? velocityOf(MemoryAccess::of(controller).groundVelocity) : Vec{0, 0};
}

Vec Arbiter::levelVelocitySharedWith(Shape shape) const {
  const CharacterBox* const other =
      site.surroundings != nullptr ? site.surroundings->boxOf(box2d::bodyOf(shape)) : nullptr;
  return other != nullptr ? slowedTowards(levelVelocity(), velocityOf(other->levelVelocity)) : Vec{0, 0};
}

// Tells the controller whether the box starts this move on the ground, whatever its last move found.
void Arbiter::giveFooting(Footing footing) {
  MemoryAccess::of(controller).contacts.footing = footing;
  memory.givenFooting = footing;
}

// After a spawn, a teleport or a sharp turn, forgets what held the character. If it is at rest on a floor, it
// stands there with no `landed` event.
void Arbiter::startAfresh(Reason reason) {
  if (state.isGripping()) state.velocity = {0, 0};
  const bool wasAtRest = isOnGround() ? state.velocity.y <= 0 : state.velocity.y == 0;
  state.ground.reset();
  state.wallSpeed.reset();
  memory.earlierGround.reset();
  memory.push = {};
  pushEffort_ = 0;
  interruptAll(reason);
  if (const auto floor = wasAtRest ? velocityOfFloor() : std::nullopt) {
    const Vec own = state.velocity;
    takeStance(Stance::ground, *floor);
    state.velocity = own;
    state.ground = floor;
    // Without this, the controller would neither snap to the floor nor ride it in this step.
    giveFooting(Footing::firm);
  } else if (!isInAir() && state.stance != Stance::water) {
    leaveForAir();
  }
}

// Adds the motion of `state.frame` to the move. The controller carries a box on the ground, but the motor
// must add inherited velocity in the air, and the motion of a ladder, a wall or water.
Vec Arbiter::addFrameMotion(Vec displacement, bool wasOnGround) {
  if (isInAir()) {
    // Ground that the box still touches will carry it, and that must not count twice.
    const Vec ground = config.keepPlatformVelocity ? state.ground.value_or(Vec{0, 0}) : Vec{0, 0};
    displacement += Vec{state.frame.x - ground.x, wasOnGround ? -ground.y : 0} * dt;
  } else if (state.stance == Stance::water) {
    // A swimmer goes with the water, so a floor that it touches must neither carry the box nor hold it down.
    giveFooting(Footing::none);
    return displacement + state.frame * dt;
  } else if (!isOnGround()) {
    // The ground may have changed its pace since the last step.
    if (state.ground && wasOnGround) state.ground = velocityOfFloor().value_or(*state.ground);
    displacement = followHold(displacement);
  }
  // A climb has ended on ground that the controller has yet to find, so add that ground's motion here.
  if (state.ground && !wasOnGround) displacement.x += state.ground->x * dt;
  return displacement;
}

Vec Arbiter::followHold(Vec displacement) const {
  // Ignore a crate's jitter and rounding. Following those would make the contacts beside the box flicker.
  const Vec slip = state.frame - state.ground.value_or(Vec{0, 0});
  const bool isTrembling = state.ground && largest(slip) < trembleInSkinsPerSecond * skin();
  const Vec following = isTrembling ? Vec{0, 0} : slip * dt;
  return withoutSlight(displacement + withoutSlight(following, leastMotion()), leastMotion());
}

}  // namespace detail

namespace ability {

using detail::Arbiter;

void Step::hold(Stance stance, Vec frame, Shape shape, b2Vec2 point) {
  Arbiter& self = Arbiter::of(*this);
  if (stance != state.stance) self.takeStance(stance, frame);
  state.frame = frame;
  self.hold_ = {shape, point};
}

void Step::leanOnWall(Vec sides) {
  Arbiter::of(*this).holdsWall_ = true;
  Arbiter::of(*this).press_ = sides;
}

void Step::letGo() {
  Arbiter& self = Arbiter::of(*this);
  if (!state.isGripping() && state.stance != Stance::water) return;
  if (!state.ground) return self.leaveForAir();
  self.takeStance(Stance::ground, *state.ground);
  state.velocity.y = 0;
}

void Step::pushOff() {
  if (!isInAir()) Arbiter::of(*this).leaveForAir();
  state.regrabLock = config.regrabTime;
}

}  // namespace ability
}  // namespace foothold
