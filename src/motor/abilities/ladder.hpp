// Climbing a sensor, through a one-way platform at its top or on to a deck beside it.
#pragma once

#include <foothold/ability.hpp>

namespace foothold::ability {

struct Ladder : Ability {
  static constexpr const char* name = "ladder";

  static bool wantsToStart(const Step& step) {
    // Do not grab in the step of a jump, or the ladder would end that jump at once.
    if (!reachesFor(step) || step.events.jumped != Jump::none) return false;
    const Area ladder = ladderAt(step);
    if (!ladder || isSwimmingPast(step)) return false;
    if (goesDownThroughFloor(step, ladder)) return true;
    return !staysOnFloor(step) && !topOf(step, ladder).isReached;
  }

  static void tick(Step& step) {
    const Area ladder = ladderAt(step);
    const bool isOn = step.state.stance == Stance::ladder;
    if (!ladder || (isOn && isSwimmingPast(step))) return leave(step);
    const Top top = topOf(step, ladder);
    if (goesDownThroughFloor(step, ladder)) {
      step.dropThrough();
    } else if (isOn && top.isFloor && top.isReached) {
      step.state.ground = ladder.velocity;
      step.events.climbedOver = true;
      return leave(step);
    } else if (staysOnFloor(step)) {
      return leave(step);
    }
    step.hold(Stance::ladder, ladder.velocity, ladder.shape, step.centre());
    const auto toDeck = top.isFloor ? std::nullopt : riseToDeck(step, ladder);
    const Vec stride = toDeck ? strideToDeck(step, *toDeck) : strideOn(step, ladder, top);
    step.state.velocity = stride / step.dt;
    step.move(stride);
  }

  // Block grabbing after a jump at a ladder with up held, or the ladder would catch it in the next step.
  static void afterMove(Step& step, const MoveResult& /*move*/) {
    if (step.events.jumped != Jump::none && reachesFor(step) && ladderAt(step))
      step.state.regrabLock = step.config.regrabTime;
  }

 private:
  struct Top {
    /// How far the box can still climb.
    double rise;
    bool isFloor;
    bool isReached;
  };

  struct End {
    /// The height of the ladder's top above the feet.
    double rise;
    /// Levels are rarely drawn exactly, so a floor this near to the end counts as being there.
    double leeway;
  };

  static void leave(Step& step) {
    step.letGo();
    step.finish();
  }

  static bool reachesFor(const Step& step) {
    return step.mayFind(Zone::ladder) && (step.aim().y != 0 || step.isAskedFor(Stance::ladder)) &&
           step.hasFreeHands();
  }

  static bool isSwimmingPast(const Step& step) {
    // Sideways input takes a swimmer past a ladder. A climber leaves for the water only if the stick is
    // mostly sideways.
    const bool isOn = step.state.stance == Stance::ladder;
    if (step.aim().x == 0 || (isOn && step.aim().y != 0)) return false;
    const Area water = step.find(Zone::water);
    return water && (step.state.stance == Stance::water || (isOn && water.top > 0 && water.bottom < 0));
  }

  static bool staysOnFloor(const Step& step) { return step.state.ground && step.climbing() <= 0; }

  // A cast that starts inside a thin roof hits the roof's top at distance 0, and that is no floor.
  static bool isFloor(const Sighting& look) { return look && look.distance > 0 && look.side == Side::below; }

  static End endOf(const Step& step, const Area& ladder) {
    return {ladder.high.y + step.half().y, step.half().y};
  }

  static Top topOf(const Step& step, const Area& ladder) {
    const auto topAt = [&](double rise, bool isAFloor) {
      return Top{rise, isAFloor, rise <= step.skin() / 2};
    };
    const auto [toEnd, leeway] = endOf(step, ladder);
    if (toEnd < 2 * leeway) {
      const Sighting floor = step.cast({0, toEnd + leeway}, {0, -2 * leeway});
      const double rise = toEnd + leeway - floor.distance;
      // Ignore a floor that the box has climbed past, or the box would drop back and catch the ladder again.
      const bool isPassed = step.state.stance == Stance::ladder && rise < -step.skin();
      if (isFloor(floor) && !isPassed) return topAt(rise, true);
    }
    return topAt(toEnd - 2 * step.skin(), false);
  }

