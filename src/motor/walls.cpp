#include <foothold/ability/walls.hpp>

#include "collision/context.hpp"
#include "motor/arbiter.hpp"

namespace foothold::ability {
namespace {

constexpr double wallLeanSine = 0.1;

// Debris could not bear the character, who would climb it in mid-air.
bool canGrab(const Step& step, Shape shape, const Surface& surface) {
  const bool isDebris =
      Step::massOf(shape) > 0 && detail::isDebrisFor(step.box, detail::box2d::bodyOf(shape));
  return surface.canGrab && surface.kind != SurfaceKind::character && !isDebris;
}

Sighting lookBeside(const Step& step, double side, double height = 0) {
  constexpr double reachInSkins = 8;
  return step.cast({0, height}, {side * reachInSkins * step.skin(), 0});
}

// A move goes sideways before it goes up, so cast upward from beside the wall.
Sighting lookUp(const Step& step, const Wall& wall, double height) {
  return step.cast({wall.side * wall.gap, 0}, {0, height});
}

// Relative to the level, a character that serves as a wall can slow the box but not speed it up. Otherwise
// two that jumped off each other in turn would gain speed without end.
Vec velocityOfCharacter(const Step& step, const Sighting& look) {
  const Vec level = detail::Arbiter::of(step).levelVelocitySharedWith(look.shape);
  return detail::slowedInFrame(level, step.state.frame, look.velocity);
}

std::optional<Wall> wallOf(const Step& step, const Sighting& look, double leanSine = wallLeanSine) {
  if (!look || look.side == Side::below || std::abs(look.normal.y) > leanSine) return std::nullopt;
  const Surface surface = step.surfaceOf(look.shape);
  const Vec velocity =
      surface.kind == SurfaceKind::character ? velocityOfCharacter(step, look) : look.velocity;
  return Wall{-signOf(look.normal.x), look.distance, velocity, surface, look.shape, look.point};
}

// Whether the wall can be grabbed a skin above `height`. That margin keeps rounding from ending the grip.
bool keepsHoldAt(const Step& step, const Wall& wall, double height, const Sighting& beside) {
  if (step.state.stance == Stance::pullingUp) return true;
  const Sighting further = lookBeside(step, wall.side, height + step.skin());
  const auto more = wallOf(step, further && further.side != Side::below ? further : beside);
  return more && canGrab(step, more->shape, more->surface);
}

// None if the box would lose its hold that much higher, with no top to stand on.
std::optional<WallRise> tryRise(const Step& step, const Wall& wall, double rise) {
  const Sighting above = lookBeside(step, wall.side, rise);
  if (above && above.side != Side::below)
    return keepsHoldAt(step, wall, rise, above) ? std::optional{WallRise{rise, false}} : std::nullopt;
  // Cast two skins in from the edge, since the box needs more than a skin of the top under it.
  const Sighting top = step.cast({wall.side * (wall.gap + 2 * step.skin()), rise}, {0, -rise});
  if (top && top.side != Side::below) return std::nullopt;
  return WallRise{top ? rise - top.distance : rise, true};
}

// Bisects for the end of the hold, and stays a graze short of it. With whole strides or none, a climber that
// a rolling ball keeps carrying down would go up by jerks.
double highestHold(const Step& step, const Wall& wall, double tooHigh) {
  const auto holdsAt = [&](double rise) {
    const auto way = tryRise(step, wall, rise);
    return way && !way->reachesTop;
  };
  // A shorter rise would leave the box so near any ground that the next move would snap it back.
  double held = 4 * step.graze();
  if (held >= tooHigh || !holdsAt(held)) return 0;
  while (tooHigh - held > step.graze() / 2) {
    const double middle = (held + tooHigh) / 2;
    (holdsAt(middle) ? held : tooHigh) = middle;
  }
  return held - step.graze();
}

}  // namespace

bool isUpright(Vec normal) { return std::abs(normal.y) <= wallLeanSine; }

std::optional<Wall> wallBeside(const Step& step, double side) { return wallOf(step, lookBeside(step, side)); }

std::optional<Wall> wallToGrab(const Step& step, double side) {
  Sighting look = lookBeside(step, side);
  // An overhang on the head hides the wall, so cast again lower down, where any overhang is a skin away.
  if (look && look.normal.y < -wallLeanSine) look = lookBeside(step, side, -step.skin() / wallLeanSine);
  // A grip lasts on a greater lean than it can start on, or a wall that rocks at the limit would flicker.
  const auto wall = wallOf(step, look, step.state.stance == Stance::wall ? 2 * wallLeanSine : wallLeanSine);
  return wall && canGrab(step, wall->shape, wall->surface) ? wall : std::nullopt;
}

WallRise riseAlong(const Step& step, const Wall& wall, double rise) {
  if (const Sighting ceiling = lookUp(step, wall, rise + step.skin())) {
    // Stop a skin under a ceiling that cannot be grabbed: corner correction would take the box round it, and
    // the climber would fall. A tiny rise is dropped, since it would be undone.
    const double room = ceiling.distance - step.skin();
    if (!canGrab(step, ceiling.shape, step.surfaceOf(ceiling.shape)))
      rise = room > 2 * step.graze() ? room : 0;
    // So is a tiny rise off the ground, on to which the next move would snap the box back.
    if (step.state.ground && ceiling.distance <= 2 * step.graze()) return {0, false};
    // A ceiling that slopes down to the wall would hide the wall, so the climb stops short of it.
    if (ceiling.distance <= rise) {
      const Sighting beside = lookBeside(step, wall.side, ceiling.distance);
      const bool holds = wallOf(step, beside) && keepsHoldAt(step, wall, ceiling.distance, beside);
      return {holds ? ceiling.distance : highestHold(step, wall, ceiling.distance), false};
    }
  }
  if (const auto way = tryRise(step, wall, rise)) return *way;
  return {highestHold(step, wall, rise), false};
}

void moveOnWall(Step& step, Stance stance, const Wall& wall, double rise, double wanted) {
  step.hold(stance, wall.velocity, wall.shape, wall.point);
  step.face(wall.side);
  const bool pressesUp = rise < wanted && lookUp(step, wall, rise + step.graze());
  step.leanOnWall({wall.side, pressesUp ? 1.0 : 0.0});
  // Keep a gap from a swaying dynamic wall, or the character's kinematic shape would hold that wall still.
  const bool sways =
      Step::massOf(wall.shape) > 0 && largest(wall.velocity) > detail::trembleInSkinsPerSecond * step.skin();
  step.state.velocity = {0, rise / step.dt};
  step.move({wall.side * (wall.gap - (sways ? step.skin() / 2 : 0)), rise});
}

}  // namespace foothold::ability
