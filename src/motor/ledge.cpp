// Hanging with the top of the box level with a ledge. Pulling up from there is wall_climb.cpp's.
#include "controller/probes.hpp"
#include "motor/abilities.hpp"
#include "motor/walls.hpp"

namespace foothold::detail {
namespace {

// How far a ledge is above the top of the box, down to `reachBelow` under it. It is felt for with a small
// box, a hand, which must be in the open above it: a seam between tiles is no ledge.
std::optional<double> heightOfLedge(const Step& step, const Wall& wall, double reachBelow) {
  const double skin = step.skin();
  const Vec handHalf{8 * skin, 2 * skin};
  const double reachAbove = 4 * skin;
  Controller2D hand = step.controller;
  ControllerCall::configOf(hand).halfExtents = narrow(handHalf);
  ControllerCall::configOf(hand).offset = {0, 0};
  // Its centre stays in front of the wall, where a chain is solid.
  const Vec place{wall.side * (step.half().x + wall.gap - skin), step.half().y + reachAbove + handHalf.y};
  const Prober feeler{hand, step.site.at(narrow(step.centre() + step.memory.axes.toWorld(place))),
                      step.options};
  if (const Probe inside = feeler.overlap(); inside || inside.status != Status::ok) return std::nullopt;
  const Probe top = feeler.cast(step.toWorld({0, -reachAbove - reachBelow}));
  if (!top || top.contact.side != Side::below) return std::nullopt;
  const Surface surface = step.surfaceOf(top.contact.shape);
  if (!surface.canGrab || surface.kind == SurfaceKind::oneWay) return std::nullopt;
  return reachAbove - top.distance;
}

bool hasRoomToPullUp(const Step& step, const Wall& wall) {
  const Vec rise{0, 2 * step.half().y};
  if (step.cast({0, 0}, rise)) return false;
  const Probe ahead = step.cast(rise, {wall.side * (wall.gap + step.half().x), 0});
  return !ahead || ahead.contact.side == Side::below;
}

}  // namespace

std::optional<Vec> hangFromLedge(Step& step) {
  MotorMemory& memory = step.memory;
  const bool isOn = memory.stance == Stance::ledge;
  const bool wantsDown = step.climbing() < 0 || step.input.down;
  const bool reaches = step.config.canGrabLedges && memory.stance == Stance::air && step.steering() != 0 &&
                       !wantsDown && step.hasFreeHands();
  if (!isOn && !reaches) return std::nullopt;

  const auto wall = wallToGrab(step, isOn ? step.facing() : signOf(step.steering()));
  const double fallSpeed = isOn || !wall ? 0 : wall->velocity.y - memory.velocity.y;
  // It catches a ledge that it would fall past in this step, and falls only as far as that.
  const double fall = (fallSpeed + gravityOf(step) * step.config.fallGravityScale * step.dt) * step.dt;
  const auto height =
      wall && fallSpeed >= 0 ? heightOfLedge(step, *wall, fall + 4 * step.skin()) : std::nullopt;
  if (!height || (isOn && (wantsDown || memory.ground || step.steersTowards(-wall->side)))) {
    if (isOn) step.pushOff();
    return std::nullopt;
  }

  const bool pullsUp = isOn && step.climbing() > 0 && hasRoomToPullUp(step, *wall);
  step.takeStance(pullsUp ? Stance::pullingUp : Stance::ledge, wall->velocity);
  memory.velocity = {0, 0};
  if (pullsUp) return climbWall(step);
  return moveOnWall(step, *wall, *height);
}

}  // namespace foothold::detail
