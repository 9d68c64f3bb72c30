#include "navigation/scout.hpp"

#include "motor/zones.hpp"

namespace foothold::detail {

void appendTo(std::vector<Stroke>& strokes, const Stroke& stroke) {
  Stroke* const last = strokes.empty() ? nullptr : &strokes.back();
  const bool isSame = last != nullptr && last->run == stroke.run && last->climb == stroke.climb &&
                      last->buttons == stroke.buttons;
  if (isSame && last->ticks + stroke.ticks <= std::numeric_limits<std::uint16_t>::max()) {
    last->ticks = static_cast<std::uint16_t>(last->ticks + stroke.ticks);
  } else {
    strokes.push_back(stroke);
  }
}

Walker Scout::walkerAt(Vec position) const {
  Walker walker = model_;
  walker.position = narrow(gait_.axes.toWorld(position));
  return walker;
}

std::optional<MotorResult> Scout::step(Walker& walker, const MotorInput& input) {
  std::optional<MotorResult> result = rehearsal.step(walker, input);
  if (!rehearsal.isSafe(walker, result->move)) return std::nullopt;
  if (observer && origin) observer({origin, rehearsal.startTime, period, input, walker, result->move});
  return result;
}

std::optional<Walker> Scout::settle(PlaceKind kind, Vec position, double side) {
  Walker walker = walkerAt(position);
  Motor& motor = walker.motor;
  MotorInput input;
  if (side != 0) motor.setFacing(side < 0 ? Side::left : Side::right);
  if (kind == PlaceKind::ladder || kind == PlaceKind::ledge)
    motor.setGrip(kind == PlaceKind::ladder ? Grip::ladder : Grip::ledge);
  if (kind == PlaceKind::wall) {
    // It may have used these up on the way.
    motor.setDashLeft(false);
    motor.setAirJumpsLeft(0);
    motor.setEnabled("ledge", false);
    motor.setVelocity(narrow(gait_.axes.toWorld({0, -gait_.feel.wallSlideSpeed})));
    input.run = static_cast<float>(side);
  }
  for (int tick = gait_.ticksIn(0.15); tick >= 0 && step(walker, input); --tick) {
    if (placeKindOf(motor) != kind) continue;
    if (kind == PlaceKind::wall) {
      walker.position = narrow(gait_.axes.toWorld({placeOf(walker).x, position.y}));
      MotorAccess::memoryOf(motor).roster.off = MotorAccess::memoryOf(model_.motor).roster.off;
    }
    walker.tick = 0;
    return walker;
  }
  return std::nullopt;
}

// Flights.

void Scout::note(const MotorResult& result, const Walker& walker, Flight& flight) const {
  const MotorMemory& memory = MotorAccess::memoryOf(walker.motor);
  const auto did = [&](bool hasHappened, LinkKind kind) {
    flight.kind = hasHappened ? std::max(flight.kind, kind) : flight.kind;
  };
  did(memory.stance == Stance::air, LinkKind::drop);
  did(memory.isGripping(), LinkKind::climb);
  did(result.events.jumped != Jump::none,
      result.events.jumped == Jump::wall ? LinkKind::wallJump : LinkKind::jump);
  did(result.events.dashed, LinkKind::dash);
  did(memory.roster.passiveStopReason == Reason::launched || !isZero(memory.added), LinkKind::spring);
  did(memory.hasGameAbilityActed, LinkKind::ability);
  flight.bounds = flight.bounds.including(placeOf(walker));
  for (const Shape sensor : result.move.sensors)
    flight.touchedLadder =
        flight.touchedLadder || zoneOf(sensor, gait_.feel, rehearsal.options()) == Zone::ladder;
}

// A landing counts only if the character can stay there with no buttons.
bool Scout::comeToRest(Walker& walker, Flight& flight) {
  const bool canRest = flight.arrival == PlaceKind::ground || flight.arrival == PlaceKind::ladder;
  for (int tick = gait_.ticksIn(3); canRest && tick > 0; --tick) {
    const auto result = step(walker, {});
    if (!result || placeKindOf(walker.motor) != flight.arrival) return false;
    if (result->move.collisions.below) flight.platform = rehearsal.platformOf(result->move.ground.body);
    if (flight.platform) appendTo(flight.strokes, strokeOf({}));
    if (isZero(widen(walker.motor.velocity()))) break;
  }
  flight.end = placeOf(walker);
  flight.side = MotorAccess::memoryOf(walker.motor).facesLeft ? -1 : 1;
  return true;
}

Flight Scout::fly(Walker& walker, std::optional<PlaceKind> from, Buttons buttons, int busyUntil,
                  int earliestEnd) {
  constexpr double longestSeconds = 12;
  Flight flight;
  flight.bounds = {placeOf(walker), placeOf(walker)};
  bool hasLeft = false;
  bool hasExtraActed = false;
  int stillTicks = 0;
  while (flight.ticks < earliestEnd + gait_.ticksIn(longestSeconds)) {
    const MotorInput input = buttons(flight.ticks++);
    const Stroke stroke = strokeOf(input);
    const auto result = step(walker, input);
    if (!result) return flight;
    appendTo(flight.strokes, stroke);
    note(*result, walker, flight);
    hasExtraActed = hasExtraActed || MotorAccess::memoryOf(walker.motor).hasGameAbilityActed;
    if (!hasExtraActed && input.extra != MotorInput{}.extra) return flight;

    const std::optional<PlaceKind> kind = placeKindOf(walker.motor);
    hasLeft = hasLeft || kind != from;
    if (hasLeft && kind && flight.ticks >= earliestEnd &&
        MotorAccess::memoryOf(walker.motor).roster.passiveStopReason != Reason::launched) {
      flight.arrival = kind;
      if (!comeToRest(walker, flight)) flight.arrival.reset();
      return flight;
    }
    stillTicks = isZero(widen(result->move.displacement)) ? stillTicks + 1 : 0;
    if (flight.ticks > std::max(busyUntil, earliestEnd) && (!hasLeft || stillTicks > gait_.ticksIn(0.5)))
      return flight;
  }
  return flight;
}

// Traces.

NavPlace::End Scout::walkToEnd(Walker walker, double direction, std::vector<Vec>& points) {
  float stick = 1;
  for (int stillTicks = 0; stillTicks < 3;) {
    const Walker before = walker;
    const bool isSafe = step(walker, {stick * static_cast<float>(direction)}).has_value();
    const MotorMemory& memory = MotorAccess::memoryOf(walker.motor);
    if (!isSafe || placeKindOf(walker.motor) != PlaceKind::ground ||
        memory.roster.passiveStopReason == Reason::launched) {
      if (stick < 1) return NavPlace::End::brink;
      // It edges up to the very brink, at the least push of the stick. A spring is a brink too.
      walker = before;
      MotorAccess::memoryOf(walker.motor).velocity.x = 0;
      stick = 0.1f;
      continue;
    }
    const Vec position = placeOf(walker);
    const bool hasGained =
        (position.x - (points.empty() ? placeOf(before).x : points.back().x)) * direction > gait_.skin / 256;
    stillTicks = hasGained
                     ? 0
                     : stillTicks + (memory.velocity.x * direction >= stick * gait_.feel.runSpeed * 0.99 ||
                                             memory.velocity.x == 0
                                         ? 1
                                         : 0);
    if (!hasGained) continue;
    points.push_back(position);
    const Spot known = graph_.locate(PlaceKind::ground, position);
    if (known && position.x >= graph_.places[known.place].low() &&
        position.x <= graph_.places[known.place].high() &&
        std::abs(graph_.places[known.place].at(position.x).y - position.y) <= gait_.skin)
      return NavPlace::End::goesOn;
  }
  return NavPlace::End::wall;
}

// A character that hangs from a ladder's foot is below the part that can be climbed both ways. `walker` stays
// a step behind the climb, since from the very top it could only step on to the floor there.
void Scout::climbHalfABox(Walker& walker) {
  Walker higher = walker;
  for (int tick = gait_.ticksIn(gait_.size.y / 2 / gait_.feel.climbSpeed); tick > 0; --tick) {
    const Walker before = higher;
    if (!step(higher, {0, false, false, false, 1}) || placeKindOf(higher.motor) != PlaceKind::ladder) return;
    walker = before;
  }
}

void Scout::climbToEnd(Walker walker, double direction, std::vector<Vec>& points) {
  for (double last = placeOf(walker).y; step(walker, {0, false, false, false, static_cast<float>(direction)});
       last = points.back().y) {
    if (placeKindOf(walker.motor) != PlaceKind::ladder ||
        (placeOf(walker).y - last) * direction <= gait_.skin / 256)
      return;
    points.push_back(placeOf(walker));
  }
}

// A wall cannot be slid up, so it is felt for at each height.
void Scout::followWall(const Walker& walker, double side, double direction, std::vector<Vec>& points) {
  const Controller2D& controller = walker.controller;
  const Vec rise{0, direction * gait_.size.y / 8};
  const auto cast = [&](Vec from, Vec way) {
    return controller.castFrom(rehearsal.body(), narrow(gait_.axes.toWorld(from)),
                               narrow(gait_.axes.toWorld(way)), rehearsal.options());
  };
  for (Vec position = placeOf(walker);;) {
    const Vec clear = position - Vec{side * gait_.size.y / 64, 0};
    const Probe wall = cast(clear, rise) ? Probe{} : cast(clear + rise, {side * gait_.size.y / 32, 0});
    if (!wall || !ability::isUpright(gait_.axes.toOwn(widen(wall.contact.normal)))) return;
    position = clear + rise + Vec{side * wall.distance, 0};
    if (!settle(PlaceKind::wall, position, side)) return;
    points.push_back(position);
  }
}

NavPlace Scout::trace(PlaceKind kind, Vec position, double side) {
  NavPlace place;
  place.kind = kind;
  place.side = kind == PlaceKind::wall || kind == PlaceKind::ledge ? side : 0;
  std::optional<Walker> start = settle(kind, position, place.side);
  if (!start) return place;
  if (kind == PlaceKind::ladder) climbHalfABox(*start);
  for (const double direction : {-1.0, 1.0}) {
    if (kind == PlaceKind::ground)
      place.ends[direction < 0 ? 0 : 1] = walkToEnd(*start, direction, place.points);
    if (kind == PlaceKind::ladder) climbToEnd(*start, direction, place.points);
    if (kind == PlaceKind::wall) followWall(*start, side, direction, place.points);
    if (direction > 0) break;
    std::reverse(place.points.begin(), place.points.end());
    if (place.points.empty() || alongOf(kind, placeOf(*start) - place.points.back()) > 0)
      place.points.push_back(placeOf(*start));
  }
  return place;
}

}  // namespace foothold::detail
