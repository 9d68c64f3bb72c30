#include "motor/abilities.hpp"

namespace foothold::detail {
namespace {

// A look that starts inside a thin roof finds its upper side at once.
bool isFloor(const Probe& look) { return look && look.distance > 0 && look.contact.side == Side::below; }

struct Top {
  /// How far the box can still climb.
  double rise;
  bool isFloor;
};

struct End {
  /// From the feet.
  double rise;
  /// Levels are rarely drawn exactly, so a floor this near to the end counts as being there.
  double leeway;
};

End endOf(const Step& step, const Extent& ladder) { return {ladder.high.y + step.half().y, step.half().y}; }

Top topOf(const Step& step, const Extent& ladder) {
  const auto [toEnd, leeway] = endOf(step, ladder);
  if (toEnd < 2 * leeway) {
    const Probe floor = step.cast({0, toEnd + leeway}, {0, -2 * leeway});
    const double rise = toEnd + leeway - floor.distance;
    // Dropping to a floor that it has climbed past, it would catch the ladder again.
    const bool isPassed = step.memory.stance == Stance::ladder && rise < -step.skin();
    if (isFloor(floor) && !isPassed) return {rise, true};
  }
  return {toEnd - 2 * step.skin(), false};
}

// How far up it is to a floor beside the ladder's end, if the buttons steer for one and the way is clear.
std::optional<double> riseToDeck(const Step& step, const Extent& ladder) {
  const auto [toEnd, leeway] = endOf(step, ladder);
  const double toEdge = step.steering() > 0 ? ladder.high.x : -ladder.low.x;
  if (step.steering() == 0 || step.climbing() < 0 || toEnd > leeway || toEdge > 2 * step.half().x)
    return std::nullopt;
  // As far as it can go with a hand still on the ladder.
  const double furthest = toEdge + step.half().x;
  const double side = signOf(step.steering());
  // The higher look would start inside a low roof.
  for (const double from : {toEnd + step.skin(), toEnd + leeway}) {
    // Something may stand on the deck, and leave room only for the toes.
    const Probe ahead = step.cast({0, from}, {side * furthest, 0});
    const double reach = side * (ahead ? ahead.distance - step.skin() : furthest);
    const Probe deck = step.cast({reach, from}, {0, toEnd - leeway - from});
    if (!isFloor(deck)) continue;
    const double rise = std::max(from - deck.distance, 0.0);
    if (!step.cast({0, 0}, {0, rise}) && !step.cast({0, rise}, {reach, 0})) return rise;
  }
  return std::nullopt;
}

// Up first, and then across.
Vec strideToDeck(const Step& step, double rise) {
  const double most = step.config.climbSpeed * step.dt;
  return {rise < most ? step.steering() * most : 0, std::min(rise, most)};
}

// From a floor that is less than a step lower, it could walk straight up again.
bool goesDownThroughFloor(const Step& step, const Extent& ladder) {
  return step.climbing() < 0 && step.memory.ground && ladder.low.y < -2 * step.half().y &&
         step.canDropThrough(step.controller.config().stepHeight + 2 * step.skin());
}

// The box is drawn inside a wide ladder or to the middle of a narrow one, so that it fits through a hatch.
Vec strideOn(const Step& step, const Extent& ladder, const Top& top) {
  const double most = step.config.climbSpeed * step.dt;
  const double middle = (ladder.low.x + ladder.high.x) / 2;
  const double play = std::max(0.0, (ladder.high.x - ladder.low.x) / 2 - step.half().x);
  const double steered = step.steering() * most;
  double across = std::clamp(std::clamp(steered, middle - play, middle + play), -most, most);
  // Being drawn up a slope or on to a ledge would end the climb, and stepping up would undo a drop.
  if (across != 0 && (across != steered || step.events.droppedThrough)) {
    if (const Probe beside = step.cast({0, 0}, {across, 0}))
      across = signOf(across) * std::max(0.0, beside.distance - step.skin());
  }
  const double along =
      std::clamp(step.climbing() * most, std::min<double>(ladder.low.y, 0), std::max(top.rise, 0.0));
  return {across, along};
}

}  // namespace

std::optional<Vec> climbLadder(Step& step) {
  MotorMemory& memory = step.memory;
  const bool isOn = memory.stance == Stance::ladder;
  const double climb = step.climbing();
  if (!isOn && (climb == 0 || !step.hasFreeHands())) return std::nullopt;
  const Extent ladder = step.find(Zone::ladder, step.half().y + step.skin());
  if (!ladder) {
    if (isOn) step.endHold();
    return std::nullopt;
  }

  if (step.events.jumped != Jump::none) {
    memory.regrabLock = step.config.regrabTime;  // Or the ladder would end the jump in the next step.
    return std::nullopt;
  }
  const Vec frame = step.velocityOf(ladder.velocity);
  const Top top = topOf(step, ladder);
  const bool isAtTop = top.rise <= step.skin() / 2;
  const bool dropsThrough = goesDownThroughFloor(step, ladder);
  if (isOn && top.isFloor && isAtTop && !dropsThrough) {
    memory.ground = frame;
    step.endHold();
    step.events.climbedOver = true;
    return std::nullopt;
  }
  const bool staysOnFloor = memory.ground && climb <= 0 && !dropsThrough;
  if (isOn && staysOnFloor) step.endHold();
  if (staysOnFloor || (!isOn && isAtTop && !dropsThrough)) return std::nullopt;

  step.takeStance(Stance::ladder, frame);
  step.hold = {ladder.nearest, narrow(step.centre())};
  step.events.droppedThrough = dropsThrough;
  const auto toDeck = top.isFloor ? std::nullopt : riseToDeck(step, ladder);
  const Vec stride = toDeck ? strideToDeck(step, *toDeck) : strideOn(step, ladder, top);
  memory.velocity = step.dt > 0 ? stride / step.dt : Vec{0, 0};
  return step.moveWith(frame, stride);
}

}  // namespace foothold::detail
