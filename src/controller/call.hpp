// What every call to the controller begins with: the checks, and a context.
#pragma once

#include <foothold/controller.hpp>

#include "collision/context.hpp"

namespace foothold::detail {

inline double handednessOf(const Config& config, Vec up) {
  if (config.rightSide == RightSide::plusX) return signOf(up.y);
  return config.rightSide == RightSide::clockwise ? 1 : -1;
}

inline Vec rightOf(const Config& config, Vec up) { return tangentOf(up) * handednessOf(config, up); }

/// From the body's origin to the box's centre, in the world's axes.
inline Vec offsetOf(const Config& config, Vec up) {
  return rightOf(config, up) * config.offset.x + up * config.offset.y;
}

struct ControllerCall {
  static Status check(const Controller2D& controller, Body body) {
    if (!controller.derived_.valid) return Status::invalidConfig;
    if (isRehearsing(controller) && !isFinite(*controller.rehearsedPosition_)) return Status::invalidArgument;
    return box2d::exists(body) ? Status::ok : Status::missingBody;
  }

  /// Until it is unset, every call takes the body to be at `position`, and the world to stand still.
  static void rehearseAt(Controller2D& controller, std::optional<Vector> position) {
    controller.rehearsedPosition_ = position;
  }
  static bool isRehearsing(const Controller2D& controller) {
    return controller.rehearsedPosition_.has_value();
  }

  static Vec positionOf(const Controller2D& controller, Body body) {
    return isRehearsing(controller) ? widen(*controller.rehearsedPosition_) : box2d::positionOf(body);
  }

  /// For the body's origin at `position`, and a box that may go `reach` from there.
  static Context contextFor(const Controller2D& controller, Body body, Vec position, double reach, double dt,
                            const MoveOptions& options) {
    const Config& config = controller.config_;
    const Controller2D::Derived& derived = controller.derived_;
    const Vec half = widen(config.halfExtents);
    const Vec up{derived.upX, derived.upY};
    const Vec centre = position + offsetOf(config, up);
    const double furthest = std::max(largest(position), largest(centre)) + reach + largest(half);
    return {config,
            options,
            box2d::worldOf(body),
            body,
            dt,
            isRehearsing(controller) ? 0 : dt,
            {centre, {up.y, -up.x}},
            half,
            {config.skinWidth, furthest},
            {derived.climbCosine, derived.climbTangent},
            handednessOf(config, up)};
  }
};

/// `Controller2D::resize`, which also allows for where other characters are heading in a step of `dt`.
Status resizeBox(Controller2D& controller, Body body, b2Vec2 halfExtents, double dt,
                 const MoveOptions& options);

inline Status checkDisplacement(const Config& config, b2Vec2 displacement) {
  if (!isFinite(displacement)) return Status::invalidDisplacement;
  const double limit = static_cast<double>(maxMoveInSkins) * config.skinWidth;
  return dot(widen(displacement), widen(displacement)) <= limit * limit ? Status::ok : Status::moveTooLong;
}

inline Status checkRange(const Context& context) {
  const bool canPlace = context.tolerances.skin < std::min(context.half.x, context.half.y) &&
                        largest(context.frame.position) < furthestCoordinate;
  return canPlace ? Status::ok : Status::outOfRange;
}

}  // namespace foothold::detail