  // How far up it is to a floor beside the ladder's end, if the stick steers for one and the way is clear.
  static std::optional<double> riseToDeck(const Step& step, const Area& ladder) {
    const auto [toEnd, leeway] = endOf(step, ladder);
    const double toEdge = step.steering() > 0 ? ladder.right : -ladder.left;
    if (step.steering() == 0 || step.aim().y < 0 || toEnd > leeway || toEdge > 2 * step.half().x)
      return std::nullopt;
    // The furthest that the box can go sideways and still touch the ladder.
    const double furthest = toEdge + step.half().x;
    const double side = signOf(step.steering());
    // Try the lower cast first, since the higher may start inside a low roof.
    for (const double from : {toEnd + step.skin(), toEnd + leeway}) {
      // An obstacle on the deck may leave room only for the edge of the box.
      const Sighting ahead = step.cast({0, from}, {side * furthest, 0});
      if (ahead && ahead.distance <= step.skin()) continue;
      const double reach = side * (ahead ? ahead.distance - step.skin() : furthest);
      const Sighting deck = step.cast({reach, from}, {0, toEnd - leeway - from});
      if (!isFloor(deck)) continue;
      const double rise = std::max(from - deck.distance, 0.0);
      if (!step.cast({0, 0}, {0, rise}) && !step.cast({0, rise}, {reach, 0})) return rise;
    }
    return std::nullopt;
  }

  // Up first, and then across.
  static Vec strideToDeck(const Step& step, double rise) {
    const double most = step.config.climbSpeed * step.dt;
    return {rise < most ? step.steering() * most : 0, std::min(rise, most)};
  }

  static Vec strideOn(const Step& step, const Area& ladder, const Top& top) {
    const double most = step.config.climbSpeed * step.dt;
    const double along = std::clamp(step.climbing() * most / lengthOf({ladder.lean, 1}),
                                    std::min(ladder.low.y, 0.0), std::max(top.rise, 0.0));
    const double steered = step.steering() * most;
    const double across =
        std::clamp(ladder.lean * along + shiftOn(step, ladder, {steered, along}), -most, most);
    const bool isByStickAlone = across == steered && !step.events.droppedThrough;
    return {isByStickAlone ? across : shortOfObstacle(step, across), along};
  }

  // The box is drawn inside a wide ladder or to the middle of a narrow one, so that it fits through a hatch.
  // Drawing it against the stick would undo a step off an edge, so that happens only beside a hatch.
  static double shiftOn(const Step& step, const Area& ladder, Vec asked) {
    const double middle = (ladder.left + ladder.right) / 2;
    const double play = std::max(0.0, (ladder.right - ladder.left) / 2 - step.half().x);
    const double shift = std::clamp(asked.x, middle - play, middle + play);
    return !goOppositeWays(shift, asked.x) || isBesideHatch(step, ladder, asked.y) ? shift : 0;
  }

  // Whether a roof stops the rise, though the ladder goes on.
  static bool isBesideHatch(const Step& step, const Area& ladder, double rise) {
    const End end = endOf(step, ladder);
    return rise > 0 && end.rise > end.leeway && step.cast({0, 0}, {0, rise});
  }

  // Being drawn on to a slope or a ledge would end the climb, and a step up would undo a drop.
  static double shortOfObstacle(const Step& step, double across) {
    const Sighting beside = across != 0 ? step.cast({0, 0}, {across, 0}) : Sighting{};
    return beside ? signOf(across) * std::max(0.0, beside.distance - step.skin()) : across;
  }
};

}  // namespace foothold::ability
