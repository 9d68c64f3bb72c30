// Hanging with the top of the box level with a ledge. From there, pull_up.hpp takes over.
#pragma once

#include <foothold/ability.hpp>

namespace foothold::ability {

struct Ledge : Ability {
  static constexpr const char* name = "ledge";

  static bool isAllowedBy(const MotorConfig& config) { return config.canGrabLedges; }

  static bool wantsToStart(const Step& step) {
    const bool reaches = (step.steering() != 0 && !wantsDown(step)) || step.isAskedFor(Stance::ledge);
    return reaches && step.isInAir() && step.hasFreeHands() && edgeInReach(step);
  }

  static void tick(Step& step) {
    const bool isOn = step.state.stance == Stance::ledge;
    const auto edge = edgeInReach(step);
    if (!edge || (isOn && (wantsDown(step) || step.state.ground || step.aim().x == -edge->wall.side))) {
      step.pushOff();
      return step.finish();
    }
    if (isOn && step.aim().y > 0 && step.isEnabled("pullUp") && hasRoomToPullUp(step, edge->wall)) {
      step.hold(Stance::pullingUp, edge->wall.velocity);
      return step.finish();
    }
    moveOnWall(step, Stance::ledge, edge->wall, edge->height, edge->height);
    step.state.velocity = {0, 0};
  }

 private:
  struct Edge {
    Wall wall;
    /// How far the ledge is above the top of the box.
    double height;
  };

  static bool wantsDown(const Step& step) { return step.aim().y < 0 || step.isHeld(Button::down); }

  // Finds a ledge that the box's top would fall past in this step. The box then falls only that far.
  static std::optional<Edge> edgeInReach(const Step& step) {
    const bool isOn = step.state.stance == Stance::ledge;
    const auto wall =
        wallToGrab(step, isOn || step.steering() == 0 ? step.facing() : signOf(step.steering()));
    if (!wall) return std::nullopt;
    const double fallSpeed = isOn ? 0 : wall->velocity.y - step.state.velocity.y;
    const double fall = (fallSpeed + step.gravity * step.config.fallGravityScale * step.dt) * step.dt;
    const auto height = fallSpeed >= 0 ? heightOfLedge(step, *wall, fall + 4 * step.skin()) : std::nullopt;
    return height ? std::optional{Edge{*wall, *height}} : std::nullopt;
  }

  // Casts a small box, the hand, down on to the ledge. The hand must start in free space, so that a seam
  // between tiles is no ledge.
  static std::optional<double> heightOfLedge(const Step& step, const Wall& wall, double reachBelow) {
    const double skin = step.skin();
    const Vec hand{8 * skin, 2 * skin};
    const double reachAbove = 4 * skin;
    // The hand's centre stays in front of the wall, since a chain is solid only from the front.
    const Vec place{wall.side * (step.half().x + wall.gap - skin), step.half().y + reachAbove + hand.y};
    if (!step.fits(hand, place)) return std::nullopt;
    const Sighting top = step.castBox(hand, place, {0, -reachAbove - reachBelow});
    if (!top || top.side != Side::below) return std::nullopt;
    const Surface surface = step.surfaceOf(top.shape);
    if (!surface.canGrab || surface.kind == SurfaceKind::oneWay) return std::nullopt;
    return reachAbove - top.distance;
  }

  static bool hasRoomToPullUp(const Step& step, const Wall& wall) {
    const Vec rise{0, 2 * step.half().y};
    if (step.cast({0, 0}, rise)) return false;
    const Sighting ahead = step.cast(rise, {wall.side * (wall.gap + step.half().x), 0});
    return !ahead || ahead.side == Side::below;
  }
};

}  // namespace foothold::ability
