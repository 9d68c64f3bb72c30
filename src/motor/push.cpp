// Running or swimming against a dynamic body.
#include "motor/abilities.hpp"

namespace foothold::detail {

bool isPushingOn(const Step& step) {
  const double effort = step.memory.push.effort;
  return step.steersTowards(effort) && !goOppositeWays(step.memory.velocity.x, effort);
}

double keepUpWithCrate(Step& step) {
  MotorMemory& memory = step.memory;
  PushMemory& push = memory.push;
  const double side = signOf(push.effort);
  const Probe ahead = step.cast({0, 0}, push.way * (push.effort * step.dt + side * step.skin()));
  const bool isCrate = ahead && box2d::isDynamic(ahead.contact.shape);
  const double pace = isCrate ? dot(step.velocityOf(ahead.contact.velocity) - memory.frame, push.way) : 0;
  const double gain = std::max(0.0, side * (slowedTowards(push.effort, pace) - memory.velocity.x));
  memory.velocity.x += side * gain;
  push.isGettingGoing = push.isGettingGoing && gain > 0;
  return isCrate ? side * (ahead.distance + grazeInSkins * step.skin()) : 0;
}

}  // namespace foothold::detail
