// Every contact is resolved in the frame of the thing touched: a wall cuts the speed to its own, not to zero.
#include "box2d/access.hpp"
#include "motor/abilities.hpp"
#include "motor/walls.hpp"

namespace foothold::detail {
namespace {

// A crate or another character can slow the character, but only the level can take it along.
bool isPartOfLevel(const Contact& contact) {
  const Body body = box2d::bodyOf(contact.shape);
  return box2d::typeOf(body) != box2d::BodyType::dynamic && !box2d::isCharacter(body);
}

double slowedTowards(double speed, double limit) {
  return std::clamp(limit, std::min(speed, 0.0), std::max(speed, 0.0));
}

void land(Step& step, Vec ground) {
  MotorMemory& memory = step.memory;
  step.events.landed = true;
  step.events.landingSpeed = static_cast<float>(std::max(0.0, ground.y - memory.velocity.y));
  const double ownSpeed = memory.velocity.x;
  step.takeStance(Stance::ground, ground);
  if (!step.config.keepPlatformVelocity) memory.velocity.x = ownSpeed;
}

void feelGround(Step& step, const MoveResult& move) {
  MotorMemory& memory = step.memory;
  const bool isBelow = move.collisions.below;
  const Vec ground = step.toOwn(move.ground.velocity);
  memory.ground = isBelow ? std::optional{ground} : std::nullopt;
  if (memory.stance == Stance::air && isBelow && memory.velocity.y <= std::max(0.0, ground.y)) {
    land(step, ground);
  } else if (memory.stance == Stance::ground && (!isBelow || memory.velocity.y > 0)) {
    step.letGo();
  } else if (memory.stance == Stance::water && isBelow) {
    memory.velocity.y = std::max(memory.velocity.y, ground.y - memory.frame.y);
  }
  if (memory.stance != Stance::ground) return;
  memory.frame = ground;
  // It is the velocity and the wind together that the ground has stopped, or an updraught would make it hop.
  memory.velocity.y = -std::max(0.0, step.toOwn(step.input.wind).y);
  memory.grip = step.options.classify ? step.controller.surfaceOf(move.ground.shape, step.options).grip : 1;
}

void feelCeiling(Step& step, const Contact& ceiling) {
  MotorMemory& memory = step.memory;
  double& speed = memory.velocity.y;
  const double limit = step.toOwn(ceiling.velocity).y - memory.carried().y;
  if (memory.stance == Stance::ground || speed <= limit) return;
  step.events.hitHead = step.events.hitHead || speed > 0;
  speed = isPartOfLevel(ceiling) ? limit : slowedTowards(speed, limit);
}

void feelWall(Step& step, const Contact& wall) {
  MotorMemory& memory = step.memory;
  const double side = wall.side == Side::left ? -1 : 1;
  const Vec velocity = step.toOwn(wall.velocity);
  const bool isInAir = memory.stance == Stance::air;
  if (isInAir && isUpright(step, wall) && step.steering() * side > 0)
    memory.slidingWall = isPartOfLevel(wall) ? velocity.y : std::min(velocity.y, 0.0);
  if ((memory.velocity.x + memory.frame.x - velocity.x) * side <= 0) return;
  if (isInAir) {
    const bool takesAlong = isPartOfLevel(wall) && step.config.keepPlatformVelocity;
    memory.frame.x = takesAlong ? velocity.x : slowedTowards(memory.frame.x, velocity.x);
  }
  memory.velocity.x = slowedTowards(memory.velocity.x, velocity.x - memory.frame.x);
  memory.isFlying = false;
}

}  // namespace

void feelContacts(Step& step, const MoveResult& move) {
  MotorMemory& memory = step.memory;
  feelGround(step, move);
  memory.slidingWall.reset();
  for (const Contact& contact : move.contacts) {
    if (contact.side == Side::above) feelCeiling(step, contact);
    if (contact.side == Side::left || contact.side == Side::right) feelWall(step, contact);
  }
  if (move.condition == Condition::free) return;
  memory.velocity = {0, 0};
  if (memory.stance == Stance::air) memory.frame = {0, 0};
}

}  // namespace foothold::detail
