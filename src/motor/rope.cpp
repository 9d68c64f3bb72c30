// A pendulum. The rope pulls along the line that it had at the start of the step, just enough to end the step
// at its length. Unlike pulling the box straight back afterwards, that loses no energy.
#include "motor/abilities.hpp"

namespace foothold::detail {
namespace {

// The rope in the step before. An anchor that has jumped further than the box is long is a new rope's.
Rope previousRope(const Step& step) {
  const Rope& rope = *step.input.rope;
  const std::optional<Rope>& last = step.memory.rope.last;
  return last && lengthOf(widen(rope.anchor) - widen(last->anchor)) <= 2 * largest(step.half()) ? *last
                                                                                                : rope;
}

// The shortest pull against `line` that brings `end` within `length` of the anchor.
Vec pullAlong(Vec line, Vec end, double length) {
  const double along = isZero(line) ? 0 : dot(end, unit(line));
  const double slack = along * along - (dot(end, end) - length * length);
  if (along > 0 && slack >= 0) return unit(line) * (std::sqrt(slack) - along);
  return end * (length / lengthOf(end) - 1);
}

// A wall that stops the box sideways would leave it to fall further than the rope is long.
Vec allowForWall(const Step& step, Vec move, Vec end) {
  // A cast sees the level where it is now, so it goes by the part of the move that is not the level's.
  const Vec own = move - step.memory.carried() * step.dt;
  const Probe wall = step.cast({0, 0}, own);
  if (!wall) return {0, 0};
  const Vec normal = step.toOwn(wall.contact.normal);
  const double blocked =
      dot(move - own * (wall.distance / lengthOf(own)) - step.velocityOf(wall.contact.velocity) * step.dt,
          normal);
  const Vec slid = end - normal * std::min(blocked, 0.0);
  const double length = step.input.rope->length;
  return lengthOf(slid) > length ? pullAlong(alongSurface(slid, normal), slid, length) : Vec{0, 0};
}

// On the ground the rope is a lead: it stops the walk short, if that is enough.
std::optional<double> shortenWalk(Vec end, double walk, double length) {
  if (std::abs(end.y) > length) return std::nullopt;
  const double excess = end.x - signOf(end.x) * std::sqrt(length * length - end.y * end.y);
  return walk - excess;
}

}  // namespace

std::optional<Vec> swing(Step& step) {
  MotorMemory& memory = step.memory;
  RopeMemory& rope = memory.rope;
  const bool swings = step.input.rope && memory.stance == Stance::air && (rope.isSwinging || !rope.last);
  if (!swings) return std::nullopt;
  // With the same gravity both ways, or each swing would go higher.
  const Vec change = Vec{step.steering() * step.config.swingAcceleration, -gravityOf(step)} * step.dt;
  memory.velocity += change;
  return (memory.velocity - change / 2 + memory.carried()) * step.dt;
}

Vec holdToRope(Step& step, Vec wanted) {
  if (!step.input.rope || step.dt == 0) return wanted;
  MotorMemory& memory = step.memory;
  const Rope& rope = *step.input.rope;
  const auto fromAnchor = [&](const Rope& some) {
    return memory.axes.toOwn(step.centre() - widen(some.anchor));
  };
  const bool isWalking = memory.stance == Stance::ground && wanted.y <= 0;
  const Vec carry = memory.ground.value_or(Vec{0, 0}) * step.dt;
  const Vec end = fromAnchor(rope) + carry + (isWalking ? Vec{wanted.x, 0} : wanted);
  if (lengthOf(end) <= rope.length) return wanted;
  if (const auto walk = isWalking ? shortenWalk(end, wanted.x, rope.length) : std::nullopt) {
    if (goSameWay(memory.velocity.x, end.x)) memory.velocity.x = 0;
    return {*walk, wanted.y};
  }

  if (memory.isGripping()) step.pushOff();
  const Rope before = previousRope(step);
  const Vec pull = pullAlong(fromAnchor(before), end, rope.length);
  const Vec outward = unit(end + pull);
  const Vec moved = end + pull - fromAnchor(rope);
  // Along the rope it goes as the anchor and the reel do, but never inward faster than it was really pulled.
  const double paidOut = dot(fromAnchor(before) - fromAnchor(rope), outward) + rope.length - before.length;
  const double drift = dot(memory.carried(), outward) * step.dt;
  const double outwardSpeed = std::max(paidOut, std::min(drift, dot(moved, outward))) / step.dt;
  // If something has held the box out of the rope's reach, the same pull would be added again in every step.
  const bool wasInReach = lengthOf(fromAnchor(before)) <= before.length + step.skin();
  const Vec velocity = memory.velocity + memory.carried() + (wasInReach ? pull / step.dt : Vec{0, 0});
  memory.velocity = alongSurface(velocity, outward) + outward * outwardSpeed - memory.carried();
  memory.jump.isInProgress = false;
  memory.rope.isTaut = true;
  const Vec alongWall = allowForWall(step, moved, end + pull);
  if (!isZero(alongWall)) {
    const double lost =
        std::clamp(-dot(memory.velocity, unit(alongWall)), 0.0, lengthOf(alongWall) / step.dt);
    memory.velocity += unit(alongWall) * lost;
  }
  return moved - carry + alongWall;
}

void rememberRope(Step& step) {
  MotorMemory& memory = step.memory;
  RopeMemory& rope = memory.rope;
  // A rope that was tied on the ground leaves jumps alone until it is taut.
  const bool swings =
      step.input.rope && memory.stance == Stance::air && (rope.isSwinging || rope.isTaut || !rope.last);
  step.events.grabbed = step.events.grabbed || (swings && !rope.isSwinging);
  step.events.letGo = step.events.letGo || (!swings && rope.isSwinging);
  if (swings) memory.isFlying = true;  // So that letting go keeps the velocity.
  rope = {step.input.rope, swings, false};
}

}  // namespace foothold::detail
