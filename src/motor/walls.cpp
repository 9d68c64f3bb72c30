#include "motor/walls.hpp"

namespace foothold::detail {
namespace {

constexpr double wallLeanSine = 0.1;

}  // namespace

bool isUpright(const Step& step, const Contact& contact) {
  return std::abs(step.toOwn(contact.normal).y) <= wallLeanSine;
}

Probe lookBeside(const Step& step, double side, double height) {
  constexpr double reachInSkins = 8;
  return step.cast({0, height}, {side * reachInSkins * step.skin(), 0});
}

std::optional<Wall> wallOf(const Step& step, const Probe& look) {
  if (!look || look.contact.side == Side::below || !isUpright(step, look.contact)) return std::nullopt;
  const Surface surface = step.surfaceOf(look.contact.shape);
  Vec velocity = step.velocityOf(look.contact.velocity);
  // Two characters that jumped off each other in turn would gain speed without end.
  if (surface.kind == SurfaceKind::character) velocity = slowedTowards(step.memory.frame, velocity);
  return Wall{-signOf(step.toOwn(look.contact.normal).x),
              look.distance,
              velocity,
              surface,
              {look.contact.shape, look.contact.point}};
}

std::optional<Wall> wallToGrab(const Step& step, double side) {
  Probe look = lookBeside(step, side);
  // An overhang that rests on the head hides the wall. This far down, even the steepest is a skin away.
  if (look && step.toOwn(look.contact.normal).y < -wallLeanSine)
    look = lookBeside(step, side, -step.skin() / wallLeanSine);
  const auto wall = wallOf(step, look);
  return wall && canGrab(wall->surface) ? wall : std::nullopt;
}

Vec moveOnWall(Step& step, const Wall& wall, double rise) {
  step.holdsWall = true;
  step.hold = wall.hold;
  // A dynamic wall that swayed into the character's shape would be held still by it.
  const bool sways =
      box2d::isDynamic(wall.hold.shape) && largest(wall.velocity) > trembleInSkinsPerSecond * step.skin();
  const double clearance = sways ? step.skin() / 2 : 0;
  return step.moveWith(wall.velocity, {wall.side * (wall.gap - clearance), rise});
}

}  // namespace foothold::detail
