// What every call to the controller begins with: the checks, and a context.
#pragma once

#include <foothold/controller.hpp>

#include "collision/context.hpp"

namespace foothold::detail {

struct MoveRequest;

inline double handednessOf(const Config& config, Vec up) {
  if (config.rightSide == RightSide::plusX) return signOf(up.y);
  return config.rightSide == RightSide::clockwise ? 1 : -1;
}

inline Vec rightOf(const Config& config, Vec up) { return tangentOf(up) * handednessOf(config, up); }

/// From the body's origin to the box's centre, in the world's axes.
inline Vec offsetOf(const Config& config, Vec up) {
  return rightOf(config, up) * config.offset.x + up * config.offset.y;
}

/// Where a call takes the character to be.
struct Site {
  Body body;
  /// Of the body's origin.
  Vec position;
  /// In a rehearsal the world stands still.
  bool isRehearsal = false;
  Surroundings* surroundings = nullptr;

  /// The body must exist.
  static Site of(Body body) { return {body, box2d::positionOf(body)}; }
  Site at(b2Vec2 elsewhere) const { return {body, widen(elsewhere), isRehearsal, surroundings}; }
};

struct ControllerCall {
  static bool isValid(const Controller2D& controller) { return controller.derived_.valid; }

  static Status check(const Controller2D& controller, Body body, b2Vec2 position = {0, 0}) {
    if (!isValid(controller)) return Status::invalidConfig;
    if (!isFinite(position)) return Status::invalidArgument;
    return box2d::exists(body) ? Status::ok : Status::missingBody;
  }

  /// For changes that cannot make the settings invalid, and that leave the slope limit and `up` as they are.
  static Config& configOf(Controller2D& controller) { return controller.config_; }

  static Vec upOf(const Controller2D& controller) {
    return {controller.derived_.upX, controller.derived_.upY};
  }

  /// Of the box, for the body's origin at `position`.
  static Pose frameOf(const Controller2D& controller, Vec position) {
    const Vec up = upOf(controller);
    return {position + offsetOf(controller.config_, up), {up.y, -up.x}};
  }

  /// For a box that may go `reach` from the site.
  static Context contextFor(const Controller2D& controller, const Site& site, double reach, double dt,
                            const MoveOptions& options) {
    const Config& config = controller.config_;
    const Vec half = widen(config.halfExtents);
    const Pose frame = frameOf(controller, site.position);
    const double furthest = std::max(largest(site.position), largest(frame.position)) + reach + largest(half);
    return {config,
            options,
            box2d::worldOf(site.body),
            site.body,
            dt,
            site.isRehearsal ? 0 : dt,
            frame,
            half,
            {config.skinWidth, furthest},
            {controller.derived_.climbCosine, controller.derived_.climbTangent},
            handednessOf(config, upOf(controller)),
            site.surroundings};
  }
};

/// A whole move with no neighbours to wait for. Returns whether `MoveRequest::carryIfGroundIsGone` was added.
bool moveAlone(Controller2D& controller, const Site& site, const MoveRequest& request, float dt,
               const MoveOptions& options, MoveResult& result);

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
