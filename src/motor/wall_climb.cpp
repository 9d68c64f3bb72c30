// Going up a wall and over its top: as the buttons say, or by itself when pulling up from a ledge.
#include "motor/abilities.hpp"
#include "motor/walls.hpp"

namespace foothold::detail {
namespace {

// The box needs more than a lip's width of the top under it, or it would slip off.
double firstFooting(const Step& step) { return 2 * step.skin(); }

std::optional<Vec> stepOver(Step& step) {
  MotorMemory& memory = step.memory;
  if (memory.stillToStepOver <= 0) {
    step.events.climbedOver = memory.ground.has_value();
    step.endHold();
    return std::nullopt;
  }
  // After its first stride it is on the top, though the controller does not look for ground in a rising move.
  if (!memory.ground && memory.stillToStepOver < step.half().x) memory.ground = memory.frame;
  const double stride =
      std::max<double>(step.config.climbSpeed * step.dt, memory.ground ? 0 : firstFooting(step));
  const double run = std::min(stride, memory.stillToStepOver);
  memory.stillToStepOver -= run;
  memory.velocity = {step.facing() * step.config.climbSpeed, 0};
  return step.moveWith(memory.ground.value_or(memory.frame), {step.facing() * run, 0});
}

// A move goes sideways before it goes up, so its rise starts at the wall.
Probe lookUp(const Step& step, const Wall& wall, double height) {
  return step.cast({wall.side * wall.gap, 0}, {0, height});
}

// It stops a little short of what it cannot grab, so that rounding does not cost it its hold.
bool keepsHoldAt(const Step& step, const Wall& wall, double height, const Probe& beside) {
  const Probe further = lookBeside(step, wall.side, height + step.skin());
  const auto more = wallOf(step, further && further.contact.side != Side::below ? further : beside);
  return step.memory.stance == Stance::pullingUp || (more && canGrab(more->surface));
}

// How much of a rise the box can make. If that takes its feet to the top of the wall, it steps over next.
double riseAlong(Step& step, const Wall& wall, double rise) {
  if (const Probe ceiling = lookUp(step, wall, rise + step.skin())) {
    // Taken round the corner of what it cannot grab, it would fall. A graze of a rise would be undone.
    const double room = ceiling.distance - step.skin();
    if (!canGrab(step.surfaceOf(ceiling.contact.shape)))
      rise = room > 2 * grazeInSkins * step.skin() ? room : 0;
    // A ceiling that slopes down to the wall would hide the wall, so the climb stops short of it.
    if (ceiling.distance <= rise) {
      const Probe beside = lookBeside(step, wall.side, ceiling.distance);
      return wallOf(step, beside) && keepsHoldAt(step, wall, ceiling.distance, beside) ? ceiling.distance : 0;
    }
  }
  const Probe above = lookBeside(step, wall.side, rise);
  if (above && above.contact.side != Side::below) return keepsHoldAt(step, wall, rise, above) ? rise : 0;
  step.memory.stance = Stance::steppingOver;
  step.memory.stillToStepOver = step.half().x;
  const Probe top = step.cast({wall.side * (wall.gap + firstFooting(step)), rise}, {0, -rise});
  return top ? rise - top.distance : rise;
}

bool keepsClimbing(const Step& step) {
  if (step.memory.ground && step.climbing() <= 0) return false;
  return step.steersTowards(step.facing()) || (step.steering() == 0 && step.climbing() != 0);
}

}  // namespace

std::optional<Vec> climbWall(Step& step) {
  MotorMemory& memory = step.memory;
  if (memory.stance == Stance::steppingOver) return stepOver(step);
  const bool isPullingUp = memory.stance == Stance::pullingUp;
  const bool isOn = isPullingUp || memory.stance == Stance::wall;
  const bool reaches = step.config.wallClimbSpeed > 0 && step.climbing() > 0 && step.steering() != 0 &&
                       step.hasFreeHands() && !memory.jump.isInProgress;
  if (!isOn && !reaches) return std::nullopt;

  const auto wall = wallToGrab(step, isOn ? step.facing() : signOf(step.steering()));
  if (!wall || (isOn && !isPullingUp && !keepsClimbing(step))) {
    if (isOn) step.endHold();
    return std::nullopt;
  }
  if (!isOn) step.takeStance(Stance::wall, wall->velocity);
  step.face(wall->side);

  const double wanted =
      (isPullingUp ? step.config.climbSpeed : step.climbing() * step.config.wallClimbSpeed) * step.dt;
  const double rise = wanted > 0 ? riseAlong(step, *wall, wanted) : wanted;
  if (memory.stance == Stance::pullingUp && rise < wanted) {  // Something has come into the way.
    step.pushOff();
    return std::nullopt;
  }
  memory.velocity = {0, step.dt > 0 ? rise / step.dt : 0};
  if (rise < wanted && lookUp(step, *wall, rise + grazeInSkins * step.skin())) step.press = {wall->side, 1};
  return moveOnWall(step, *wall, rise);
}

}  // namespace foothold::detail
