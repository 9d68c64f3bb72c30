// The private side of a Controller2D, for the parts of the library that work on it.
#pragma once

#include <foothold/controller.hpp>

#include "sweep/setting.hpp"

namespace foothold::detail {

struct ControllerState {
  using Memory = Controller2D::Memory;
  using Footing = Controller2D::Footing;

  static Memory& memory(Controller2D& controller) { return controller.memory_; }
  static const Memory& memory(const Controller2D& controller) { return controller.memory_; }

  static Status check(const Controller2D& controller, Body body) {
    if (!controller.derived_.valid) return Status::invalidConfig;
    return box2d::exists(body) ? Status::ok : Status::missingBody;
  }

  /// For the body's origin at `position`, and a box that may go `reach` from there.
  static Setting settingFor(const Controller2D& controller, Body body, Vec position, double reach, double dt,
                            const MoveOptions& options) {
    const Config& config = controller.config_;
    const Controller2D::Derived& derived = controller.derived_;
    const Vec half = widen(config.halfExtents);
    const Vec up{derived.upX, derived.upY};
    const Vec centre = position + rightOf(up) * config.offset.x + up * config.offset.y;
    const double furthest = std::max(largest(position), largest(centre)) + reach + largest(half);
    return {config,
            options,
            box2d::worldOf(body),
            body,
            dt,
            {centre, {up.y, -up.x}},
            half,
            {config.skinWidth, furthest},
            {derived.climbCosine, derived.climbTangent}};
  }

  static Vec rightOf(Vec up) { return tangentOf(up) * signOf(up.y); }
};

inline Status checkDisplacement(const Config& config, b2Vec2 displacement) {
  if (!isFinite(displacement)) return Status::invalidDisplacement;
  const double limit = static_cast<double>(maxMoveInSkins) * config.skinWidth;
  return dot(widen(displacement), widen(displacement)) <= limit * limit ? Status::ok : Status::moveTooLong;
}

inline Status checkRange(const Setting& setting) {
  const bool canPlace = setting.tolerances.skin < std::min(setting.half.x, setting.half.y) &&
                        largest(setting.frame.position) < furthestCoordinate;
  return canPlace ? Status::ok : Status::outOfRange;
}

}  // namespace foothold::detail
